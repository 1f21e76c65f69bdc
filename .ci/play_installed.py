"""Deals a round on the installed package's full-screen table, which needs its stylesheet to lay itself out."""

import asyncio

import blackjack_tui
from blackjack_tui.modes.free_play.mode import open_free_play
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage.database import Database
from blackjack_tui.tui.app import BlackjackApp


async def play() -> None:
    app = BlackjackApp(open_free_play(Profile(Database()), Setup(cards="A 9 K 8")))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("space", "z")
        await pilot.pause()
        assert "$1,015" in app.export_screenshot()
        assert app.screen.query_one("Felt").size == (80, 19)


assert "site-packages" in blackjack_tui.__file__
asyncio.run(play())
print("The installed table plays.")
