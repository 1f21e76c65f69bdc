"""What every part of a sitting shares: the file, the options and the clocks."""

import time
from collections.abc import Callable
from datetime import datetime
from typing import Any

from blackjack_tui.sitting.options import Options
from blackjack_tui.storage.database import Database

Clock = Callable[[], datetime]
Stopwatch = Callable[[], float]  # seconds, of which only differences mean anything

LESSON_TAKEN = "first hand taken"  # a key of the saved state


def local_time() -> datetime:
    return datetime.now().astimezone()


class Player:
    def __init__(self, database: Database, clock: Clock = local_time, stopwatch: Stopwatch = time.monotonic) -> None:
        self.database = database
        self.clock = clock
        self.stopwatch = stopwatch
        with database.transaction():
            saved = database.get("options", dict[str, Any])
            self.options = Options() if saved is None else Options.from_saved(saved)

    @property
    def has_taken_lesson(self) -> bool:
        return bool(self.database.get(LESSON_TAKEN, bool))

    def choose(self, options: Options) -> None:
        self.database.put("options", options.to_saved())
        self.options = options
