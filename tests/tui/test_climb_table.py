"""The climb's table."""

from contextlib import asynccontextmanager

import pytest

from blackjack_tui.modes.climb.chips import percent
from blackjack_tui.modes.climb.climb import Climb, latest_climb
from blackjack_tui.modes.climb.favours import FAVOURS
from blackjack_tui.modes.climb.mode import open_try
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.saved import FinishedTry, SavedClimb
from blackjack_tui.modes.climb.solver import room_odds
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.tui.climb.table_screen import ClimbTableScreen
from blackjack_tui.tui.page import Page
from tests.tui.driver import table

pytestmark = pytest.mark.slow


@pytest.fixture
def at_room(monkeypatch):
    """The table of the room that goes with so many favours. Every hand is dealt the same cards."""

    @asynccontextmanager
    async def sit_down(favours, cards, level=1, **given):
        monkeypatch.setattr(Route, "cards", lambda *_: parse_cards(cards))
        keys = tuple(favours.split())
        made = tuple(FinishedTry(room.number, room.goal_cents, 1) for room in CLIMB_ROOMS[: len(keys) - 1])
        async with table(**given) as game:
            profile = game.session.profile
            climb = Climb(profile, SavedClimb(Route(1, level), favours=keys, tries=made))
            await game.app.push_screen(ClimbTableScreen(open_try(climb), lambda: Page(profile, "What follows")))
            await game.until(lambda: game.screen.state.odds)
            yield game

    return sit_down


async def test_the_meter_follows_the_bet_however_it_is_set(at_room):
    async with at_room("ace", "K 9 K 9") as game:
        odds = room_odds(game.screen.table.terms, 15, 10)
        game.shows("Turn 10 chips into 15 in 10 hands", "Deal 3", percent(odds.chance(1000, 10, 3)))
        for keys, bet in (("up", 4), ("1 0", 10), ("backspace", 1), ("e", 5), ("a", 10), ("down", 9)):
            await game.press(keys)
            game.shows(f"Deal {bet} ", percent(odds.chance(1000, 10, bet)))
        await game.press("2 5")
        game.shows("You have only 10 chips, so the bet is 10.")


async def test_a_room_is_played_by_mouse_alone(at_room):
    async with at_room("twenty", "K 9 K 9") as game:
        await game.click("#step5", "#deal")
        game.shows("Old Score is lit", "a win pays +24")
        await game.click_key("What is each play worth?")
        await game.click("#stand")
        game.shows(
            "ROOM 1 MADE",
            "Won 24: 20 to her 18.",
            "34 chips at $1, banked",
            "Hand 1: your chance was",
            "with a bet of 8",
        )
        assert latest_climb(game.session.profile).room.number == 2
        await game.click("#deal")
        game.shows("What follows")


async def test_a_win_is_counted_one_favour_at_a_time_and_a_key_skips_it(at_room):
    async with at_room("seven ace bust", "7 K A 6 K", speed="quick") as game:
        screen = game.screen
        await game.press("1 space")
        screen.playback.finish()
        await game.press("s")
        await game.press("x", gap=0)
        for title, sum_so_far in (
            ("Powder Keg  ×2", "1 × 2 "),
            ("Ace High  ×3", "1 × 2 × 3 "),
            ("Horseshoe  ×5", "× 5"),
        ):
            game.time = screen.count_up._started + screen.count_up.step.seconds + 0.01
            screen.count_up.next_frame()
            game.shows(title, sum_so_far, "CHIPS 10 ")
        await game.press("x", gap=0)
        game.shows("ROOM 3 MADE", "CHIPS 40 ")


async def test_the_last_hand_says_so_and_running_out_takes_a_spare(at_room):
    async with at_room("bargain", "K 9 8 9") as game:
        for _ in range(game.screen.table.hands_in_try - 1):
            await game.press("space s")
        game.shows("L A S T   H A N D", "You need 5 chips")
        await game.press("space s")
        game.shows("O U T   O F   H A N D S", "Space takes a spare", "1 spare")


async def test_at_level_five_the_meter_waits_for_the_bet(at_room):
    async with at_room("ace", "K 9 K 9", level=5) as game:
        game.hides("%")
        await game.press("space")
        game.shows("%")


async def test_refusals_are_said(at_room):
    async with at_room("ace", "8 9 8 9") as game:
        await game.press("a space r")
        game.shows("There is no surrender in the climb.")
        await game.press("p")
        assert len(game.screen.table.hands) == 1


@pytest.mark.parametrize("size", [(80, 24), (112, 33), (200, 55), (80, 50), (200, 24)])
async def test_a_long_split_with_a_full_rack_shows_at_every_size(at_room, size):
    favours = "open free glimpse net long colour low seven"
    async with at_room(favours, "2 9 2 8  2 2 3 2 A A A 3  3 2 2 2 4 K", size=size, ascii=size[1] == 50) as game:
        await game.press("space p h h h h h s h h h h h")
        game.shows("LOSE -3", "WIN +60", *(FAVOURS[key].name for key in favours.split()))
