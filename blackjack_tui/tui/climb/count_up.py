"""Counting a hand's result up, one favour at a time. The hand is already saved, so this can be cut short."""

from collections import deque
from collections.abc import Callable, Iterator
from math import log2, prod
from typing import NamedTuple

from textual.message_pump import MessagePump
from textual.timer import Timer

from blackjack_tui.modes.climb.chips import in_chips
from blackjack_tui.modes.climb.favours import Favour
from blackjack_tui.modes.climb.round import ClimbRound
from blackjack_tui.tui.table.playback import FRAME_SECONDS

_LOOK_SECONDS = 0.45  # at her cards, before the count covers them
_FAVOUR_SECONDS = 0.55
_PLAIN_SECONDS = 0.3
_LONGEST_FINALE_SECONDS = 2.2


class CountStep(NamedTuple):
    seconds: float
    from_cents: int = 0
    to_cents: int = 0
    favour: Favour | None = None  # the one that is multiplying
    sum_so_far: str = ""  # as in `3 × 5 × 2`. Without it there is nothing to show
    times: int = 1  # the multiplier so far
    counted: tuple[Favour, ...] = ()  # the favours so far
    pays: bool = False  # the last step, in which the chips change hands


def count_steps(played: ClimbRound) -> Iterator[CountStep]:
    """The steps that count a finished round up. Without a favour to count there is only the paying."""
    multiplied = [
        (hand, favours) for hand in played.hands if hand.net_cents > 0 and (favours := played.set_off_by(hand))
    ]
    if not multiplied:
        yield CountStep(_PLAIN_SECONDS, pays=True)
        return
    yield CountStep(_LOOK_SECONDS)
    sums = []
    most_times = 1
    for hand, favours in multiplied:
        cents = hand.net_cents // prod(favour.times for favour in favours)
        sum_so_far = in_chips(cents)
        times = 1
        in_order = tuple(sorted(favours, key=lambda favour: favour.times))  # the largest comes last
        for number, favour in enumerate(in_order, 1):
            sum_so_far += f" × {favour.times}"
            times *= favour.times
            yield CountStep(_FAVOUR_SECONDS, cents, cents * favour.times, favour, sum_so_far, times, in_order[:number])
            cents *= favour.times
        sums.append(sum_so_far)
        most_times = max(most_times, times)
    seconds = min(_LONGEST_FINALE_SECONDS, 0.2 + 0.3 * log2(most_times))
    whole_sum = sums[0] if len(played.hands) == 1 else "both hands"
    yield CountStep(seconds, played.net_cents, played.net_cents, None, whole_sum, most_times, pays=True)


class CountUp:
    def __init__(
        self, owner: MessagePump, stopwatch: Callable[[], float], moved: Callable[[], None], ended: Callable[[], None]
    ) -> None:
        """`moved` is called for each frame, and `ended` once the chips are paid."""
        self.progress = 0.0  # through the present step, from 0 to 1
        self._owner = owner
        self._stopwatch = stopwatch
        self._moved = moved
        self._ended = ended
        self._steps: deque[CountStep] = deque()
        self._frames: Timer | None = None
        self._pace = 0.0
        self._started = 0.0

    @property
    def step(self) -> CountStep | None:
        """The step that is showing, while the count runs."""
        return self._steps[0] if self._steps else None

    def start(self, played: ClimbRound, pace: float) -> None:
        self._steps.extend(count_steps(played))
        self._pace = pace
        self._started = self._stopwatch()
        self.next_frame()
        if self._steps:
            self._frames = self._owner.set_interval(FRAME_SECONDS, self.next_frame)

    def next_frame(self) -> None:
        self._advance(self._stopwatch())

    def finish(self) -> None:
        self._advance(float("inf"))

    def _advance(self, now: float) -> None:
        if not self._steps:
            return
        while self._steps:
            seconds = self._pace * self._steps[0].seconds
            if now - self._started < seconds:
                self.progress = (now - self._started) / seconds
                self._moved()
                return
            self._started += seconds
            self._steps.popleft()
        if self._frames:
            self._frames.stop()
        self._ended()
