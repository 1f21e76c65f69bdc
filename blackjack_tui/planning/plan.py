"""What a ramp wins and risks at a surveyed table. It is plain arithmetic, quick enough for every repaint."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import DOLLAR_CENTS, HIGHEST_BANKROLL_CENTS, HIGHEST_MAXIMUM_CENTS, Limits, dollars
from blackjack_tui.planning.ruin import lifetime_ruin, trip_ruin
from blackjack_tui.planning.survey import AtCount, Survey
from blackjack_tui.reading.amounts import MOST_HOURS
from blackjack_tui.strategy.ramps import BELOW_ANY_COUNT, Ramp, in_units, whole_bet

USUAL_BANKROLL_CENTS = 10_000 * DOLLAR_CENTS
USUAL_HOURS = 20
USUAL_WALK = 6  # rounds

LONGEST_WALK = 1000
MOST_ROUNDS_PER_HOUR = 1000
_ROUNDS_PER_HOUR = (209, 139, 105, 84, 70, 60, 52)  # Jim Kilby's figures, for one to seven players
_MIDDLE_90 = 1.6448536269514722  # standard deviations on either side


def rounds_per_hour(players: int) -> int:
    """The usual pace of a table with so many players, the player among them."""
    return _ROUNDS_PER_HOUR[players - 1]


@lru_cache(maxsize=256, typed=True)
def units_taken(units: float, unit_cents: int, limits: Limits | None) -> float:
    """A bet as a table takes it: in whole dollars, and within its limits. With no limits, any bet stands as it is."""
    if limits is None or not units:
        return units
    return in_units(limits.clamp(whole_bet(units, unit_cents)), unit_cents)


class Stakes(NamedTuple):
    ramp: Ramp
    unit_cents: int
    bankroll_cents: int
    hours: float
    rounds_per_hour: int  # on one box
    limits: Limits | None = None
    walk: int = USUAL_WALK  # the rounds that it costs to leave for a fresh shoe

    def taken(self, units: float) -> float:
        """The units that are really bet when the ramp asks for so many."""
        return units_taken(units, self.unit_cents, self.limits)

    def units_at(self, count: float) -> float:
        """The units that are really bet on each box at a count."""
        return self.taken(self.ramp.units(count))

    @property
    def ramp_taken(self) -> Ramp:
        """The ramp with each bet as the table takes it."""
        if all(self.taken(units) == units for units in self.units_asked):
            return self.ramp
        return self.ramp.with_each_bet(self.taken)

    @property
    def units_asked(self) -> list[float]:
        """The bets that the ramp asks for, without the rounds that it sits out."""
        bets = [units for _, units in self.ramp.steps]
        if self.ramp.changes == self.ramp.steps:  # otherwise no count is below the first step
            bets.append(self.ramp.bets[0])
        return [units for units in bets if units]

    @property
    def _counts_asked(self) -> list[int]:
        """A count for each of the ramp's bets."""
        return [BELOW_ANY_COUNT, *(count for count, _ in self.ramp.steps)]

    @property
    def _boxes_asked(self) -> set[int]:
        return set(map(self.ramp.boxes, self._counts_asked))

    @property
    def flat(self) -> bool:
        """Whether the ramp asks for one bet at every count."""
        return len(set(self.units_asked)) == 1 and 0 not in self.ramp.bets and len(self._boxes_asked) == 1

    @property
    def within_limits(self) -> bool:
        """Whether the table takes every bet without raising it to the minimum or cutting it to the maximum."""
        return not self.limits or self.limits.allow([whole_bet(units, self.unit_cents) for units in self.units_asked])

    @property
    def top_bet_cents(self) -> int:
        """On all its boxes together."""
        return max(
            self.ramp.boxes(count) * round(self.units_at(count) * self.unit_cents) for count in self._counts_asked
        )

    @property
    def shortfall_cents(self) -> int:
        """How far the bankroll is from covering the top bet, or 0 if it does cover it."""
        return max(0, self.top_bet_cents - self.bankroll_cents)


