"""What the three games' screens share: playing events back, guarding keys, and the way to the other screens."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module

from blackjack_tui.engine.events import Event
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.art.felt import draw_table
from blackjack_tui.tui.playback import FRAME_SECONDS, PACE, Playback
from blackjack_tui.tui.scene import Scene
from blackjack_tui.tui.screens.felt_page import FeltPage
from blackjack_tui.tui.widgets.key_guard import HELD_SECONDS, KeyGuard

_PLAY_KEYS = tuple("hsdpryn")
_ACTION_KEYS = (*_PLAY_KEYS, "space", "enter")


class TableScreen(FeltPage):
    def __init__(self, sitting: Sitting, scene: Scene) -> None:
        super().__init__(sitting)
        self.scene = scene
        self.playback = Playback(scene)
        self.guard = KeyGuard()
        self._doubted: str | None = None  # a key that waits a moment, in case it is being held down

    def on_mount(self) -> None:
        self._frames = self.set_interval(FRAME_SECONDS, partial(self.attempt, self.next_frame), pause=True)

    def paint(self, canvas: Canvas) -> None:
        draw_table(canvas, self.scene)

    def corner(self) -> list[Run]:
        look = self.host.look
        return [Run(" PRACTICE ", look.bar, BOLD | MARK, look.info), Run("  ", look.bar)] * self.sitting.practice

    def landed(self) -> None:
        """Everything that has happened is now showing."""
        self.guard.showing(self.question(), self.host.now())

    def animate_events(self, events: Sequence[Event]) -> None:
        pace = PACE["off" if self.app.animation_level == "none" else self.sitting.options.speed]
        self.playback.start(events, pace, self.host.now())
        if self.playback.running:
            self._frames.resume()
        else:
            self.landed()

    def next_frame(self, *, finish: bool = False) -> None:
        if self.playback.running:
            self.playback.advance(float("inf") if finish else self.host.now())
            if not self.playback.running:
                self._frames.pause()
                self.landed()

    def press(self, key: str) -> None:
        """During an animation a key finishes it, and never acts on the cards that it reveals."""
        now = self.host.now()
        if key == self._doubted:
            self._doubted = None  # it is being held, and the guard will turn it away
        self._end_doubt()
        if self.playback.running:
            self.next_frame(finish=True)
            if key in _ACTION_KEYS:
                self.guard.ignore(key, now)
            elif key in [each.key for each in self.keys()]:
                super().press(key)
        elif key in _PLAY_KEYS and self.guard.doubts(key, now):
            self._doubted = key
            self.set_timer(HELD_SECONDS, partial(self.attempt, self._end_doubt))
        elif key not in _ACTION_KEYS or self.guard.allows(key, now):
            super().press(key)

    def _end_doubt(self) -> None:
        doubted, self._doubted = self._doubted, None
        if doubted:
            self.guard.accept(doubted, self.host.now())
            super().press(doubted)

    def ways_out(self) -> list[Key]:
        return [
            Key("t", "Train", partial(self.open, "train", "TrainScreen")),
            Key("v", "Review", partial(self.open, "review", "ReviewScreen")),
            Key("o", "Options", partial(self.open, "options", "OptionsScreen")),
            Key("g", "Games", partial(self.open, "games", "GamesScreen", self.scene.game)),
            Key("?", "Help", partial(self.open, "help", "HelpScreen", self.scene.game)),
            Key("q", "Quit", self.host.leave),
        ]

    def open(self, module: str, screen: str, *arguments: object) -> None:
        """The other screens are imported only when wanted, which keeps the start quick."""
        self.app.push_screen(getattr(import_module(f"{__package__}.{module}"), screen)(self.sitting, *arguments))
