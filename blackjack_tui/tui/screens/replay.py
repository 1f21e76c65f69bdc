"""A past round on the real table, one decision at a time."""

from functools import partial

from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage.decisions import Decision
from blackjack_tui.storage.history import PastRound
from blackjack_tui.training.advice import Advice, better_to, verb
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.coach import Note, draw_panel
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.art.felt import draw_table
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.screens.felt_page import FeltPage


class ReplayScreen(FeltPage):
    HEADING = "Replay"
    HAS_PANEL = True

    def __init__(self, sitting: Sitting, past: PastRound) -> None:
        super().__init__(sitting)
        self.past = past
        self.step = 0
        self.advice: dict[int, Advice] = {}
        played = past.deal_again()

        def scene() -> Scene:
            return Scene(Game.CASINO, past.rules, past.opening_cents, sum(past.unseen) - 1).apply(played.events)

        self.scenes = [scene()]  # one before each decision, and one for the end
        for made in past.decisions:
            played.play(made.action)
            self.scenes.append(scene())

    def on_mount(self) -> None:
        for made in self.past.decisions:
            work = partial(self.sitting.coach.look_back, made)
            self.think(work, partial(self.advice.__setitem__, made.number))

    @property
    def decision(self) -> Decision | None:
        return self.past.decisions[self.step] if self.step < len(self.past.decisions) else None

    def about(self) -> str:
        return f"Round {self.past.id:,} · {self.past.time:%d %b %H:%M} · {self.past.rules}"

    def corner(self) -> list[Run]:
        return [Run(f"Step {self.step + 1} of {len(self.scenes)}", self.host.look.accent, BOLD)]

    def buttons(self) -> list[Key]:
        back, forward = (partial(setattr, self, "step", self.step + move) for move in (-1, 1))
        return [
            Key("left", "Back", back if self.step else None),
            Key("right", "Forward", forward if self.decision else None),
        ]

    def other_key(self, key: str) -> None:
        if key in ("space", "enter"):
            self.press("right")
        elif key in ("home", "end"):
            self.step = 0 if key == "home" else len(self.scenes) - 1

    def paint(self, canvas: Canvas) -> None:
        draw_table(canvas, self.scenes[self.step])

    def paint_panel(self, canvas: Canvas) -> None:
        idle = "Working it out…" if self.decision else "The round is over. Step back to see each decision."
        draw_panel(canvas, self.advice.get(self.step), None, idle, None)

    def note(self) -> Note | None:
        made, advice = self.decision, self.advice.get(self.step)
        if not made:
            return Note("Result", f"{dollars(self.past.net_cents, signed=True)} on this round.")
        grade, chose = made.grade, f"You chose to {verb(made.action)}."
        values = advice.values_line() if advice and not self.panel_showing else ""
        if grade and not grade.right:
            return Note(
                f"✗ {chose}",
                f"{better_to(grade.best)}: it cost {dollars(grade.cost_cents, exact=True)}.",
                values,
            )
        return Note(f"✓ {chose}", "That was right.", values)
