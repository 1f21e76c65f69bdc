"""The check-out's verdicts. Train shows the last one, so this stays light."""

from datetime import date
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.storage.database import Database

_VERDICTS = "check-out verdicts"


class Verdict(NamedTuple):
    day: date
    ready: bool
    rules: Rules | None = None


def verdicts(database: Database) -> list[Verdict]:
    """The oldest first."""
    return database.get(_VERDICTS, list[Verdict]) or []


def last_verdict(database: Database) -> Verdict | None:
    return next(reversed(verdicts(database)), None)


def add_verdict(database: Database, verdict: Verdict) -> None:
    with database.transaction(write=True):
        database.put(_VERDICTS, [*verdicts(database), verdict])
