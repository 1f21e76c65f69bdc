"""Finding a climb that is worth filming. Nothing is stacked: this only looks through the numbers."""

from itertools import count

from blackjack_tui.engine.actions import Action
from blackjack_tui.modes.climb.climb import Climb
from blackjack_tui.modes.climb.favours import FAVOURS
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.saved import FinishedTry, SavedClimb
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage.database import Database

HELD = ("ace", "bust", "colour", "twenty")
TAKEN = FAVOURS["long"]  # from the middle of the offer
KEYS = ("right", "enter", "down", "space", "h", "h", "s")
_WON_CENTS = 120_00  # sixty times a bet of two


def climb_worth_filming() -> SavedClimb:
    """One at the fifth room's offer, where `KEYS` take a favour and win a hand at sixty to one."""
    profile = Profile(Database())
    tries = tuple(FinishedTry(room.number, room.goal_cents + 300, 4) for room in CLIMB_ROOMS[: len(HELD)])
    for number in count(1):
        saved = SavedClimb(Route(number), favours=HELD, tries=tries)
        climb = Climb(profile, saved)
        if climb.offer[1] != TAKEN:
            continue
        climb.take(TAKEN)
        table = climb.table()
        table.deal(2)
        plays = [table.play(play) for play in (Action.HIT, Action.HIT, Action.STAND) if table.legal]
        if len(plays) == 3 and table.round and table.round.net_cents == _WON_CENTS and table.hand.total < 20:
            return saved
    raise AssertionError