def check_unit(unit_cents: int) -> None:
    if not DOLLAR_CENTS <= unit_cents <= HIGHEST_MAXIMUM_CENTS:
        raise BlackjackError(f"A unit is from $1 to {dollars(HIGHEST_MAXIMUM_CENTS)}.")


def check_pace(rounds: int) -> None:
    if not 1 <= rounds <= MOST_ROUNDS_PER_HOUR:
        raise BlackjackError(f"A table deals from 1 to {MOST_ROUNDS_PER_HOUR:,} rounds an hour.")


def check_walk(rounds: int) -> None:
    if not 0 <= rounds <= LONGEST_WALK:
        raise BlackjackError(f"The walk to a fresh shoe takes from 0 to {LONGEST_WALK:,} rounds.")


def check(stakes: Stakes) -> None:
    """Refuse figures that make no plan."""
    check_ranges(stakes)
    if stakes.shortfall_cents:
        raise BlackjackError(shortfall(stakes))


def shortfall(stakes: Stakes) -> str:
    """The sentence for a bankroll that does not cover the top bet."""
    bankroll = dollars(stakes.bankroll_cents)
    if stakes.limits and stakes.limits.minimum_cents > stakes.bankroll_cents:
        minimum = dollars(stakes.limits.minimum_cents)
        return f"The bankroll, {bankroll}, is too small for this table, whose minimum is {minimum}."
    return f"The top bet, {dollars(stakes.top_bet_cents)}, is above the bankroll, {bankroll}."


def check_ranges(stakes: Stakes) -> None:
    """Refuse any figure that is out of range by itself."""
    check_unit(stakes.unit_cents)
    if not DOLLAR_CENTS <= stakes.bankroll_cents <= HIGHEST_BANKROLL_CENTS:
        raise BlackjackError(f"A bankroll is from $1 to {dollars(HIGHEST_BANKROLL_CENTS)}.")
    if not 0 < stakes.hours <= MOST_HOURS:
        raise BlackjackError(f"A trip lasts more than 0 hours, and at most {MOST_HOURS:,}.")
    check_pace(stakes.rounds_per_hour)
    check_walk(stakes.walk)
    if not any(stakes.ramp.bets):
        raise BlackjackError("That ramp never bets: it sits out at every count.")


class Trip(NamedTuple):
    win_cents: int
    low_cents: int  # these two hold the middle 90% of trips
    high_cents: int
    ruin: float  # the chance of losing the whole bankroll on the way


