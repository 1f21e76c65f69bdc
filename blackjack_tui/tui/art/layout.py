"""Where the cards go: the largest and widest-spread arrangement that fits."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from blackjack_tui.engine.cards import Card, Rank
from blackjack_tui.tui.art.cards import HUGE, LARGE, MEDIUM, SMALL, TINY, Size

# A card that has not landed, or lies face down, is None.
Cards = Sequence[Card | None]
_TIGHTEST = 2
_BETWEEN_OPEN_HANDS = 5  # columns: with fewer, two hands whose cards do not overlap would look like one
_STEP_AFTER_TEN = {2: 3, 3: 4, 4: 5, 5: 7, 6: 7, 8: 9, 9: 11}  # it has two figures to show


class CardFan(NamedTuple):
    """Where the overlapping cards of one hand go."""

    size: Size
    columns: list[int]  # of each card's left edge

    @property
    def left(self) -> int:
        return self.columns[0]

    @property
    def width(self) -> int:
        return self.columns[-1] + self.size.width - self.left

    @property
    def centre(self) -> int:
        return self.left + self.width // 2

    def moved_to(self, left: int) -> "CardFan":
        return CardFan(self.size, [column + left - self.left for column in self.columns])

    def centred(self, about: int) -> "CardFan":
        return self.moved_to(about - self.width // 2)


def spread_out(cards: Cards, size: Size, step: int) -> CardFan:
    """Lay cards `step` columns apart. Even at the tightest step, every rank stays readable."""
    after_ten = max(step, 3) if size == TINY or step > size.width else _STEP_AFTER_TEN.get(step, step)
    steps = [after_ten if card and card.rank is Rank.TEN else step for card in cards[:-1]]
    return CardFan(size, list(accumulate(steps, initial=0)))


def _steps(size: Size) -> list[int]:
    return [size.width + 1, *(step for step in (11, 9, 8, 6, 5, 4, 3, _TIGHTEST) if step <= 2 * size.width // 3 + 1)]


def fan(cards: Cards, size: Size, room: int, about: int) -> CardFan:
    """The widest spread of one hand that fits in `room` columns, centred about a column."""
    fans = [spread_out(cards, size, step) for step in _steps(size)]
    return next((each for each in fans if each.width <= room), fans[-1]).centred(about)


def fans(
    hands: Sequence[Cards], labels: Sequence[int], active: int | None, size: Size, room: int, least_gap: int
) -> list[tuple[CardFan, int]]:
    """Every hand in a row, each with the room for its words, which is at least `labels`. Empty if they cannot fit."""
    smaller = [each for each in (HUGE, LARGE, MEDIUM, SMALL) if each.width <= size.width]
    trials = [(size, others, step) for others in smaller for step in _steps(others) if step > _TIGHTEST]
    trials.sort(key=lambda trial: trial[2] < 5 and trial[1] != SMALL)  # smaller cards before tighter ones
    trials.sort(key=lambda trial: trial[1] == SMALL)
    trials += [(MEDIUM, SMALL, 3), (MEDIUM, SMALL, _TIGHTEST)]
    for own, others, step in trials:
        row = [spread_out(cards, others, step) for cards in hands]
        if active is not None:
            widest_step = 9 if own.height > MEDIUM.height else 6
            row[active] = spread_out(hands[active], own, step if own == others else min(step, widest_step))
        slots = [max(each.width, label) for each, label in zip(row, labels, strict=True)]
        spare = room - sum(slots)
        needed = _BETWEEN_OPEN_HANDS if step > others.width else least_gap
        if spare >= needed * (len(slots) - 1):
            gap = max(needed, spare // len(slots))
            start = (spare - gap * (len(slots) - 1)) // 2
            edges = accumulate((slot + gap for slot in slots), initial=start)
            return [
                (each.centred(edge + slot // 2), slot + max(0, gap - 2))
                for each, edge, slot in zip(row, edges, slots, strict=False)
            ]
    return []
