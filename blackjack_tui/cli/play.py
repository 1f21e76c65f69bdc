"""Opening the saved game, and handing it to the full-screen table or to plain text."""

import os
import sys
from contextlib import closing, suppress
from typing import Any

from blackjack_tui.cli import late
from blackjack_tui.cli.dialogue import Dialogue, LeavingError
from blackjack_tui.engine.game import Game
from blackjack_tui.modes.free_play.mode import open_free_play
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.profile.profile import Profile, local_time
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import InUseError
from blackjack_tui.storage.location import saved_file


def _at_a_terminal() -> bool:
    streams = sys.stdin, sys.stdout, sys.stderr
    return all(stream and stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


def play(plain: bool = False, date: str | None = None, no_mouse: bool = False, **asked: Any) -> None:
    """Open the game and play it. `date`, as it was typed, opens that day's daily twenty."""
    setup = Setup(**asked)
    served = "web_driver" in os.environ.get("TEXTUAL_DRIVER", "")  # `textual serve` runs the table on pipes
    plain = plain or not (served or _at_a_terminal())
    in_use = None
    try:
        keeps_nothing = setup.practice or (plain and setup.game is Game.SOLO)
        database = Database() if keeps_nothing else Database(saved_file(), to_play=True)
    except InUseError as error:
        database = Database()
        in_use = f"{error} Play a practice game, which is not saved?"
    with closing(database), suppress(LeavingError, KeyboardInterrupt):
        profile = Profile(database, local_time, seed=setup.seed, overrides=setup.overrides)
        if date is not None:
            setup = setup._replace(daily=late.read_date_flag(profile, date))
        session = open_free_play(profile, setup)
        if plain:
            dialogue = Dialogue()
            if not in_use or dialogue.confirm(f"{in_use.removesuffix('?')} (y or n)? "):
                late.play_plain(session, dialogue)
        else:
            late.play_full_screen(session, in_use, served=served, mouse=not no_mouse)
