"""What the player remembers of each chart cell and index. One whose answer changes is a new lesson."""

import sqlite3
from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

from blackjack_tui.engine.situation import Situation
from blackjack_tui.storage.codec import Json, decode, encode, packed, require
from blackjack_tui.storage.database import Database

T = TypeVar("T")
Reader = Callable[[dict[str, Any], int], T]


class _Memory(NamedTuple):
    """An FSRS card."""

    card_id: int
    state: int
    step: int | None
    stability: float
    difficulty: float
    due: datetime
    last_review: datetime


class _LessonRow(NamedTuple):
    cell: Situation
    answer: str
    memory: Json[_Memory]
    owed: int


def _read(stored: sqlite3.Row) -> _LessonRow:
    row = decode(_LessonRow, dict(stored))
    memory = row.memory
    in_range = memory.state in (1, 2, 3) and (memory.step or 0) >= 0 and memory.stability > 0 and memory.difficulty > 0
    stepped = memory.state == 2 or memory.step is not None
    require(in_range and stepped and memory.due.tzinfo and memory.last_review.tzinfo, "a lesson is out of range")
    return row


def load_all(database: Database, read: Reader[T]) -> dict[tuple[Situation, str], T]:
    with database.transaction() as sql:
        rows = [_read(row) for row in sql.execute("SELECT * FROM lessons")]
    return {(row.cell, row.answer): read(encode(row.memory), row.owed) for row in rows}


def load(database: Database, situation: Situation, answer: str, read: Reader[T]) -> T | None:
    with database.transaction() as sql:
        query = "SELECT * FROM lessons WHERE cell = ? AND answer = ?"
        rows = [_read(row) for row in sql.execute(query, (str(situation), answer))]
    return read(encode(rows[0].memory), rows[0].owed) if rows else None


def save(database: Database, situation: Situation, answer: str, memory: dict[str, Any], owed: int) -> None:
    with database.transaction(write=True) as sql:
        sql.execute("REPLACE INTO lessons VALUES (?, ?, ?, ?)", (str(situation), answer, packed(memory), owed))
