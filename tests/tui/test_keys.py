import pytest
from textual.events import Key, MouseDown, MouseUp

from blackjack_tui.engine.rules import Rules
from tests.helpers import last_round
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def send(game, key, character=None):
    game.time += 1
    game.app.post_message(Key(key, character))
    await game.settle()


@pytest.mark.parametrize("key", ["alt+d", "ctrl+d", "super+d", "alt+shift+d"])
async def test_only_the_plain_key_plays(key):
    async with table("6 6 5 9") as game:
        await game.press("space")
        await send(game, key, "d")
        assert game.session.casino.round.actions == []
        await send(game, "shift+d")
        assert game.session.casino.round.actions == ["double"]


@pytest.mark.parametrize("key", ["left_shift", "right_alt", "left_control", "caps_lock", "iso_level3_shift"])
async def test_a_bare_modifier_does_not_finish_an_animation(key):
    async with table("TS 6 9S Q", speed="quick") as game:
        await game.press("space", gap=0)
        game.app.post_message(Key(key, None))
        await game.settle()
        game.hides("10♠")


async def test_the_keypad_acts_as_its_twins():
    async with table() as game:
        for key in ("add", "add", "subtract", "7", "decimal", "5", "ctrl+j"):
            await send(game, key)
        assert game.session.bets_cents == [10_00, 7_00]


@pytest.mark.parametrize("game_name", ["casino", "duel"])
async def test_a_key_that_does_not_play_gets_a_hint(game_name):
    async with table("T 9 6 9", game=game_name) as game:
        await game.press("space")
        await send(game, "р", "р")
        game.shows("keyboard layout")
        for key in ("enter", "tab", "up"):
            await game.press(key)
            game.shows("h to hit, s to stand")


async def test_keys_typed_ahead_of_a_screen_never_reach_the_table():
    async with table() as game:
        for key in ("question_mark", "2", "enter"):
            game.app.post_message(Key(key, None))
        await game.settle()
        assert game.session.recorder.rounds_dealt == 0


@pytest.mark.parametrize("keys", ["space", "o", "v", "t", "b", "question_mark", "ctrl+p"])
async def test_a_tiny_window_is_covered_and_takes_no_keys(keys):
    async with table("T 9 6 9") as game:
        await game.press(keys)
        screen = game.screen
        for size in (1, 1), (2, 24), (80, 2):
            await game.pilot.resize_terminal(*size)
            await game.press("s escape")
        await game.pilot.resize_terminal(80, 24)
        await game.settle()
        assert game.screen is screen and not last_round(game.session)


async def command(game, words):
    await game.press("ctrl+p")
    await game.pilot.press(*words)
    await game.until(lambda: game.find("CommandList").highlighted is not None and words.split()[-1] in game.text)
    await game.settle()
    await game.press("enter")


async def test_the_palette_reaches_themes_presets_and_screens():
    async with table() as game:
        await command(game, "Theme: Velvet")
        await command(game, "Rules: Reno")
        assert (game.app.theme, game.session.casino.rules) == ("velvet", Rules.parse("reno"))
        game.shows("1 deck, blackjack pays 3 to 2")
        for words in ("Review", "Options", "Review"):
            await command(game, words)
        assert [type(screen).__name__ for screen in game.app.screen_stack] == ["TableScreen", "ReviewScreen"]
        await command(game, "Play duel")
        game.shows("ALWAYS 11")


async def test_the_palette_closes_once_and_a_second_enter_deals_nothing():
    async with table() as game:
        await game.press("ctrl+p")
        for kind in (MouseDown, MouseUp) * 2:
            game.app.post_message(kind(None, 40, 0, 0, 0, 1, False, False, False))
        await game.settle()
        await game.press("enter", gap=0.2)
        game.shows("Place your bet")


async def test_the_palette_cannot_drop_a_shoe_that_is_being_scored():
    async with table() as game:
        await game.press("t 6 enter space ctrl+p")
        game.shows("A full shoe")
        assert not game.screen.is_modal
