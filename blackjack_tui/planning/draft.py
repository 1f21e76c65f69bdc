"""The figures on the Plan screen. Nothing here reaches the table until the player says so."""

from contextlib import suppress
from typing import NamedTuple

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import HIGHEST_BANKROLL_CENTS
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.engine.seats import check_seats
from blackjack_tui.planning.plan import (
    USUAL_BANKROLL_CENTS,
    USUAL_HOURS,
    USUAL_WALK,
    Stakes,
    check,
    check_ranges,
    rounds_per_hour,
    units_taken,
)
from blackjack_tui.profile.named_table import NamedTable
from blackjack_tui.profile.options import CountDisplay, OptionChanges, Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.profile.tables import MyTables, bets_of, described, differences
from blackjack_tui.reading.spreads import parse_spread
from blackjack_tui.storage.slots import Lifetime, Slot
from blackjack_tui.strategy.playable import why_unplayable
from blackjack_tui.strategy.ramps import FLAT, Ramp, Spread
from blackjack_tui.strategy.standard import Standard

_EVENING_HOURS = 4
_EVENING_BETS = 50
_TOP_BETS = 100  # in a bankroll that is chosen for the player
LEAST_RISK = 0.0001
MOST_RISK = 0.99


class PlannedTable(NamedTuple):
    rules: Rules
    others: int

    @classmethod
    def of(cls, table: NamedTable) -> "PlannedTable":
        return cls(table.rules, table.rules.others_seated(table.others))


class Budget(NamedTuple):
    bankroll_cents: int
    hours: float


class Remembered(NamedTuple):
    """What is kept from one visit to the next. Whatever is None follows from the player's options."""

    counts: bool | None = None
    trip: Budget | None = None  # of a counter
    evening: Budget | None = None  # of flat bets
    rounds_per_hour: int | None = None
    spread: Spread = Spread(1, 12)
    risk: float = 0.05
    rival: PlannedTable | None = None
    rival_id: int | None = None  # of a saved table, which then stands in for `rival`
    walk: int = USUAL_WALK  # rounds


class Trial(NamedTuple):
    """Bets that were being tried at a table when the plan moved on to another."""

    table: NamedTable
    ramp: Ramp
    unit_cents: int


FIGURES = Slot("plan figures", Remembered, Lifetime.FOREVER)


