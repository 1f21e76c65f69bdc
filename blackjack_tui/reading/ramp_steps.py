"""The steps of a typed ramp, and how they join into a `Ramp`. Steps that disagree are refused."""

from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.reading.ramp_wordings import BetForm
from blackjack_tui.strategy.ramps import FLAT, MOST_UNITS, Ramp, in_units


class CountRange(NamedTuple):
    """From `low` to `high`. Without a low end they go on down; with neither, they are all that no other step names."""

    low: int | None
    high: int | None


class StepBet(NamedTuple):
    form: BetForm
    amount: float  # in dollars or in units, as `form` says


class TypedStep(NamedTuple):
    counts: CountRange
    bets: tuple[StepBet, ...]  # one bet, perhaps said twice: `$40 (4 units)`
    top: bool = False  # it is called the maximum


ELSEWHERE = CountRange(None, None)
SIT_OUT = StepBet(BetForm.OUT, 0)


def _units(step: TypedStep, unit_cents: int) -> float:
    amounts = set()
    for form, amount in step.bets:
        cents = amount * (DOLLAR_CENTS if form is BetForm.DOLLARS else unit_cents)
        if cents > MOST_UNITS * unit_cents:
            raise BlackjackError(f"{amount:,.7g} is not a bet of 0 to {MOST_UNITS} units of {dollars(unit_cents)}.")
        amounts.add(in_units(cents, unit_cents) if form is BetForm.DOLLARS else round(amount, 8))
    if len(amounts) > 1:
        raise BlackjackError(
            f"One step bets both {min(amounts):g} and {max(amounts):g} units of {dollars(unit_cents)}. "
            "Set the unit first, or give each bet once."
        )
    return amounts.pop()


def joined(steps: list[TypedStep], unit_cents: int) -> Ramp:
    """The ramp that the steps make. A bet holds up to the next step, but just above `sit out` it is one unit."""
    bets = [(_with_floor(step, steps), _units(step, unit_cents)) for step in steps]
    if any(step.top and _units(step, unit_cents) < max(units for _, units in bets) for step in steps):
        raise BlackjackError("A bet is called the maximum, but another is larger.")
    floors = {units for counts, units in bets if counts.low is None}
    if floors - {0, 1}:
        raise BlackjackError(
            f"Below the first step the bet is one unit, {dollars(unit_cents)}, so it cannot be "
            f"{min(floors - {0, 1}):g} units there. Make your smallest bet the unit."
        )
    sat_out = {counts.high for counts, units in bets if counts.low is None and counts.high is not None and not units}
    if len(sat_out) > 1:
        raise BlackjackError("The ramp comes in at one count and leaves at another. It can have only one such count.")
    _check_agreement(bets)

    starts = {counts.low: units for counts, units in bets if counts.low is not None}
    for high in sat_out:
        starts.setdefault(high + 1, 1)
    if not starts:
        return FLAT
    out = 0 in floors or (not floors and starts[min(starts)] == 0)
    if not sat_out and floors == {0, 1}:
        raise BlackjackError("The lowest counts have two different bets.")
    changes = []
    before: float = 0 if out else 1
    for count, units in sorted(starts.items()):
        if units != before:
            changes.append((count, units))
        before = units
    return Ramp(tuple(changes), out)


def _with_floor(step: TypedStep, steps: list[TypedStep]) -> CountRange:
    """A player who sits out at the lowest counts named does not come back at a worse one."""
    low, high = step.counts
    named = [count for other in steps for count in other.counts if count is not None]
    if SIT_OUT in step.bets and high is not None and low == min(named):
        return CountRange(None, high)
    return step.counts


def _check_agreement(bets: list[tuple[CountRange, float]]) -> None:
    """No step starts among another's counts with another bet, though ranges may meet: `1-2: 2, 2-3: 4`."""
    for (low, high), units in bets:
        for other, other_units in bets:
            if other.low is None or units == other_units:
                continue
            within = high is not None and other.low <= high and (low is None or low < other.low)
            meets = low is not None and other.low == high and other.high != high
            if other.low == low or (within and not meets):
                raise BlackjackError(f"The count {other.low} has two different bets.")
