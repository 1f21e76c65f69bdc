from random import Random

import pytest

from blackjack_tui.storage import history, ledger
from tests.tui.driver import table

KEYS = [*"hssdpryncbtvogikxf123456+", *["space", "enter", "escape", "down"] * 2, "tab", "up", "left", "right", "end"]


@pytest.mark.parametrize("seed", range(2))
async def test_random_keys_clicks_and_sizes_lose_no_money(seed):
    rng = Random(seed)
    async with table(seed=seed, speed=rng.choice(["off", "quick"]), coach=rng.choice(["always", "stop"])) as game:
        for _ in range(70):
            game.time += rng.choice([0.05, 1])
            width, height = game.app.size
            if (chance := rng.random()) < 0.03:
                await game.pilot.resize_terminal(*rng.choice([(80, 24), (81, 40), (120, 36), (170, 24)]))
            elif chance < 0.2:
                await game.pilot.click(offset=(rng.randrange(width), rng.randrange(height - 1)))
            else:
                await game.pilot.press(rng.choice(KEYS))
        casino, database = game.sitting.casino, game.sitting.database
        results = sum(past.net_cents for past in history.oldest_first(database))
        bankroll = casino.open_round.opening_cents if casino.open_round else casino.bankroll_cents
        assert bankroll == ledger.bought_in_cents(database) + results
