from contextlib import asynccontextmanager

import pytest

from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import WHOLE_COUNTS, Departure, IndexPlay, Indices
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.tui.indices.index_table import IndexTable
from blackjack_tui.tui.page import OptionsChanged
from tests.tui.driver import table

pytestmark = pytest.mark.slow

PLAYS = tuple(IndexPlay(f"H{total}", up, 2, "S", "H", 0.0001) for total in (16, 15, 14) for up in "TA98765432")


@pytest.fixture(autouse=True)
def quick_indices(monkeypatch):
    monkeypatch.setattr("blackjack_tui.odds.indices.compute_indices", lambda rules, system, progress: Indices(3, PLAYS))


@asynccontextmanager
async def index_list(**given):
    async with table(**given) as game:
        await game.app.action_open("indices")
        await game.settle()
        yield game


def choice(game):
    return game.session.options.index_choice(game.session.profile.rules, game.session.options.counting)


def ticked(game):
    return {play.name: play.in_use for play in game.find(IndexTable).plays if play.learned}


async def test_how_many_to_learn():
    async with index_list() as game:
        game.shows("20 of 30", "The most valuable at a flat bet")
        await game.press("left left right")
        for arrow in "◂◂▸":
            await game.click_text(arrow, "HowMany")
        right, y = game.find("Stepper").region.top_right
        await game.click_at(right - 2, y, button=3)
        assert choice(game).best == 18
        assert sum(play.learned for play in game.find(IndexTable).plays) == 19  # with insurance
        game.shows("18 of 30")


async def test_the_arrows_change_an_index():
    async with index_list() as game:
        await game.press("down down enter")
        game.shows("Computed: +2. It gains 1.00 flat bets")
        assert choice(game).own == {}
        await game.press("right right")
        game.shows("+4 (yours)")
        assert choice(game).own == {"H16 T S/H": 4}
        await game.press("left left up up left")
        game.hides("yours")
        game.shows("19 of 30")
        assert choice(game).own == {}


async def test_the_list_scrolls_and_its_arrows_take_the_left_button():
    async with index_list() as game:
        game.hides("hard 14 v 2")
        await game.press("tab end")
        y = next(y for y, line in enumerate(game.lines) if "hard 14 v 2" in line)
        await game.click_at(game.lines[y].index("◂"), y, button=3)
        await game.click_at(game.lines[y].index("◂"), y)
        assert choice(game).own == {"H14 2 S/H": 1}


async def test_an_unbalanced_system_lists_running_counts():
    async with index_list(system="ko") as game:
        game.shows("KO, running counts", "How many")
        game.hides("Illustrious")


async def test_space_or_a_click_unticks_a_play_and_ticks_it_again():
    async with index_list() as game:
        before = ticked(game)
        await game.press("down space down space")
        assert before.keys() - ticked(game).keys() == {"H16 T S/H"}
        game.shows("19 of 30")
        game.hides("✓ The best")
        y = next(y for y, line in enumerate(game.lines) if "hard 16 v 10" in line)
        await game.click_at(game.lines[y].index("·"), y, button=3)
        await game.click_at(game.lines[y].index("·"), y)
        assert ticked(game) == before


async def test_sets_are_picked_by_button_or_key():
    async with index_list() as game:
        await game.click("#illustrious")
        assert ticked(game) == {"insurance": 3, "H16 T S/H": 2, "H16 9 S/H": 2, "H15 T S/H": 2}
        await game.press("p")
        game.shows("✓ As published", "Don Schlesinger", "21 of 48")
        assert ticked(game).items() >= {"H16 T S/H": 0, "PT 6 P/S": 4, "H15 A R/H": 1}.items()
        await game.press("tab end")
        game.shows("Published: +1. None was computed")
        await game.press("b")
        game.shows("✓ The best", "21 of 30")
        assert set(ticked(game).values()) == {2, 3}


async def test_the_published_plays_are_for_hi_lo_alone():
    async with index_list(system="zen") as game:
        game.hides("Illustrious")
        await game.press("f p")
        game.shows("✓ The best", "20 of 30")


async def test_the_published_numbers_are_not_offered_in_another_game():
    async with index_list(rules="6D H17") as game:
        game.hides("As published")
        await game.press("f p")
        game.shows("✓ Illustrious 18")
        assert set(ticked(game).values()) == {2, 3}


async def test_a_change_leaves_other_tables_as_they_were():
    async with index_list(chosen_indices={"hi-lo": IndexChoice(best=5, own={"H16 T S/H": 7})}) as game:
        before = ticked(game)
        await game.press("right down down right")
        game.shows("6 of 30", "+8 (yours)")
        game.session.profile.choose(rules=Rules.parse("2D"))
        game.screen.post_message(OptionsChanged())
        await game.until(lambda: "5 of 30" in game.text)
        assert ticked(game) == before


@pytest.mark.parametrize(("size", "when"), [((80, 24), "3+ cards"), ((120, 36), "3+ cards, or no surrender")])
async def test_the_list_says_when_an_index_applies(size, when):
    async with index_list(size=size) as game:
        assert any("hard 16 v 10" in line and when in line for line in game.lines)
        await game.press("down down")
        game.shows("For 3+ cards, or no surrender.")


async def test_the_plays_can_be_ranked_and_ticked_by_the_ramp(monkeypatch):
    def at_five(gain):
        return Departure(True, tuple(gain * (count == 5) for count in WHOLE_COUNTS))

    gains = at_five(0.001), {play: at_five(place / 100_000) for place, play in enumerate(PLAYS)}
    monkeypatch.setattr("blackjack_tui.odds.indices.compute_departures", lambda rules, system, progress: gains)
    async with index_list(chosen_indices={"hi-lo": IndexChoice(best=2)}) as game:
        game.shows("Drill", "new")
        await game.press("r")
        await game.until(lambda: "$8.00" in game.text)  # 100 rounds, at 8 units of $10
        assert choice(game).best == 2
        await game.press("b right right left")
        assert choice(game).ticked == ("H14 2 S/H", "H14 3 S/H", "H14 4 S/H")
        game.shows("✓ The best", "$2.32")
        await game.press("r")
        await game.until(lambda: "Drill" in game.text)
        game.hides("✓ The best")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
@pytest.mark.parametrize(("standard", "at_first"), [("basic", False), ("indices", True)])
async def test_the_chart_marks_a_counters_indices(size, standard, at_first):
    async with table(size=size, standard=Standard(standard)) as game:
        await game.press("b")
        for marked in (at_first, not at_first):
            await game.settle()
            (game.shows if marked else game.hides)("* 3+ cards: stand from +2, else hit", "S*")
            await game.press("i")
