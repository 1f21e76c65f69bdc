"""The daily twenty at the table. Nothing here may tell a right play from a wrong one."""

from textual.screen import Screen

from blackjack_tui.sitting.daily import Twenty
from blackjack_tui.training.table_words import rules_in_brief
from blackjack_tui.tui.art.panel_view import GoalProgress
from blackjack_tui.tui.daily.words import short_date
from blackjack_tui.tui.table.goal import OutingGoal
from blackjack_tui.tui.table.note_line import Note


class DailyGoal(OutingGoal):
    heading = "Daily"
    fresh_shoes = True
    coach_at_rest = "The chips are the day's, not yours. I say nothing until the end, and then I play the same cards."

    def __init__(self, twenty: Twenty) -> None:
        super().__init__(twenty)
        self.twenty = twenty

    @property
    def about(self) -> str:
        return f"{self.place} · {self.twenty.table.rules} · {self.twenty.day.day} {self.twenty.day:%b}"

    @property
    def progress(self) -> GoalProgress:
        return GoalProgress(short_date(self.twenty.day), self.place, self.share_played)

    def greeting(self) -> Note:
        twenty = self.twenty
        if twenty.casino.legal:
            return Note("Welcome back.", "Here is the hand that you left.")
        if twenty.rounds:
            return Note("Welcome back.", f"Space deals round {twenty.number}.")
        return Note("Right plays score.", rules_in_brief(twenty.table.rules))

    def summary(self) -> Screen[None]:
        from blackjack_tui.tui.daily.result_screen import ResultScreen

        return ResultScreen(self.twenty)
