"""The check-out's verdicts. Train shows the last one, so this stays light."""

from datetime import date
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.storage.database import Database
from blackjack_tui.training.check_out import Sheet

SHEET, _VERDICTS = "check-out sheet", "check-out verdicts"  # keys of the saved state


class Verdict(NamedTuple):
    day: date
    ready: bool
    rules: Rules | None = None


def verdicts(database: Database) -> list[Verdict]:
    """The oldest first."""
    return database.get(_VERDICTS, list[Verdict]) or []


def last_verdict(database: Database) -> Verdict | None:
    return next(reversed(verdicts(database)), None)


def is_under_way(database: Database) -> bool:
    sheet = database.get(SHEET, Sheet)
    return bool(sheet and sheet.bets and not sheet.judged)


def add_verdict(database: Database, verdict: Verdict) -> None:
    with database.transaction(write=True):
        database.put(_VERDICTS, [*verdicts(database), verdict])
