"""The player's index plays: which to learn, and their own index for any of them."""

from functools import partial

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.events import DescendantFocus, ScreenResume
from textual.widgets import ContentSwitcher, Label

from blackjack_tui.coaching.table_words import chart_title
from blackjack_tui.engine.money import dollars
from blackjack_tui.odds.cells import Departure, Indices
from blackjack_tui.profile.profile import Profile
from blackjack_tui.strategy.chosen_indices import (
    FARTHEST_INDEX,
    FARTHEST_RUNNING_INDEX,
    ILLUSTRIOUS,
    ILLUSTRIOUS_AS_PUBLISHED,
    IndexChoice,
)
from blackjack_tui.strategy.index_plays import INSURANCE_NAME, name_of
from blackjack_tui.strategy.index_worth import IndexWorth
from blackjack_tui.strategy.published import PUBLISHED_SYSTEM, is_published_game
from blackjack_tui.strategy.uncounted import IN_OPTIONS, why_no
from blackjack_tui.training.index_trainer import IndexTrainer
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.forms.stepper import Stepped
from blackjack_tui.tui.indices.how_many import HowMany
from blackjack_tui.tui.indices.index_table import IndexTable
from blackjack_tui.tui.indices.rows import IndexRow, index_rows
from blackjack_tui.tui.indices.sets import KEYS, PlaySet, Sets
from blackjack_tui.tui.page import EXPLAIN, QUIT, OptionsChanged, Page, back
from blackjack_tui.tui.widgets.waiting import Waiting

_ABOUT_THE_LIST = "The most valuable at a flat bet come first. Those ticked, and insurance, are drilled and graded."
_ABOUT_SET = {
    PlaySet.ILLUSTRIOUS: "Don Schlesinger's Illustrious 18 and Fab 4, with the indices computed for this table. "
    "Plays that have no index here are left out.",
    PlaySet.PUBLISHED: "Don Schlesinger's Illustrious 18 and Fab 4, as he published them for a shoe with S17. "
    "Plays that these rules forbid are left out.",
}


