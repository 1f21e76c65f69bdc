"""Playing events out on a scene, at a pace. The round is already saved, so this can be cut short at any moment."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from textual.message_pump import MessagePump
from textual.timer import Timer

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Outcome
from blackjack_tui.profile.options import Speed
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.session import Session
from blackjack_tui.tui.art.celebration import size_of_win
from blackjack_tui.tui.art.scene import Scene

_PACE = {Speed.RELAXED: 1.8, Speed.QUICK: 1.0, Speed.OFF: 0.0}
_FRAME_SECONDS = 1 / 40
_OTHERS_SECONDS = {ev.CardDealt: 0.2, ev.ActionTaken: 0.4, ev.HandShown: 0.3, ev.HandSettled: 0.06}
_CELEBRATION_SECONDS = (0, 0.4, 1.0, 1.9)


Step = TypeVar("Step")


class PacedSteps(ABC, Generic[Step]):
    """Steps that show one after another, each for its own time. They can be cut short at any moment."""

    def __init__(
        self, owner: MessagePump, stopwatch: Callable[[], float], moved: Callable[[], None], ended: Callable[[], None]
    ) -> None:
        """`moved` is called for each frame, and `ended` when the last step is over."""
        self.progress = 0.0  # through the present step, from 0 to 1
        self._owner = owner
        self._stopwatch = stopwatch
        self._moved = moved
        self._ended = ended
        self._waiting: deque[Step] = deque()
        self._frames: Timer | None = None
        self._pace = 0.0
        self._started = 0.0

    @property
    def running(self) -> bool:
        return bool(self._waiting)

    @property
    def step(self) -> Step | None:
        """The step that is showing, if any is."""
        return self._waiting[0] if self._waiting else None

    def finish(self) -> None:
        self._advance(float("inf"))

    def next_frame(self) -> None:
        self._advance(self._stopwatch())

    def _play(self, steps: Iterable[Step], pace: float) -> None:
        self._waiting.extend(steps)
        self._pace = pace
        self._started = self._stopwatch()
        self.next_frame()
        if self.running:
            self._frames = self._owner.set_interval(_FRAME_SECONDS, self.next_frame)

    def _advance(self, now: float) -> None:
        if not self.running:
            return
        while self._waiting:
            seconds = self._pace * self._seconds(self._waiting[0])
            if now - self._started < seconds:
                self.progress = (now - self._started) / seconds
                self._show_frame()
                return
            self._started += seconds
            self._end_step()
        if self._frames:
            self._frames.stop()
        self._ended()

    def _show_frame(self) -> None:
        self._moved()

    def _end_step(self) -> None:
        self._waiting.popleft()

    @abstractmethod
    def _seconds(self, step: Step, /) -> float:
        """How long a step takes, at the quick pace."""


class Playback(PacedSteps[ev.Event]):
    """Plays events out on a scene.

    A mode's steady pace is part of the game, so it is neither hurried nor turned off with the app's animations.
    """

    def __init__(
        self,
        owner: MessagePump,
        session: Session[Mode],
        scene: Scene,
        moved: Callable[[], None],
        ended: Callable[[], None],
    ) -> None:
        super().__init__(owner, session.profile.stopwatch, moved, ended)
        self.scene = scene
        self._steady = session.mode.steady_pace
        self._session = session

    @property
    def usual_pace(self) -> float:
        """How much longer than at the quick pace things take. It is 0 with animation off."""
        still = self._owner.app.animation_level == "none" and not self._steady
        return 0 if still else _PACE[self._session.options.speed]

    def start(self, events: Iterable[ev.Event], *, slower: float = 1) -> None:
        self._play(events, slower * self.usual_pace)

    def hurry(self) -> None:
        """Skip to the end of the animation, unless the mode keeps a steady pace."""
        if not self._steady:
            self.finish()

    def _show_frame(self) -> None:
        self.scene.moving = self.step
        self.scene.progress = self.progress
        super()._show_frame()

    def _end_step(self) -> None:
        self.scene.apply([self._waiting[0]])
        self.scene.moving = None
        super()._end_step()

    def _seconds(self, event: ev.Event) -> float:
        scene = self.scene
        if isinstance(event, ev.CardDealt | ev.ActionTaken | ev.HandShown | ev.HandSettled) and (
            event.hand is not None and not scene.hands[event.hand].mine
        ):
            return _OTHERS_SECONDS[type(event)] if scene.active is not None or scene.dealers_turn else 0.13
        match event:
            case ev.CardDealt(hand=None) if scene.dealers_turn:
                return 0.5
            case ev.CardDealt():
                return 0.17
            case ev.HoleCardTurned() | ev.DealerPeeked():
                return 0.36
            case ev.TurnStarted(offer=False) if scene.active is not None and not scene.hands[scene.active].mine:
                return 0.25  # so that the last card of another player's hand can be counted
            case ev.HandSettled(outcome=Outcome.BLACKJACK):
                return 1.0
            case ev.HandSettled() if scene.is_new_moment(event):
                return 1.2
            case ev.HandSettled(net_cents=net) | ev.InsuranceSettled(net_cents=net) if net:
                return 0.4 if len(scene.own_places) < 4 else 0.2
            case ev.SideBetSettled(net_cents=net):
                return 0.8 if net > 0 else 0.15
            case ev.ActionTaken(button_cents=button) if button:
                return 0.6
            case ev.ActionTaken(stake_cents=stake) if stake:
                return 0.25
            case ev.RoundEnded(net_cents=net):
                return _CELEBRATION_SECONDS[size_of_win(net, scene.minimum_cents)]
            case ev.ShoeShuffled(continuous=False):
                return 1.3
        return 0
