"""What every part of a sitting shares: the file, the options and the clocks."""

import time
from collections.abc import Callable
from datetime import datetime

from blackjack_tui.sitting.options import Options
from blackjack_tui.storage.database import Database

Clock = Callable[[], datetime]
Stopwatch = Callable[[], float]  # seconds, of which only differences mean anything


def local_time() -> datetime:
    return datetime.now().astimezone()


class Player:
    def __init__(self, database: Database, clock: Clock = local_time, stopwatch: Stopwatch = time.monotonic) -> None:
        self.database = database
        self.clock = clock
        self.stopwatch = stopwatch
        self.options = database.get("options", Options.from_saved) or Options()

    def choose(self, options: Options) -> None:
        self.database.put("options", options.to_saved())
        self.options = options
