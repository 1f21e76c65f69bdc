import subprocess
import sys

import pytest

from blackjack_tui.engine.money import dollars
from blackjack_tui.modes.climb.climb import begin_climb, latest_climb, shelf_of
from blackjack_tui.modes.climb.favours import FAVOURS, PRIZE_FAVOURS, STARTING_FAVOURS
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.saved import CLIMB, SHELF, BestHand, FinishedTry, SavedClimb, Shelf
from blackjack_tui.modes.climb.words import share_line
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.storage.database import Database
from blackjack_tui.tui.climb.flow import screen_for
from blackjack_tui.tui.climb.shelf import ShelfGrid, describe_favour
from tests.helpers import sit, sit_with
from tests.tui.driver import table

slow = pytest.mark.slow


def ended_climb(rooms_made, level=1):
    made = [FinishedTry(room.number, room.goal_cents + 4500, 5) for room in CLIMB_ROOMS[:rooms_made]]
    failed = [FinishedTry(rooms_made + 1, 0, 4)] * 3 if rooms_made < 8 else []
    keys = tuple(favour.key for favour in STARTING_FAVOURS[: min(8, rooms_made + 1)])
    best = BestHand(1, tuple(parse_cards("7H AS 3D KC")), ("twenty-one", "long", "seven"), 150_000)
    prizes = tuple(favour.key for favour in PRIZE_FAVOURS[: sum(rooms_made >= room for room in (3, 6, 8))])
    return SavedClimb(Route(987_654, level, 12), False, keys, (*made, *failed), (), best, prizes)


def after(*climbs, **options):
    """A session of a player whose climbs these were."""
    session = sit(speed="off", **options)
    shelf = Shelf(found=climbs[-1].favours, won=len(climbs[-1].prizes))
    for climb in climbs:
        shelf = shelf.with_ended(climb)
    SHELF.save(session.profile.database, shelf)
    CLIMB.save(session.profile.database, climbs[-1])
    return session


def front(game):
    return type(game.screen).__name__


async def show_the_end(game):
    await game.press("g c")
    await game.app.push_screen(screen_for(latest_climb(game.session.profile)))
    await game.settle()


def test_a_favour_gives_nothing_away_until_it_is_found():
    shelf = Shelf(found=("ace",), won=1)
    assert describe_favour(FAVOURS["ace"], shelf) == ("Ace High", FAVOURS["ace"].words)
    assert describe_favour(FAVOURS["seven"], shelf)[0] == "Not yet found"
    assert describe_favour(PRIZE_FAVOURS[0], shelf)[0] == PRIZE_FAVOURS[0].name
    assert describe_favour(PRIZE_FAVOURS[1], shelf) == ("The next prize", "Reach the goal in room 3, 6 or 8 to win it.")
    assert describe_favour(PRIZE_FAVOURS[3], shelf)[0] == "3 prizes away"


def test_the_shelf_always_has_room_for_every_picture():
    for width in range(80, 220, 3):
        for height in range(12, 50):
            grid = ShelfGrid.fitting(width, height)
            assert grid.tile[0] >= 8
            assert grid.tile[1] >= 4
            assert grid.columns * (height // grid.tall) >= len(FAVOURS)


@slow
def test_the_ordinary_table_imports_none_of_the_climb():
    code = "import sys, blackjack_tui.tui.launch; print([name for name in sys.modules if '.climb' in name])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"


@slow
async def test_a_new_player_goes_straight_to_the_offer_and_back_by_the_lobby():
    async with table() as game:
        await game.press("g")
        game.shows("i The climb", "new")
        await game.press("c")
        assert front(game) == "OfferScreen"
        route = latest_climb(game.session.profile).route
        await game.press("escape")
        game.shows("Room 1 of 8", "0 of 26 favours found")
        await game.press("escape")
        game.shows("room 1 of 8")
        await game.click("#climb")
        assert front(game) == "OfferScreen"
        assert latest_climb(game.session.profile).route == route


@slow
async def test_only_an_open_level_can_be_started():
    async with table(session=after(ended_climb(8))) as game:
        await game.press("g c 3 enter")
        game.shows("Locked: reach the top of level 2", dollars(ended_climb(8).score_cents))
        await game.click_text("  2  ", "LevelPicker")
        game.shows("Only one spare try")
        await game.click("#climb")
        assert front(game) == "OfferScreen"
        assert latest_climb(game.session.profile).route.level_number == 2


@slow
async def test_giving_up_asks_first():
    async with table() as game:
        await game.press("g c escape x n")
        assert not latest_climb(game.session.profile).saved.ended
        await game.press("x y")
        assert front(game) == "ClimbEndScreen"
        assert shelf_of(game.session.profile).climbs == 1


@slow
async def test_a_friends_climb_is_practice_and_can_be_taken_up_again():
    async with table(session=after(ended_climb(2))) as game:
        profile = game.session.profile
        await game.press("g c f z enter")
        assert front(game) == "AskRoute"
        game.screen.entry.value = share_line(ended_climb(5, level=3))
        await game.press("enter")
        assert latest_climb(profile, practice=True).route == Route(987_654, 3, 12)
        await game.press("escape p")
        assert front(game) == "OfferScreen"
        assert latest_climb(profile).saved == ended_climb(2)


@slow
async def test_the_command_line_opens_a_numbered_climb():
    session = sit_with(Setup(seed=77, climb=True, climb_level=2, climb_won=3), Database())
    async with table(session=session) as game:
        assert front(game) == "OfferScreen"
        assert latest_climb(session.profile, practice=True).route == Route(77, 2, 3)


@slow
async def test_the_shelf_explains_what_is_chosen():
    async with table(session=after(ended_climb(2))) as game:
        await game.press("g c left")
        game.shows("Bullseye: A win with any 21")
        await game.press("down down")
        game.shows("prizes away")
        await game.click_text("room 3", "BestClimbs")
        game.shows("Climb 987654: The Natural, Bullseye, Old Score")


@slow
async def test_the_top_shows_all_that_it_won_and_a_whole_line_to_copy():
    climb = ended_climb(8, level=2)
    async with table(session=after(climb)) as game:
        await show_the_end(game)
        game.shows(*share_line(climb).split(" | "), "Level 3 is open", "Devil's Due", "won 1,500 chips")
        await game.press("c")
        assert game.app.clipboard == share_line(climb)
        await game.press("n")
        assert latest_climb(game.session.profile).route.level_number == 3


@slow
async def test_a_held_key_does_not_start_another_climb():
    async with table(session=after(ended_climb(4))) as game:
        await show_the_end(game)
        await game.press("space " * 12, gap=0.15)
        assert front(game) == "ClimbEndScreen"
        await game.press("space")
        assert front(game) == "OfferScreen"
        await game.press("escape")
        assert front(game) == "LobbyScreen"


@slow
async def test_a_climb_under_way_is_shown_with_its_level():
    session = after(ended_climb(8))
    begin_climb(session.profile, 2)
    async with table(session=session) as game:
        await game.press("g c escape")
        game.shows("Level 2 · $0 banked · 1 spare", "Give up")
