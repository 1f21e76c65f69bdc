"""Surveys that are written down, not simulated."""

from blackjack_tui.planning.plan import Plan, Stakes
from blackjack_tui.planning.survey import AtCount, Survey
from blackjack_tui.strategy.ramps import Ramp


def survey_of(*counts, error=0.0):
    """Each is a count, its frequency, its edge and its variance. Their errors are alike, and independent."""
    covariance = tuple(tuple(error**2 * (one is two) for two in counts) for one in counts)
    return Survey(1_000_000, tuple(AtCount(*at) for at in counts), covariance)


SHOE = survey_of(
    (-1, 0.45, -0.012, 1.3),
    (0, 0.27, -0.001, 1.3),
    (1, 0.12, 0.005, 1.3),
    (2, 0.08, 0.011, 1.3),
    (3, 0.04, 0.017, 1.3),
    (4, 0.04, 0.031, 1.3),
    error=0.00001,
)


def stakes_of(ramp="flat", *, unit=10, bankroll=10_000, hours=20):
    return Stakes(Ramp.parse(ramp), 100 * unit, 100 * bankroll, hours, 100)


def plan_of(win, sd, *, error=0.0, **stakes):
    return Plan.of(survey_of((0, 1, win, sd**2), error=error), stakes_of(**stakes))
