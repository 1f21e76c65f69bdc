"""A plan in one line, for Options."""

from blackjack_tui.planning.draft import Draft
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.planner import Planner
from blackjack_tui.planning.words import win_and_risk
from blackjack_tui.profile.profile import Profile
from blackjack_tui.progress import Progress


def forecast(profile: Profile, precision: float, progress: Progress) -> str:
    """The win and risk of the player's bets as their table takes them, at Plan's pace and with its bankroll."""
    planner = Planner(profile)
    stakes = Draft.of(profile).counting().stakes
    table = planner.own_table(profile.options, progress)
    *_, survey = planner.surveys(table, lambda each: Plan.of(each, stakes).precision >= precision, progress=progress)
    return f"{win_and_risk(Plan.of(survey, stakes))} Plan, under Train, says more."
