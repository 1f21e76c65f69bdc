"""A past round on the real table, one decision at a time."""

from collections.abc import Sequence
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var

from blackjack_tui.engine.events import ActionTaken, Event
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage.decisions import Decision
from blackjack_tui.storage.history import PastRound
from blackjack_tui.training.advice import Advice, better_to, verb
from blackjack_tui.tui.art.panel_view import PanelView
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.page import QUIT, WIDE, Page, back
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.coach_panel import CoachPanel
from blackjack_tui.tui.table.felt import Felt, FeltView
from blackjack_tui.tui.table.note_line import Note, NoteLine
from blackjack_tui.tui.table.notes import THINKING


def _is_own_action(before: Sequence[Event], event: Event) -> bool:
    return isinstance(event, ActionTaken) and Scene(Game.CASINO).apply(before).hands[event.hand].mine


def scenes_of(past: PastRound, events: Sequence[Event]) -> list[Scene]:
    """One before each decision, and one for the end."""
    stops = [place for place, event in enumerate(events) if _is_own_action(events[:place], event)]
    return [
        Scene(Game.CASINO, past.rules, past.opening_cents, sum(past.unseen) - 1).apply(events[:stop])
        for stop in (*stops[: len(past.decisions)], len(events))
    ]


class ReplayScreen(Page):
    BINDINGS = [
        Binding("left", "step(-1)", show=False),
        Binding("right,space,enter", "step(1)", show=False),
        Binding("home", "first", "First", key_display="Home", tooltip="Go to the deal"),
        Binding("end", "last", "Last", key_display="End", tooltip="Go to the result"),
        *back(),
        QUIT,
    ]

    step = var(0, init=False)

    def __init__(self, sitting: Sitting, past: PastRound) -> None:
        super().__init__(sitting, "Replay")
        self.past = past
        self.scenes = scenes_of(past, sitting.events_of(past))
        self.advice: dict[int, Advice] = {}  # by step
        self.felt, self.note_line, self.coach_panel = Felt(), NoteLine(), CoachPanel()
        self.earlier = TableButton("Back", "←", id="earlier", action="step(-1)", hint="The decision before")
        self.later = TableButton("Forward", "→", id="later", action="step(1)", hint="Make the play that you made")
        self.top_bar.about = f"Round {past.id:,} · {past.time:%d %b %H:%M} · {past.rules}"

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
            self.advice[step] = await in_background(partial(self.sitting.coach.look_back, made))
            self.show()

    @property
    def decision(self) -> Decision | None:
        return self.past.decisions[self.step] if self.step < len(self.past.decisions) else None

    def validate_step(self, step: int) -> int:
        return max(0, min(len(self.scenes) - 1, step))

    def watch_step(self) -> None:
        self.show()

    def show(self) -> None:
        idle = THINKING if self.decision else "The round is over. Step back to see each decision."
        self.top_bar.figure = f"Step {self.step + 1} of {len(self.scenes)}"
        self.felt.view = FeltView(self.scenes[self.step])
        self.coach_panel.view = PanelView(self.advice.get(self.step), idle=idle, rules=self.past.rules)
        self.note_line.notes = (self._note(),)
        self.earlier.live, self.later.live = self.step > 0, self.decision is not None

    def _note(self) -> Note:
        made, advice = self.decision, self.advice.get(self.step)
        if not made:
            return Note("Result", f"{dollars(self.past.net_cents, signed=True)} on this round.")
        grade, chose = made.grade, f"You chose to {verb(made.action)}."
        values = advice.values_line() if advice and self.size.width < WIDE else ""  # or else the panel has them
        if grade and not grade.right and advice and made.action in advice.right:
            return Note(f"✓ {chose}", "It was marked wrong then, but it holds up.", values)
        if grade and not grade.right:
            cost = dollars(grade.cost_cents, exact=True) if grade.cost_cents >= 0.5 else "under a cent"
            return Note(f"✗ {chose}", f"{better_to(grade.best)}: it cost {cost} on average.", values)
        return Note(f"✓ {chose}", "That was right.", values)

    def action_step(self, steps: int) -> None:
        self.step += steps

    def action_first(self) -> None:
        self.step = 0

    def action_last(self) -> None:
        self.step = len(self.scenes) - 1
