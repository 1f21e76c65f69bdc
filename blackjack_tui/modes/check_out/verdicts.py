"""The check-out's verdicts. Train shows the last one, so this stays light."""

from datetime import date
from typing import Any, NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.modes.check_out.marking import Sheet
from blackjack_tui.storage.challenges import GameSlot
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.slots import Lifetime, Slot


class CheckOutVerdict(NamedTuple):
    day: date
    ready: bool
    rules: Rules | None = None


class SavedSheet(NamedTuple):
    """A check-out's marks, with the options that it was taken under."""

    options: dict[str, Any]
    sheet: Sheet


GAME = GameSlot("check-out game", Lifetime.TRAINING)
UNDER_WAY = Slot("check-out", SavedSheet, Lifetime.TRAINING)  # until it has been judged
LAST_JUDGED = Slot("last check-out", SavedSheet, Lifetime.TRAINING)
VERDICTS = Slot("check-out verdicts", list[CheckOutVerdict], Lifetime.TRAINING)


def verdicts(database: Database) -> list[CheckOutVerdict]:
    """The verdict of every check-out that has been judged, the oldest first."""
    return VERDICTS.load(database) or []


def last_verdict(database: Database) -> CheckOutVerdict | None:
    earlier = verdicts(database)
    return earlier[-1] if earlier else None


def is_under_way(database: Database) -> bool:
    saved = UNDER_WAY.load(database)
    return bool(saved and saved.sheet.bets)


def add_verdict(database: Database, verdict: CheckOutVerdict) -> None:
    with database.transaction(write=True):
        VERDICTS.save(database, [*verdicts(database), verdict])
