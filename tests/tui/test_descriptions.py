"""No description is cut, at the least size of each layout and in larger windows."""

from itertools import product

import pytest

from blackjack_tui.tui.page import TALL, TOWERING, VAST, WIDE
from tests.tui.driver import table

pytestmark = pytest.mark.slow

SIZES = [*product((80, WIDE, VAST), (24, TALL, TOWERING)), (151, 36), (220, 60)]


async def assert_whole_at_every_size(game, selector):
    for size in SIZES:
        await game.pilot.resize_terminal(*size)
        lines = game.lines
        for widget in game.screen.query(selector):
            region = widget.content_region
            shown = " ".join(line[region.x : region.right] for line in lines[region.y : region.bottom])
            assert "".join(shown.split()) == "".join(str(widget.content).split()), f"at {size}:\n{game.text}"


async def test_of_a_game():
    async with table() as game:
        await game.press("g")
        await assert_whole_at_every_size(game, ".about")


async def test_of_the_wordiest_entry_in_train():
    async with table() as game:
        await game.press("t")
        entries = game.screen.entry_list.entries
        game.screen.pick(max(entries, key=lambda entry: len(entry.about) + sum(map(len, entry.facts))).choice)
        await assert_whole_at_every_size(game, "#next, #detail > Static")


@pytest.mark.parametrize(
    ("keys", "selector"),
    [("3 right end", "#explanation, HouseEdge, #when"), ("5 end", "#explanation, RampForecast")],
)
async def test_of_the_wordiest_options(keys, selector):
    async with table() as game:
        await game.press(f"o {keys}")
        await assert_whole_at_every_size(game, selector)
