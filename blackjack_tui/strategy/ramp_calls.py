"""What a ramp calls for before a deal, in money, and whether the player's bets will do for it."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.engine.money import dollars

# Boxes share the dealer's hand. Two flat units have a standard deviation of 1.887 where one has 1.14.
_BOX_CORRELATION = 0.37
_LEEWAY = 0.15  # of a bet, when it is on another number of boxes than the ramp's


class RampCall(NamedTuple):
    """A bet of `cents` on each of some boxes. With no cents it is to sit out, or else to leave the shoe."""

    cents: int
    boxes: int = 1
    leaves: bool = False

    @property
    def bets_cents(self) -> list[int]:
        """The bet on each box. It is empty if nothing is bet."""
        return [self.cents] * self.boxes if self.cents else []

    @property
    def total_cents(self) -> int:
        return self.cents * self.boxes

    def cents_on(self, boxes: int) -> float:
        """The bet on each of so many boxes that runs the same risk of ruin: for two, about three quarters of one's."""
        return self.cents * _weight(self.boxes) / _weight(boxes)

    def is_met_by(self, bets_cents: Sequence[int], *, waiting: bool) -> bool:
        """Whether these bets carry this risk. No bets is sitting out. While `waiting`, extra boxes never do."""
        if self.leaves:
            return False
        boxes = len(bets_cents)
        if boxes == self.boxes or not (boxes and self.cents):
            return list(bets_cents) == self.bets_cents
        if waiting and boxes > self.boxes:
            return False
        each = self.cents_on(boxes)
        return all(abs(bet - each) <= _LEEWAY * each for bet in bets_cents)

    @property
    def in_brief(self) -> str:
        """`$40`, `2x$30`, `sit out` or `leave`."""
        if not self.cents:
            return "leave" if self.leaves else "sit out"
        return dollars(self.cents) if self.boxes == 1 else f"{self.boxes}x{dollars(self.cents)}"

    def __str__(self) -> str:
        """The words that follow `Your ramp called for`."""
        if not self.cents:
            return "leaving the shoe" if self.leaves else "sitting out"
        return dollars(self.cents) if self.boxes == 1 else f"{self.boxes} boxes of {dollars(self.cents)}"


LEAVING = RampCall(0, leaves=True)


def _weight(boxes: int) -> float:
    """The variance of each of so many boxes' share of a round, over that of a lone box."""
    return 1 + _BOX_CORRELATION * (boxes - 1)
