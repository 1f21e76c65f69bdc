import pytest

from blackjack_tui.tui.dialogs.screens import Confirm, Notice
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def ask(game, dialog):
    answers = []
    await game.app.push_screen(dialog, answers.append)
    await game.settle()
    return answers


@pytest.mark.parametrize("key", ["space", "enter", "escape"])
async def test_a_notice_closes_and_the_key_goes_no_further(key):
    async with table() as game:
        await ask(game, Notice("Kept as [/]old"))
        game.shows("Kept as [/]old", "Enter OK")
        await game.press(key)
        game.hides("Kept as")
        game.shows("Place your bet")


async def test_space_closes_a_notice_whose_button_has_the_focus():
    async with table() as game:
        answers = await ask(game, Notice("News"))
        await game.press("tab space")
        assert answers == [None]


async def test_a_long_notice_scrolls_and_keeps_its_button():
    async with table() as game:
        await ask(game, Notice("\n".join(f"Line {number}" for number in range(40))))
        await game.press("end")
        await game.until(lambda: "Line 39" in game.text)
        game.shows("Enter OK")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("y", [True]),
        ("n", [False]),
        ("escape", [False]),
        ("enter space", []),
        ("tab enter", [True]),
        ("right space", [False]),
    ],
)
async def test_a_question_is_answered_by_key(keys, expected):
    async with table() as game:
        answers = await ask(game, Confirm("Sure?", "Go on", "Stay"))
        await game.press(keys)
        assert answers == expected


async def test_only_the_left_button_answers():
    async with table() as game:
        answers = await ask(game, Confirm("Sure?", "Go on", "Stay"))
        game.shows("Y Go on", "N Stay")
        await game.click("#yes", button=3)
        assert answers == []
        await game.click("#no")
        assert answers == [False]


async def test_a_buy_in_takes_an_amount():
    async with table(bankroll=0) as game:
        await game.press("e enter 4 enter")
        game.shows("A buy-in is from $5, the minimum bet, to")
        await game.press("backspace 2 full_stop 5 k y")
        assert game.session.casino.bankroll_cents == 2500_00
        game.shows("$2,500", "Place your bet")
