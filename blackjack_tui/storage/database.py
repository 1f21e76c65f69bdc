"""Opening the SQLite file, locking it, and copying it."""

import os
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from blackjack_tui.storage import schema
from blackjack_tui.storage.errors import InUseError, StorageError, explained


class Database:
    """One connection, which any thread may use inside `transaction`. Without a path it lives in memory."""

    def __init__(self, path: Path | None = None, *, to_play: bool = False, to_read: bool = False) -> None:
        """`to_play` refuses a second player. `to_read` never creates the file or changes its format."""
        self.path = path
        self._mutex = threading.RLock()
        self._connections: list[sqlite3.Connection] = []
        try:
            with explained(path):
                self._sql = self._open_to_read(path) if path and to_read else self._open(path, to_play=to_play)
                self._sql.row_factory = sqlite3.Row
                self._sql.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -500;"
                    "PRAGMA checkpoint_fullfsync = ON"  # on macOS a plain sync leaves the data in the drive's cache
                )
                schema.migrate(self._sql)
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
        with self._mutex:
            if self._sql.in_transaction:
                yield self._sql
                return
            with explained(self.path):
                self._sql.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                with self._sql:
                    yield self._sql

    def keep_copy(self, now: datetime) -> Path | None:
        """Copy the file to a new name beside it. It gets that name only once it is whole."""
        if not self.path:
            return None
        copy = self.path.with_stem(f"{self.path.stem}-{now:%Y%m%d-%H%M%S}")
        number = 1
        while copy.exists():
            number += 1
            copy = self.path.with_stem(f"{self.path.stem}-{now:%Y%m%d-%H%M%S}-{number}")
        unfinished = self.path.with_name("unfinished-copy.tmp")
        with self._mutex, explained(self.path):
            try:
                unfinished.unlink(missing_ok=True)
                with closing(sqlite3.connect(unfinished)) as target:
                    target.execute("PRAGMA journal_mode = OFF")
                    self._sql.backup(target)
                unfinished.rename(copy)
            finally:
                unfinished.unlink(missing_ok=True)
        return copy

    def _open(self, path: Path | None, *, to_play: bool) -> sqlite3.Connection:
        if not path:
            return self._connect(":memory:")
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError("it is read-only")  # SQLite would leave read-only side files behind
        if to_play:
            self._lock(path.with_suffix(".lock"))
        sql = self._connect(path)
        schema.check(sql, path)
        return sql

    def _open_to_read(self, path: Path) -> sqlite3.Connection:
        """The file itself if grades can be added to it, and otherwise a copy in memory."""
        if not path.exists():
            return self._connect(":memory:")
        if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
            sql = self._connect(path)
            return sql if schema.check(sql, path) == schema.latest() else self._in_memory(sql)
        with tempfile.TemporaryDirectory() as folder:  # even to read a file, SQLite has to write beside it
            for part in path.parent.glob(f"{path.name}*"):
                shutil.copyfile(part, Path(folder, part.name))
            with closing(sqlite3.connect(Path(folder, path.name), isolation_level=None)) as sql:
                schema.check(sql, path)
                return self._in_memory(sql)

    def _in_memory(self, source: sqlite3.Connection) -> sqlite3.Connection:
        copy = self._connect(":memory:")
        source.backup(copy)
        return copy

    def _connect(self, path: Path | str, timeout: float = 5) -> sqlite3.Connection:
        self._connections.append(sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False))
        return self._connections[-1]

    def _lock(self, lock: Path) -> None:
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
