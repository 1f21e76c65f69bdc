"""The player's index plays: how many to learn, and their own index for any of them."""

from functools import partial

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.events import DescendantFocus
from textual.widgets import ContentSwitcher, Label

from blackjack_tui.odds.cells import Indices
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.indices.how_many import HowMany
from blackjack_tui.tui.indices.index_table import IndexTable, index_rows
from blackjack_tui.tui.page import EXPLAIN, QUIT, OptionsChanged, Page, back
from blackjack_tui.tui.widgets.waiting import Waiting

FARTHEST_INDEX = 20
_ABOUT_HOW_MANY = "The most valuable come first. Those ticked, and insurance, are drilled and used for grading."


class IndicesScreen(Page):
    CSS_PATH = ["../forms.tcss", "indices.tcss"]
    AUTO_FOCUS = ""
    HELP = (
        "An index is the true count at which a play changes: make the first play at or above it, and the second "
        f"below it.\n\n{_ABOUT_HOW_MANY}\n\nLeft and Right change how many you learn, or the highlighted index."
    )
    BINDINGS = [*back("i"), EXPLAIN, QUIT]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, "My index plays")
        self.computed: Indices | None = None
        self.switcher = ContentSwitcher(initial="waiting")
        self.waiting = Waiting("")
        self.waiting.id = "waiting"
        self.unbalanced = Label(id="unbalanced", markup=False)
        self.how_many, self.table = HowMany(), IndexTable()
        self.explanation = Label(id="explanation", classes="faint", markup=False)

    def compose_body(self) -> ComposeResult:
        with self.switcher:
            yield self.waiting
            yield self.unbalanced
            yield Vertical(self.how_many, self.table, self.explanation, id="plays")

    def on_mount(self) -> None:
        self.work_out()

    def on_options_changed(self) -> None:
        """The palette may have changed the rules."""
        if self.top_bar.about != self.about:
            self.work_out()

    @property
    def about(self) -> str:
        return f"{self.sitting.rules} · {self.sitting.options.counting.title}"

    @work(exclusive=True)
    async def work_out(self) -> None:
        rules, system = self.sitting.rules, self.sitting.options.counting
        self.top_bar.about = self.about
        if not system.balanced:
            self.unbalanced.update(
                f"{system.title} is unbalanced, so it has no true count and no index plays.\n"
                "To learn some, choose a balanced system, such as Hi-Lo, in the options."
            )
            self.switcher.current = "unbalanced"
            return
        self.set_focus(None)
        self.waiting.words.update(f"Working out {system.title} indices for {rules}")
        self.switcher.current = "waiting"
        await self.wait_for_refresh()
        indices = partial(self.sitting.calculator.indices, rules, system)
        self.computed = await in_background(indices, self.waiting.show_progress)
        self.show_plays()
        self.switcher.current = "plays"
        self.set_focus(self.how_many)

    def show_plays(self) -> None:
        assert self.computed
        options, plays = self.sitting.options, len(self.computed.plays)
        self.how_many.show(min(options.indices_learned, plays), plays)
        self.table.plays = index_rows(self.computed, options)

    @on(DescendantFocus)
    @on(IndexTable.RowHighlighted)
    def explain_highlighted(self) -> None:
        on_a_play = self.focused is self.table and self.table.plays
        self.explanation.update(self.table.highlighted.explanation if on_a_play else _ABOUT_HOW_MANY, layout=False)

    def on_how_many_stepped(self, message: HowMany.Stepped) -> None:
        assert self.computed
        plays = len(self.computed.plays)
        learned = min(self.sitting.options.indices_learned, plays) + message.step
        self.sitting.choose(indices_learned=max(1, min(plays, learned)))
        self.show_plays()
        self.post_message(OptionsChanged())

    def on_index_table_stepped(self, message: IndexTable.Stepped) -> None:
        options = self.sitting.options
        play = next(play for play in self.table.plays if play.name == message.name)
        index = max(-FARTHEST_INDEX, min(FARTHEST_INDEX, play.in_use + message.step))
        own = options.own_indices.get(options.system, {}) | {play.name: index}
        if index == play.computed:
            del own[play.name]
        self.sitting.choose(own_indices=options.own_indices | {options.system: own})
        self.show_plays()
        self.post_message(OptionsChanged())
