import pytest

from tests.tui.driver import table


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [("2", "duel"), ("3", "solo"), ("right enter", "duel"), ("left space", "solo"), ("tab down enter", "solo")],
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
        game.shows("1 Casino", "2 Duel", "3 Solo", "elbow.")
        small = game.find("#solo").size
        await game.pilot.resize_terminal(200, 55)
        await game.until(lambda: game.find("#solo").size.height > small.height)
        assert game.find("#solo").size.width > 2 * small.width
