from tests.tui.driver import table


async def test_the_chart_marks_the_hand_and_shows_a_cells_values():
    async with table("T T 6 9") as game:
        await game.press("space b")
        game.shows("●Rh", "hard 16 v 10: surrender", "-$5.00")
        await game.press("right right")
        game.shows("5,5 v 2: double", "+$3.73")
        await game.click_text("Ds")
        game.shows("soft 18 v 3: double")
