"""Bet ramps: how many boxes and units to bet at each count, and when to leave the shoe."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from blackjack_tui.engine.counting import RunningScale, signed
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.money import DOLLAR_CENTS, to_cents

MOST_STEPS = 100
MOST_UNITS = 999
_DECIMALS = 8  # enough to tell each cent of the largest unit
BELOW_ANY_COUNT = -99
SMALLEST_TABLE_BET = 5  # dollars, in most casinos
MOST_BOXES = 3  # for one player, at any table

_COUNT = r"[+-]?\d{1,3}"
_UNITS = rf"(?:0|[1-9]\d{{0,2}})(?:\.\d{{1,{_DECIMALS}}})?"
_STEP = rf"(?P<count>{_COUNT}):(?:(?P<boxes>[1-{MOST_BOXES}])x)?(?P<units>{_UNITS})"


class BoxedBet(NamedTuple):
    """What a ramp bets at one count: `units` on each of its `boxes`."""

    units: float
    boxes: int = 1

    @property
    def total(self) -> float:
        return self.units * self.boxes

    def __str__(self) -> str:
        """`3`, or `2x3` for two boxes of 3 units each."""
        return in_figures(self.units) if self.boxes == 1 else f"{self.boxes}x{in_figures(self.units)}"


class Ramp(NamedTuple):
    """What to bet from each count up, and when to leave the shoe.

    Below the first step the bet is one box of one unit, or nothing if the ramp is `out`.
    """

    steps: tuple[tuple[int, float], ...] = ()  # a count, and the units on each box from it up
    out: bool = False
    box_changes: tuple[tuple[int, int], ...] = ()  # the count of each step that changes the boxes, and how many it has
    leave_at: int | None = None  # at this count or less before a deal, the player goes to a fresh shoe

    @classmethod
    def of(cls, bets: Mapping[int, BoxedBet], *, out: bool = False, leave_at: int | None = None) -> "Ramp":
        """The ramp with a step for each of these bets."""
        box_changes = []
        before = 1
        for count, bet in sorted(bets.items()):
            boxes = bet.boxes if bet.units else 1
            if boxes != before:
                box_changes.append((count, boxes))
            before = boxes
        steps = tuple((count, bet.units) for count, bet in sorted(bets.items()))
        return cls(steps, out, tuple(box_changes), leave_at)

    @classmethod
    def parse(cls, text: str) -> "Ramp":
        """From the `stored` form, taken literally. What a player types goes through `reading.ramps`."""
        spaced = re.sub(" ?[:=] ?", ":", " ".join(text.lower().replace("−", "-").split()))
        words = spaced.replace(",", " ").replace(";", " ").split()
        leave_at = None
        if len(words) > 1 and words[0] == "leave" and re.fullmatch(_COUNT, words[1], re.ASCII):
            leave_at = int(words[1])
            words = words[2:] or ["flat"]
        if words == ["flat"]:
            return cls(leave_at=leave_at)
        out = words[:1] == ["out"]
        bets: dict[int, BoxedBet] = {}
        for word in words[1:] if out else words:
            match = re.fullmatch(_STEP, word, re.ASCII)
            if not match:
                raise BlackjackError(f"{quoted(word)} is not a step. Write count:units, as in 2:2 3:4 4:8.")
            bet = BoxedBet(float(match["units"]), int(match["boxes"] or 1))
            if bets.setdefault(int(match["count"]), bet) != bet:
                raise BlackjackError(f"The count {match['count']} has two different bets.")
        if not 1 <= len(bets) <= MOST_STEPS:
            raise BlackjackError(f"A ramp has 1 to {MOST_STEPS} steps of count:units, as in 2:2 3:4 4:8.")
        return cls.of(bets, out=out, leave_at=leave_at)

    @classmethod
    def through(cls, bets: Mapping[int, float | BoxedBet], leave_at: int | None = None) -> "Ramp":
        """The shortest ramp with these bets from each count up. The lowest count's bet holds below it too.

        A number is the units of one box.
        """
        (lowest, first), *others = sorted((count, _as_bet(bet)) for count, bet in bets.items())
        steps = {} if first in (BoxedBet(0), BoxedBet(1)) else {min(lowest, BELOW_ANY_COUNT): first}
        before = first
        for count, bet in others:
            if bet != before:
                steps[count] = bet
            before = bet
        if not first.units and not steps:
            steps[0] = first  # `out` alone is no ramp
        return cls.of(steps, out=not first.units, leave_at=leave_at)

    def with_each_bet(self, change: Callable[[float], float]) -> "Ramp":
        """With the units on each box changed. The boxes and the leaving point stay."""
        below = min([0, *dict(self.steps)]) - 1
        bets = {count: BoxedBet(change(self.units(count)), self.boxes(count)) for count in (below, *dict(self.steps))}
        return Ramp.through(bets, self.leave_at)

    def in_running_counts(self, scale: RunningScale) -> "Ramp":
        """This ramp of true counts, for an unbalanced system."""
        bets = {scale.at_true_count(true): self.bet(true) for true, _ in self.steps}
        leave_at = None if self.leave_at is None else scale.at_true_count(self.leave_at)
        return Ramp.of(bets, out=self.out, leave_at=leave_at)

    def units(self, count: float) -> float:
        """The units on each box."""
        return next((units for step, units in reversed(self.steps) if count >= step), 0 if self.out else 1)

    def boxes(self, count: float) -> int:
        """How many boxes are played. It is 1 where the ramp sits out: a box with no units."""
        return next((boxes for step, boxes in reversed(self.box_changes) if count >= step), 1)

    def bet(self, count: float) -> BoxedBet:
        return BoxedBet(self.units(count), self.boxes(count))

    def leaves(self, count: float) -> bool:
        """Whether to go to a fresh shoe, at this count before a deal."""
        return self.leave_at is not None and count <= self.leave_at

    @property
    def most_boxes(self) -> int:
        return max((boxes for _, boxes in self.box_changes), default=1)

    @property
    def sits_out(self) -> bool:
        """Whether it bets nothing at some count at which it stays in the shoe."""
        lowest = BELOW_ANY_COUNT if self.leave_at is None else self.leave_at + 1
        return not all(self.units(max(count, lowest)) for count in (lowest, *dict(self.steps)))

    @property
    def bets(self) -> tuple[float, ...]:
        """The units on each box at the lowest counts, and then those of each change."""
        return (self.units(BELOW_ANY_COUNT), *(units for _, units in self.changes))

    @property
    def flat(self) -> bool:
        """Whether the units and the boxes are the same at every count."""
        return len({self.bet(count) for count in (BELOW_ANY_COUNT, *dict(self.changes))}) == 1

    @property
    def changes(self) -> tuple[tuple[int, float], ...]:
        """The steps, but for one that only sets the bet at the lowest counts."""
        return tuple(step for step in self.steps if step[0] > BELOW_ANY_COUNT)

    @property
    def in_words(self) -> str:
        """For a sentence, and it too can be typed: `2 units, then +1:4 +2:8`."""
        if self.changes == self.steps:
            return str(self)
        lowest = self.bet(BELOW_ANY_COUNT)
        least = f"{lowest} {'unit' if lowest.units == 1 else 'units'}"
        if not self.changes:
            return self._after_leaving(f"{least} at every count")
        return self._after_leaving(f"{least}, then {self._typed(self.changes)}")

    @property
    def stored(self) -> str:
        """The form that is saved, which `parse` reads."""
        return self._with_steps(self._written(self.steps))

    def __str__(self) -> str:
        """As it would be typed. That is the stored form, unless a player would mean something else by it."""
        steps = self.steps
        if steps and not self.out and steps[0][1] == 0:  # typed first, a bet of 0 holds below its count too
            steps = ((steps[0][0] - 1, 1), *steps)
        return self._with_steps(self._typed(steps))

    def _typed(self, steps: Sequence[tuple[int, float]]) -> str:
        return self._written(steps, "u" if like_dollars(steps) else "")

    def _written(self, steps: Sequence[tuple[int, float]], unit: str = "") -> str:
        return " ".join(f"{signed(count)}:{self.bet(count)}{unit}" for count, _ in steps)

    def _with_steps(self, written: str) -> str:
        return self._after_leaving(f"out {written}" if self.out else written) or "flat"

    def _after_leaving(self, bets: str) -> str:
        return bets if self.leave_at is None else f"leave {signed(self.leave_at)} {bets}".strip()


FLAT = Ramp()


def _as_bet(bet: float | BoxedBet) -> BoxedBet:
    if not isinstance(bet, BoxedBet):
        return BoxedBet(bet)
    return bet if bet.units else BoxedBet(0)


class Spread(NamedTuple):
    """The smallest bet, on one box, and the largest, on each of `boxes`. Both are in units."""

    low: float
    high: float
    boxes: int = 1

    def __str__(self) -> str:
        """As it would be typed: with its unit, if it could be taken for dollars."""
        unit = " units" if self.low >= SMALLEST_TABLE_BET else ""
        return f"{in_figures(self.low)}-{BoxedBet(self.high, self.boxes)}{unit}"


def like_dollars(steps: Iterable[tuple[int, float]], least: int = SMALLEST_TABLE_BET) -> bool:
    """Whether bets with no unit named could well be dollars: all are large, and they start early or go by fives."""
    bets = [(count, amount) for count, amount in steps if amount]
    amounts = [amount for _, amount in bets]
    if not bets or min(amounts) < least:
        return False
    before_an_edge = any(count <= 1 for count, _ in bets)
    by_fives = all(amount % 5 == 0 for amount in amounts) and min(amounts) >= 10 and max(amounts) > 10
    return before_an_edge or by_fives


def in_figures(units: float) -> str:
    """`2` or `1.5`, and never with an exponent."""
    return f"{units:.{_DECIMALS}f}".rstrip("0").rstrip(".")


def in_units(cents: float, unit_cents: int) -> float:
    """With no more decimals than it takes to come to that amount."""
    roundings = [round(cents / unit_cents, decimals) for decimals in range(_DECIMALS + 1)]
    return next((units for units in roundings if abs(units * unit_cents - cents) < 0.25), roundings[-1])


def whole_bet(units: float, unit_cents: int) -> int:
    """In cents, to the nearest dollar, as a table takes it. Only no units is no bet."""
    return to_cents(max(1, math.floor(units * unit_cents / DOLLAR_CENTS + 0.5))) if units else 0
