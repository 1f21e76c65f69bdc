"""Playing events out on a scene, at a pace. The round is already saved, so this can be cut short at any moment."""

from collections import deque
from collections.abc import Iterable

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.tui.scene import Scene

PACE = {"relaxed": 1.8, "quick": 1.0, "off": 0.0}
FRAME_SECONDS = 1 / 40


class Playback:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._waiting: deque[ev.Event] = deque()
        self._pace = 0.0
        self._started = 0.0

    @property
    def running(self) -> bool:
        return bool(self._waiting)

    def start(self, events: Iterable[ev.Event], pace: float, now: float) -> None:
        self._waiting.extend(events)
        self._pace, self._started = pace, now
        self.advance(now)

    def advance(self, now: float) -> None:
        scene = self.scene
        while self._waiting:
            seconds = self._pace * self._seconds(self._waiting[0])
            if now - self._started < seconds:
                scene.moving, scene.progress = self._waiting[0], (now - self._started) / seconds
                return
            self._started += seconds
            scene.apply([self._waiting.popleft()])
        scene.moving = None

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
