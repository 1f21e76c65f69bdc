"""The tour's map and a stop's summary, by key and by mouse."""

import re
from contextlib import asynccontextmanager
from itertools import pairwise
from threading import Event

import pytest
from textual import events

from blackjack_tui.engine.actions import Action
from blackjack_tui.modes.tour.lesson import solved_rows
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stars import StarProgress
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.modes.tour.summary import StopSummary
from blackjack_tui.profile.options import Decor
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.decor import ROOMS
from blackjack_tui.tui.art.look import Colours, Look
from blackjack_tui.tui.art.tour_map import MapStop, draw_map
from blackjack_tui.tui.art.tour_plan import TourPlan
from blackjack_tui.tui.table.screen import TableScreen
from blackjack_tui.tui.themes import look_of
from blackjack_tui.tui.tour.details import how_to_open
from blackjack_tui.tui.tour.screen import TourScreen
from blackjack_tui.tui.tour.summary import SummaryScreen
from tests.tui.driver import table

pytestmark = pytest.mark.slow

KITCHEN, CLUB = STOPS[:2]


def win(game, *stars):
    for stop, count in zip(STOPS, stars, strict=False):
        Tour(game.session.profile).record(stop, [place < count for place in range(3)])


@asynccontextmanager
async def tour_map(*stars, **given):
    async with table(**given) as game:
        win(game, *stars)
        await game.app.push_screen(TourScreen(game.session.profile))
        await game.settle()
        yield game


async def finish_kitchen(game, stars, mistakes=()):
    win(game, stars)
    standings = (StarProgress(star.words, "8/8", n < stars, n >= stars) for n, star in enumerate(KITCHEN.stars))
    opened = CLUB if stars else None
    summary = StopSummary(KITCHEN, tuple(standings), -7_00, 19, 21, mistakes, "Luck evens out.", opened, stars > 1)
    await game.app.push_screen(SummaryScreen(game.session.profile, summary))
    await game.settle()


def words_in(game, selector):
    region = game.find(selector).region
    return " ".join(" ".join(line[region.x : region.right] for line in game.lines[region.y : region.bottom]).split())


@pytest.mark.parametrize("size", [(80, 24), (112, 33), (150, 33), (200, 55)])
async def test_all_of_each_stop_can_be_read(size):
    async with tour_map(size=size) as game:
        game.shows(*(f"{number} {stop.title}" for number, stop in enumerate(STOPS, 1)))
        for number, stop in enumerate(STOPS, 1):
            await game.press(str(number))
            manner = f" {stop.manner}" if size == (200, 55) else ""
            assert words_in(game, "#story") == f"{stop.lesson}{manner}"
            rows = solved_rows(stop, game.session.profile.calculator)
            cells = "".join(row.label + "".join(cell.text for cell in row.cells) for row in rows)
            assert cells in re.sub(r"[][ ▀]", "", words_in(game, "LessonGrid"))
            assert words_in(game, "LessonGrid").endswith(("the dealer's card", "stops 1 to 4"))
            game.shows(stop.teaches, "Enter Play" if number == 1 else how_to_open(stop))
            game.shows(
                f"{stop.rules.decks} decks · {stop.limits}",
                str(stop.limits),
                *(star.words for star in stop.stars),
                "felt and card back",
            )
            game.shows("with arranged cards" if stop.arranged else "an honest shoe")


async def test_the_map_opens_and_answers_before_any_chart_is_solved(monkeypatch):
    async with table() as game:
        calculator = game.session.profile.calculator
        solve, may_solve = calculator.chart_codes, Event()
        monkeypatch.setattr(calculator, "chart_codes", lambda *given: may_solve.wait(60) and solve(*given))
        await game.app.push_screen(TourScreen(game.session.profile))
        await game.pilot.press("2")
        await game.until(lambda: "13-14  ·  ·" in game.text)
        may_solve.set()
        await game.settle()
        game.shows("13-14  H  H  H  D  D  H")


async def test_arrows_move_as_the_map_looks_and_a_closed_stop_stays_closed():
    async with tour_map(3, 1) as game:
        assert game.screen.stop is STOPS[2]
        game.shows("★ 4 of 24", "★★★", "★☆☆", "☆☆☆ next")
        for key, place in ("right", 3), ("right", 3), ("down", 4), ("left", 5), ("up", 2), ("tab", 3), ("enter", 3):
            await game.press(key)
            assert game.screen.stop is STOPS[place]
        game.shows("First win 1 star at the Riverboat")


