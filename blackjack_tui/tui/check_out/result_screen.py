"""How a check-out went: the verdict, the four grades, what the errors would cost, and what to practise."""

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from blackjack_tui.coaching.table_words import chart_title
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.check_out.finished import FinishedCheckOut
from blackjack_tui.modes.check_out.words import cost_in_words, next_step, pace_in_words, reason, verdict_in_words
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.check_out.art import Grades, Headline
from blackjack_tui.tui.check_out.line import NamedLine
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back, shown
from blackjack_tui.tui.widgets.form_button import FormButton
from blackjack_tui.tui.widgets.waiting import Waiting


class CheckOutResult(Page):
    CSS_PATH = ["../forms.tcss", "check_out.tcss"]
    AUTO_FOCUS = ""
    HELP = (
        "To be ready, you must pass each skill, with a plan that wins and errors that would cost no more than half "
        "of that win. Whether you won or lost chips does not matter.\n\n"
        "Small bets made while you wait for a good count are marked only if they are wrong. "
        "A slip in the count is held against you once, and its "
        "cost shows in the bets and plays that followed. The cost is judged from a few shoes, so it is rough.\n\n"
        "Any hand or index that you missed has joined the drills."
    )
    BINDINGS = [
        shown("t", "app.open('train')", "Train", tooltip="The course and the drills"),
        shown("p", "app.open('plan')", "Plan", tooltip="What a ramp wins and risks"),
        *back(),
        EXPLAIN,
        QUIT,
    ]

    def __init__(self, check_out: FinishedCheckOut) -> None:
        super().__init__(check_out.profile, "Check-out")
        self.check_out = check_out
        sheet = check_out.sheet
        fixed = check_out.fixed
        table = chart_title(fixed.rules, check_out.profile.options)
        self.top_bar.about = f"{counted(sheet.shoes, 'shoe')} · {counted(len(sheet.bets), 'round')} · {table}"
        self.top_bar.badge = "PRACTICE" if check_out.profile.practice else ""
        self.headline = Headline("Check-out", "That was the last shoe.")
        self.waiting = Waiting("Working out what your plan wins, and what the errors would cost…")

    def compose_body(self) -> ComposeResult:
        yield self.headline
        yield self.waiting

    def on_mount(self) -> None:
        self.judge()

    @work
    async def judge(self) -> None:
        result = await in_background(self.check_out.result, self.waiting.show_progress)
        self.check_out.record(result)
        self.headline.words = verdict_in_words(result.ready), reason(result)
        step, evidence = next_step(result)
        grades = Grades()
        grades.marks = list(result.marks.values())
        way_on = (
            FormButton("Plan", "P", id="plan", main=True)
            if result.cost is None
            else FormButton("Train", "T", id="train", main=True)
        )
        sheet = Vertical(
            grades,
            NamedLine("Cost", cost_in_words(result)),
            NamedLine("Pace", pace_in_words(result.sheet)),
            Vertical(
                Static(f"Practise next: {step[0].lower()}{step[1:]}", classes="heading", markup=False),
                Static(evidence, markup=False),
                id="next",
            ),
            Horizontal(way_on, id="ways-on"),
            id="sheet",
        )
        await self.waiting.remove()
        await self.mount(Vertical(sheet, id="room"), after=self.headline)
        way_on.focus()

    @on(FormButton.Pressed)
    def go_on(self, message: FormButton.Pressed) -> None:
        self.app.call_later(self.app.run_action, f"open('{message.button.id}')")
