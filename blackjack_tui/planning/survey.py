"""What is simulated, and what comes of it. One survey serves every amount, unit and bankroll. No NumPy here."""

from typing import NamedTuple

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import Indices
from blackjack_tui.strategy.ramps import Ramp

USUAL_PRECISION = 100_000_000  # rounds played out


class Tactics(NamedTuple):
    """All of a ramp that changes which cards are dealt: where its boxes change, and where it leaves the shoe."""

    box_changes: tuple[tuple[int, int], ...] = ()  # a count, and the boxes from there up. Below the first there is one
    leave_at: int | None = None

    @classmethod
    def of(cls, ramp: Ramp) -> "Tactics":
        return cls(ramp.box_changes, ramp.leave_at)

    def boxes(self, count: float) -> int:
        return next((boxes for step, boxes in reversed(self.box_changes) if count >= step), 1)

    @property
    def most_boxes(self) -> int:
        return max((boxes for _, boxes in self.box_changes), default=1)


STAY_ON_ONE_BOX = Tactics()


class Table(NamedTuple):
    """The others play by the chart, and the player sits last."""

    rules: Rules
    system: System
    others: int = 0
    indices: Indices | None = None  # without any, the player keeps to the chart and never insures
    tactics: Tactics = STAY_ON_ONE_BOX

    def playing(self, tactics: Tactics) -> "Table":
        return self._replace(tactics=tactics)


class AtCount(NamedTuple):
    """The rounds that are dealt at one count, for a bet of one unit on each box."""

    count: float  # type: ignore[assignment]  # it hides tuple.count, which nothing needs
    frequency: float  # among the rounds that are dealt
    edge: float  # the mean result of one box, with the luck taken out
    variance: float  # of the raw results of all the boxes together
    boxes: int = 1

    @property
    def win(self) -> float:
        """The mean result of all the boxes together."""
        return self.edge * self.boxes

    @property
    def square(self) -> float:
        """The mean squared result of all the boxes together."""
        return self.variance + self.win**2


class Departures(NamedTuple):
    """How often a shoe is left before its end."""

    rate: float  # for each round dealt
    squared_error: float  # of the rate
    covariance: tuple[float, ...]  # of the rate with each count's frequency x win


class Survey(NamedTuple):
    rounds: int  # that were dealt
    by_count: tuple[AtCount, ...]  # lowest first, and only those that came up
    # Of the estimates of frequency x win, between each two counts, from whole shoes. A ramp's win has the squared
    # error `units . covariance . units`.
    covariance: tuple[tuple[float, ...], ...]
    tactics: Tactics = STAY_ON_ONE_BOX
    others: int = 0
    departures: Departures | None = None  # None unless a shoe was left

    def serves(self, ramp: Ramp) -> bool:
        """Whether it was dealt with this ramp's boxes and leaving point. If not, the ramp needs another survey."""
        return self.tactics == Tactics.of(ramp)
