"""The way through a climb. The lobby lies beneath, and over it the offer, the table and the end take turns."""

from functools import partial

from textual.screen import Screen

from blackjack_tui.modes.climb.climb import Climb, ClimbStage, begin_climb, latest_climb
from blackjack_tui.modes.climb.mode import open_try
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.profile.profile import Profile
from blackjack_tui.tui.climb.end_screen import ClimbEndScreen
from blackjack_tui.tui.climb.lobby_screen import LobbyScreen, practice_on
from blackjack_tui.tui.climb.offer_screen import OfferScreen
from blackjack_tui.tui.climb.table_screen import ClimbTableScreen


def screen_for(climb: Climb) -> Screen[None]:
    """The screen for the stage that a climb has reached."""
    then = partial(screen_for, climb)
    if climb.stage is ClimbStage.ENDED:
        return ClimbEndScreen(climb, screen_for)
    if climb.stage is ClimbStage.OFFER:
        return OfferScreen(climb, then)
    return ClimbTableScreen(open_try(climb), then)


def way_in(profile: Profile, setup: Setup | None = None) -> LobbyScreen:
    """The lobby. It leads straight on to the practice that `setup` asks for, a first climb, or one under way."""
    route = Route(setup.seed, setup.climb_level, setup.climb_won) if setup and setup.seed is not None else None
    climb = practice_on(profile, route) if route else (latest_climb(profile) or begin_climb(profile))
    return LobbyScreen(profile, screen_for, None if climb.saved.ended else climb)
