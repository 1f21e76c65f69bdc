"""What the player remembers of each chart cell. A cell whose answer changes with the rules is a new lesson."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from blackjack_tui.engine.situation import Situation
from blackjack_tui.storage.database import Database, packed

T = TypeVar("T")
Reader = Callable[[dict[str, Any], int], T]


def load_all(database: Database, read: Reader[T]) -> dict[tuple[Situation, str], T]:
    with database.transaction() as sql:
        rows = sql.execute("SELECT cell, answer, memory, owed FROM lessons")
        return {(Situation.parse(cell), answer): read(json.loads(memory), owed) for cell, answer, memory, owed in rows}


def load(database: Database, situation: Situation, answer: str, read: Reader[T]) -> T | None:
    with database.transaction() as sql:
        query = "SELECT memory, owed FROM lessons WHERE cell = ? AND answer = ?"
        row = sql.execute(query, (str(situation), answer)).fetchone()
        return read(json.loads(row["memory"]), row["owed"]) if row else None


def save(database: Database, situation: Situation, answer: str, memory: dict[str, Any], owed: int) -> None:
    with database.transaction(write=True) as sql:
        sql.execute("REPLACE INTO lessons VALUES (?, ?, ?, ?)", (str(situation), answer, packed(memory), owed))
