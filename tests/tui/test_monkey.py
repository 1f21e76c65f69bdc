from random import Random

import pytest

from blackjack_tui.storage import history, ledger
from blackjack_tui.tui.background import stop_background_work
from blackjack_tui.tui.dialogs.screens import Notice
from blackjack_tui.tui.options.screen import OptionsScreen
from blackjack_tui.tui.palette import Palette
from tests.tui.driver import table

pytestmark = pytest.mark.slow

KEYS = [*"hssdpryncbtvogikxf123456+", *["space", "enter", "escape", "down"] * 2, "tab", "up", "left", "right", "end"]
COMMANDS = ["Review", "Options", "Plan a trip", "The check-out", "Train", "Chart", "My index plays", "Rules: Reno"]


async def use_the_palette(game, command):
    """Where the palette opens. The command's own work is left running."""
    await game.pilot.press("ctrl+p")
    if isinstance(game.screen, Palette):
        game.find("Input").value = command
        await game.until(lambda: game.find("CommandList").highlighted is not None and command in game.text)
        await game.pilot.press("enter")


async def reset(game, rng):
    await use_the_palette(game, "Options")
    await game.pilot.pause()
    if isinstance(game.screen, OptionsScreen):
        await game.pilot.press("2", "end", *rng.choice([[], ["up"]]), "enter", "y")
        await game.until(lambda: isinstance(game.screen, Notice))


@pytest.mark.parametrize("seed", range(2))
async def test_random_keys_clicks_sizes_commands_and_resets_lose_no_money(seed):
    rng = Random(seed)
    async with table(seed=seed, speed=rng.choice(["off", "quick"]), coach=rng.choice(["always", "stop"])) as game:
        for _ in range(70):
            game.time += rng.choice([0.05, 1])
            width, height = game.app.size
            if (chance := rng.random()) < 0.03:
                await game.pilot.resize_terminal(*rng.choice([(80, 24), (81, 40), (120, 36), (170, 24)]))
            elif chance < 0.1:
                await use_the_palette(game, rng.choice(COMMANDS))
            elif chance < 0.14:
                await reset(game, rng)
            elif chance < 0.28:
                await game.pilot.click(offset=(rng.randrange(width), rng.randrange(height - 1)))
            else:
                await game.pilot.press(rng.choice(KEYS))
        await stop_background_work()
        casino, database = game.session.casino, game.session.profile.database
        results = sum(past.net_cents for past in history.oldest_first(database))
        bankroll = casino.open_round.opening_cents if casino.open_round else casino.bankroll_cents
        assert bankroll == ledger.bought_in_cents(database) + results
