"""`v`: was it the table, the play or the luck?"""

from functools import partial
from importlib import import_module

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.reactive import var
from textual.widgets import Button, Label, TabPane

from blackjack_tui.coaching.coach import Coach
from blackjack_tui.profile.named_table import NamedTable
from blackjack_tui.profile.profile import Profile
from blackjack_tui.profile.tables import MyTables
from blackjack_tui.review.counting import has_counted, is_counting
from blackjack_tui.review.report import Period, Report, RoundFilter, report
from blackjack_tui.storage.ledger import Leak
from blackjack_tui.training.exercises.leaks import LeakExercise
from blackjack_tui.training.trainer import Trainer
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.drills.screen import DrillScreen
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back
from blackjack_tui.tui.review.career import CareerPage
from blackjack_tui.tui.review.counting import CountingPage
from blackjack_tui.tui.review.leaks import LeaksPage
from blackjack_tui.tui.review.replay import ReplayScreen
from blackjack_tui.tui.review.report_page import ReportPage
from blackjack_tui.tui.review.round_list import RoundList
from blackjack_tui.tui.review.rounds import RoundsPage
from blackjack_tui.tui.review.trends import AccuracyPage, ResultPage
from blackjack_tui.tui.widgets.form_button import FormButton
from blackjack_tui.tui.widgets.pages import Pages, page_keys
from blackjack_tui.tui.widgets.waiting import Waiting

LEAKS_DRILLED = 10
_PERIODS = "Today, this week or all time"


def _counting_pane() -> TabPane:
    return TabPane("6 Counting", CountingPage(), id="counting")


class ReviewScreen(Page):
    CSS_PATH = ["../forms.tcss", "review.tcss"]
    AUTO_FOCUS = ""
    HELP = (
        "Review covers free play. Only Career takes in the other games. Your result has three parts:\n\n"
        "Table: what your bets should return, played by the chart.\n"
        "Play: what your decisions gained or lost against the chart.\n"
        "Luck: the rest. Luckier than 8 in 10 such runs means that, with the same bets and play, 8 runs in 10 would "
        "have gone worse.\n\n"
        "Leaks are where your mistakes cost most, and d drills them as they happened. Under Rounds, Enter replays one."
        "\n\nCounting marks your counts, bets and index plays, if you count. A wrong bet or count costs the money that "
        "it moves, times the edge that the shoe really had."
    )
    BINDINGS = [
        Binding("p", "next_period", "Period", tooltip=_PERIODS),
        Binding("t", "next_table", "Table", tooltip="All your play, or one of your tables"),
        Binding("d", "drill", "Drill my leaks", tooltip="Practise the hands on which your mistakes cost most"),
        Binding("d", "drill_unlisted", show=False),
        Binding("tab", "turn(1)", "Page", tooltip="The next page. Or press a page's number"),
        Binding("right", "turn(1)", show=False, priority=True),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        *page_keys(6),
        *back("v"),
        EXPLAIN,
        QUIT,
    ]

    period = var(Period.TODAY, init=False)
    table: var[NamedTable | None] = var(None, init=False)
    report: var[Report | None] = var(None, init=False)

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, "Review")
        self.pages = Pages()
        self.waiting = Waiting("Adding it up…")
        self.period_button = FormButton(self.period.label, id="period", tooltip=f"{_PERIODS}: click to change")
        self.tables = MyTables(profile).all
        self.one_table = Label(id="one-table")
        self.period_button.can_focus = False
        self.one_table.display = False
        self.set_class(is_counting(profile.options), "-counter")

    def compose_body(self) -> ComposeResult:
        with self.pages:
            yield TabPane("1 Result", ResultPage(), id="result")
            yield TabPane("2 Accuracy", AccuracyPage(), id="accuracy")
            yield TabPane("3 Leaks", LeaksPage(), id="leaks")
            yield TabPane("4 Rounds", RoundsPage(self.profile), id="rounds")
            yield TabPane("5 Career", CareerPage(self.profile), id="career")
            if self.has_class("-counter"):
                yield _counting_pane()
        yield self.one_table
        yield self.waiting
        yield self.period_button

    def on_mount(self) -> None:
        self.add_up(widen=True)

    def watch_period(self) -> None:
        self.report = None
        self.add_up()

    watch_table = watch_period

    @work(exclusive=True)
    async def add_up(self, *, widen: bool = False) -> None:
        """Work out the report. With `widen`, an empty today gives way to all time."""
        self.waiting.show_progress(0)
        await self.wait_for_refresh()
        adding_up = partial(report, Coach(self.profile), self.period, table=self.table)
        found = await in_background(adding_up, self.waiting.show_progress)
        if not self.has_class("-counter"):
            await self.look_for_counting()
        if found.tally.rounds:
            await in_background(lambda _: import_module("textual_plot"))  # slow enough to hold up the keys
        if widen and found.lifetime.rounds and not found.tally.rounds:
            self.period = Period.ALL
        else:
            self.report = found

    async def look_for_counting(self) -> None:
        """Add the Counting page for someone who has counted, even with a counter's aids now turned off."""
        if await in_background(lambda _: has_counted(self.profile.database), self.waiting.show_progress):
            self.add_class("-counter")
            self.pages.add_pane(_counting_pane())

    def watch_report(self) -> None:
        self.show_page()

    @on(Pages.TabActivated)
    def show_page(self) -> None:
        on_career = self.pages.active == "career"
        self.period_button.label = (Period.ALL if on_career else self.period).label
        self.period_button.disabled = on_career
        self.one_table.display = bool(self.table) and not on_career
        if self.table:
            self.one_table.update(Content.assemble("Only your play at ", (self.table.name, "bold $accent")))
        self.waiting.display = not self.report
        if self.report and self.pages.active_pane:
            self.pages.active_pane.query_one(ReportPage).report = self.report
        self.refresh_bindings()

    @property
    def leaks_to_drill(self) -> list[Leak]:
        return self.report.leaks[:LEAKS_DRILLED] if self.report else []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "page":
            return parameters != (6,) or self.has_class("-counter")
        if action == "next_period":
            return self.pages.active != "career"
        if action == "next_table":
            return bool(self.tables) and self.pages.active != "career"
        if action == "drill":  # under Rounds the key bar has no room for it
            return bool(self.leaks_to_drill) and self.pages.active != "rounds"
        if action == "drill_unlisted":
            return bool(self.leaks_to_drill) and self.pages.active == "rounds"
        return True

    def action_page(self, number: int) -> None:
        self.pages.turn_to(number)

    def action_turn(self, step: int) -> None:
        self.pages.turn_to(self.pages.number + step)

    @on(Button.Pressed, "#period")
    def action_next_period(self) -> None:
        periods = list(Period)
        self.period = periods[(periods.index(self.period) + 1) % len(periods)]
        self.show_page()

    def action_next_table(self) -> None:
        tables = [None, *self.tables]
        self.table = tables[(tables.index(self.table) + 1) % len(tables)]
        self.show_page()

    def action_drill(self) -> None:
        if self.is_active and self.report:
            rounds = self.report.selection(RoundFilter.MISTAKES)
            self.app.push_screen(DrillScreen(LeakExercise(Trainer(self.profile), self.leaks_to_drill, rounds)))

    action_drill_unlisted = action_drill

    def on_round_list_round_chosen(self, message: RoundList.RoundChosen) -> None:
        if self.is_active:
            self.app.push_screen(ReplayScreen(self.profile, message.past))
