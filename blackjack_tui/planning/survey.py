"""What is simulated, and what comes of it. One survey serves every ramp, unit and bankroll. No NumPy here."""

from typing import NamedTuple

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import Indices

USUAL_PRECISION = 100_000_000  # rounds played out


class Table(NamedTuple):
    """The others play by the chart, and the player sits last, on one box."""

    rules: Rules
    system: System
    others: int = 0
    indices: Indices | None = None  # without any, the player keeps to the chart and never insures


class AtCount(NamedTuple):
    """The rounds that are dealt at one count, for a bet of one unit."""

    count: float  # type: ignore[assignment]  # it hides tuple.count, which nothing needs
    frequency: float
    edge: float  # the mean result, with the luck taken out
    variance: float  # of the raw results


class Survey(NamedTuple):
    rounds: int  # that were dealt
    by_count: tuple[AtCount, ...]  # lowest first, and only those that came up
    # Of the estimates of frequency x edge, between each two counts, from whole shoes. A ramp's win has the squared
    # error `units . covariance . units`.
    covariance: tuple[tuple[float, ...], ...]
