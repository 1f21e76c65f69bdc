"""All that a simulation has added up so far. It is whole numbers, so it can be saved and carried on exactly."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from blackjack_tui.planning.survey import AtCount, Survey

PARTS = 10_000  # of a unit, in which a shoe's wins are kept
_TENTHS = 10


class CountSums(NamedTuple):
    """Of the rounds at one count. A shoe's win is the sum of its results at that count, less their luck."""

    rounds: int = 0
    results: int = 0  # raw, in tenths of a unit
    squares: int = 0  # of the raw results
    wins: int = 0
    wins_by_rounds: int = 0  # each shoe's win, times all the rounds of that shoe
    products: tuple[int, ...] = ()  # each shoe's win, times its win at this count and at each one above. Then zeros.

    def plus(self, other: "CountSums") -> "CountSums":
        rounds, results, squares, wins, wins_by_rounds = _added(self[:-1], other[:-1])
        return CountSums(rounds, results, squares, wins, wins_by_rounds, _added(self.products, other.products))

    def product(self, above: int) -> int:
        return self.products[above] if above < len(self.products) else 0


class Sums(NamedTuple):
    seed: int
    batches: int
    shoes: int
    rounds_squared: int  # of each shoe
    lowest: int  # the count that comes first
    by_count: tuple[CountSums, ...]  # with no gaps

    @property
    def rounds(self) -> int:
        return sum(at.rounds for at in self.by_count)

    def plus(self, other: "Sums") -> "Sums":
        lowest = min(self.lowest, other.lowest)
        mine, theirs = ((CountSums(),) * (sums.lowest - lowest) + sums.by_count for sums in (self, other))
        return Sums(
            self.seed,
            self.batches + other.batches,
            self.shoes + other.shoes,
            self.rounds_squared + other.rounds_squared,
            lowest,
            tuple(one.plus(two) for one, two in zip_longest(mine, theirs, fillvalue=CountSums())),
        )

    def survey(self) -> Survey:
        rounds = self.rounds
        met = [(count, at) for count, at in enumerate(self.by_count, self.lowest) if at.rounds]

        def covariance(one: CountSums, two: CountSums, apart: int) -> float:
            """Of two ratios, wins over rounds: shoes differ in their number of rounds too."""
            spread = (
                one.product(apart) * rounds**2
                - (one.wins * two.wins_by_rounds + two.wins * one.wins_by_rounds) * rounds
                + one.wins * two.wins * self.rounds_squared
            )
            return spread / (rounds**2 * PARTS) ** 2

        return Survey(
            rounds,
            tuple(
                AtCount(
                    count,
                    frequency=at.rounds / rounds,
                    edge=at.wins / (at.rounds * PARTS),
                    variance=(at.squares * at.rounds - at.results**2) / (at.rounds * _TENTHS) ** 2,
                )
                for count, at in met
            ),
            tuple(
                tuple(covariance(one, two, j - i) if i <= j else covariance(two, one, i - j) for j, two in met)
                for i, one in met
            ),
        )

    def adds_up(self) -> bool:
        """False for sums that no simulation could have made."""
        rounds = self.rounds
        return (
            0 < self.batches <= self.shoes <= rounds
            and rounds**2 <= self.shoes * self.rounds_squared
            and all(self._adds_up_at(place) for place in range(len(self.by_count)))
        )

    def _adds_up_at(self, place: int) -> bool:
        """No sum of products can outgrow the sums of its two squares."""
        at, *above = self.by_count[place:]
        if at.rounds <= 0:
            return at == CountSums()
        own = at.product(0)
        return (
            at.results**2 <= at.rounds * at.squares
            and at.wins**2 <= self.shoes * own
            and at.wins_by_rounds**2 <= self.rounds_squared * own
            and len(at.products) <= 1 + len(above)
            and all(both**2 <= own * other.product(0) for both, other in zip(at.products[1:], above, strict=False))
        )


def _added(one: Iterable[int], two: Iterable[int]) -> tuple[int, ...]:
    return tuple(map(sum, zip_longest(one, two, fillvalue=0)))
