"""What the file keeps of climbs. None of it is touched by a new bankroll or by starting again."""

from typing import NamedTuple

from blackjack_tui.engine.cards import Card
from blackjack_tui.modes.climb.favours import FAVOURS, PRIZE_FAVOURS
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, LEVELS, ClimbRoom
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.table import HandPlayed
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.slots import Lifetime, Slot

BEST_KEPT = 5


class FinishedTry(NamedTuple):
    room_number: int
    held_cents: int  # at its end, in hundredths of a chip
    hands: int

    @property
    def room(self) -> ClimbRoom:
        return CLIMB_ROOMS[self.room_number - 1]

    @property
    def made(self) -> bool:
        return self.held_cents >= self.room.goal_cents

    @property
    def banked_cents(self) -> int:
        """What it added to the score, in real cents."""
        return self.held_cents * self.room.chip_dollars if self.made else 0


class BestHand(NamedTuple):
    """The hand that won the most chips."""

    room_number: int
    cards: tuple[Card, ...]
    favours: tuple[str, ...]  # the keys of those that it set off
    won_cents: int  # in hundredths of a chip


class SavedClimb(NamedTuple):
    route: Route
    practice: bool = False  # it wins nothing, and stays off the shelf
    favours: tuple[str, ...] = ()  # keys, in the order taken
    tries: tuple[FinishedTry, ...] = ()
    hands: tuple[HandPlayed, ...] = ()  # of the try that is under way
    best_hand: BestHand | None = None
    prizes: tuple[str, ...] = ()  # the keys of the favours that it has won

    @property
    def rooms_made(self) -> int:
        return sum(each.made for each in self.tries)

    @property
    def reached_top(self) -> bool:
        return self.rooms_made == len(CLIMB_ROOMS)

    @property
    def spares_left(self) -> int:
        """It is -1 once the climb has fallen."""
        return self.route.level.spares - (len(self.tries) - self.rooms_made)

    @property
    def ended(self) -> bool:
        return self.reached_top or self.spares_left < 0

    @property
    def score_cents(self) -> int:
        return sum(each.banked_cents for each in self.tries)


class Shelf(NamedTuple):
    """What a player's climbs have come to."""

    found: tuple[str, ...] = ()  # the keys of the favours that have ever been taken
    won: int = 0  # how many of the prize favours
    level_open: int = 1
    climbs: int = 0  # that have ended
    tops: int = 0
    best: tuple[SavedClimb, ...] = ()  # the highest score first

    def with_ended(self, climb: SavedClimb) -> "Shelf":
        """The shelf with one more climb on it. Reaching the top opens the next level."""
        opened = min(len(LEVELS), climb.route.level_number + climb.reached_top)
        best = sorted([*self.best, climb], key=lambda each: -each.score_cents)
        return self._replace(
            level_open=max(self.level_open, opened),
            climbs=self.climbs + 1,
            tops=self.tops + climb.reached_top,
            best=tuple(best[:BEST_KEPT]),
        )


def _check_climb(climb: SavedClimb) -> None:
    route = climb.route
    require(1 <= route.level_number <= len(LEVELS), "a climb has no such level")
    require(0 <= route.won <= len(PRIZE_FAVOURS), "a climb has won too many favours")
    best_hands = [climb.best_hand] if climb.best_hand else []
    keys = {*climb.favours, *climb.prizes, *(key for hand in best_hands for key in hand.favours)}
    require(keys <= FAVOURS.keys(), "a climb holds an unknown favour")
    room_numbers = [each.room_number for each in climb.tries] + [hand.room_number for hand in best_hands]
    require(all(1 <= number <= len(CLIMB_ROOMS) for number in room_numbers), "a climb has no such room")
    rooms_made = 0
    for each in climb.tries:
        require(each.room_number == rooms_made + 1, "a climb's tries are out of order")
        rooms_made += each.made
    rooms_entered = min(rooms_made + 1, len(CLIMB_ROOMS))
    require(rooms_made <= len(climb.favours) <= rooms_entered, "a climb's favours do not fit its rooms")
    require(not climb.hands or len(climb.favours) > rooms_made, "a climb has hands but no table")
    require(len(set(climb.favours)) == len(climb.favours), "a climb holds a favour twice")


def _check_shelf(shelf: Shelf) -> None:
    require(set(shelf.found) <= FAVOURS.keys(), "the shelf holds an unknown favour")
    require(0 <= shelf.won <= len(PRIZE_FAVOURS) and 1 <= shelf.level_open <= len(LEVELS), "the shelf is out of range")
    for climb in shelf.best:
        _check_climb(climb)


PRACTICE_KEY = "practice"
CLIMB = Slot("climb", SavedClimb, Lifetime.FOREVER, _check_climb)  # the latest; practice is under its own key
SHELF = Slot("climb shelf", Shelf, Lifetime.FOREVER, _check_shelf)
