"""The best ramp for a spread, and the unit or bankroll for a chosen risk."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import DOLLAR_CENTS, HIGHEST_MAXIMUM_CENTS, Limits, bettable, dollars, to_cents
from blackjack_tui.planning.plan import Plan, Stakes, units_taken
from blackjack_tui.planning.ruin import bankroll_at_risk
from blackjack_tui.planning.survey import Survey
from blackjack_tui.strategy.ramps import MOST_UNITS, Ramp, Spread

_CHIPS_CENTS = tuple(map(to_cents, (1, 5, 25, 100, 500, 1000, 5000, 25_000)))
_RARE = 0.0005  # of all rounds. Counts at either end are taken together until they come up this often
_ROUND_BETS = ((100, 10), (25, 5), (10, 1))  # from so many units up, a bet rises by so many
_SCALES_TRIED = 400


class _Band(NamedTuple):
    """Neighbouring counts that get one bet. `win` and `square` are their part of a one-unit round's moments."""

    lowest: int
    frequency: float
    win: float
    square: float

    @property
    def kelly(self) -> float:
        """The best bets are in proportion to this."""
        return self.win / self.square if self.square else 0

    def joined(self, higher: "_Band") -> "_Band":
        return _Band(self.lowest, self.frequency + higher.frequency, self.win + higher.win, self.square + higher.square)


def best_ramp(survey: Survey, spread: Spread, unit_cents: int, limits: Limits | None = None) -> Ramp:
    """The ramp with the best SCORE of those that the table takes, or if none wins, the one that loses least.

    It never falls as the count rises.
    """
    bands = _bands(survey)
    taken = cache(partial(units_taken, unit_cents=unit_cents, limits=limits))
    spread = Spread(taken(spread.low), taken(spread.high))

    def merit(bets: Sequence[float]) -> float:
        win = sum(bet * band.win for bet, band in zip(bets, bands, strict=True))
        square = sum(bet * bet * band.square for bet, band in zip(bets, bands, strict=True))
        return round(win / math.sqrt(square), 12) if win > 0 else win  # SCORE rises with it

    candidates = _candidates(bands, spread, _chip_step(unit_cents))
    best = max(([taken(units) for units in bets] for bets in candidates), key=merit)
    return Ramp.through({band.lowest: bet for band, bet in zip(bands, best, strict=True)})


def check_unit_reaches(unit_cents: int, limits: Limits | None) -> None:
    """Refuse a unit so small that no ramp can bet the table's minimum."""
    if limits and limits.minimum_cents > MOST_UNITS * unit_cents:
        raise BlackjackError(
            f"A unit of {dollars(unit_cents)} is too small for a minimum of {dollars(limits.minimum_cents)}."
        )


def _bands(survey: Survey) -> list[_Band]:
    """Rare counts, and any that seem worse than the count below, are noise: they join their neighbours."""
    counts = [
        _Band(int(at.count), at.frequency, at.frequency * at.edge, at.frequency * (at.variance + at.edge**2))
        for at in survey.by_count
    ]
    while len(counts) > 1 and counts[0].frequency < _RARE:
        counts[:2] = [counts[0].joined(counts[1])]
    while len(counts) > 1 and counts[-1].frequency < _RARE:
        counts[-2:] = [counts[-2].joined(counts[-1])]
    bands: list[_Band] = []
    for band in counts:
        while bands and bands[-1].kelly >= band.kelly:
            band = bands.pop().joined(band)
        bands.append(band)
    return bands


def _candidates(bands: Sequence[_Band], spread: Spread, step: float) -> Iterator[list[float]]:
    """Kelly's bets for larger and larger bankrolls, each held within the spread. The best ramp is one of these."""
    yield [spread.low] * len(bands)
    if good := [band.kelly for band in bands if band.kelly > 0]:
        least = min(step, spread.high) / max(good)
        most = (spread.high + step) / min(good)
        for tried in range(_SCALES_TRIED + 1):
            scale = least * (most / least) ** (tried / _SCALES_TRIED)
            bets = [_within(spread, _in_chips(scale * band.kelly, step)) for band in bands]
            if spread.low or bets[-1] == spread.high:  # with no smallest bet, only the top one sets the scale
                yield bets


def _within(spread: Spread, units: float) -> float:
    if not spread.low and units <= 0:
        return 0
    return min(spread.high, max(spread.low or 1, units))


def _in_chips(units: float, step: float) -> float:
    step = next((larger for least, larger in _ROUND_BETS if units >= least), step)
    return round(round(units / step) * step, 2)


