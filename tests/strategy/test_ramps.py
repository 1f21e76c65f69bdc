"""Ramps with fractions, and ramps that sit out."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.profile.options import Options
from blackjack_tui.storage.codec import encode
from blackjack_tui.strategy.ramps import FLAT, Ramp, in_units, whole_bet
from tests.helpers import sit

UNITS = st.sampled_from([0, 0.5, 1, 1.5, 2, 12, 999])
COUNTS = st.integers(-30, 30)
RAMPS = st.just(FLAT) | st.builds(
    lambda bets, out: Ramp(tuple(sorted(bets.items())), out), st.dictionaries(COUNTS, UNITS, min_size=1), st.booleans()
)


@pytest.mark.parametrize(
    ("text", "bets"),
    [("flat", [1, 1, 1, 1]), ("out -1:1 +2:3", [0, 1, 1, 3]), ("-1:0 +1:1.5", [1, 0, 1.5, 1.5])],
)
def test_what_a_ramp_bets(text, bets):
    ramp = Ramp.parse(text)
    assert (ramp.stored, [ramp.units(count) for count in (-2, -1, 1, 2)]) == (text, bets)


@given(RAMPS)
@pytest.mark.slow
def test_a_ramp_is_saved_as_it_is(ramp):
    options = Options(ramps={"hi-lo": ramp, "ko": ramp})
    assert Options.from_saved(encode(options.to_saved())) == options


@given(RAMPS)
def test_each_bet_can_be_changed(ramp):
    changed = ramp.with_each_bet(lambda units: 2 * units)
    assert all(changed.units(at) == 2 * ramp.units(at) for at in range(-40, 40))


def test_the_words_have_no_step_below_every_count():
    assert Ramp.through({-3: 2, 1: 4}).in_words == "2 units, then +1:4"
    assert Ramp.parse("-99:1 2:4").in_words == "1 unit, then +2:4"


@given(st.integers(1, 1_000_000), st.integers(1, 1_000_000))
def test_a_bet_in_dollars_comes_back_from_its_units(bet, unit):
    assert whole_bet(in_units(100 * bet, 100 * unit), 100 * unit) == 100 * bet


@pytest.mark.parametrize(("ramp", "bet_cents"), [("0:1.25", 13_00), ("0:0.01", 5_00), ("0:99", 500_00)])
def test_the_table_rounds_a_bet_to_dollars_within_its_limits(ramp, bet_cents):
    assert sit(ramps={"hi-lo": Ramp.parse(ramp)}).ramp_check.call.cents == bet_cents


def test_a_bet_is_off_a_ramp_that_sits_out():
    session = sit(ramps={"hi-lo": Ramp.parse("out 1:2")}, check_bets=True)
    assert session.ramp_check.call.cents == 0
    assert "called for sitting out" in session.off_ramp([5_00])
