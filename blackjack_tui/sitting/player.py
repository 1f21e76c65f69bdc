"""What every part of a sitting shares: the file, the options and the clocks."""

import time
from collections.abc import Callable
from datetime import datetime
from typing import Any

from blackjack_tui.sitting.options import Options
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.slots import Lifetime, Slot

Clock = Callable[[], datetime]
Stopwatch = Callable[[], float]  # seconds, of which only differences mean anything

OPTIONS = Slot("options", dict[str, Any], Lifetime.FOREVER)
LESSON_TAKEN = Slot("first hand taken", bool, Lifetime.FOREVER)


def local_time() -> datetime:
    return datetime.now().astimezone()


class Player:
    def __init__(self, database: Database, clock: Clock = local_time, stopwatch: Stopwatch = time.monotonic) -> None:
        self.database = database
        self.clock = clock
        self.stopwatch = stopwatch
        with database.transaction():
            saved = OPTIONS.load(database)
            self.options = Options() if saved is None else Options.from_saved(saved)

    @property
    def has_taken_lesson(self) -> bool:
        return bool(LESSON_TAKEN.load(self.database))

    def choose(self, options: Options) -> None:
        OPTIONS.save(self.database, options.to_saved()._asdict())
        self.options = options
