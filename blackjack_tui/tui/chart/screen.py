"""`b`: the strategy chart for this table, and how much of it the player has mastered."""

from functools import partial

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import ScreenResume
from textual.reactive import var
from textual.widgets import TabPane

from blackjack_tui.coaching.table_words import chart_title
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.strategy.uncounted import why_no
from blackjack_tui.training.drills import Syllabus
from blackjack_tui.training.trainer import Trainer
from blackjack_tui.tui.art.canvas import shortened
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.chart.board import Board
from blackjack_tui.tui.chart.grid import FIRST_CELL, ChartGrid
from blackjack_tui.tui.chart.marks import ChartMarks
from blackjack_tui.tui.dialogs.screens import Notice
from blackjack_tui.tui.page import EXPLAIN, QUIT, OptionsChanged, Page, back
from blackjack_tui.tui.widgets.pages import Pages, page_keys
from blackjack_tui.tui.widgets.waiting import Waiting

_LARGEST_BET_CENTS = 10_000  # for the values: more would not fit under the grid
_END_OF_TABS = 37  # the column, in the top bar
_HOW_TO_READ = (
    "Find your hand's row and the dealer's column. A soft hand counts an Ace as 11. In a code such as Dh, the "
    "small letter is the play when the first is not allowed."
)
_ABOUT_NOTES = (
    "The chart is for your first two cards. A mark says that the play changes: a number, with that many cards or "
    "more; $, with a bonus in reach; @, on a button; &, in more than one of these ways. "
    "Select the cell to read its note."
)


class ChartScreen(Page):
    CSS_PATH = ["../forms.tcss", "chart.tcss"]
    AUTO_FOCUS = ""
    HELP = (
        f"{_HOW_TO_READ}\n\n"
        "Use the arrows or click a cell to see what each play is worth. If you count, i marks your index plays with *."
    )
    BINDINGS = [
        Binding("tab", "turn(1)", "Next page", tooltip="The strategy, or how much of it you know"),
        Binding("shift+tab", "turn(-1)", show=False),
        Binding("i", "mark_indices", "Indices", tooltip="For a counter: mark your index plays"),
        *page_keys(2),
        *back("b"),
        EXPLAIN,
        QUIT,
    ]

    syllabus: var[Syllabus | None] = var(None)
    marks: var[ChartMarks | None] = var(None)
    selected = var(FIRST_CELL)

    def __init__(self, profile: Profile, decision: Decision | None = None, *, mastery: bool = False) -> None:
        super().__init__(profile, "Chart")
        self.decision = decision
        self.in_play = Situation.of(decision) if decision and Situation.of(decision).on_chart else None
        self.set_reactive(ChartScreen.selected, self.in_play or FIRST_CELL)
        self.pages = Pages(initial="mastery" if mastery else "strategy")
        self.waiting = Waiting("")
        self.shown_for: Options | None = None
        self.with_indices = profile.options.standard.needs_indices(self.rules)

    @property
    def rules(self) -> Rules:
        return self.decision.rules if self.decision else self.profile.rules

    def compose_body(self) -> ComposeResult:
        bet_cents = min(_LARGEST_BET_CENTS, self.decision.unit_cents if self.decision else self.profile.usual_bet_cents)
        with self.pages:
            for title, name in (("1 Strategy", "strategy"), ("2 Mastery", "mastery")):
                board = Board(self.in_play, bet_cents, mastery=name == "mastery")
                board.data_bind(ChartScreen.syllabus, ChartScreen.selected)
                yield TabPane(title, board if board.mastery else board.data_bind(ChartScreen.marks), id=name)
        yield self.waiting

    @on(ScreenResume)
    @on(OptionsChanged)
    def follow_options(self) -> None:
        """Work the chart out again if the palette, or a screen that was over this one, has changed the options."""
        if self.shown_for != self.profile.options:
            self.shown_for = self.profile.options
            self.work_out()

    def on_resize(self) -> None:
        self.show_rules()

    def show_rules(self) -> None:
        self.top_bar.figure = "● your hand  " if self.in_play else ""
        rules = self.rules
        room = self.size.width - _END_OF_TABS - len(self.top_bar.figure)
        about = chart_title(rules, self.profile.options)
        if self.profile.options.types_tokens and rules.title and rules.house_rules:
            in_full = f"{rules.title} · {rules}"
            about = in_full if len(in_full) <= room else rules.title
        self.top_bar.aside = shortened(about, room)

    @work(exclusive=True)
    async def work_out(self) -> None:
        self.show_rules()
        self.waiting.words.update("Working out the chart for this table…")
        self.waiting.display = True
        await self.wait_for_refresh()
        study = partial(Trainer(self.profile).syllabus, self.rules)
        syllabus = await in_background(study, self.waiting.show_progress)
        for board in self.query(Board):
            board.rules = self.rules
        self.syllabus = syllabus
        self.marks = await self.find_marks(syllabus)
        self.waiting.display = False

    async def find_marks(self, syllabus: Syllabus) -> ChartMarks | None:
        system = self.profile.options.counting
        if self.rules.house_rules:
            return await in_background(lambda _: ChartMarks.of_notes(syllabus.cells, self.rules))
        if not self.with_indices:
            return None
        self.waiting.words.update(f"Working out {system.title} indices for this table…")
        learned = partial(self.profile.learned_indices, self.rules, system)
        return ChartMarks.of_indices(await in_background(learned, self.waiting.show_progress), self.rules, system)

    def action_explain(self) -> None:
        """Under house rules, the help is about the notes, and gives all that there is to say of rescue."""
        if not self.rules.house_rules:
            super().action_explain()
        elif self.is_active:
            rescue = " ".join(self.marks.rescue) if self.marks else ""
            self.app.push_screen(Notice(f"{_HOW_TO_READ}\n\n{_ABOUT_NOTES}\n\n{rescue}".strip()))

    def action_mark_indices(self) -> None:
        if reason := why_no("index plays", self.rules):
            self.notify(reason)
        else:
            self.with_indices = not self.with_indices
            self.pages.turn_to(1)
            self.work_out()

    def on_tabbed_content_tab_activated(self, message: Pages.TabActivated) -> None:
        if message.pane is self.pages.active_pane:
            self.set_focus(message.pane.query_one(ChartGrid))

    def on_chart_grid_cell_selected(self, message: ChartGrid.CellSelected) -> None:
        self.selected = message.situation

    def action_page(self, number: int) -> None:
        self.pages.turn_to(number)

    def action_turn(self, step: int) -> None:
        self.pages.turn_to(self.pages.number + step)


def mastery_chart(profile: Profile) -> ChartScreen:
    """The chart, opened at its Mastery page."""
    return ChartScreen(profile, mastery=True)
