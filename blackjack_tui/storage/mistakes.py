"""Mistakes, as they were made."""

from collections.abc import Iterator

from blackjack_tui.storage import history
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.decisions import SavedDecision
from blackjack_tui.storage.history import Selection

_ROUNDS_AT_A_TIME = 100


def newest_first(database: Database, selection: Selection) -> Iterator[SavedDecision]:
    """The mistakes in a selection of rounds. They are read as asked for, so the file is free in between."""
    for skip in range(0, history.count(database, selection), _ROUNDS_AT_A_TIME):
        for past in history.page(database, selection, skip, _ROUNDS_AT_A_TIME):
            yield from reversed(past.mistakes)
