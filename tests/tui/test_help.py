import sys

import pytest

from tests.tui.driver import table

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("rules", "hands"), [("reno", "two"), ("strip", "three")])
async def test_the_keys_are_true_of_this_table(rules, hands):
    async with table(rules=rules) as game:
        await game.press("question_mark 3")
        game.shows(f"up to {hands} hands", "Undo", "right-click", "Ctrl+P")
        assert ("Ctrl+Z" in game.text) == (sys.platform != "win32")  # Windows cannot suspend a program


async def test_the_words_and_the_examples_follow_the_rules():
    async with table(rules="european H17 6:5", size=(200, 55)) as game:
        await game.press("question_mark")
        game.shows("pays 6 to 5", "Only on hard 9 to 11", "takes only one", "Not offered")
        await game.press("tab")
        game.shows("Her soft 17", "you may not double", "no surrender here")


async def test_a_larger_window_shows_more_hands():
    async with table() as game:
        await game.press("question_mark")
        game.shows("Blackjack", "Soft 17", "A pair")
        game.hides("Hard 17")
        await game.pilot.resize_terminal(200, 55)
        await game.until(lambda: "Hard 17" in game.text)


async def test_it_scrolls_and_turns():
    async with table() as game:
        await game.press("question_mark end")
        await game.until(lambda: "ten-value" in game.text)
        await game.press("left")
        game.shows("Ctrl+P")
        await game.click_at(game.lines[0].index("This table"), 0, button=3)
        game.shows("Ctrl+P")
        await game.click_text("This table")
        game.shows("Decks in the shoe")
        await game.press("question_mark")
        game.shows("Place your bet")


async def test_company_and_side_bets_are_explained_only_where_there_are_some():
    async with table(size=(200, 55)) as game:
        await game.press("question_mark 2")
        game.shows("to yourself")
        game.hides("25 to 1")
        await game.press("3")
        game.hides("Sit a round out", "circles")
    async with table(rules="reno PITCH", others=1, side_bets=True, size=(200, 55)) as game:
        await game.press("question_mark 2")
        game.shows("1 other player", "on 1 hand", "stay face down", "25 to 1", "47.1%")
        await game.press("end")
        await game.until(lambda: "100 to 1" in game.text and "18.2%" in game.text)
        await game.press("3")
        game.shows("Sit a round out", "circles")
        game.hides("more hands or fewer")


@pytest.mark.parametrize(("way_in", "bets"), [("g t enter space", True), ("g d left enter", False)])
async def test_away_from_home_it_tells_of_that_table_and_is_no_way_to_the_chart(way_in, bets):
    async with table(rules="european", size=(200, 55)) as game:
        await game.press(way_in)
        away = game.screen
        await game.press("question_mark")
        game.hides("Ask for the best play", "Commands")
        await game.press("2")
        game.shows(f"these rules as {away.session.casino.rules}.", "your bankroll does not change")
        game.hides("options", "practice game")
        assert ("% of the shoe" in game.text) == bets
        await game.press("3 ctrl+p")
        game.shows("Leave this table")
        game.hides("chart", "Train")
        assert ("Type a bet" in game.text) == bets
        await game.press("escape")
        assert game.screen is away
