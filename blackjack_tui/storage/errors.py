"""What can go wrong with the saved file, in words for the player. Any other error is ours, and is left as it is."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StorageError(Exception):
    """The saved file cannot be used. The message names it."""


class InUseError(StorageError):
    """Another copy is playing on the same file."""


class DamageError(Exception):
    """Something in the file cannot be decoded, or does not add up. `explained` makes a StorageError of it."""


_DAMAGED = (
    "{path} is damaged ({error}). Move it away, with any -wal file beside it, to begin a new game or restore a copy."
)
_FULL = "Cannot save to {path} ({error}). Is the disk full? Free some space, and run blackjack-tui once more."
_LOCKED = "Cannot save to {path}: another program has it locked."
_READ_ONLY = (
    "Cannot write to {path} ({error}). If it or its folder is read-only, make it writable, "
    "or set BLACKJACK_TUI_HOME to another folder."
)
_BY_CODE = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
}


def _problem(error: Exception) -> str | None:
    if isinstance(error, DamageError) or str(error).startswith(("Could not decode to UTF-8", "unsupported file")):
        return _DAMAGED
    if isinstance(error, OSError):
        return _FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else _READ_ONLY
    return _BY_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (DamageError, OSError, sqlite3.Error) as error:
        if not (problem := _problem(error)):
            raise
        words = problem.format(path=path, error=str(error)[:200])
        raise StorageError(f"{words} Nothing has been overwritten or deleted.") from error
