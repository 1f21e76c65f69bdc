from random import Random

import pytest

from tests.helpers import play_at_random, sit
from tests.tui.driver import table


async def test_an_empty_history_explains_itself():
    async with table() as game:
        await game.press("v")
        for key in "1234p":
            await game.press(key)
            game.shows("No casino rounds yet")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_every_page_by_mouse(size):
    sitting = sit(speed="off")
    play_at_random(sitting, Random(1), 60)
    async with table(sitting=sitting, size=size) as game:
        await game.click_text("Review")
        game.shows("over 60 rounds", "Table", "Play", "such run", "expected", "rounds")
        await game.click_text("Accuracy")
        game.shows("Right plays", "100%")
        await game.click_text("Career")
        game.shows("Best run", "Duel")
        await game.click_text("4 Rounds")
        await game.click_text("Today")
        await game.press("end")
        game.shows("60 of 60", "This week")
        assert len(game.app.screen.rounds._page) < size[1]
        await game.click_text("Leaks")
        game.shows("WHAT COST MOST", "#", "*", "+")
        await game.click_text("Drill my leaks")
        game.shows("What is the play?")


async def test_one_round_is_too_few_to_judge_or_plot():
    async with table("T T T 9") as game:
        await game.press("space s v")
        game.shows("over 1 round", "too few rounds")
        await game.press("2")
        game.shows("too few decisions")
        await game.press("question_mark")
        game.shows("Luck: the rest.")


async def test_a_round_replays_forwards_and_back():
    async with table("T T T 9  TS 6S 3S QH 2D 9C") as game:
        await game.press("space s space h s v 4 f")
        game.shows("1 of 1")
        await game.press("enter")
        game.shows("Round 2", "Better to stand", "Hit -$2.")
        game.hides("2♦", "Q♥")
        await game.press("right right")
        game.shows("2♦", "Q♥", "WIN +$10")
        await game.press("left")
        game.hides("Q♥")
