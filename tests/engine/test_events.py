from typing import get_args

import pytest

from blackjack_tui.engine.events import Event


@pytest.mark.parametrize("kind", get_args(Event))
def test_an_event_equals_only_one_of_its_own_kind(kind):
    def zeroed(kind):
        return kind(*[0] * len(kind._fields))

    event = zeroed(kind)
    every = [*map(zeroed, get_args(Event)), tuple(event)]
    assert [type(other) for other in every if other == event] == [kind]
    assert sum(other != event for other in every) == len(every) - 1
    assert len({event, zeroed(kind)}) == 1
    assert event != kind(*[1] * len(kind._fields))
