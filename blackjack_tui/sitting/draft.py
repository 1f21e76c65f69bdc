"""The figures on the Plan screen. Nothing here reaches the table until the player says so."""

from contextlib import suppress
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import HIGHEST_BANKROLL_CENTS
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.engine.seats import check_seats
from blackjack_tui.planning.bet_spread import Spread, parse_spread
from blackjack_tui.planning.plan import USUAL_BANKROLL_CENTS, USUAL_HOURS, Stakes, check, rounds_per_hour
from blackjack_tui.sitting.options import CountDisplay, Options
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.tables import MyTables, NamedTable, bets_of, described, differences
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.strategy.counting import System
from blackjack_tui.strategy.ramps import FLAT, Ramp
from blackjack_tui.training.advice import Standard
from blackjack_tui.training.course import STEPS

_KEY = "plan figures"
_EVENING_HOURS, _EVENING_BETS = 4, 50
_TOP_BETS = 100  # in a bankroll that is chosen for the player
LEAST_RISK, MOST_RISK = 0.0001, 0.99


class Venue(NamedTuple):
    rules: Rules
    others: int

    @classmethod
    def of(cls, table: NamedTable) -> "Venue":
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
    rival: Venue | None = None
    rival_id: int | None = None  # of a saved table, which then stands in for `rival`


class Draft(NamedTuple):
    venue: Venue
    system: System
    ramp: Ramp
    unit_cents: int
    has_counted: bool
    own: Remembered
    table: NamedTable  # that the venue and the bets began as
    tables: tuple[NamedTable, ...]  # to choose from. The present one has the id 0, unless it is just as it was saved

    @classmethod
    def of(cls, sitting: Sitting) -> "Draft":
        """The player's own table and bets, with the figures of their last visit where those still make a plan."""
        options, saved = sitting.in_force, MyTables(sitting.player)
        own = sitting.database.get_computed(_KEY, Remembered) or Remembered()
        trainer = Trainer(sitting)
        has_counted = _counts_at_the_table(options) or any(step.passed(trainer.best(step)) for step in STEPS)
        table, tables = saved.in_use(options), saved.all
        if not table or differences(table, options):
            table = described(0, "As it is now", options)
            tables = (table, *tables)
        draft = cls(Venue.of(table), table.counting, table.ramp, table.unit_cents, has_counted, own, table, tables)
        return draft._affordable()

    def at(self, table: NamedTable) -> "Draft":
        """For another table, with that table's own bets."""
        moved = self._replace(table=table, venue=Venue.of(table), system=table.counting)
        return moved._replace(ramp=table.ramp, unit_cents=table.unit_cents)._affordable()

    def against(self, table: NamedTable) -> "Draft":
        return self._replace(own=self.own._replace(rival_id=table.id))

    def _affordable(self) -> "Draft":
        """Without any budget that the bets have outgrown."""
        own = self.own
        for kept in (own, own._replace(trip=None), own._replace(trip=None, evening=None)):
            with suppress(BlackjackError):
                return self._replace(own=kept).checked()
        return self._replace(own=Remembered())

    def remember(self, sitting: Sitting) -> None:
        sitting.database.put(_KEY, self.own)

    def use(self, sitting: Sitting) -> "Draft":
        """Give the ramp and the unit to the plan's table: a saved one, the one being played, or one that is both."""
        table, saved = self.table._replace(ramp=self.ramp, unit_cents=self.unit_cents), MyTables(sitting.player)
        if self.table == Draft.of(sitting).table:
            sitting.choose(**bets_of(table))
        if table.id:
            saved.put(table)
        return self._replace(table=table, tables=tuple(table if each.id == table.id else each for each in self.tables))

    def checked(self) -> "Draft":
        """Itself, unless a figure is refused."""
        for venue in (self.venue, self.rival):
            if venue.others < 0:
                raise BlackjackError("The number of other players cannot be negative.")
            check_seats(*venue)
        check(self.stakes)
        parse_spread(str(self.own.spread))
        if not LEAST_RISK <= self.own.risk <= MOST_RISK:
            raise BlackjackError(f"A risk is from {LEAST_RISK:.2%} to {MOST_RISK:.0%}.")
        return self

    @property
    def counts(self) -> bool:
        return self.has_counted if self.own.counts is None else self.own.counts

    def counting(self, counts: bool = True) -> "Draft":
        """Each way of betting has its own budget, which is forgotten if the bets have outgrown it."""
        own = self.own._replace(counts=counts)
        with suppress(BlackjackError):
            return self._replace(own=own).checked()
        return self._replace(own=own._replace(trip=None) if counts else own._replace(evening=None))

    @property
    def budget(self) -> Budget:
        if self.counts:
            enough = min(HIGHEST_BANKROLL_CENTS, round(_TOP_BETS * max(self.ramp.bets)) * self.unit_cents)
            return self.own.trip or Budget(max(USUAL_BANKROLL_CENTS, enough), USUAL_HOURS)
        return self.own.evening or Budget(_EVENING_BETS * self.unit_cents, _EVENING_HOURS)

    def with_budget(self, budget: Budget) -> "Draft":
        return self._replace(own=self.own._replace(trip=budget) if self.counts else self.own._replace(evening=budget))

    def with_bankroll(self, cents: int) -> "Draft":
        return self.with_budget(self.budget._replace(bankroll_cents=cents))

    def with_unit(self, cents: int) -> "Draft":
        return self.with_budget(self.budget)._replace(unit_cents=cents)

    def with_ramp(self, ramp: Ramp) -> "Draft":
        """Whoever changes a bet with the count is counting."""
        draft = self if self.counts else self.counting()
        return draft.with_budget(draft.budget)._replace(ramp=ramp)

    @property
    def rival_table(self) -> NamedTable | None:
        return next((table for table in self.tables if table.id == self.own.rival_id), None)

    @property
    def rival(self) -> Venue:
        """The second table. Until one is chosen, it is the first preset that differs."""
        if self.rival_table:
            return Venue.of(self.rival_table)
        rules = next(rules for rules in map(Rules.parse, PRESETS) if rules != self.venue.rules)
        return self.own.rival or Venue(rules, rules.others_seated(self.venue.others))

    @property
    def stakes(self) -> Stakes:
        return self.stakes_at(self.venue)

    def stakes_at(self, venue: Venue) -> Stakes:
        """A pace that the player has set holds for their own company, and for any other in proportion."""
        pace = rounds_per_hour(venue.others + 1)
        if self.own.rounds_per_hour is not None:
            pace = round(pace * self.own.rounds_per_hour / rounds_per_hour(self.venue.others + 1))
            pace = pace if venue == self.venue else max(1, pace)
        return Stakes(self.ramp if self.counts else FLAT, self.unit_cents, *self.budget, pace)


def _counts_at_the_table(options: Options) -> bool:
    helped = options.count is not CountDisplay.OFF or options.count_questions or options.check_bets
    return helped or options.standard is not Standard.BASIC or options.true_ramp != Options().true_ramp
