"""Who else is at the table: seating them as the options say, and letting a mixed table change between shoes."""

from random import Random
from typing import NamedTuple

from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.seats import Company, Position
from blackjack_tui.engine.wording import counted
from blackjack_tui.profile.options import Options
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.slots import Lifetime, Slot
from blackjack_tui.strategy.company import seat_company


class SeatingPlan(NamedTuple):
    """What the company was seated for. It is saved, so that the same people are there next time."""

    others: int
    mixed: bool
    position: Position
    minimum_cents: int
    maximum_cents: int

    @classmethod
    def of(cls, options: Options) -> "SeatingPlan":
        others = options.rules.others_seated(options.others)
        limits = options.limits
        return cls(others, options.mixed_company, options.position, limits.minimum_cents, limits.maximum_cents)


SEATING = Slot("seating", SeatingPlan, Lifetime.BANKROLL)


class SeatKeeper:
    def __init__(self, database: Database, seed: int | None) -> None:
        self._database = database
        self._rng = Random(None if seed is None else f"company {seed}")  # never the shoe's, so a seed keeps its cards
        self._plan = SEATING.load_if_sound(database)
        self._unsaved = False

    def is_due(self, casino: CasinoGame, options: Options) -> bool:
        """Whether the company at the table is not the one that the options ask for."""
        plan = SeatingPlan.of(options)
        seated = len(casino.company.others)
        if not (plan.others and seated):
            return plan.others != seated
        return plan != self._plan or seated > plan.others

    def seat(self, casino: CasinoGame, options: Options) -> None:
        """Seat the company that the options ask for. A mixed table begins full; steady players keep their places."""
        plan = SeatingPlan.of(options)
        self._plan = plan
        staying = None if plan.mixed else casino.company
        casino.company = seat_company(plan.others, plan.mixed, plan.position, options.limits, self._rng, staying)
        self._unsaved = True

    def save(self) -> None:
        """Write what the company was seated for, if that has changed."""
        if self._plan and self._unsaved:
            SEATING.save(self._database, self._plan)
            self._unsaved = False

    def between_shoes(self, casino: CasinoGame, boxes: int) -> None:
        """At a mixed table some come and go. A newcomer never takes one of the boxes that the player is using."""
        self._mix(casino, boxes, casino.company)

    def at_another_table(self, casino: CasinoGame, boxes: int) -> None:
        """The player has left the shoe. Mixed company is all new, and leaves room for the player's boxes."""
        self._mix(casino, boxes, None)

    def _mix(self, casino: CasinoGame, boxes: int, previous: Company | None) -> None:
        plan = self._plan
        if plan and plan.mixed and casino.company.others:
            room = min(plan.others, casino.rules.seats - boxes)
            casino.company = seat_company(room, True, plan.position, casino.limits, self._rng, previous)


def unseated_note(options: Options) -> str | None:
    """A word on the other players whom the rules have no seats for."""
    rules = options.rules
    seated = SeatingPlan.of(options).others
    if seated == options.others:
        return None
    return (
        f"A table with {counted(rules.decks, 'deck')} has {rules.seats} seats, "
        f"so it seats only {seated} of your {options.others} other players."
    )
