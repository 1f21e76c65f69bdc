"""Counting a hand's result up, one favour at a time. The hand is already saved, so this can be cut short."""

from collections.abc import Iterator
from math import log2, prod
from typing import NamedTuple

from blackjack_tui.modes.climb.chips import in_chips
from blackjack_tui.modes.climb.favours import Favour
from blackjack_tui.modes.climb.round import ClimbRound
from blackjack_tui.tui.table.playback import PacedSteps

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


class CountUp(PacedSteps[CountStep]):
    """Counts a finished round up. It ends once the chips are paid."""

    def start(self, played: ClimbRound, pace: float) -> None:
        self._play(count_steps(played), pace)

    def _seconds(self, step: CountStep) -> float:
        return step.seconds
