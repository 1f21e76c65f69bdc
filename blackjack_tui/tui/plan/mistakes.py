"""The plan as the player really plays it."""

from blackjack_tui.planning.plan import Plan, Stakes
from blackjack_tui.planning.planner import FEWEST_ROUNDS, ErrorCost
from blackjack_tui.planning.survey import Survey
from blackjack_tui.planning.words import about, percent


def with_mistakes(survey: Survey, stakes: Stakes, cost: ErrorCost | None) -> str:
    if cost is None:
        return "Looking over your rounds…"
    if cost.too_few:
        return f"Too few rounds to know: it takes {FEWEST_ROUNDS}, and you have played {cost.rounds or 'none'}."
    if cost.share <= 0:
        return f"No worse: they cost nothing in your last {cost.rounds:,} rounds."
    plan = Plan.of(survey, stakes, cost.share)
    hourly = about(abs(plan.win_per_hour_cents))
    if plan.win > 0:
        outcome = f"It wins about {hourly} an hour, with a lifetime ruin of {percent(plan.ruin)}"
    else:
        outcome = f"It loses about {hourly} an hour, with a trip's ruin of {percent(plan.trip.ruin)}"
    return f"{outcome}. Your last {cost.rounds:,} rounds gave away {cost.share:.2%} of each bet."
