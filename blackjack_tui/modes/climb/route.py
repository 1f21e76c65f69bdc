"""All that a climb's number fixes: its twists, its offers and its cards. Friends rely on it, so it never changes."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.cards import Card
from blackjack_tui.modes.climb.favours import PRIZE_FAVOURS, STARTING_FAVOURS, Favour
from blackjack_tui.modes.climb.rooms import FIRST_TWISTED_ROOM, LEVELS, ClimbRoom, Level
from blackjack_tui.modes.climb.twists import Twist

OFFERED = 3
_CARDS_FOR_A_HAND = 64  # more than a split and the dealer can take


class Route(NamedTuple):
    """All that it takes to repeat a climb."""

    number: int
    level_number: int = 1
    won: int = 0  # how many of the prize favours are among the offers

    @property
    def level(self) -> Level:
        return LEVELS[self.level_number - 1]

    def twists_in(self, room: ClimbRoom) -> tuple[Twist, ...]:
        if room.number < FIRST_TWISTED_ROOM:
            return ()
        order = self._chance("twists").sample(list(Twist), len(Twist))
        place = room.number - FIRST_TWISTED_ROOM
        half_way_round = (place + len(order) // 2) % len(order)
        return (order[place], order[half_way_round])[: self.level.twists_at_once]

    def offer(self, room: ClimbRoom, held: Sequence[Favour]) -> tuple[Favour, ...]:
        """The favours on offer before a room. None is already held."""
        pool = STARTING_FAVOURS + PRIZE_FAVOURS[: self.won]
        shuffled = self._chance(f"offer {room.number}").sample(pool, len(pool))
        return tuple(favour for favour in shuffled if favour not in held)[:OFFERED]

    def cards(self, room: ClimbRoom, try_number: int, hand_number: int, deck: Sequence[Card]) -> list[Card]:
        """The cards of one hand, in order. Each is any of the deck's, whatever came before."""
        return self._chance(f"cards {room.number} {try_number} {hand_number}").choices(deck, k=_CARDS_FOR_A_HAND)

    def _chance(self, purpose: str) -> Random:
        return Random(f"climb {self.number} {purpose}")
