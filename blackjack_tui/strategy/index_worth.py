"""What indices are worth to a player whose bet moves with the count."""

from collections.abc import Callable, Mapping
from functools import cache

from blackjack_tui.odds.cells import Departure, Indices
from blackjack_tui.strategy.index_plays import each_index, name_of


class IndexWorth:
    def __init__(self, computed: Indices, departures: Mapping[str, Departure], bet_at: Callable[[int], int]) -> None:
        """`bet_at` gives the cents that are bet at a count."""
        self._departures = departures
        self._bets = cache(bet_at)
        self._at_best = {index.name: self.cents(index.name, index.number) for index in each_index(computed)}

    def cents(self, name: str, index: int) -> float | None:
        """Gained in a round, on average, by turning at this index. None for a play that was not computed."""
        departure = self._departures.get(name)
        return departure.worth(index, self._bets) if departure else None

    def ranked(self, indices: Indices) -> Indices:
        """The plays by their worth at the computed numbers, so that changing a play's number does not move it."""
        plays = sorted(indices.plays, key=lambda play: -max(0, self._at_best.get(name_of(play)) or 0))
        return indices._replace(plays=tuple(plays))
