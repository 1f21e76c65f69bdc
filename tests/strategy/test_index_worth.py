import pytest

from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.strategy.index_plays import name_of
from blackjack_tui.strategy.index_worth import IndexWorth
from tests.helpers import sit

pytestmark = pytest.mark.slow


def test_worth_follows_the_bet(monkeypatch):
    calculator, system = sit().profile.calculator, SYSTEMS["hi-lo"]
    computed, departures = calculator.indices(STRIP, system), calculator.departures(STRIP, system)
    flat = IndexWorth(computed, departures, lambda count: 1)
    for play in computed.plays[:20]:
        assert flat.cents(name_of(play), play.index) == pytest.approx(play.worth, rel=0.1)
    assert max(range(-5, 9), key=lambda index: flat.cents("insurance", index)) == computed.insurance
    assert flat.cents("insurance", -5) < 0

    only_high = IndexWorth(computed, departures, lambda count: 100 * (count >= 2))
    assert only_high.cents("H13 2 S/H", -1) == 0 < flat.cents("H13 2 S/H", -1)
    assert all(play.index >= 0 for play in only_high.ranked(computed).plays[:10])

    monkeypatch.delattr("blackjack_tui.odds.indices.compute_departures")
    assert calculator.departures(STRIP, system) == departures
