"""All that a simulation has added up so far. It is whole numbers, so it can be saved and carried on exactly."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from blackjack_tui.planning.survey import STAY_ON_ONE_BOX, AtCount, Departures, Survey, Tactics

PARTS = 10_000  # of a unit, in which a shoe's wins are kept
_TENTHS = 10


class _OverShoes(NamedTuple):
    """A figure of each shoe, added up in `PARTS`."""

    total: int
    by_rounds: int  # each times all the rounds of its shoe


class CountSums(NamedTuple):
    """Of the rounds at one count. A shoe's win is the sum of its results at that count, less their luck."""

    rounds: int = 0
    results: int = 0  # raw, in tenths of a unit
    squares: int = 0  # of the raw results
    wins: int = 0
    wins_by_rounds: int = 0  # each shoe's win, times all the rounds of that shoe
    products: tuple[int, ...] = ()  # each shoe's win, times its win at this count and at each one above. Then zeros.
    wins_when_left: int = 0  # of the shoes that were left before their end

    def plus(self, other: "CountSums") -> "CountSums":
        return CountSums(
            self.rounds + other.rounds,
            self.results + other.results,
            self.squares + other.squares,
            self.wins + other.wins,
            self.wins_by_rounds + other.wins_by_rounds,
            _added(self.products, other.products),
            self.wins_when_left + other.wins_when_left,
        )

    @property
    def won(self) -> _OverShoes:
        return _OverShoes(self.wins, self.wins_by_rounds)

    def product(self, above: int) -> int:
        return self.products[above] if above < len(self.products) else 0


class Sums(NamedTuple):
    seed: int
    batches: int
    shoes: int
    rounds_squared: int  # of each shoe
    lowest: int  # the count that comes first
    by_count: tuple[CountSums, ...]  # with no gaps
    shoes_left: int = 0  # before their end
    rounds_when_left: int = 0  # of those shoes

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
            self.shoes_left + other.shoes_left,
            self.rounds_when_left + other.rounds_when_left,
        )

    def survey(self, tactics: Tactics = STAY_ON_ONE_BOX, others: int = 0) -> Survey:
        """What these sums come to, given the tactics and the company that they were dealt for."""
        rounds = self.rounds
        met = [(count, at) for count, at in enumerate(self.by_count, self.lowest) if at.rounds]

        def covariance(one: CountSums, two: CountSums, apart: int) -> float:
            return self._covariance(one.won, two.won, one.product(apart), rounds)

        return Survey(
            rounds,
            tuple(
                AtCount(
                    count,
                    frequency=at.rounds / rounds,
                    edge=at.wins / (at.rounds * PARTS * tactics.boxes(count)),
                    variance=(at.squares * at.rounds - at.results**2) / (at.rounds * _TENTHS) ** 2,
                    boxes=tactics.boxes(count),
                )
                for count, at in met
            ),
            tuple(
                tuple(covariance(one, two, j - i) if i <= j else covariance(two, one, i - j) for j, two in met)
                for i, one in met
            ),
            tactics,
            others,
            self._departures([at for _, at in met]) if self.shoes_left else None,
        )

    def _departures(self, met: list[CountSums]) -> Departures:
        rounds = self.rounds
        left = _OverShoes(self.shoes_left * PARTS, self.rounds_when_left * PARTS)
        return Departures(
            self.shoes_left / rounds,
            self._covariance(left, left, self.shoes_left * PARTS**2, rounds),
            tuple(self._covariance(left, at.won, at.wins_when_left * PARTS, rounds) for at in met),
        )

    def _covariance(self, one: _OverShoes, two: _OverShoes, product: int, rounds: int) -> float:
        """Of two ratios, each a total over the rounds: shoes differ in their number of rounds too."""
        spread = (
            product * rounds**2
            - (one.total * two.by_rounds + two.total * one.by_rounds) * rounds
            + one.total * two.total * self.rounds_squared
        )
        return spread / (rounds**2 * PARTS) ** 2

    def adds_up(self) -> bool:
        """False for sums that no simulation could have made."""
        rounds = self.rounds
        return (
            0 < self.batches <= self.shoes <= rounds
            and 0 <= self.shoes_left <= min(self.shoes, self.rounds_when_left)
            and self.rounds_when_left <= rounds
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
            and at.wins_when_left**2 <= self.shoes_left * own
            and len(at.products) <= 1 + len(above)
            and all(both**2 <= own * other.product(0) for both, other in zip(at.products[1:], above, strict=False))
        )


def _added(one: Iterable[int], two: Iterable[int]) -> tuple[int, ...]:
    return tuple(map(sum, zip_longest(one, two, fillvalue=0)))