class Draft(NamedTuple):
    venue: PlannedTable
    system: System
    ramp: Ramp
    unit_cents: int
    has_counted: bool
    own: Remembered
    table: NamedTable  # that the venue and the bets began as
    tables: tuple[NamedTable, ...]  # to choose from. The present one has the id 0, unless it is just as it was saved
    trials: tuple[Trial, ...] = ()
    aces: bool = False  # an Ace side count is kept, in any system that takes one

    @classmethod
    def of(cls, profile: Profile, *, trained: bool = False) -> "Draft":
        """The player's own table and bets, with their last figures. A `trained` player has passed a counting step."""
        options = profile.options
        saved = MyTables(profile)
        own = FIGURES.load_if_sound(profile.database) or Remembered()
        has_counted = _counts_at_the_table(options) or trained
        table = saved.in_use(options)
        tables = saved.all
        if not table or differences(table, options):
            table = described(0, "As it is now", options)
            tables = (table, *tables)
        draft = cls(
            PlannedTable.of(table), table.counting, table.ramp, table.unit_cents, has_counted, own, table, tables
        )
        return draft._replace(aces=options.ace_side_count)._sound()

    def at(self, table: NamedTable) -> "Draft":
        """The plan for another table, with the bets that were last tried there, or else with that table's own."""
        return self._replace(trials=self._trials_so_far)._with_trial(table)

    def _with_trial(self, table: NamedTable) -> "Draft":
        untried = Trial(table, table.ramp, table.unit_cents)
        trial = next((each for each in self.trials if each.table == table), untried)
        moved = self._replace(table=table, venue=PlannedTable.of(table), system=table.counting)
        return moved._replace(ramp=trial.ramp, unit_cents=trial.unit_cents)

    def after(self, earlier: "Draft") -> "Draft":
        """This draft, with the bets that an earlier one was trying at tables that have not changed since."""
        return self._replace(trials=earlier._replace(tables=self.tables)._trials_so_far)._with_trial(self.table)

    @property
    def _trials_so_far(self) -> tuple[Trial, ...]:
        elsewhere = (each for each in self.trials if each.table != self.table and each.table in self.tables)
        return (Trial(self.table, self.ramp, self.unit_cents), *elsewhere)

    def against(self, table: NamedTable) -> "Draft":
        return self._replace(own=self.own._replace(rival_id=table.id))

    def _sound(self) -> "Draft":
        """The draft without any remembered figure that is out of range."""
        own = self.own
        for kept in (own, own._replace(trip=None), own._replace(trip=None, evening=None)):
            with suppress(BlackjackError):
                return self._replace(own=kept).checked()
        return self._replace(own=Remembered())

    def remember(self, profile: Profile) -> None:
        FIGURES.save(profile.database, self.own)

    def is_at_its_table(self, profile: Profile) -> bool:
        """Whether the plan's table is the one being played, with the count that the ramp is for."""
        if not self.table.id:
            return True
        options = profile.options
        in_use = MyTables(profile).in_use(options)
        return in_use is not None and in_use.id == self.table.id and options.system == self.system.name

    def use(self, profile: Profile) -> "Draft":
        """Give the ramp and the unit to the plan's table: a saved one, the one being played, or one that is both."""
        if self.venue.rules != self.table.rules:
            where = self.table.name if self.table.id else "your table"
            raise BlackjackError(f"Not used: this plan is for {self.venue.rules}, and {where} has {self.table.rules}.")
        rules, others = PlannedTable.of(self.table)
        if reason := why_unplayable(self.ramp, rules, self.system, others, add_others="Options"):
            raise BlackjackError(f"Not used. {reason}")
        table = self.table._replace(ramp=self.ramp, unit_cents=self.unit_cents)
        if self.is_at_its_table(profile):
            profile.choose(**bets_of(table, profile.options) | OptionChanges(ace_side_count=self.aces))
        if table.id:
            MyTables(profile).put(table)
        now = Draft.of(profile)
        return self._replace(table=table if table in now.tables else now.table, tables=now.tables)

    def checked(self) -> "Draft":
        """Itself, unless a figure is out of range. A bankroll may be too small for the bets: the plan then says so."""
        for venue in (self.venue, self.rival):
            if venue.others < 0:
                raise BlackjackError("The number of other players cannot be negative.")
            check_seats(*venue)
        check_ranges(self.stakes)
        parse_spread(str(self.own.spread))
        if not LEAST_RISK <= self.own.risk <= MOST_RISK:
            raise BlackjackError(f"A risk is from {LEAST_RISK:.2%} to {MOST_RISK:.0%}.")
        return self

    def why_not(self, ramp: Ramp) -> str | None:
        """Why a ramp cannot be played at the first table, with a way on. None if it can."""
        return why_unplayable(ramp, self.venue.rules, self.system, self.venue.others, add_others="Others, on page 3")

    @property
    def unplayable(self) -> str | None:
        return self.why_not(self.stakes.ramp)

    @property
    def counts(self) -> bool:
        return self.has_counted if self.own.counts is None else self.own.counts

    def counting(self, counts: bool = True) -> "Draft":
        """The plan for counting, or for flat bets. Each has its own budget."""
        return self._replace(own=self.own._replace(counts=counts))

    @property
    def budget(self) -> Budget:
        if self.counts:
            enough = self._bankroll_of(_TOP_BETS * self.ramp.most_boxes, max(self.ramp.bets))
            return self.own.trip or Budget(max(USUAL_BANKROLL_CENTS, enough), USUAL_HOURS)
        return self.own.evening or Budget(self._bankroll_of(_EVENING_BETS, 1), _EVENING_HOURS)

    def _bankroll_of(self, bets: int, units: float) -> int:
        """In cents, so many bets of that size as the table takes it."""
        bet_cents = round(units_taken(units, self.unit_cents, self.table.limits) * self.unit_cents)
        return min(HIGHEST_BANKROLL_CENTS, bets * bet_cents)

    def with_budget(self, budget: Budget) -> "Draft":
        return self._replace(own=self.own._replace(trip=budget) if self.counts else self.own._replace(evening=budget))

    def with_bankroll(self, cents: int) -> "Draft":
        return self._if_covered(self.with_budget(self.budget._replace(bankroll_cents=cents)))

    def with_unit(self, cents: int) -> "Draft":
        return self._if_covered(self.with_budget(self.budget)._replace(unit_cents=cents))

    def with_ramp(self, ramp: Ramp) -> "Draft":
        return self.with_bets(ramp, self.unit_cents)

    def with_bets(self, ramp: Ramp, unit_cents: int) -> "Draft":
        """The plan with another ramp and unit. Whoever changes a bet with the count is counting."""
        draft = self if self.counts else self.counting()
        if not draft.unplayable and (reason := draft.why_not(ramp)):  # one that is unplayable may be mended by steps
            raise BlackjackError(reason)
        return draft._if_covered(draft.with_budget(draft.budget)._replace(ramp=ramp, unit_cents=unit_cents))

    def _if_covered(self, changed: "Draft") -> "Draft":
        """Refuse a change that puts the top bet beyond the bankroll. One that is already beyond it may be changed."""
        if not self.stakes.shortfall_cents:
            check(changed.stakes)
        return changed

    @property
    def rival_table(self) -> NamedTable | None:
        return next((table for table in self.tables if table.id == self.own.rival_id), None)

    @property
    def rival(self) -> PlannedTable:
        """The second table. Until one is chosen, it is the first preset that differs."""
        if self.rival_table:
            return PlannedTable.of(self.rival_table)
        rules = next(rules for rules in map(Rules.parse, PRESETS) if rules != self.venue.rules)
        return self.own.rival or PlannedTable(rules, rules.others_seated(self.venue.others))

    @property
    def stakes(self) -> Stakes:
        return self.stakes_at(self.venue)

    def stakes_at(self, venue: PlannedTable) -> Stakes:
        """A pace that the player has set holds for their own company, and for any other in proportion."""
        pace = rounds_per_hour(venue.others + 1)
        if self.own.rounds_per_hour is not None:
            pace = round(pace * self.own.rounds_per_hour / rounds_per_hour(self.venue.others + 1))
            pace = pace if venue == self.venue else max(1, pace)
        ramp = self.ramp if self.counts else FLAT
        return Stakes(ramp, self.unit_cents, *self.budget, pace, self.table.limits, self.own.walk)


def _counts_at_the_table(options: Options) -> bool:
    helped = options.count is not CountDisplay.OFF or options.count_questions or options.check_bets
    return helped or options.standard is not Standard.BASIC or bool(options.ramps)