class Plan(NamedTuple):
    """`win`, `sd`, `win_error` and `average_bet` are in units for each round, those sat out or walked included."""

    survey: Survey
    stakes: Stakes
    units: tuple[float, ...]  # bet on each box at each of the survey's counts, as the table takes them
    win: float
    sd: float
    win_error: float  # one standard error
    average_bet: float  # on all the boxes together
    played: float  # the share of rounds that are neither sat out nor walked
    walking: float  # the share of rounds that go by on the way to a fresh shoe
    rounds_per_hour: float  # less than the stakes' own, if some rounds have more boxes

    @classmethod
    def of(cls, survey: Survey, stakes: Stakes, error_cost: float = 0.0) -> "Plan":
        """The survey must be one that `serves` the ramp. `error_cost` is the share of each bet that mistakes lose."""
        units = tuple(stakes.units_at(at.count) for at in survey.by_count)
        bets = list(zip(units, survey.by_count, strict=True))
        dealt = 1 / (1 + stakes.walk * survey.departures.rate) if survey.departures else 1.0
        average_bet = dealt * sum(at.frequency * bet * at.boxes for bet, at in bets)
        win = dealt * sum(at.frequency * bet * at.win for bet, at in bets)
        variance = dealt * sum(at.frequency * bet**2 * at.square for bet, at in bets) - win**2
        return cls(
            survey,
            stakes,
            units,
            win=win - error_cost * average_bet,
            sd=math.sqrt(max(0, variance)),
            win_error=dealt * math.sqrt(max(0, _squared_error(survey, units, win * stakes.walk))),
            average_bet=average_bet,
            played=dealt * sum(at.frequency for bet, at in bets if bet),
            walking=1 - dealt,
            rounds_per_hour=_pace(survey, stakes.rounds_per_hour, dealt),
        )

    def share(self, at: AtCount) -> float:
        """The share of all rounds, those walked included, that are dealt at this count."""
        return at.frequency * (1 - self.walking)

    @property
    def precision(self) -> float:
        """How many rounds played out would give the same error. With no error to sharpen, it is infinite."""
        return (self.sd / self.win_error) ** 2 if self.sd and self.win_error else math.inf

    @property
    def too_close_to_call(self) -> bool:
        """The simulation cannot yet tell a win from a loss."""
        return abs(self.win) < 2 * self.win_error

    @property
    def average_bet_cents(self) -> int:
        """The average bet of the rounds that are not sat out."""
        return round(self.average_bet / self.played * self.stakes.unit_cents) if self.played else 0

    @property
    def win_per_hour_cents(self) -> int:
        return round(self.win * self.rounds_per_hour * self.stakes.unit_cents)

    @property
    def error_per_hour_cents(self) -> int:
        return round(self.win_error * self.rounds_per_hour * self.stakes.unit_cents)

    @property
    def sd_per_hour_cents(self) -> int:
        return round(self.sd * math.sqrt(self.rounds_per_hour) * self.stakes.unit_cents)

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win equals one standard deviation. None unless the plan wins."""
        return (self.sd / self.win) ** 2 if self.win > 0 and self.sd else None

    @property
    def score(self) -> float | None:
        return 1e6 / self.n0 if self.n0 else None

    @property
    def ruin(self) -> float:
        """The chance of ever losing the whole bankroll."""
        return lifetime_ruin(self.win, self.sd, self._bankroll)

    @property
    def trip(self) -> Trip:
        return self.after(self.stakes.hours)

    def after(self, hours: float) -> Trip:
        """Where the trip may stand after so many hours."""
        rounds = hours * self.rounds_per_hour
        unit_cents = self.stakes.unit_cents
        win_cents = self.win * rounds * unit_cents
        swing_cents = _MIDDLE_90 * self.sd * math.sqrt(rounds) * unit_cents
        ruin = trip_ruin(self.win, self.sd, self._bankroll, rounds)
        return Trip(round(win_cents), round(win_cents - swing_cents), round(win_cents + swing_cents), ruin)

    @property
    def _bankroll(self) -> float:
        """The bankroll in units."""
        return self.stakes.bankroll_cents / self.stakes.unit_cents


def _squared_error(survey: Survey, units: Sequence[float], walk_cost: float) -> float:
    """Of the win of a round that is dealt, less the `walk_cost` in units of each departure from a shoe."""
    squared = sum(bet * _weighted(units, row) for bet, row in zip(units, survey.covariance, strict=True))
    if departures := survey.departures:
        squared += walk_cost**2 * departures.squared_error - 2 * walk_cost * _weighted(units, departures.covariance)
    return squared


def _weighted(units: Sequence[float], figures: Sequence[float]) -> float:
    """`map` is several times quicker than a generator, and each key in Plan needs hundreds of these."""
    if len(units) != len(figures):
        raise ValueError("There must be one bet for each count.")
    return float(sum(map(mul, units, figures)))


def _pace(survey: Survey, on_one_box: int, dealt: float) -> float:
    """Rounds an hour. One more box takes as long as one more player, and a round walked as long as one on one box."""
    usual = rounds_per_hour(survey.others + 1)
    delay = sum(at.frequency * (usual / rounds_per_hour(survey.others + at.boxes) - 1) for at in survey.by_count)
    return round(on_one_box / (1 + dealt * delay), 2) if delay else on_one_box
