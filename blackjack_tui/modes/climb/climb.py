"""One climb, from its first offer to its end. Every step is saved before it returns."""

from dataclasses import replace
from enum import Enum, auto

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.modes.climb.favours import FAVOURS, PRIZE_FAVOURS, Favour
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, PRIZE_ROOMS, ClimbRoom
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.saved import CLIMB, PRACTICE_KEY, SHELF, BestHand, FinishedTry, SavedClimb, Shelf
from blackjack_tui.modes.climb.table import ClimbTable
from blackjack_tui.modes.climb.terms import Terms
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.profile.seeds import new_seed
from blackjack_tui.session.challenge import UNAIDED
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.errors import DamageError

HIGHEST_NEW_NUMBER = 999_999  # short enough to tell a friend
_HANDS_DO_NOT_FIT = "a climb's hands do not fit its cards"


class ClimbStage(Enum):
    OFFER = auto()
    TABLE = auto()
    ENDED = auto()


def shelf_of(profile: Profile) -> Shelf:
    return SHELF.load(profile.database) or Shelf()


class Climb:
    def __init__(self, profile: Profile, saved: SavedClimb) -> None:
        self.profile = profile
        self.saved = saved
        self.route = saved.route
        self.teaches = shelf_of(profile).climbs == 0 and not saved.ended  # the first climb explains itself

    @property
    def stage(self) -> ClimbStage:
        if self.saved.ended:
            return ClimbStage.ENDED
        return ClimbStage.OFFER if len(self.saved.favours) < self.room.number else ClimbStage.TABLE

    @property
    def room(self) -> ClimbRoom:
        """The room that is being played or comes next, or the one where the climb ended."""
        return CLIMB_ROOMS[min(self.saved.rooms_made, len(CLIMB_ROOMS) - 1)]

    @property
    def favours(self) -> tuple[Favour, ...]:
        return tuple(FAVOURS[key] for key in self.saved.favours)

    @property
    def terms(self) -> Terms:
        return Terms(self.favours, self.route.twists_in(self.room))

    @property
    def options(self) -> Options:
        """The player's look and pace, in this room's felt, with none of the coach's help."""
        options = replace(self.profile.options, **UNAIDED)
        return replace(options, felt=self.room.decor, card_back=self.room.decor)

    @property
    def offer(self) -> tuple[Favour, ...]:
        """The favours to choose from. It is empty unless one is to be chosen now."""
        return self.route.offer(self.room, self.favours) if self.stage is ClimbStage.OFFER else ()

    def take(self, favour: Favour) -> None:
        if favour not in self.offer:
            raise BlackjackError(f"{favour.name} is not on offer.")
        self.saved = self.saved._replace(favours=(*self.saved.favours, favour.key))
        with self.profile.database.transaction(write=True):
            shelf = shelf_of(self.profile)
            if favour.key not in shelf.found:
                self._shelve(shelf._replace(found=(*shelf.found, favour.key)))
            self.save()

    def table(self) -> ClimbTable:
        """The try that is under way, as it was left."""
        try_number = 1 + sum(each.room == self.room for each in self.saved.tries)
        table = ClimbTable(self.route, self.room, self.terms, try_number)
        with self.profile.database.transaction():
            try:
                table.replay(self.saved.hands)
            except BlackjackError:
                raise DamageError(_HANDS_DO_NOT_FIT) from None
            require(not table.over, _HANDS_DO_NOT_FIT)
        return table

    def record(self, table: ClimbTable) -> None:
        """Save a move of the try that is under way. If the move ended the try, the climb goes on to its next stage."""
        self.saved = self.saved._replace(hands=tuple(table.played), best_hand=self._best_hand(table))
        with self.profile.database.transaction(write=True):
            if table.over:
                self._end_try(table)
            self.save()

    def give_up(self) -> None:
        """End the climb where it stands, as if every try that is left had failed."""
        if self.saved.ended:
            return
        failed = FinishedTry(self.room.number, 0, 0)
        self.saved = self.saved._replace(hands=(), tries=self.saved.tries + (failed,) * (self.saved.spares_left + 1))
        with self.profile.database.transaction(write=True):
            self._shelve(shelf_of(self.profile).with_ended(self.saved))
            self.save()

    def save(self) -> None:
        CLIMB.save(self.profile.database, self.saved, PRACTICE_KEY if self.saved.practice else "")

    def _best_hand(self, table: ClimbTable) -> BestHand | None:
        best = self.saved.best_hand
        if not table.round:
            return best
        for played in table.round.hands:
            if played.net_cents > (best.won_cents if best else 0):
                keys = tuple(favour.key for favour in table.round.set_off_by(played))
                best = BestHand(table.room.number, played.hand.cards, keys, played.net_cents)
        return best

    def _end_try(self, table: ClimbTable) -> None:
        finished = FinishedTry(table.room.number, table.bankroll_cents, len(table.played))
        self.saved = self.saved._replace(hands=(), tries=(*self.saved.tries, finished))
        shelf = shelf_of(self.profile)
        wins_prize = table.made and table.room.number in PRIZE_ROOMS and not self.saved.practice
        if wins_prize and shelf.won < len(PRIZE_FAVOURS):
            self.saved = self.saved._replace(prizes=(*self.saved.prizes, PRIZE_FAVOURS[shelf.won].key))
            shelf = shelf._replace(won=shelf.won + 1)
        self._shelve(shelf.with_ended(self.saved) if self.saved.ended else shelf)

    def _shelve(self, shelf: Shelf) -> None:
        if not self.saved.practice:
            SHELF.save(self.profile.database, shelf)


def latest_climb(profile: Profile, *, practice: bool = False) -> Climb | None:
    """The climb that is under way, or else the last one, if there has been one."""
    saved = CLIMB.load(profile.database, PRACTICE_KEY if practice else "")
    return Climb(profile, saved) if saved else None


def begin_climb(profile: Profile, level_number: int = 1) -> Climb:
    """A new climb with a number of its own, and every favour won so far. One that is under way is given up."""
    shelf = shelf_of(profile)
    if not 1 <= level_number <= shelf.level_open:
        raise BlackjackError(f"Level {level_number} is not open. Reaching the top of a level opens the next.")
    with profile.database.transaction(write=True):
        if latest := latest_climb(profile):
            latest.give_up()
        number = 1 + new_seed(profile.seed, f"climb {shelf_of(profile).climbs}") % HIGHEST_NEW_NUMBER
        climb = Climb(profile, SavedClimb(Route(number, level_number, shelf.won)))
        climb.save()
    return climb


def begin_practice(profile: Profile, route: Route) -> Climb:
    """A climb chosen by its number. It wins nothing, and leaves the player's own climb as it is."""
    climb = Climb(profile, SavedClimb(route, practice=True))
    climb.save()
    return climb