def in_chips(ramp: Ramp, unit_cents: int) -> Ramp:
    """With each bet at the nearest amount that suits the unit."""
    step = _chip_step(unit_cents)
    return ramp.with_each_bet(lambda units: units and min(MOST_UNITS, max(step, _in_chips(units, step))))


def round_unit(most_cents: int) -> int:
    """The largest unit up to that which is a few chips of one colour: $10 for $12, and $125 for $140."""
    chip = max(chip for chip in _CHIPS_CENTS if chip <= max(most_cents // 2, min(most_cents, _CHIPS_CENTS[1])))
    return most_cents - most_cents % chip


def _chip_step(unit_cents: int) -> float:
    """In units, to two decimals: what a bet rises by, in the chips that someone with that unit would have."""
    largest = max(unit_cents // 2, _CHIPS_CENTS[1])
    chip = max((chip for chip in _CHIPS_CENTS if chip <= largest and not unit_cents % chip), default=unit_cents)
    return 1 / math.gcd(unit_cents // chip, 100)


def units_that_fit(stakes: Stakes) -> range:
    """The units, in cents of whole dollars, at which all the ramp's bets are within the table's limits."""
    if not stakes.limits:
        return range(DOLLAR_CENTS, HIGHEST_MAXIMUM_CENTS + 1, DOLLAR_CENTS)
    # To the cent first, since a bet such as 1.66666667 units stands for a round amount.
    least_cents = round(stakes.limits.minimum_cents / min(stakes.units_asked))
    most_cents = round(stakes.limits.maximum_cents / max(stakes.units_asked))
    least_dollars = max(1, math.ceil(least_cents / DOLLAR_CENTS))
    return range(to_cents(least_dollars), min(most_cents, HIGHEST_MAXIMUM_CENTS) + 1, DOLLAR_CENTS)


def without_limits(plan: Plan) -> Plan:
    """The plan of the ramp as it is written, which is what a unit that fits the table would make of it."""
    return Plan.of(plan.survey, plan.stakes._replace(limits=None))


def unit_for_risk(plan: Plan, risk: float) -> int | None:
    """The largest unit that fits the table with no more lifetime ruin, in cents of whole dollars, if there is one."""
    as_written = without_limits(plan)
    if as_written.n0 is None:
        return None
    fitting = units_that_fit(plan.stakes)
    most_cents = min(fitting.stop - 1, int(plan.stakes.bankroll_cents / _units_for_risk(as_written, risk)))
    for cents in range(bettable(most_cents), fitting.start - 1, -DOLLAR_CENTS):
        if is_within_risk(plan.survey, plan.stakes._replace(unit_cents=cents), risk):  # whole dollars can add to it
            return cents
    return None


def sized_for_risk(plan: Plan, risk: float) -> Stakes | None:
    """The stakes with a round unit and round bets that the table takes, with no more lifetime ruin, if any have."""
    largest_cents = unit_for_risk(plan, risk)
    if largest_cents is None:
        return None
    least_cents = units_that_fit(plan.stakes).start
    most_cents = largest_cents
    while most_cents >= least_cents:  # rounding the bets can add to the risk
        cents = max(least_cents, round_unit(most_cents))
        sized = plan.stakes._replace(unit_cents=cents, ramp=in_chips(plan.stakes.ramp, cents))
        if sized.within_limits and is_within_risk(plan.survey, sized, risk):
            return sized
        most_cents = cents - DOLLAR_CENTS
    sized = plan.stakes._replace(unit_cents=largest_cents)
    return sized._replace(ramp=sized.ramp_taken)


def is_within_risk(survey: Survey, stakes: Stakes, risk: float) -> bool:
    return not stakes.shortfall_cents and Plan.of(survey, stakes).ruin <= risk


def bankroll_for_risk(plan: Plan, risk: float) -> int | None:
    """The smallest bankroll, in cents of whole dollars, with no more lifetime ruin. None unless the plan wins."""
    if plan.n0 is None:
        return None
    return to_cents(math.ceil(_units_for_risk(plan, risk) * plan.stakes.unit_cents / DOLLAR_CENTS))


def _units_for_risk(plan: Plan, risk: float) -> float:
    """The bankroll in units that gives a winning plan that lifetime ruin, and covers its top bet."""
    return max(bankroll_at_risk(plan.win, plan.sd, risk), plan.stakes.top_bet_cents / plan.stakes.unit_cents)
