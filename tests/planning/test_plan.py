"""A plan's arithmetic, and its words."""

import math
from random import Random
from statistics import NormalDist, fmean, pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui import BlackjackError
from blackjack_tui.planning import words
from blackjack_tui.planning.plan import Plan, check, rounds_per_hour
from blackjack_tui.planning.ruin import trip_ruin
from tests.planning.made_up import SHOE, plan_of, stakes_of, survey_of


def test_the_worked_example():
    plan = plan_of(0.02, 4, bankroll=2000)
    assert plan.trip.ruin == pytest.approx(0.2024, abs=0.00005)
    assert plan.trip[:3] == (400_00, -2542_40, 3342_40)
    assert (plan.n0, plan.score, plan.ruin) == pytest.approx((40_000, 25, math.exp(-0.5)))
    assert (plan.win_per_hour_cents, plan.sd_per_hour_cents) == (20_00, 400_00)
    assert plan.after(0) == (0, 0, 0, 0)


def test_win_and_sd_are_those_of_the_rounds_themselves():
    results = {-1: [-1, -1, 1], 0: [1, -1, 0, -2, 1], 3: [1.5, -1]}
    survey = survey_of(*((count, len(of) / 10, fmean(of), pstdev(of) ** 2) for count, of in results.items()))
    plan = Plan.of(survey, stakes_of("out 0:1.5 2:4"))
    rounds = [bet * result for bet, of in zip((0, 1.5, 4), results.values(), strict=True) for result in of]
    assert (plan.win, plan.sd) == pytest.approx((fmean(rounds), pstdev(rounds)))
    assert (plan.units, plan.played, plan.average_bet_cents) == ((0, 1.5, 4), 0.7, 22_14)


def test_the_error_takes_in_the_covariance():
    survey = survey_of((0, 0.5, 0, 1), (1, 0.5, 0, 1))._replace(covariance=((4e-8, -1e-8), (-1e-8, 1e-8)))
    plan = Plan.of(survey, stakes_of("1:3"))
    assert (plan.win_error**2, plan.precision) == pytest.approx((7e-8, 5 / 7e-8))


def test_mistakes_cost_a_share_of_each_bet():
    clean, careless = (Plan.of(SHOE, stakes_of("2:4"), cost) for cost in (0, 0.01))
    assert clean.win - careless.win == pytest.approx(0.01 * (0.84 + 0.16 * 4))


def test_a_losing_plan_has_no_score_and_is_ruined_in_the_end():
    plan = plan_of(-0.005, 1.15)
    assert (plan.n0, plan.score, plan.ruin) == (None, None, 1)


def test_a_trips_ruin_is_that_of_a_real_walk():
    rng = Random(1)

    def is_ruined():
        left = 20
        return any((left := left + (1 if rng.random() < 0.49 else -1)) == 0 for _ in range(400))

    assert fmean(is_ruined() for _ in range(2000)) == pytest.approx(trip_ruin(-0.02, 1, 20, 400), abs=0.03)


@given(st.floats(-1, 1), st.floats(0.001, 1000), st.floats(1, 1e9), st.floats(0, 1e8))
def test_a_trips_ruin_is_always_a_chance(win, sd, bankroll, rounds):
    assert 0 <= trip_ruin(win, sd, bankroll, rounds) <= 1


def test_a_trips_ruin_is_right_where_the_formula_would_overflow():
    assert trip_ruin(-0.01, 1, 100_000, 10_000_000) == pytest.approx(0.5 + NormalDist().pdf(0) / 63.2456, abs=1e-5)


def test_rounds_an_hour_fall_as_the_table_fills():
    assert [rounds_per_hour(players) for players in range(1, 8)] == [209, 139, 105, 84, 70, 60, 52]


@pytest.mark.parametrize(
    ("stakes", "says"),
    [
        (stakes_of(unit=0), "unit"),
        (stakes_of(bankroll=0), "bankroll is from"),
        (stakes_of(hours=math.nan), "hours"),
        (stakes_of(hours=math.inf), "hours"),
        (stakes_of()._replace(rounds_per_hour=0), "rounds an hour"),
        (stakes_of("out 1:0"), "never bets"),
        (stakes_of("2:12", bankroll=119), r"top bet, \$120, is above the bankroll, \$119"),
    ],
)
def test_figures_that_make_no_plan_are_refused(stakes, says):
    with pytest.raises(BlackjackError, match=says):
        check(stakes)


@pytest.mark.parametrize(
    ("plan", "says"),
    [
        (
            plan_of(0.02, 4, bankroll=8800),
            "About $20 an hour; over 20 hours, between -$2,500 and +$3,300; "
            "1 in 9 loses the whole bankroll in the long run.",
        ),
        (plan_of(0.02, 4, bankroll=2000), "between -$2,000 and +$3,300; 6 in 10 lose the whole"),
        (
            plan_of(-0.005, 1.15, hours=4, bankroll=500),
            "A losing plan: flat bets of $10 cost about $5 an hour, or $20 in 4 hours (between -$400 and +$360); "
            "the chance that the money lasts is 96%.",
        ),
        (plan_of(-0.05, 1.15, hours=100, bankroll=500), "A losing plan: nearly everyone loses the whole"),
        (plan_of(0.02, 4, hours=100, bankroll=100), "Too risky: 97 in 100 lose the whole bankroll within 100 hours."),
        (Plan.of(SHOE, stakes_of("4:1.5")), "A losing plan: it costs about"),
        (plan_of(0.001, 2, error=0.001), "Too close to call: +$1 an hour, give or take $2;"),
        (Plan.of(SHOE, stakes_of("out 9:1")), "never bets"),
    ],
)
def test_the_headline(plan, says):
    assert says in words.headline(plan)


@pytest.mark.parametrize(
    ("chance", "says"),
    [(0, "fewer than 1 in 10,000"), (0.00081, "1 in 1,200"), (0.33, "1 in 3"), (0.71, "7 in 10"), (0.97, "97 in 100")],
)
def test_a_chance_in_words(chance, says):
    assert words.one_in(chance) == says


def test_n0_and_score_are_each_explained():
    plan = plan_of(0.02, 4)
    assert "40,000 rounds, or 400 hours" in words.n0_line(plan)
    assert "25.0" in words.score_line(plan)
