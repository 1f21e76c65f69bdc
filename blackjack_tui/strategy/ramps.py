"""Bet ramps: how many units to bet at each count."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from blackjack_tui.engine.counting import RunningScale, signed
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.money import DOLLAR_CENTS, to_cents

MOST_STEPS = 100
MOST_UNITS = 999
_DECIMALS = 8  # enough to tell each cent of the largest unit
BELOW_ANY_COUNT = -99
SMALLEST_TABLE_BET = 5  # dollars, in most casinos


class Ramp(NamedTuple):
    """Units to bet from each count up. Below the first step the bet is one unit, or nothing if the ramp is `out`."""

    steps: tuple[tuple[int, float], ...] = ()
    out: bool = False

    @classmethod
    def parse(cls, text: str) -> "Ramp":
        """From the `stored` form, taken literally. What a player types goes through `reading.ramps`."""
        spaced = re.sub(" ?[:=] ?", ":", " ".join(text.lower().replace("−", "-").split()))
        words = spaced.replace(",", " ").replace(";", " ").split()
        if words == ["flat"]:
            return FLAT
        out = words[:1] == ["out"]
        steps: dict[int, float] = {}
        for word in words[1:] if out else words:
            match = re.fullmatch(rf"([+-]?\d{{1,3}}):((?:0|[1-9]\d{{0,2}})(?:\.\d{{1,{_DECIMALS}}})?)", word, re.ASCII)
            if not match:
                raise BlackjackError(f"{quoted(word)} is not a step. Write count:units, as in 2:2 3:4 4:8.")
            if steps.setdefault(int(match[1]), float(match[2])) != float(match[2]):
                raise BlackjackError(f"The count {match[1]} has two different bets.")
        if not 1 <= len(steps) <= MOST_STEPS:
            raise BlackjackError(f"A ramp has 1 to {MOST_STEPS} steps of count:units, as in 2:2 3:4 4:8.")
        return cls(tuple(sorted(steps.items())), out)

    @classmethod
    def through(cls, bets: Mapping[int, float]) -> "Ramp":
        """The shortest ramp with these units from each count up. The lowest count's bet holds below it too."""
        (lowest, first), *others = sorted(bets.items())
        steps = [] if first in (0, 1) else [(min(lowest, BELOW_ANY_COUNT), first)]
        before = first
        for count, units in others:
            if units != before:
                steps.append((count, units))
            before = units
        if first == 0 and not steps:
            steps.append((0, 0))  # `out` alone is no ramp
        return cls(tuple(steps), out=first == 0)

    def with_each_bet(self, change: Callable[[float], float]) -> "Ramp":
        below = min([0, *dict(self.steps)]) - 1
        return Ramp.through({count: change(self.units(count)) for count in (below, *dict(self.steps))})

    def in_running_counts(self, scale: RunningScale) -> "Ramp":
        """This ramp of true counts, for an unbalanced system."""
        steps = {scale.at_true_count(true): units for true, units in self.steps}
        return self._replace(steps=tuple(steps.items()))

    @property
    def bets(self) -> tuple[float, ...]:
        """The units at the lowest counts, and then those of each change."""
        return (self.units(BELOW_ANY_COUNT), *(units for _, units in self.changes))

    @property
    def flat(self) -> bool:
        return len(set(self.bets)) == 1

    @property
    def changes(self) -> tuple[tuple[int, float], ...]:
        """The steps, but for one that only sets the bet at the lowest counts."""
        return tuple(step for step in self.steps if step[0] > BELOW_ANY_COUNT)

    @property
    def in_words(self) -> str:
        """For a sentence, and it too can be typed: `2 units, then +1:4 +2:8`."""
        if self.changes == self.steps:
            return str(self)
        least = f"{in_figures(self.units(BELOW_ANY_COUNT))} units"
        if not self.changes:
            return f"{least} at every count"
        return f"{least}, then {_written(self.changes, 'u' if like_dollars(self.changes) else '')}"

    @property
    def stored(self) -> str:
        """The form that is saved, which `parse` reads."""
        return self._with_steps(_written(self.steps))

    def _with_steps(self, written: str) -> str:
        if self.out:
            return f"out {written}"
        return written or "flat"

    def units(self, count: float) -> float:
        return next((units for step, units in reversed(self.steps) if count >= step), 0 if self.out else 1)

    def __str__(self) -> str:
        """As it would be typed. That is the stored form, unless a player would mean something else by it."""
        steps = self.steps
        if steps and not self.out and steps[0][1] == 0:  # typed first, a bet of 0 holds below its count too
            steps = ((steps[0][0] - 1, 1), *steps)
        return self._with_steps(_written(steps, "u" if like_dollars(steps) else ""))


FLAT = Ramp()


class Spread(NamedTuple):
    """The smallest and the largest bet, in units."""

    low: float
    high: float

    def __str__(self) -> str:
        """As it would be typed: with its unit, if it could be taken for dollars."""
        unit = " units" if self.low >= SMALLEST_TABLE_BET else ""
        return f"{in_figures(self.low)}-{in_figures(self.high)}{unit}"


def like_dollars(steps: Iterable[tuple[int, float]], least: int = SMALLEST_TABLE_BET) -> bool:
    """Whether bets with no unit named could well be dollars: all are large, and they start early or go by fives."""
    bets = [(count, amount) for count, amount in steps if amount]
    amounts = [amount for _, amount in bets]
    if not bets or min(amounts) < least:
        return False
    before_an_edge = any(count <= 1 for count, _ in bets)
    by_fives = all(amount % 5 == 0 for amount in amounts) and min(amounts) >= 10 and max(amounts) > 10
    return before_an_edge or by_fives


def _written(steps: Iterable[tuple[int, float]], unit: str = "") -> str:
    return " ".join(f"{signed(count)}:{in_figures(units)}{unit}" for count, units in steps)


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
