"""Plans that spread to more boxes or leave the shoe, on surveys that are written down."""

import pytest

from blackjack_tui.planning.alternatives import Tactic, TacticWorth, alternatives
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.suggest import best_ramp, best_tactics
from blackjack_tui.planning.survey import Departures, Tactics
from blackjack_tui.planning.words import worth_line
from blackjack_tui.strategy.ramps import Spread
from tests.planning.made_up import SHOE, stakes_of, survey_of


def on_two_boxes(first):
    by_count = tuple(at._replace(boxes=2, variance=3.56) if at.count >= first else at for at in SHOE.by_count)
    return SHOE._replace(by_count=by_count, tactics=Tactics(((first, 2),)))


def test_the_walk_counts_among_the_rounds_with_no_result():
    survey = survey_of((0, 1, 0.01, 1))._replace(tactics=Tactics(leave_at=-1), departures=Departures(0.1, 0, (0,)))
    plan = Plan.of(survey, stakes_of("leave -1")._replace(walk=10))
    assert (plan.walking, plan.win, plan.sd**2) == pytest.approx((0.5, 0.005, 0.5), abs=1e-4)
    assert (plan.average_bet_cents, plan.rounds_per_hour) == (10_00, 100)


def test_the_top_bet_is_that_of_all_its_boxes():
    assert stakes_of("1:8 2:2x6").top_bet_cents == 120_00


@pytest.mark.parametrize(
    ("ramp", "without"),
    [
        ("2:2 3:4", {}),
        ("leave -2 1:2 2:2x3", {Tactic.SECOND_BOX: "leave -2 +1:2 +2:4", Tactic.LEAVING: "+1:2 +2:2x3"}),
        ("leave -1 out 0:1 2:4", {Tactic.LEAVING: "+2:4"}),
    ],
)
def test_each_tactic_has_a_ramp_without_it(ramp, without):
    assert {each.without: str(each.stakes.ramp) for each in alternatives(stakes_of(ramp))} == without


def test_a_second_box_is_judged_at_the_same_risk():
    plan = Plan.of(on_two_boxes(2), stakes_of("2:2x3 4:2x9"))
    (alternative,) = alternatives(plan.stakes)
    worth = TacticWorth.of(plan, alternative, SHOE)
    size = worth.without_cents / worth.other.win_per_hour_cents
    resized = Plan.of(SHOE, alternative.stakes._replace(unit_cents=size * 10_00))
    assert resized.ruin == pytest.approx(plan.ruin, rel=0.01)
    assert worth_line(worth).startswith("A second box is better: about $")


@pytest.mark.parametrize(
    ("staying", "error", "says"),
    [
        (0.01, 0.0001, "Leaving is worth a walk of 6 rounds: about $10 an hour more than staying."),
        (0.03, 0.0001, "Leaving is not worth a walk of 6 rounds: about $10 an hour less than staying."),
        (
            0.01,
            0.006,
            "Leaving is too close to call, with a walk of 6 rounds: about $10 an hour more than staying, give",
        ),
    ],
)
def test_a_difference_within_the_error_is_not_called(staying, error, says):
    plan = Plan.of(survey_of((0, 1, 0.02, 1)), stakes_of("leave -2"))
    (alternative,) = alternatives(plan.stakes)
    assert worth_line(TacticWorth.of(plan, alternative, survey_of((0, 1, staying, 1), error=error))).startswith(says)


def test_more_boxes_start_only_with_an_edge():
    ((count, boxes),) = best_tactics(SHOE, Spread(1, 6, 2), 10_00).box_changes
    assert (count >= 1, boxes) == (True, 2)
    assert best_tactics(survey_of((0, 1, -0.005, 1.3)), Spread(1, 6, 2), 10_00) == Tactics()


@pytest.mark.parametrize("first", [-99, -5, 0, 2, 30])
@pytest.mark.parametrize("low", [0, 1])
def test_the_best_ramp_keeps_its_surveys_boxes(first, low):
    survey = on_two_boxes(first)
    assert survey.serves(best_ramp(survey, Spread(low, 6, 2), 10_00))
