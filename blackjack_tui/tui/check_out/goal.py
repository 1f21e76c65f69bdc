"""The check-out at the real table, which here gives nothing away."""

from textual.screen import Screen

from blackjack_tui.sitting.check_out_outing import CheckOut
from blackjack_tui.strategy.counting import signed
from blackjack_tui.training.check_out import shoes_for
from blackjack_tui.tui.art.panel_view import GoalProgress
from blackjack_tui.tui.check_out.result_screen import CheckOutResult
from blackjack_tui.tui.table.goal import CountQuestion, OutingGoal
from blackjack_tui.tui.table.note_line import Note, Priority


class CheckOutGoal(OutingGoal):
    heading = "Check-out"
    may_sit_out = steady_pace = True
    sweep_seconds = 3.0  # so that a settled round cannot be counted at leisure
    lists_rounds = False
    has_help = False  # the cards would be dealt and swept behind it
    coach_at_rest = "No help at this table, and no word of right or wrong until the end."

    def __init__(self, check_out: CheckOut) -> None:
        super().__init__(check_out)
        self.check_out = check_out
        self._just_back = bool(check_out.sheet.bets)

    @property
    def place(self) -> str:
        check_out = self.check_out
        shoe = min(check_out.shoes, check_out.sheet.shoes + 1)
        added = shoe > shoes_for(check_out.fixed.rules, check_out.fixed.others)
        return f"shoe {shoe} (extra)" if added else f"shoe {shoe} of {check_out.shoes}"

    @property
    def about(self) -> str:
        return f"{self.place} · {super().about}"

    @property
    def progress(self) -> GoalProgress:
        """In whole shoes, or it would tell how deep this one is."""
        return GoalProgress(self.heading, self.place, self.check_out.sheet.shoes / self.check_out.shoes)

    @property
    def question(self) -> CountQuestion | None:
        sheet = self.check_out.sheet
        if sheet.due is None:
            return None
        return (
            CountQuestion(sheet.due, "What was the running count as the shoe ended?")
            if sheet.shoe_ended
            else CountQuestion(sheet.due)
        )

    def greeting(self) -> Note | None:
        """The count is told to someone who is back from a break, but not while it is being asked for."""
        running = signed(self.check_out.count.running)
        if not self.check_out.sheet.bets:
            return Note("A new shoe.", f"Count from {running}, and bet by your ramp.")
        if self._just_back and not self.question:
            return Note("Welcome back.", f"With every card so far, the running count is {running}.")
        return None

    def dealing(self) -> None:
        self._just_back = False

    def caught_up(self) -> None:
        self.check_out.start_the_clock()

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        self._just_back = False
        return self.question

    def answered(self, question: CountQuestion, number: float) -> None:
        self.check_out.say_count(number)

    def word_on_count(self, question: CountQuestion, number: float) -> Note:
        new_shoe = self.check_out.sheet.shoe_ended and not self.over
        words = "The next round is from a new shoe." if new_shoe else ""
        return self.greeting() or Note("Noted.", words, priority=Priority.QUESTION)

    def summary(self) -> Screen[None]:
        return CheckOutResult(self.check_out.handed_in())
