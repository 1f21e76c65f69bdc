"""A past round on the real table, one decision at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var

from blackjack_tui.coaching.advice import BEAT_THE_CHART, HOLDS_UP, Advice, better_to, verb
from blackjack_tui.coaching.coach import Coach
from blackjack_tui.coaching.table_words import shoe_title
from blackjack_tui.engine.counting import SYSTEMS, Count, signed
from blackjack_tui.engine.events import ActionTaken, Event, ShoeShuffled
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.review.counting import is_counting, missed_ramp_call
from blackjack_tui.session.notes import Note
from blackjack_tui.storage import history
from blackjack_tui.storage.decisions import SavedDecision
from blackjack_tui.storage.history import PastRound
from blackjack_tui.strategy.uncounted import why_no
from blackjack_tui.tui.art.panel_view import PanelView
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.page import QUIT, WIDE, Page, back
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.coach_panel import CoachPanel
from blackjack_tui.tui.table.coaching import THINKING
from blackjack_tui.tui.table.felt import Felt, FeltView
from blackjack_tui.tui.table.note_line import NoteLine
from blackjack_tui.tui.table.state import figures_of


def _is_own_action(before: Sequence[Event], event: Event) -> bool:
    return isinstance(event, ActionTaken) and Scene(Game.CASINO).apply(before).hands[event.hand].mine


def scenes_of(past: PastRound, events: Sequence[Event]) -> list[Scene]:
    """The table before each of the player's decisions, and at the end."""
    stops = [place for place, event in enumerate(events) if _is_own_action(events[:place], event)]
    return [
        Scene(Game.CASINO, past.rules, past.opening_cents, sum(past.unseen) - 1).apply(events[:stop])
        for stop in (*stops[: len(past.decisions)], len(events))
    ]


def counts_of(past: PastRound, events: Sequence[Event], last: Scene) -> list[Count]:
    """The count at each scene, from the cards seen so far."""
    system = SYSTEMS[past.counted.system]
    if any(isinstance(event, ShoeShuffled) for event in events):
        at_end = system.count(past.rules, last.seen)
    else:
        running = past.counted.running + system.sum(last.seen)
        at_end = Count(running, sum(past.unseen) - len(last.seen), system.balanced)
    return [*(system.count_at(made.decision) for made in past.decisions), at_end]


class ReplayScreen(Page):
    BINDINGS = [
        Binding("left", "step(-1)", show=False),
        Binding("right,space,enter", "step(1)", show=False),
        Binding("home", "first", "First", key_display="Home", tooltip="Go to the deal"),
        Binding("end", "last", "Last", key_display="End", tooltip="Go to the result"),
        Binding("k", "count", "Count", tooltip="Show or hide the count at each step"),
        *back(),
        QUIT,
    ]

    step = var(0, init=False)

    def __init__(self, profile: Profile, past: PastRound) -> None:
        super().__init__(profile, "Replay")
        self.past = past
        events = history.events_of(profile.database, past.id)
        self.scenes = scenes_of(past, events)
        self.no_count = why_no("count", past.rules, "Rounds at an ordinary table have one.")
        self.counts = [] if self.no_count else counts_of(past, events, self.scenes[-1])
        self.shows_count = is_counting(profile.options)
        self.advice: dict[int, Advice] = {}  # by step
        self.felt = Felt()
        self.note_line = NoteLine()
        self.coach_panel = CoachPanel()
        self.earlier = TableButton("Previous", "←", id="earlier", action="step(-1)", hint="The decision before")
        self.later = TableButton("Next", "→", id="later", action="step(1)", hint="Make the play that you made")
        self.top_bar.about = f"Round {past.id:,} · {past.time:%d %b %H:%M} · {shoe_title(past.rules, profile.options)}"

    @property
    def options(self) -> Options:
        """A round is shown on the felt of the game that it was dealt in."""
        return replace(self.profile.options, rules=self.past.rules)

    def compose_body(self) -> ComposeResult:
        self.add_class("with-panel")
        yield Vertical(self.felt, self.note_line, Horizontal(self.earlier, self.later, id="controls"), id="table")
        yield self.coach_panel

    def on_mount(self) -> None:
        self.show()
        self.look_back()

    def on_resize(self) -> None:
        self.show()

    @work
    async def look_back(self) -> None:
        for step, made in enumerate(self.past.decisions):
            self.advice[step] = await in_background(partial(Coach(self.profile).look_back, made))
            self.show()

    @property
    def decision_made(self) -> SavedDecision | None:
        return self.past.decisions[self.step] if self.step < len(self.past.decisions) else None

    def validate_step(self, step: int) -> int:
        return max(0, min(len(self.scenes) - 1, step))

    def watch_step(self) -> None:
        self.show()

    def show(self) -> None:
        idle = THINKING if self.decision_made else "The round is over. Step back to see each decision."
        self.top_bar.figure = f"Step {self.step + 1} of {len(self.scenes)}"
        figures = figures_of(self.counts[self.step]) if self.counts and self.shows_count else []
        self.felt.view = FeltView(self.scenes[self.step], figures=figures)
        self.coach_panel.view = PanelView(self.advice.get(self.step), idle=idle, rules=self.past.rules)
        self.note_line.notes = (self._note(),)
        self.earlier.live = self.step > 0
        self.later.live = self.decision_made is not None

    def _counting_errors(self) -> str:
        words = []
        if call := missed_ramp_call(self.past):
            words.append(f"Your ramp called for {call}.")
        if wrong := next((answer for answer in self.past.answers if not answer.right), None):
            if wrong.of_aces:
                words.append(f"You gave the Aces seen as {wrong.given:g}, not {wrong.running:g}.")
            else:
                words.append(f"You gave the count as {signed(wrong.given)}, not {signed(wrong.running)}.")
        return " ".join(words)

    def _note(self) -> Note:
        made = self.decision_made
        advice = self.advice.get(self.step)
        if not made:
            return Note(
                "Result", f"{dollars(self.past.net_cents, signed=True)} on this round.", self._counting_errors()
            )
        grade = made.grade
        chose = f"You chose to {verb(made.action, made.decision)}."
        values = advice.values_line() if advice and self.size.width < WIDE else ""  # or else the panel has them
        if not grade or grade.right:
            words = BEAT_THE_CHART if advice and advice.beats_the_advice(made.action) else "That was right."
            return Note(f"✓ {chose}", words, values)
        if not advice:
            return Note(f"✗ {chose}", THINKING)
        if made.action in advice.right:
            return Note(f"✓ {chose}", HOLDS_UP, values)
        cost = advice.cost_in_dollars(made.action)
        return Note(f"✗ {chose}", f"{better_to(advice.best, made.decision)}: it cost {cost} on average.", values)

    def action_step(self, steps: int) -> None:
        self.step += steps

    def action_count(self) -> None:
        if self.no_count:
            self.notify(self.no_count)
        self.shows_count = not self.shows_count
        self.show()

    def action_first(self) -> None:
        self.step = 0

    def action_last(self) -> None:
        self.step = len(self.scenes) - 1
