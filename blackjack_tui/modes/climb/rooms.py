"""The eight rooms and the five levels."""

from typing import NamedTuple

from blackjack_tui.engine.money import to_cents
from blackjack_tui.profile.options import Decor


class ClimbRoom(NamedTuple):
    number: int  # from 1
    decor: Decor
    chip_dollars: int
    goal: int  # chips

    @property
    def title(self) -> str:
        return self.decor.label

    @property
    def goal_cents(self) -> int:
        """The goal, in the hundredths of a chip that the table counts in."""
        return to_cents(self.goal)


CLIMB_ROOMS = (
    ClimbRoom(1, Decor.KITCHEN, 1, 15),
    ClimbRoom(2, Decor.CLUB, 5, 20),
    ClimbRoom(3, Decor.RIVERBOAT, 10, 25),
    ClimbRoom(4, Decor.ARCADE, 25, 40),
    ClimbRoom(5, Decor.LINER, 100, 60),
    ClimbRoom(6, Decor.LODGE, 500, 100),
    ClimbRoom(7, Decor.SALOON, 1_000, 150),
    ClimbRoom(8, Decor.PENTHOUSE, 5_000, 200),
)
FIRST_TWISTED_ROOM = 3
PRIZE_ROOMS = (3, 6, 8)  # making one of these wins a new favour for later climbs


class Level(NamedTuple):
    number: int  # from 1
    words: str  # what it adds to the level before
    spares: int = 2
    hands: int = 10
    twists_at_once: int = 1
    meter_waits_for_bet: bool = False


LEVELS = (
    Level(1, "Ten hands a room, and two spare tries"),
    Level(2, "Only one spare try", spares=1),
    Level(3, "Nine hands a room", spares=1, hands=9),
    Level(4, "Two twists at once", spares=1, hands=9, twists_at_once=2),
    Level(5, "Eight hands, and the meter waits", spares=1, hands=8, twists_at_once=2, meter_waits_for_bet=True),
)
