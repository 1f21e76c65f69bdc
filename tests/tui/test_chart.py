import pytest
from rich.color import Color, ColorSystem

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import ROWS, UPS, Situation
from blackjack_tui.tui.art.chart import PLAY_COLOURS
from blackjack_tui.tui.chart.grid import STAGES, ChartGrid
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def test_the_chart_marks_the_hand_and_shows_a_cells_values():
    async with table("T T 6 9") as game:
        await game.press("space b")
        game.shows("●Rh", "hard 16 v 10: surrender", "-$5.00")
        await game.press("right right")
        game.shows("5,5 v 2: double", "+$3.73")
        await game.click_text("Ds")
        game.shows("soft 18 v 3: double")
        await game.click_text("Rh", "#strategy ChartGrid")
        game.shows("hard 16 v 9: surrender")


async def test_both_pages_share_the_cursor():
    async with table() as game:
        await game.press("b up tab")
        game.shows("hard 15 v 10: new", "0 mastered", "340 new")
        await game.press("2 left")
        await game.click_text("1 Strategy")
        await game.press("left")
        game.shows("hard 15 v 8: hit")


async def test_the_chart_follows_the_rules():
    async with table() as game:
        await game.press("b")
        game.shows("hard 16 v 10: surrender")
        game.app.choose_rules(Rules.parse("6D S17 NS"))
        await game.settle()
        game.shows("hard 16 v 10: hit")


@pytest.mark.parametrize(("size", "cells_each"), [((80, 24), 3), ((120, 36), 5), ((200, 55), 18)])
async def test_every_cell_shows_and_grows_with_the_window(size, cells_each):
    async with table(size=size) as game:
        await game.press("b")
        canvas = game.find(ChartGrid).canvas
        parts = [canvas.hotspot_at(x, y) for x in range(canvas.width) for y in range(canvas.height)]
        assert {parts.count(Situation(row, up)) for row in ROWS for up in UPS} == {cells_each}
        game.shows("A,A", "Surrender", "on a $10 bet", "Dh double, or else hit")


@pytest.mark.parametrize("colours", [PLAY_COLOURS.values(), [colour for _, colour in STAGES.values()]])
def test_the_charts_colours_stay_apart_when_there_are_only_16(colours):
    assert len({Color.parse(colour).downgrade(ColorSystem.STANDARD).number for colour in colours}) == len(colours)


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_house_rules_add_marks_notes_and_when_to_rescue(size):
    async with table("K 2 5 9", rules="spanish", size=size) as game:
        await game.press("space b")
        game.shows("hard 15 v 2: stand", "But hit with 4+ cards", "Rescue up to 16 v 8-A")
        await game.press("down down down")
        game.shows("4+ cards  $ bonus", "Spanish 21")
        game.shows(*(("S& S& S& S6 S6", "& several") if size == (80, 24) else ("S4$  S5$  S5$",)))
        game.hides("…")
        await game.press("question_mark")
        game.shows("A mark says")


async def test_the_values_say_which_plays_are_free():
    async with table("5 6 5 9", rules="free-bet") as game:
        await game.press("space b")
        game.shows("5,5 v 6", "Free double +$", "Free split")
        game.hides("R surrender")