async def test_a_visit_is_resumed_or_started_afresh():
    async with tour_map() as game:
        await game.press("enter space")
        assert isinstance(game.screen, TableScreen)
        await game.app.pop_screen()
        await game.settle()
        game.shows("Resume round 1", "a Start afresh")
        await game.press("enter")
        assert game.screen.session.casino.legal
        await game.press("escape a n")
        assert Tour(game.session.profile).under_way(KITCHEN)
        await game.click("#afresh")
        await game.press("y")
        assert not game.screen.session.casino.round


async def test_the_mouse_picks_out_a_stop_chooses_it_and_plays():
    async with tour_map(1) as game:
        await game.mouse(events.MouseMove, 50, 3)
        assert game.screen.map.hovered == 2
        await game.click_text("1 Kitchen Table")
        game.shows(KITCHEN.teaches)
        await game.click("#play")
        assert game.screen.mode.stop is KITCHEN


@pytest.mark.parametrize("colours", Colours)
@pytest.mark.parametrize("size", [(80, 12), (120, 22), (100, 50), (200, 40)])
def test_a_ninth_stop_finds_a_place_on_the_map(size, colours):
    places = tuple(MapStop(decor, "Inn", (True, False, False), n < 5) for n, decor in enumerate([*ROOMS, Decor("inn")]))
    canvas = Canvas(*size, Look(colours=colours), "#000000")
    draw_map(canvas, places, 0, None)
    for place in range(len(places)):
        ((y, line),) = ((y, line) for y, line in enumerate(map("".join, canvas.chars)) if f"{place + 1} Inn" in line)
        assert canvas.hotspot_at(line.index(f"{place + 1} Inn"), y) == place


async def test_the_summary_outlasts_the_tables_keys_and_leads_on():
    async with tour_map() as game:
        await finish_kitchen(game, 2, ("Hard 16 v 10: hit, do not stand",))
        await game.press("space space enter h s d p r y n")
        game.shows("T W O   S T A R S", "19 of 21 plays right", "-$7", "Luck evens out.", "Hard 16 v 10")
        game.shows("The Social Club is open", "You have won this felt")
        await game.press("f")
        assert (game.session.options.felt, game.session.options.card_back) == (Decor.KITCHEN, Decor.KITCHEN)
        game.shows("Free play has this felt")
        await game.press("t")
        assert game.screen.stop is CLUB
        game.shows("★ 2 of 24", "Enter Play")
        assert look_of(game.app).dealer == ROOMS[Decor.KITCHEN].dealer


async def test_the_smallest_summary_shows_the_lesson_and_the_prize_beside_all_its_words():
    async with tour_map(size=(80, 24)) as game:
        await finish_kitchen(game, 2, ("Hard 16 v 10: hit, do not stand",) * 3)
        game.shows("13-16  S  S  S  S  S  H", "H hit", "card back.  ▞▞")
        assert words_in(game, "#lesson") == KITCHEN.lesson
        assert game.find("VerticalScroll").max_scroll_y == 0


@pytest.mark.parametrize("size", [(80, 13), (120, 22), (200, 40)])
def test_the_road_has_no_gap(size):
    plan = TourPlan.fitting(*size, len(STOPS))
    road = [point for place in range(len(STOPS) - 1) for point in plan.road(place)]
    assert all(abs(one.x - other.x) <= 1 and abs(one.y - other.y) <= 1 for one, other in pairwise(road))


async def test_a_stop_played_to_its_end_gives_way_to_its_summary():
    async with tour_map() as game:
        await game.press("enter")
        casino = game.screen.session.casino
        for _ in range(KITCHEN.rounds):
            await game.press("space")
            while casino.legal:
                await game.press("s" if Action.STAND in casino.legal else "n")
        await game.press("space space")
        assert isinstance(game.screen, SummaryScreen)
        game.shows("do not stand")
        await game.click("#map")
        game.hides("Resume")
        game.shows(KITCHEN.teaches, "Enter Play")


async def test_without_a_star_the_way_on_is_to_try_again():
    async with tour_map() as game:
        await finish_kitchen(game, 0)
        await game.press("t f")
        game.shows("First win 1 star at the Kitchen Table")
        assert game.session.options.felt is Decor.THEME
        await game.click("#again")
        await game.until(lambda: isinstance(game.screen, TableScreen))
        assert game.screen.mode.stop is KITCHEN


async def test_options_offer_only_the_decor_that_is_won():
    async with table() as game:
        win(game, 1, 2)
        await game.press("o end right up right")
        game.shows("7 to go")
        assert (game.session.options.felt, game.session.options.card_back) == (Decor.CLUB, Decor.CLUB)
        assert look_of(game.app).dealer == ROOMS[Decor.CLUB].dealer
        await game.press("right")
        assert game.session.options.felt is Decor.THEME
