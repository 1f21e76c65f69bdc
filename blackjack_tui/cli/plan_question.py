"""Reading the flags of `plan`. Every refusal that can come before the simulation does."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import check_seats
from blackjack_tui.planning.plan import Plan, Stakes, check, check_pace, check_unit, check_walk, rounds_per_hour
from blackjack_tui.planning.suggest import best_ramp, check_unit_reaches, ends_of
from blackjack_tui.planning.survey import Survey
from blackjack_tui.profile.options import Options
from blackjack_tui.reading.amounts import parse_hours, parse_money, parse_precision
from blackjack_tui.reading.indices import parse_indices
from blackjack_tui.reading.limits import parse_limits
from blackjack_tui.reading.ramps import NoRampError, read_ramp_or_flat
from blackjack_tui.reading.spreads import parse_spread
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.playable import why_unplayable
from blackjack_tui.strategy.ramps import Ramp, Spread, in_figures
from blackjack_tui.strategy.uncounted import BY_FLAG, check_counted


class PlanFlags(NamedTuple):
    rules: Rules
    system: System
    aces: bool
    others: int
    indices: str | None
    ramp: str | None
    spread: str | None
    unit: str
    bankroll: str
    limits: str | None
    hours: str
    pace: int | None
    walk: int
    precision: str
    seed: int | None


class PlanQuestion(NamedTuple):
    rules: Rules
    system: System
    others: int
    choice: IndexChoice | None
    stakes: Stakes  # with a spread, its ramp holds only the two bets
    spread: Spread | None
    precision: int
    seed: int | None
    hint: str  # if the spread may have been meant in dollars

    def answer(self, survey: Survey) -> Plan:
        stakes = self.stakes
        if self.spread:
            stakes = stakes._replace(ramp=best_ramp(survey, self.spread, stakes.unit_cents, stakes.limits))
        return Plan.of(survey, stakes)


def read_question(flags: PlanFlags) -> PlanQuestion:
    check_counted("plan", flags.rules, f"{BY_FLAG} The edge command says what these rules cost.")
    if flags.ramp is not None and flags.spread is not None:
        raise BlackjackError("Choose --ramp or --spread, not both.")
    with _naming_the_flag("--others"):
        check_seats(flags.rules, flags.others)
    with _naming_the_flag("--aces"):
        system = flags.system.with_aces() if flags.aces else flags.system
    with _naming_the_flag("--indices"):
        choice = _choice(flags)
    with _naming_the_flag("--limits"):
        limits = None if flags.limits is None else parse_limits(flags.limits)
    with _naming_the_flag("--unit"):
        unit_cents = parse_money(flags.unit)
        check_unit(unit_cents)
        check_unit_reaches(unit_cents, limits)
    with _naming_the_flag("--bankroll"):
        bankroll_cents = parse_money(flags.bankroll)
    with _naming_the_flag("--hours"):
        hours = parse_hours(flags.hours)
    with _naming_the_flag("--pace"):
        pace = rounds_per_hour(flags.others + 1) if flags.pace is None else flags.pace
        check_pace(pace)
    with _naming_the_flag("--walk"):
        check_walk(flags.walk)
    with _naming_the_flag("--precision"):
        precision = parse_precision(flags.precision)
    with _naming_the_flag("--spread"):
        spread = None if flags.spread is None else parse_spread(flags.spread, unit_cents)
    with _naming_the_flag("--spread" if spread else "--ramp"):
        ramp = ends_of(spread) if spread else _ramp(flags, unit_cents)
        if any(ramp.bets) and (reason := why_unplayable(ramp, flags.rules, system, flags.others)):
            raise BlackjackError(reason)
    stakes = Stakes(ramp, unit_cents, bankroll_cents, hours, pace, limits, flags.walk)
    check(stakes)
    in_units = spread and spread.low > 1 and not re.search(r"\$|dollar", flags.spread or "", re.IGNORECASE)
    hint = f"The spread is in units. For dollars, write '{_as_dollars(spread)}'." if spread and in_units else ""
    return PlanQuestion(flags.rules, system, flags.others, choice, stakes, spread, precision, flags.seed, hint)


def _as_dollars(spread: Spread) -> str:
    """The same figures, as they would be typed for dollars."""
    boxes = f"{spread.boxes}x" if spread.boxes > 1 else ""
    return f"${in_figures(spread.low)}-{boxes}${in_figures(spread.high)}"


@contextmanager
def _naming_the_flag(flag: str) -> Iterator[None]:
    try:
        yield
    except BlackjackError as refusal:
        raise BlackjackError(f"{flag}: {refusal}") from None


def _choice(flags: PlanFlags) -> IndexChoice | None:
    system = flags.system
    if flags.indices is None:
        return Options().index_choice(flags.rules, system)
    choice = parse_indices(flags.indices)
    if choice:
        choice.check_for(system)
    return choice


def _ramp(flags: PlanFlags, unit_cents: int) -> Ramp:
    decks = flags.rules.decks
    if flags.ramp is None:
        return Options(system=flags.system.name).ramp(decks)
    try:
        return read_ramp_or_flat(flags.ramp, unit_cents, flags.system.running_scale(decks))
    except NoRampError as refusal:
        raise BlackjackError(f"{refusal}. Or let --spread find the best ramp; --ramp flat is one bet.") from None
