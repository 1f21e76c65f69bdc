"""Declared places in the file: a `Slot` for what the player has done or chosen, a `Cache` for what was computed.

Each is declared once, beside the code that owns it. One that holds a family of values, such as a game for each day,
tells them apart by a `key`.
"""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from typing import Generic, TypeVar

from blackjack_tui.storage.codec import packed, unpacked
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import DamageError

T = TypeVar("T")


class Lifetime(StrEnum):
    """How long something saved lasts. It is stored with each value, so a reset need not know any slot by name."""

    BANKROLL = "bankroll"  # until "New bankroll" or "Start again"
    TRAINING = "training"  # until "Start again"
    FOREVER = "forever"


_TABLES = {
    Lifetime.BANKROLL: ("buy_ins", "rounds", "decisions", "blocks", "leaks"),
    Lifetime.TRAINING: ("lessons",),
}


def erase(database: Database, lifetime: Lifetime) -> None:
    """Delete every table's rows, slot and cached value that has this lifetime."""
    with database.transaction(write=True) as sql:
        for table in _TABLES[lifetime]:
            sql.execute(f"DELETE FROM {table}")
        sql.execute("DELETE FROM slots WHERE lifetime = ?", (lifetime,))
        sql.execute("DELETE FROM cache WHERE lifetime = ?", (lifetime,))


def names_in_use(database: Database) -> set[str]:
    """The name of every slot that holds a value."""
    with database.transaction() as sql:
        return {name for (name,) in sql.execute("SELECT DISTINCT name FROM slots")}


class Slot(Generic[T]):
    """A saved value of one type. Its name and its type's field names are the stored format, so they never change."""

    def __init__(self, name: str, kind: type[T], lifetime: Lifetime, check: Callable[[T], None] | None = None) -> None:
        """`check` raises DamageError for a value that fits its type but cannot be right."""
        self.name = name
        self.kind = kind
        self.lifetime = lifetime
        self._check = check

    def load(self, database: Database, key: str = "") -> T | None:
        """The saved value, or None if there is none. A damaged one stops the game."""
        with database.transaction() as sql:
            row = sql.execute("SELECT value FROM slots WHERE name = ? AND key = ?", (self.name, key)).fetchone()
            if not row:
                return None
            value = unpacked(self.kind, row["value"])
            if self._check:
                self._check(value)
            return value

    def load_if_sound(self, database: Database, key: str = "") -> T | None:
        """Like `load`, for a value that is not worth stopping the game for: a damaged one counts as missing."""
        with database.transaction(), suppress(DamageError):
            return self.load(database, key)
        return None

    def save(self, database: Database, value: T, key: str = "") -> None:
        with database.transaction(write=True) as sql:
            sql.execute("REPLACE INTO slots VALUES (?, ?, ?, ?)", (self.name, key, self.lifetime, packed(value)))

    def delete(self, database: Database, key: str = "") -> None:
        with database.transaction(write=True) as sql:
            sql.execute("DELETE FROM slots WHERE name = ? AND key = ?", (self.name, key))


class Cache(Generic[T]):
    """A computed value of one type. One that is damaged, or that another `version` made, counts as missing."""

    def __init__(
        self,
        name: str,
        kind: type[T],
        *,
        version: int,
        is_sound: Callable[[T], bool] | None = None,
        lifetime: Lifetime = Lifetime.FOREVER,
        most_kept: int | None = None,
    ) -> None:
        """Raise `version` whenever the code would compute another value. Past `most_kept` keys, the oldest go."""
        self.name = name
        self.kind = kind
        self.version = version
        self.lifetime = lifetime
        self._is_sound = is_sound
        self._most_kept = most_kept

    def load(self, database: Database, key: str = "") -> T | None:
        query = "SELECT value FROM cache WHERE name = ? AND key = ? AND version = ?"
        with database.transaction() as sql, suppress(DamageError):
            if row := sql.execute(query, (self.name, key, self.version)).fetchone():
                value = unpacked(self.kind, row["value"])
                if not self._is_sound or self._is_sound(value):
                    return value
        return None

    def save(self, database: Database, value: T, key: str = "") -> None:
        row = (self.name, key, self.version, self.lifetime, packed(value))
        with database.transaction(write=True) as sql:
            sql.execute("REPLACE INTO cache VALUES (?, ?, ?, ?, ?)", row)
            if self._most_kept:
                oldest = "SELECT rowid FROM cache WHERE name = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
                sql.execute(f"DELETE FROM cache WHERE rowid IN ({oldest})", (self.name, self._most_kept))
