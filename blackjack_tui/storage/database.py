"""Opening the SQLite file, locking it, and turning whatever goes wrong with it into a clear message."""

import json
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from blackjack_tui.storage import schema

T = TypeVar("T")

# Larger files are not read from end to end at start-up: damage in them is reported when it is reached.
CHECKED_UP_TO_BYTES = 2_000_000


class StorageError(Exception):
    """The saved file cannot be used. The message names it."""


class InUseError(StorageError):
    """Another copy is playing on the same file."""


def saved_file() -> Path:
    folder = os.environ.get("BLACKJACK_TUI_HOME")
    if not folder:
        from platformdirs import user_data_dir

        folder = user_data_dir("blackjack-tui", appauthor=False)
    return Path(folder).expanduser().absolute() / "blackjack.sqlite3"


class Database:
    """One connection, which any thread may use inside `transaction`. Without a path it lives in memory."""

    def __init__(self, path: Path | None = None, *, to_play: bool = False, if_there: bool = False) -> None:
        """`to_play` refuses a second player. `if_there` uses memory rather than create the file."""
        self.path = path
        self._mutex = threading.RLock()
        self._connections: list[sqlite3.Connection] = []
        try:
            with self._explained():
                if path and if_there and not path.exists():
                    self.path = path = None
                if path:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    if path.exists() and not os.access(path, os.W_OK):
                        raise PermissionError("it is read-only")  # SQLite would leave read-only side files behind
                    if to_play:
                        self._take_seat(path.with_suffix(".lock"))
                self._sql = self._connect(path or ":memory:", timeout=5)
                self._sql.row_factory = sqlite3.Row
                self._migrate()
        except StorageError:
            self.close()
            raise

    def close(self) -> None:
        with self._mutex:
            while self._connections:
                self._connections.pop().close()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing. An inner transaction joins the outer one."""
        with self._mutex, self._explained():
            if self._sql.in_transaction:
                yield self._sql
                return
            self._sql.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            with self._sql:
                yield self._sql

    def get(self, key: str, read: Callable[[Any], T]) -> T | None:
        """A piece of state, made from its JSON by `read`."""
        with self.transaction() as sql:
            row = sql.execute("SELECT value FROM state WHERE key = ?", (key,)).fetchone()
            return read(json.loads(row["value"])) if row else None

    def put(self, key: str, value: Any) -> None:
        with self.transaction(write=True) as sql:
            sql.execute(
                "INSERT INTO state VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value", (key, packed(value))
            )

    def keep_copy(self, now: datetime) -> Path | None:
        """Copy the file to a new name beside it."""
        if not self.path:
            return None
        copy, number = self.path.with_stem(f"{self.path.stem}-{now:%Y%m%d-%H%M%S}"), 1
        while copy.exists():
            number += 1
            copy = self.path.with_stem(f"{self.path.stem}-{now:%Y%m%d-%H%M%S}-{number}")
        with self._mutex, self._explained(), closing(sqlite3.connect(copy)) as target:
            self._sql.backup(target)
        return copy

    def empty(self) -> None:
        with self.transaction(write=True) as sql:
            for (table,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                sql.execute(f'DELETE FROM "{table}"')

    def _connect(self, path: Path | str, timeout: float) -> sqlite3.Connection:
        self._connections.append(sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False))
        return self._connections[-1]

    def _take_seat(self, lock: Path) -> None:
        """Hold SQLite's own lock on an empty file: it works on every platform, and dies with the process."""
        try:
            self._connect(lock, timeout=0.1).executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUseError(f"Another copy of blackjack-tui is already playing on {self.path}.") from None
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise StorageError(
                    f"Cannot lock {self.path}: {lock} is damaged. It holds no data: delete it."
                ) from None
            raise

    def _pragma(self, name: str) -> Any:
        return self._sql.execute(f"PRAGMA {name}").fetchone()[0]

    def _migrate(self) -> None:
        size = self.path.stat().st_size if self.path else 0
        logged = Path(f"{self.path}-wal").exists()  # then the file alone need not be whole
        with self.transaction():
            version, latest = self._pragma("user_version"), len(schema.MIGRATIONS)
            blank = version == 0 and self._pragma("schema_version") == 0 and not 0 < size < 512
            if not blank and self._pragma("application_id") != schema.APPLICATION_ID:
                raise ValueError("it is not a saved game")
            if version > latest:
                raise StorageError(
                    f"{self.path} was saved by a newer version of blackjack-tui (format {version}; this one reads up "
                    f"to {latest}). Upgrade to open it. It has not been changed."
                )
            if size % self._pragma("page_size") and not logged:
                raise ValueError("it has been cut short")
            if size <= CHECKED_UP_TO_BYTES and self._pragma("quick_check(1)") != "ok":
                raise ValueError("it fails SQLite's check")
        self._sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -500")
        if version < latest:
            with self.transaction(write=True) as sql:
                for script in schema.MIGRATIONS[self._pragma("user_version") :]:
                    for statement in script.split(";"):
                        sql.execute(statement)
                sql.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                sql.execute(f"PRAGMA user_version = {latest}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, ValueError, LookupError, TypeError, AttributeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                problem = f"Cannot save to {self.path} ({error}). Is the disk full? Make room, then start again."
            elif code == sqlite3.SQLITE_BUSY:
                problem = f"Cannot save to {self.path}: another program has it locked."
            elif isinstance(error, OSError) or code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
                problem = (
                    f"Cannot write to {self.path} ({error}). If it or its folder is read-only, make it writable, "
                    "or set BLACKJACK_TUI_HOME to another folder."
                )
            else:
                problem = (
                    f"{self.path} is damaged ({error}). Move it away, with any -wal file beside it, "
                    "to start again or restore a copy."
                )
            raise StorageError(f"{problem} Nothing has been overwritten or deleted.") from error


def packed(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
