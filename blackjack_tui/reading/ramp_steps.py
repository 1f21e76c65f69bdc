"""The steps of a typed ramp, and how they join into a `Ramp`. Steps that disagree are refused."""

from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.reading.ramp_wordings import BetForm
from blackjack_tui.strategy.ramps import FLAT, MOST_BOXES, MOST_UNITS, BoxedBet, Ramp, in_units


class CountRange(NamedTuple):
    """From `low` to `high`. Without a low end they go on down; with neither, they are all that no other step names."""

    low: int | None
    high: int | None


class StepBet(NamedTuple):
    form: BetForm
    amount: float  # in dollars or in units, as `form` says
    boxes: int = 1  # each has the amount


class TypedStep(NamedTuple):
    counts: CountRange
    bets: tuple[StepBet, ...]  # one bet, perhaps said twice: `$40 (4 units)`
    top: bool = False  # it is called the maximum

    @property
    def leaves(self) -> bool:
        return self.bets == (LEAVE,)


ELSEWHERE = CountRange(None, None)
SIT_OUT = StepBet(BetForm.OUT, 0)
LEAVE = StepBet(BetForm.LEAVE, 0)
_NOTHING = BoxedBet(0)
_ONE_UNIT = BoxedBet(1)


def _boxes(step: TypedStep) -> int:
    boxes, *others = {bet.boxes for bet in step.bets}
    if others or LEAVE in step.bets:
        raise BlackjackError("One step gives its bet in two ways that differ. Give each bet once, as in 2:2x3.")
    if not 1 <= boxes <= MOST_BOXES:
        raise BlackjackError(f"A step has 1 to {MOST_BOXES} boxes, not {boxes}. Put the boxes first, as in 4:2x6.")
    return boxes


def _bet(step: TypedStep, unit_cents: int) -> BoxedBet:
    boxes = _boxes(step)
    units = _units(step, unit_cents)
    return BoxedBet(units, boxes) if units else _NOTHING


def _units(step: TypedStep, unit_cents: int) -> float:
    amounts = set()
    for form, amount, _ in step.bets:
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
    ramp = _joined_bets([step for step in steps if not step.leaves], unit_cents)
    return ramp._replace(leave_at=_leaving_point([step.counts for step in steps if step.leaves]))


def _leaving_point(left_at: list[CountRange]) -> int | None:
    if any(high is None or low not in (None, high) for low, high in left_at):
        raise BlackjackError("A ramp leaves the shoe at one count and all below it. Name that count, as in leave -2.")
    points = {high for _, high in left_at}
    if len(points) > 1:
        raise BlackjackError("The ramp leaves the shoe at two counts. It can have only one such count.")
    return next(iter(points), None)


def _joined_bets(steps: list[TypedStep], unit_cents: int) -> Ramp:
    bets = [(_with_floor(step, steps), _bet(step, unit_cents)) for step in steps]
    if any(step.top and _bet(step, unit_cents).total < max(bet.total for _, bet in bets) for step in steps):
        raise BlackjackError("A bet is called the maximum, but another is larger.")
    floors = {bet for counts, bet in bets if counts.low is None}
    if others := floors - {_NOTHING, _ONE_UNIT}:
        raise BlackjackError(
            f"Below the first step the bet is one unit, {dollars(unit_cents)}, so it cannot be "
            f"{min(others)} units there. Make your smallest bet the unit."
        )
    sat_out = {counts.high for counts, bet in bets if counts.low is None and counts.high is not None and not bet.units}
    if len(sat_out) > 1:
        raise BlackjackError("The ramp comes in at one count and sits out at another. It can have only one such count.")
    _check_agreement(bets)

    starts = {counts.low: bet for counts, bet in bets if counts.low is not None}
    for high in sat_out:
        starts.setdefault(high + 1, _ONE_UNIT)
    if not starts:
        return FLAT
    out = _NOTHING in floors or (not floors and starts[min(starts)] == _NOTHING)
    if not sat_out and floors == {_NOTHING, _ONE_UNIT}:
        raise BlackjackError("The lowest counts have two different bets.")
    changes = {}
    before = _NOTHING if out else _ONE_UNIT
    for count, bet in sorted(starts.items()):
        if bet != before:
            changes[count] = bet
        before = bet
    return Ramp.of(changes, out=out)


def _with_floor(step: TypedStep, steps: list[TypedStep]) -> CountRange:
    """A player who sits out at the lowest counts named does not come back at a worse one."""
    low, high = step.counts
    named = [count for other in steps for count in other.counts if count is not None]
    if SIT_OUT in step.bets and high is not None and low == min(named):
        return CountRange(None, high)
    return step.counts


def _check_agreement(bets: list[tuple[CountRange, BoxedBet]]) -> None:
    """No step starts among another's counts with another bet, though ranges may meet: `1-2: 2, 2-3: 4`."""
    for (low, high), bet in bets:
        for other, other_bet in bets:
            if other.low is None or bet == other_bet:
                continue
            within = high is not None and other.low <= high and (low is None or low < other.low)
            meets = low is not None and other.low == high and other.high != high
            if other.low == low or (within and not meets):
                raise BlackjackError(f"The count {other.low} has two different bets.")
