from contextlib import asynccontextmanager

import pytest

from blackjack_tui.odds.cells import IndexPlay, Indices
from blackjack_tui.tui.indices.index_table import IndexTable
from tests.tui.driver import table

PLAYS = tuple(IndexPlay(f"H{total}", up, 2, "S", "H", 0.0001) for total in (16, 15, 14) for up in "TA98765432")


@pytest.fixture(autouse=True)
def quick_indices(monkeypatch):
    monkeypatch.setattr("blackjack_tui.odds.indices.compute_indices", lambda rules, tags, progress: Indices(3, PLAYS))


@asynccontextmanager
async def index_list(**given):
    async with table(**given) as game:
        await game.app.run_action("indices")
        await game.settle()
        yield game


async def test_how_many_to_learn():
    async with index_list() as game:
        game.shows("20 of 30", "The most valuable come first")
        await game.press("left left right")
        await game.click("#fewer", "#fewer", "#more")
        await game.click("#more", button=3)
        assert game.sitting.options.indices_learned == 18
        assert sum(play.learned for play in game.find(IndexTable).plays) == 19  # with insurance
        game.shows("18 of 30")


async def test_the_arrows_change_an_index_and_space_does_not():
    async with index_list() as game:
        await game.press("down down space enter")
        game.shows("Computed: +2. It gains 1.00 bets")
        assert game.sitting.options.own_indices == {}
        await game.press("right right")
        game.shows("+4 (yours)")
        assert game.sitting.options.own_indices == {"hi-lo": {"H16 T S/H": 4}}
        await game.press("left left up up left")
        game.hides("yours")
        game.shows("19 of 30")
        assert game.sitting.options.own_indices == {"hi-lo": {}}


async def test_the_list_scrolls_and_its_arrows_take_the_left_button():
    async with index_list() as game:
        game.hides("hard 14 v 2")
        await game.press("tab end")
        y = next(y for y, line in enumerate(game.lines) if "hard 14 v 2" in line)
        await game.click_at(game.lines[y].index("◂"), y, button=3)
        await game.click_at(game.lines[y].index("◂"), y)
        assert game.sitting.options.own_indices == {"hi-lo": {"H14 2 S/H": 1}}


async def test_an_unbalanced_system_has_no_indices():
    async with index_list(system="ko") as game:
        await game.press("tab right down")
        game.shows("KO is unbalanced")
        game.hides("How many")
