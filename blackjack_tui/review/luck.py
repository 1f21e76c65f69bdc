"""Splitting a result into the table, the play and the luck.

To put luck in words, it is taken as normal with mean zero. Its variance is the sum of the squares of each round's
result, less its play and its side bets' expected return. That follows any bets and any style of play, whereas the usual
1.3 times the bet squared holds only for one box played by the chart.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.odds.cells import RemovalEffects

FEWEST_ROUNDS = 30


def expected_cents(effects: RemovalEffects, staked_cents: int, exposure: Sequence[float]) -> float:
    """What bets should return under basic strategy. `exposure` is the bets times each value's share of the shoe.

    The slopes are measured from the average card of the table's own decks, so a full shoe has no tilt.
    """
    tilt = sum(slope * exposed for slope, exposed in zip(effects.slopes, exposure, strict=True))
    return staked_cents * effects.base + tilt


class Split(NamedTuple):
    rounds: int
    net_cents: int
    table_cents: int
    play_cents: int
    variance: float  # of the luck, in cents squared

    @property
    def luck_cents(self) -> int:
        return self.net_cents - self.table_cents - self.play_cents

    @property
    def percentile(self) -> float | None:
        """The share of such runs that were less lucky, or None with too few rounds to say."""
        if self.rounds < FEWEST_ROUNDS or not self.variance:
            return None
        return (1 + math.erf(self.luck_cents / math.sqrt(2 * self.variance))) / 2

    @property
    def luck_in_words(self) -> str:
        share = self.percentile
        if share is None:
            return f"too few rounds to mean anything (it takes {FEWEST_ROUNDS})"
        word = "luckier" if share >= 0.5 else "unluckier"
        share = max(share, 1 - share)
        if share < 0.55:
            return "about average for such a run"
        if share < 0.95:
            return f"{word} than {round(10 * share)} in 10 such runs"
        return f"{word} than {min(99, round(100 * share))} in 100 such runs"