class IndicesScreen(Page):
    CSS_PATH = ["../forms.tcss", "indices.tcss"]
    AUTO_FOCUS = ""
    HELP = (
        "An index is the true count at which a play changes: make the first play at or above it, and the second "
        f"below it. For KO and Red 7 it is a running count. Surrender is decided first.\n\n"
        f"{_ABOUT_THE_LIST} Space ticks or unticks a play. Left and Right "
        "change how many you learn, or the highlighted index. r ranks the plays by what they win under your own "
        "bet ramp, and b then ticks the best by that ranking.\n\nWhat you choose belongs to these rules and this "
        "system. The Illustrious 18 and Fab 4 are Don Schlesinger's, for Hi-Lo. His own numbers are "
        "offered only in his game: four decks or more, S17, and a dealer who checks for blackjack."
    )
    BINDINGS = [
        *(Binding(KEYS[each], f"pick_set('{each}')", show=False) for each in PlaySet),
        Binding("r", "rank", "Rank", tooltip="Rank the plays by their worth under your ramp, or at a flat bet"),
        *back("i"),
        EXPLAIN,
        QUIT,
    ]

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, "My index plays")
        self.computed: Indices | None = None
        self.shown_for = profile.options
        self.by_ramp = False
        self.departures: dict[str, Departure] | None = None  # only while the plays are ranked by the ramp
        self.switcher = ContentSwitcher(initial="waiting")
        self.waiting = Waiting("")
        self.waiting.id = "waiting"
        self.refusal = Label(id="refusal", markup=False)
        self.sets = Sets()
        self.how_many = HowMany()
        self.table = IndexTable()
        self.explanation = Label(id="explanation", classes="faint", markup=False)

    def compose_body(self) -> ComposeResult:
        with self.switcher:
            yield self.waiting
            yield self.refusal
            yield Vertical(self.sets, self.how_many, self.table, self.explanation, id="plays")

    @on(ScreenResume)
    @on(OptionsChanged)
    def follow_options(self) -> None:
        """The palette, or a screen that was over this one, may have changed the rules, system, ramp or ticks."""
        if self.top_bar.about != self.about:
            self.work_out()
        elif self.computed and self.shown_for != self.profile.options:
            self.show_plays()

    def action_rank(self) -> None:
        self.by_ramp = not self.by_ramp
        self.work_out()

    @property
    def about(self) -> str:
        system = self.profile.options.counting
        table = chart_title(self.profile.rules, self.profile.options)
        return f"{table} · {system.title}" + ("" if system.balanced else ", running counts")

    @property
    def why_none(self) -> str | None:
        """The reason that there are no index plays to list, if there is one."""
        return why_no("index plays", self.profile.rules, f"\n{IN_OPTIONS}")

    @work(exclusive=True)
    async def work_out(self) -> None:
        rules = self.profile.rules
        system = self.profile.options.counting
        self.top_bar.about = self.about
        self.computed = None
        self.refresh_bindings()
        if reason := self.why_none:
            self.refusal.update(reason)
            self.switcher.current = "refusal"
            return
        self.set_focus(None)
        self.waiting.words.update(f"Working out {system.title} indices for this table")
        self.switcher.current = "waiting"
        await self.wait_for_refresh()
        indices = partial(self.profile.calculator.indices, rules, system)
        computed = await in_background(indices, self.waiting.show_progress)
        departures = partial(self.profile.calculator.departures, rules, system)
        self.departures = await in_background(departures, self.waiting.show_progress) if self.by_ramp else None
        self.computed = computed
        self.show_plays()
        self.switcher.current = "plays"
        self.set_focus(self.how_many)

    # What is chosen

    @property
    def choice(self) -> IndexChoice:
        rules = self.profile.rules
        system = self.profile.options.counting
        return self.profile.options.index_choice(rules, system).for_game(rules, system)

    @property
    def listed(self) -> Indices:
        assert self.computed
        return self.choice.listed(self.profile.rules, self.computed)

    @property
    def worth(self) -> IndexWorth | None:
        if not (self.computed and self.departures):
            return None
        options = self.profile.options
        return IndexWorth(
            self.computed,
            self.departures,
            lambda count: options.bet_cents(options.ramp(options.rules.decks).units(count)),
        )

    @property
    def best_plays(self) -> IndexChoice:
        """The most valuable plays, as many as are ticked now."""
        assert self.computed
        if not (worth := self.worth):
            return IndexChoice(best=self.how_many_ticked)
        best = worth.ranked(self.computed).plays[: self.how_many_ticked]
        return IndexChoice(ticked=tuple(sorted(map(name_of, best))))

    @property
    def how_many_ticked(self) -> int:
        assert self.computed
        return len(self.choice.learned(self.profile.rules, self.computed).plays)

    @property
    def sets_offered(self) -> dict[PlaySet, IndexChoice]:
        offered = {PlaySet.BEST: self.best_plays}
        if self.profile.options.system == PUBLISHED_SYSTEM:
            offered[PlaySet.ILLUSTRIOUS] = ILLUSTRIOUS
            if is_published_game(self.profile.rules):
                offered[PlaySet.PUBLISHED] = ILLUSTRIOUS_AS_PUBLISHED
        return offered

    @property
    def set_chosen(self) -> PlaySet | None:
        choice = self.choice
        if not (choice.ticked or choice.published or self.by_ramp):
            return PlaySet.BEST
        return next((each for each, plays in self.sets_offered.items() if choice.is_set(plays)), None)

    # Showing it

    def show_plays(self) -> None:
        assert self.computed
        self.shown_for = self.profile.options
        self.sets.show(tuple(self.sets_offered), self.set_chosen)
        self.how_many.show(self.how_many_ticked, len(self.listed.plays))
        rules = self.profile.rules
        choice = self.choice
        syllabus = IndexTrainer(self.profile).syllabus(choice.learned(rules, self.computed))
        self.table.plays = index_rows(rules, self.computed, choice, syllabus, self.worth)
        self.explain_highlighted()

    @on(DescendantFocus)
    @on(IndexTable.RowHighlighted)
    def explain_highlighted(self) -> None:
        if not self.computed:
            return
        if self.focused is self.table:
            words = self.table.highlighted.explanation
        elif self.by_ramp:
            options = self.profile.options
            words = (
                f"Ranked by dollars won in 100 rounds, with your {dollars(options.unit_cents)} unit and your ramp: "
                f"{options.ramp(options.rules.decks).in_words}. Press b to tick the best by this ranking."
            )
        else:
            words = _ABOUT_SET.get(self.set_chosen or PlaySet.BEST, _ABOUT_THE_LIST)
        self.explanation.update(words, layout=False)

    # Changing it

    def choose(self, choice: IndexChoice) -> None:
        self.profile.choose_indices(self.profile.rules, choice)
        self.show_plays()
        self.post_message(OptionsChanged())

    def row(self, name: str) -> IndexRow:
        return next(play for play in self.table.plays if play.name == name)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "rank":
            return not self.why_none
        if action == "pick_set":
            return self.computed is not None and parameters[0] in self.sets_offered
        return True

    def action_pick_set(self, plays: str) -> None:
        self.choose(self.choice.with_set(self.sets_offered[PlaySet(plays)]))
        self.set_focus(self.how_many)

    def on_sets_picked(self, message: Sets.Picked) -> None:
        self.action_pick_set(message.plays)

    def on_stepped(self, message: Stepped) -> None:
        if worth := self.worth:
            self.choose(self.choice.stepped(message.step, self.listed, worth.ranked(self.listed)))
        elif message.step > 0:
            self.choose(self.choice.one_more(self.listed))
        else:
            self.choose(self.choice.one_fewer(self.listed))

    def on_index_table_ticked(self, message: IndexTable.Ticked) -> None:
        if message.name == INSURANCE_NAME:
            return
        if self.row(message.name).learned:
            self.choose(self.choice.without_tick(message.name, self.listed))
        else:
            self.choose(self.choice.with_tick(message.name))

    def on_index_table_index_stepped(self, message: IndexTable.IndexStepped) -> None:
        play = self.row(message.name)
        farthest = FARTHEST_INDEX if self.profile.options.counting.balanced else FARTHEST_RUNNING_INDEX
        index = max(-farthest, min(farthest, play.in_use + message.step))
        self.choose(self.choice.with_own(play.name, None if index == play.listed else index))
