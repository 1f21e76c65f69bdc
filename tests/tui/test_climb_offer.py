"""The favours' pictures, the rack, the tower, and the screen where a favour is chosen."""

from contextlib import asynccontextmanager

import pytest
from textual.geometry import Region
from textual.screen import Screen

from blackjack_tui.modes.climb.climb import Climb, ClimbStage, latest_climb
from blackjack_tui.modes.climb.favours import FAVOURS
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.saved import FinishedTry, SavedClimb
from blackjack_tui.tui.art.canvas import MARK, Canvas
from blackjack_tui.tui.art.look import Colours, Look
from blackjack_tui.tui.climb.favour_cards import draw_favour_card
from blackjack_tui.tui.climb.offer_pictures import WHAT_FAVOURS_ARE
from blackjack_tui.tui.climb.offer_screen import OfferScreen
from blackjack_tui.tui.climb.rack import RackView, draw_rack, favour_tooltip
from blackjack_tui.tui.climb.sprites import SPRITES
from blackjack_tui.tui.climb.tower import draw_tower
from tests.helpers import sit
from tests.tui.driver import table

COLOURLESS = Look(colours=Colours.NONE)


def blank(width, height, look=COLOURLESS):
    return Canvas(width, height, look, look.panel)


def lines_of(canvas):
    return ["".join(row) for row in canvas.chars]


def climb_after(profile, rooms_made, level=1):
    climb = Climb(profile, SavedClimb(Route(7, level)))
    for room in CLIMB_ROOMS[:rooms_made]:
        climb.take(climb.offer[0])
        climb.saved = climb.saved._replace(tries=(*climb.saved.tries, FinishedTry(room.number, room.goal_cents, 4)))
    return climb


@asynccontextmanager
async def offer(rooms_made=0, level=1, **given):
    async with table(**given) as game:
        climb = climb_after(game.session.profile, rooms_made, level)
        await game.app.push_screen(OfferScreen(climb, Screen))
        await game.settle()
        yield game, climb


def test_every_favour_has_pictures_that_fit_and_a_colour_of_its_own():
    assert SPRITES.keys() == FAVOURS.keys()
    assert len({sprite.colour for sprite in SPRITES.values()}) == len(SPRITES)
    for sprite in SPRITES.values():
        for picture, most in ((sprite.small, 8), (sprite.large, 14)):
            (width,) = set(map(len, picture))
            assert max(width, len(picture)) <= most
        lines = sprite.lines.splitlines()
        assert sprite.lines.isascii()
        assert len(lines) <= 4
        assert max(map(len, lines)) <= 8


@pytest.mark.parametrize("size", [(22, 11), (25, 15), (46, 33)])
def test_a_card_has_its_name_and_every_word_of_its_sentence(size):
    for favour in FAVOURS.values():
        canvas = blank(*size)
        draw_favour_card(canvas, Region(0, 0, *size), favour)
        words = " ".join(" ".join(line[1:-1] for line in lines_of(canvas)).split())
        assert f"{favour.name} {favour.words}" in words


@pytest.mark.parametrize("size", [(22, 19), (40, 28), (54, 47)])
def test_the_rack_multiplies_what_is_lit_and_marks_it_without_colour(size):
    favours = tuple(FAVOURS.values())[:8]
    long, seven, bust = FAVOURS["long"], FAVOURS["seven"], FAVOURS["bust"]
    canvas = blank(*size)
    draw_rack(canvas, RackView(favours, frozenset({"long", "seven"}), frozenset({"bust"})))
    lines = lines_of(canvas)
    now = long.times * seven.times
    assert f"×{now} or ×{now * bust.times}" in lines[0]
    for favour in favours:
        y = next(y for y, line in enumerate(lines) if favour.name in line)
        x = lines[y].index(favour.name)
        assert bool(canvas.inks[y][x][2] & MARK) == (favour in (long, seven))
        assert favour.words in favour_tooltip(canvas.hotspot_at(x, y)).plain
        assert any(favour.brief in line for line in lines)


@pytest.mark.parametrize("size", [(80, 3), (30, 8), (30, 16), (35, 34), (48, 53)])
def test_the_tower_marks_the_rooms_made_and_where_a_climb_fell(size):
    climb = climb_after(sit().profile, 3)

    def marks():
        canvas = blank(*size)
        draw_tower(canvas, Region(0, 0, *size), climb)
        return ["".join(lines_of(canvas)).count(mark) for mark in "✓▸✗"]

    assert marks() == [3, 1, 0]
    climb.give_up()
    assert marks() == [3, 0, 1]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 55)])
async def test_the_offer_says_what_the_room_asks(size):
    async with offer(7, level=4, size=size) as (game, climb):
        goal = f"into 200 in {climb.table().hands_in_try} hands"
        game.shows("Room 8 of 8", goal, "$5,000", f"{climb.saved.spares_left or 'No'} spare", "Take one favour")
        game.shows(*(each.name for each in climb.offer), *(twist.label for twist in climb.terms.twists))
        game.hides("%", WHAT_FAVOURS_ARE)


@pytest.mark.slow
@pytest.mark.parametrize(("keys", "place"), [("enter", 0), ("right space", 1), ("left enter", 2), ("2", 1)])
async def test_keys_take_a_favour_and_it_is_saved(keys, place):
    async with offer() as (game, climb):
        game.shows(WHAT_FAVOURS_ARE)
        wanted = climb.offer[place]
        await game.press(keys)
        assert latest_climb(climb.profile).favours == (wanted,)
        assert not isinstance(game.screen, OfferScreen)


@pytest.mark.slow
async def test_a_key_or_click_left_over_from_the_screen_before_takes_nothing():
    async with offer() as (game, climb):
        await game.click_at(40, 10, gap=0.1)
        await game.press("space space space space space space space space", gap=0.1)
        assert climb.stage is ClimbStage.OFFER
        wanted = climb.offer[2]
        await game.click_text(wanted.name)
        assert climb.favours == (wanted,)


@pytest.mark.slow
async def test_the_cards_are_dealt_in_and_escape_takes_none():
    async with offer(speed="quick") as (game, climb):
        await game.until(lambda: game.screen.cards.dealt == 1)
        game.shows(*(each.name for each in climb.offer))
        await game.press("escape")
        assert not isinstance(game.screen, OfferScreen)
        assert climb.stage is ClimbStage.OFFER


@pytest.mark.parametrize("held", range(1, 9))
def test_a_narrow_rack_names_every_favour_and_pictures_up_to_four(held):
    longest_named = sorted(FAVOURS.values(), key=lambda favour: -len(favour.name))[:held]
    canvas = Canvas(22, 19, Look(), "#000000")
    draw_rack(canvas, RackView(tuple(longest_named)))
    text = "\n".join(lines_of(canvas))
    assert all(favour.name in text and favour.brief in text for favour in longest_named)
    assert ("▀" in text) == (held <= 4)


def test_the_strip_keeps_each_rooms_words_apart():
    canvas = blank(80, 3)
    draw_tower(canvas, Region(0, 0, 80, 3), climb_after(sit().profile, 0))
    goals, twists = ([words.strip() for words in line.split("│")] for line in lines_of(canvas)[1:])
    assert goals == [f"goal {room.goal}" for room in CLIMB_ROOMS]
    assert {"no double", "22 pushes", "ties lose"} <= set(twists)
