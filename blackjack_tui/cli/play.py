"""Opening the saved game, and handing it to the full-screen table or to plain text."""

import os
import sys
from contextlib import closing, suppress
from typing import Any

from blackjack_tui.cli.dialogue import Dialogue, LeavingError
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.game import Game
from blackjack_tui.sitting.player import Player, local_time
from blackjack_tui.sitting.setup import Setup
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import InUseError
from blackjack_tui.storage.location import saved_file


def _at_a_terminal() -> bool:
    streams = sys.stdin, sys.stdout, sys.stderr
    return all(stream and stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


def _turn_to_day(sitting: Sitting, typed: str) -> None:
    from blackjack_tui.cli.dates import parse_day
    from blackjack_tui.sitting.daily import Daily

    daily = Daily(sitting)
    try:
        day = parse_day(typed, daily.today)
        daily.check(day)
    except BlackjackError as error:
        raise BlackjackError(f"--date: {error}") from None
    sitting.setup = sitting.setup._replace(daily=day)


def play(plain: bool = False, date: str | None = None, no_mouse: bool = False, **asked: Any) -> None:
    """`date`, as it was typed, opens that day's daily twenty."""
    setup = Setup(**asked)
    served = "web_driver" in os.environ.get("TEXTUAL_DRIVER", "")  # `textual serve` runs the table on pipes
    plain = plain or not (served or _at_a_terminal())
    in_use = None
    try:
        keeps_nothing = setup.practice or (plain and setup.game is Game.SOLO)
        database = Database() if keeps_nothing else Database(saved_file(), to_play=True)
    except InUseError as error:
        database, in_use = Database(), f"{error} Play a practice game, which is not saved?"
    with closing(database), suppress(LeavingError, KeyboardInterrupt):
        sitting = Sitting(Player(database, local_time), setup)
        if date is not None:
            _turn_to_day(sitting, date)
        if plain:
            from blackjack_tui.cli.plain import play_plain

            dialogue = Dialogue()
            if not in_use or dialogue.confirm(f"{in_use[:-1]} (y or n)? "):
                play_plain(sitting, dialogue)
        else:
            from blackjack_tui.tui.launch import play_full_screen

            play_full_screen(sitting, in_use, served=served, mouse=not no_mouse)
