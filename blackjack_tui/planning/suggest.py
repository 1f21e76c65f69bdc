"""The best ramp for a spread, and the unit or bankroll for a chosen risk.

SCORE is highest when each bet is in proportion to its count's edge over its mean squared result, held within the spread
and the table's limits. Many such proportions are tried, and the best is taken. If no ramp wins, the one that loses
least has the top bet wherever the player has the edge, and the smallest elsewhere.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import DOLLAR_CENTS, HIGHEST_MAXIMUM_CENTS, Limits, bettable, dollars, to_cents
from blackjack_tui.planning.plan import Plan, Stakes, units_taken
from blackjack_tui.planning.ruin import bankroll_at_risk
from blackjack_tui.planning.survey import AtCount, Survey, Tactics
from blackjack_tui.strategy.ramps import BELOW_ANY_COUNT, MOST_UNITS, BoxedBet, Ramp, Spread

_CHIPS_CENTS = tuple(map(to_cents, (1, 5, 25, 100, 500, 1000, 5000, 25_000)))
_RARE = 0.0005  # of all rounds. Counts at either end are taken together until they come up this often
_ROUND_BETS = ((100, 10), (25, 5), (10, 1))  # from so many units up, a bet rises by so many
_SCALES_TRIED = 400
_BOX_CHANGES_TRIED = 12  # counts, from the first with an edge
_BOX_CORRELATION = 0.37  # between the results of two boxes in one round


class _Band(NamedTuple):
    """Neighbouring counts that get one bet. `win` and `square` are their part of a one-unit round's moments."""

    lowest: int
    frequency: float
    win: float
    square: float
    boxes: int

    @property
    def kelly(self) -> float:
        """The best bets are in proportion to this."""
        return self.win / self.square if self.square else 0

    def joined(self, higher: "_Band") -> "_Band":
        return self._replace(
            frequency=self.frequency + higher.frequency, win=self.win + higher.win, square=self.square + higher.square
        )

    def on(self, boxes: int, others: int) -> "_Band":
        """About what a band of one box would be on more. They swing together, and their cards make fewer rounds."""
        hands = others + 2  # with the dealer's
        fewer = hands / (hands + boxes - 1)
        swing = boxes * (1 + (boxes - 1) * _BOX_CORRELATION)
        return _Band(self.lowest, fewer * self.frequency, fewer * boxes * self.win, fewer * swing * self.square, boxes)


def best_ramp(survey: Survey, spread: Spread, unit_cents: int, limits: Limits | None = None) -> Ramp:
    """The ramp with the best SCORE of those that the table takes, or if none wins, the one that loses least.

    It has the survey's boxes and leaving point: `best_tactics` says which survey a spread calls for. On as many boxes,
    a bet never falls as the count rises.
    """
    bands = _bands(survey.by_count)
    best = _best_bets(bands, spread, unit_cents, limits)
    units = {band.lowest: bet for band, bet in zip(bands, best, strict=True)}
    tactics = survey.tactics
    steps = (BELOW_ANY_COUNT, *units, *dict(tactics.box_changes))
    amounts = Ramp.through(units)
    least = units_taken(spread.low or min(1, spread.high), unit_cents, limits)

    def bet(count: int) -> BoxedBet:
        boxes = tactics.boxes(count)
        return BoxedBet(amounts.units(count) if boxes == 1 else amounts.units(count) or least, boxes)

    return Ramp.through({count: bet(count) for count in steps}, tactics.leave_at)


def best_tactics(on_one_box: Survey, spread: Spread, unit_cents: int, limits: Limits | None = None) -> Tactics:
    """From which count to play the spread's boxes, judged from a survey of one box, whose leaving point it keeps."""
    bands = _bands(on_one_box.by_count)
    good = [band.lowest for band in bands if band.kelly > 0]
    if spread.boxes == 1 or not good:
        return Tactics(leave_at=on_one_box.tactics.leave_at)

    def merit_from(count: int) -> float:
        likely = [band.on(spread.boxes, on_one_box.others) if band.lowest >= count else band for band in bands]
        rounds = sum(band.frequency for band in likely)
        return _merit(likely, _best_bets(likely, spread, unit_cents, limits), rounds)

    best = max(good[:_BOX_CHANGES_TRIED], key=merit_from)
    first = BELOW_ANY_COUNT if best == bands[0].lowest else best
    return Tactics(((first, spread.boxes),), on_one_box.tactics.leave_at)


def ends_of(spread: Spread) -> Ramp:
    """A ramp of just the spread's smallest and largest bets, by which to tell if a table and a bankroll allow it."""
    return Ramp.through({0: spread.low, 1: BoxedBet(spread.high, spread.boxes)})


def _best_bets(bands: Sequence[_Band], spread: Spread, unit_cents: int, limits: Limits | None) -> list[float]:
    """The units on each box, in each band."""
    taken = cache(partial(units_taken, unit_cents=unit_cents, limits=limits))
    candidates = _candidates(bands, Spread(taken(spread.low), taken(spread.high)), _chip_step(unit_cents))
    return max(([taken(units) for units in bets] for bets in candidates), key=partial(_merit, bands))


def _merit(bands: Sequence[_Band], bets: Sequence[float], rounds: float = 1) -> float:
    """SCORE rises with it. `rounds` is what the bands' frequencies add up to."""
    win = sum(bet * band.win for bet, band in zip(bets, bands, strict=True)) / rounds
    square = sum(bet * bet * band.square for bet, band in zip(bets, bands, strict=True)) / rounds
    return round(win / math.sqrt(square), 12) if win > 0 else win


def check_unit_reaches(unit_cents: int, limits: Limits | None) -> None:
    """Refuse a unit so small that no ramp can bet the table's minimum."""
    if limits and limits.minimum_cents > MOST_UNITS * unit_cents:
        raise BlackjackError(
            f"A unit of {dollars(unit_cents)} is too small for a minimum of {dollars(limits.minimum_cents)}."
        )


def _bands(by_count: Sequence[AtCount]) -> list[_Band]:
    """Counts that are played on different numbers of boxes never share a band."""
    alike = groupby(by_count, attrgetter("boxes"))
    return [band for _, counts in alike for band in _bands_on_as_many_boxes(counts)]


def _bands_on_as_many_boxes(by_count: Iterable[AtCount]) -> list[_Band]:
    """Rare counts, and any that seem worse than the count below, are noise: they join their neighbours."""
    counts = [
        _Band(int(at.count), at.frequency, at.frequency * at.win, at.frequency * at.square, at.boxes) for at in by_count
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
