import pytest

from tests.tui.driver import table

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        ("2", "duel"),
        ("3", "solo"),
        ("down right enter", "duel"),
        ("down left space", "solo"),
        ("down tab enter", "duel"),
    ],
)
async def test_a_game_is_chosen_by_key(keys, chosen):
    async with table() as game:
        await game.press(f"g {keys}")
        assert game.app.game == chosen
        await game.press("g")
        assert game.screen.focused.id == chosen


async def test_only_the_left_button_chooses():
    async with table() as game:
        await game.press("g")
        await game.click("#duel", button=3)
        assert game.app.game == "casino"
        await game.click("#duel")
        game.shows("ALWAYS 11")


async def test_the_cards_grow_with_the_window():
    async with table() as game:
        await game.press("g")
        game.shows(
            "1 Casino",
            "2 Duel",
            "3 Solo",
            "a coach.",
            "j The tour",
            "★ 0 of 24",
            "z The daily twenty",
            "f A first hand",
        )
        small = game.find("#solo").size
        await game.pilot.resize_terminal(200, 55)
        await game.until(lambda: game.find("#solo").size.height > small.height)
        assert game.find("#solo").size.width > 2 * small.width


@pytest.mark.parametrize(
    ("card", "keys", "heading"), [("#tour", "t", "The tour"), ("#daily", "up right enter", "The daily twenty")]
)
async def test_the_front_page_leads_to_the_tour_and_the_daily_twenty(card, keys, heading):
    async with table() as game:
        await game.press(f"g {keys}")
        assert heading in game.lines[0]
        await game.press("escape")
        await game.click(card)
        assert heading in game.lines[0]


async def test_the_palette_is_no_crib_at_a_table_with_a_goal():
    async with table() as game:
        await game.press("g d left space space ctrl+p")
        game.shows("round 1 of 20")
        game.hides("Commands", "for commands")
