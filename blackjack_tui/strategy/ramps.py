"""Bet ramps: how many units to bet at each count."""

import math
import re
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.strategy.counting import signed


class Ramp(NamedTuple):
    """Units to bet from each count up. Below the first step the bet is one unit."""

    steps: tuple[tuple[int, int], ...]

    @classmethod
    def parse(cls, text: str) -> "Ramp":
        """From the usual form, as it is saved. What a player types goes through `ramp_phrases.read_ramp`."""
        steps: dict[int, int] = {}
        spaced = re.sub(" ?[:=] ?", ":", " ".join(text.replace("−", "-").split()))
        for word in spaced.replace(",", " ").replace(";", " ").split():
            match = re.fullmatch(r"([+-]?\d{1,3}):([1-9]\d{0,2})", word, re.ASCII)
            if not match:
                raise BlackjackError(f"{quoted(word)} is not a step. Write count:units, as in 2:2 3:4 4:8.")
            if steps.setdefault(int(match[1]), int(match[2])) != int(match[2]):
                raise BlackjackError(f"The count {match[1]} has two different bets.")
        if not 1 <= len(steps) <= 12:
            raise BlackjackError("A ramp has 1 to 12 steps of count:units, as in 2:2 3:4 4:8.")
        return cls(tuple(sorted(steps.items())))

    def for_ko(self, decks: int) -> "Ramp":
        """These true counts as KO's running counts, in mid-shoe. At +4 the two agree, however many decks are left."""
        steps = {4 + math.floor((true - 4) * decks * 0.6): units for true, units in self.steps}
        return Ramp(tuple(steps.items()))

    def units(self, count: float) -> int:
        return next((units for step, units in reversed(self.steps) if count >= step), 1)

    def __str__(self) -> str:
        return " ".join(f"{signed(count)}:{units}" for count, units in self.steps)
