"""Plans at a table with limits."""

from random import Random

import pytest

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import Limits
from blackjack_tui.planning import words
from blackjack_tui.planning.plan import Plan, check
from blackjack_tui.planning.suggest import bankroll_for_risk, best_ramp, sized_for_risk, unit_for_risk
from blackjack_tui.reading.limits import parse_limits
from blackjack_tui.strategy.ramps import Spread
from tests.planning.made_up import SHOE, stakes_of

RAMP = "1:2 2:4 3:8 4:12"


def plan_at(minimum, maximum, ramp=RAMP, **stakes):
    return Plan.of(SHOE, stakes_of(ramp, **stakes)._replace(limits=Limits.of_dollars(minimum, maximum)))


def bets_asked(stakes):
    return [round(stakes.ramp.units(at.count) * stakes.unit_cents) for at in SHOE.by_count]


def table_takes(stakes):
    return all(bet % 100 == 0 and stakes.limits.allow([bet]) for bet in bets_asked(stakes) if bet)


def test_bets_are_raised_cut_and_rounded_but_a_round_sat_out_stays_so():
    plan = plan_at(15, 30, "out 0:1 2:5.5 4:12", unit=3)
    assert [round(units * 3) for units in plan.units] == [0, 15, 15, 17, 17, 30]
    by_hand = 15 * (0.27 * -0.001 + 0.12 * 0.005) + 17 * (0.08 * 0.011 + 0.04 * 0.017) + 30 * 0.04 * 0.031
    assert plan.win_per_hour_cents == round(by_hand * 100 * 100)


def test_a_unit_under_the_minimum_turns_a_win_into_a_loss():
    assert Plan.of(SHOE, stakes_of(RAMP, unit=3)).win > 0 > plan_at(15, 500, unit=3).win


def test_a_small_bankroll_is_told_so_in_place_of_a_unit_that_the_table_refuses():
    plan = plan_at(15, 500, unit=15, bankroll=3000)
    assert unit_for_risk(plan, 0.05) is sized_for_risk(plan, 0.05) is None
    assert "too small for this table: the ramp needs at least $" in words.why_no_unit(plan, 0.05)
    assert unit_for_risk(plan_at(15, 500, unit=3, bankroll=bankroll_for_risk(plan, 0.05) // 100), 0.05) == 15_00


def test_the_maximum_holds_the_unit_down():
    assert unit_for_risk(plan_at(15, 500, bankroll=10**6), 0.05) == 41_00
    assert "No unit fits" in words.why_no_unit(plan_at(15, 100, bankroll=10**6), 0.05)


def test_the_bankroll_must_cover_the_bets_as_they_are_taken():
    check(plan_at(5, 100, unit=50, bankroll=100).stakes)
    with pytest.raises(BlackjackError, match="too small for this table, whose minimum is \\$25"):
        check(plan_at(25, 500, unit=1, bankroll=20).stakes)


@pytest.mark.slow
def test_whatever_is_suggested_the_table_takes():
    rng = Random(1)
    sized_plans = 0
    for _ in range(150):
        minimum = rng.choice((1, 3, 5, 15, 25, 100))
        maximum = minimum * rng.choice((1, 4, 13, 100))
        given = {"unit": rng.choice((1, 3, 7, 10, 25, 200)), "bankroll": rng.choice((500, 20_000, 10**6))}
        stakes = plan_at(minimum, maximum, **given).stakes
        spread = Spread(rng.choice((0, 0.5, 1, 1.25)), rng.choice((2.5, 12, 60)))
        stakes = stakes._replace(ramp=best_ramp(SHOE, spread, stakes.unit_cents, stakes.limits))
        assert table_takes(stakes), stakes
        assert stakes.within_limits, stakes
        if sized := sized_for_risk(Plan.of(SHOE, stakes), 0.05):
            sized_plans += 1
            assert table_takes(sized), sized
            assert Plan.of(SHOE, sized).ruin <= 0.05
    assert sized_plans > 20


@pytest.mark.parametrize(
    "text",
    [
        *("15-2000", "$15-$2,000", "15 to 2000", "$15 \N{EN DASH} $2k", "15/2000", "15 2000", "15, 2000"),
        *("from $15 to $2,000", "min 15, max 2000", "$15 min $2000 max", "15$-2000$", "15.00-2000.00"),
    ],
)
def test_limits_are_read_as_people_type_them(text):
    assert parse_limits(text) == Limits(15_00, 2000_00)


@pytest.mark.parametrize(
    "text", ["", "15", "15,500", "500-15", "0-500", "-15-500", "7.50-500", "15-500-900", "15-5.000", "max 15 min 500"]
)
def test_limits_that_are_unclear_are_refused(text):
    with pytest.raises(BlackjackError):
        parse_limits(text)
