"""Playing events out on a scene, at a pace. The round is already saved, so this can be cut short at any moment."""

from collections import deque
from collections.abc import Callable, Iterable

from textual.message_pump import MessagePump
from textual.timer import Timer

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.sitting.options import Speed
from blackjack_tui.sitting.player import Player
from blackjack_tui.tui.art.scene import Scene

_PACE = {Speed.RELAXED: 1.8, Speed.QUICK: 1.0, Speed.OFF: 0.0}
FRAME_SECONDS = 1 / 40


class Playback:
    def __init__(
        self, owner: MessagePump, player: Player, scene: Scene, moved: Callable[[], None], ended: Callable[[], None]
    ) -> None:
        """`moved` is called for each frame, and `ended` when everything that has happened is showing."""
        self.scene = scene
        self._owner, self._player, self._moved, self._ended = owner, player, moved, ended
        self._waiting: deque[ev.Event] = deque()
        self._frames: Timer | None = None
        self._pace = self._started = 0.0

    @property
    def running(self) -> bool:
        return bool(self._waiting)

    def start(self, events: Iterable[ev.Event]) -> None:
        self._waiting.extend(events)
        self._pace = 0 if self._owner.app.animation_level == "none" else _PACE[self._player.options.speed]
        self._started = self._player.stopwatch()
        self.next_frame()
        if self.running:
            self._frames = self._owner.set_interval(FRAME_SECONDS, self.next_frame)

    def finish(self) -> None:
        self._advance(float("inf"))

    def next_frame(self) -> None:
        self._advance(self._player.stopwatch())

    def _advance(self, now: float) -> None:
        if not self.running:
            return
        scene = self.scene
        while self._waiting:
            seconds = self._pace * self._seconds(self._waiting[0])
            if now - self._started < seconds:
                scene.moving, scene.progress = self._waiting[0], (now - self._started) / seconds
                self._moved()
                return
            self._started += seconds
            scene.apply([self._waiting.popleft()])
        scene.moving = None
        if self._frames:
            self._frames.stop()
        self._ended()

    def _seconds(self, event: ev.Event) -> float:
        """At the quick pace."""
        match event:
            case ev.CardDealt(hand=None) if self.scene.dealers_turn:
                return 0.5
            case ev.CardDealt():
                return 0.17
            case ev.HoleCardTurned():
                return 0.36
            case ev.DealerPeeked():
                return 0.35
            case ev.HandSettled(outcome=Outcome.BLACKJACK):
                return 1.0
            case ev.HandSettled(net_cents=net) | ev.InsuranceSettled(net_cents=net) if net:
                return 0.4 if len(self.scene.hands) < 4 else 0.2
            case ev.ActionTaken(action=Action.SPLIT):
                return 0.1
            case ev.ShoeShuffled():
                return 1.3
        return 0
