"""Figures that add up over rounds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Tally(NamedTuple):
    rounds: int = 0
    wins: int = 0
    losses: int = 0
    blackjacks: int = 0
    staked_cents: int = 0  # opening bets only
    net_cents: int = 0
    side_staked_cents: int = 0
    side_expected_cents: float = 0  # what the side bets should return, from the cards unseen before each deal
    # The rest of the scalars arrive when a round's decisions have all been graded.
    decisions: int = 0
    mistakes: int = 0
    cost_cents: float = 0
    play_cents: float = 0
    squares: float = 0  # of each round's result less its play and what its side bets should return
    # For each card value, the opening bets times its share of the unseen cards.
    exposure: Sequence[float] = (0.0,) * 10

    @property
    def pushes(self) -> int:
        return self.rounds - self.wins - self.losses


def total(tallies: Iterable[Tally]) -> Tally:
    *scalars, exposures = zip(Tally(), *tallies, strict=True)
    return Tally._make([*map(sum, scalars), [sum(column) for column in zip(*exposures, strict=True)]])


def exposure(staked_cents: int, unseen: Sequence[int]) -> list[float]:
    cards = sum(unseen)
    return [staked_cents * count / cards for count in unseen]
