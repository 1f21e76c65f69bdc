"""The best ramp for a spread, and the unit or bankroll for a chosen risk."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack_tui.engine.money import DOLLAR_CENTS, HIGHEST_MAXIMUM_CENTS, bettable, to_cents
from blackjack_tui.planning.bet_spread import Spread
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.ruin import bankroll_at_risk
from blackjack_tui.planning.survey import Survey
from blackjack_tui.strategy.ramps import MOST_UNITS, Ramp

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


def best_ramp(survey: Survey, spread: Spread, unit_cents: int) -> Ramp:
    """The one with the best SCORE, which never falls as the count rises. If none wins, the one that loses least."""
    bands = _bands(survey)

    def merit(bets: Sequence[float]) -> float:
        win = sum(bet * band.win for bet, band in zip(bets, bands, strict=True))
        square = sum(bet * bet * band.square for bet, band in zip(bets, bands, strict=True))
        return round(win / math.sqrt(square), 12) if win > 0 else win  # SCORE rises with it

    best = max(_candidates(bands, spread, _chip_step(unit_cents)), key=merit)
    return Ramp.through({band.lowest: bet for band, bet in zip(bands, best, strict=True)})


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
        least, most = min(step, spread.high) / max(good), (spread.high + step) / min(good)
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


def unit_for_risk(plan: Plan, risk: float) -> int | None:
    """The largest unit, in cents of whole dollars, with no more lifetime ruin. None if even $1 has more."""
    if plan.n0 is None:
        return None
    units = max(bankroll_at_risk(plan.win, plan.sd, risk), *plan.stakes.ramp.bets)
    return min(HIGHEST_MAXIMUM_CENTS, bettable(int(plan.stakes.bankroll_cents / units))) or None


def bankroll_for_risk(plan: Plan, risk: float) -> int | None:
    """The smallest bankroll, in cents of whole dollars, with no more lifetime ruin. None unless the plan wins."""
    if plan.n0 is None:
        return None
    units = max(bankroll_at_risk(plan.win, plan.sd, risk), *plan.stakes.ramp.bets)
    return to_cents(math.ceil(units * plan.stakes.unit_cents / DOLLAR_CENTS))
