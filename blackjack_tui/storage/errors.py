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
_INPUT_OUTPUT = (
    "Cannot use {path} ({error}). Check that its drive is connected and sound, and is not a network folder. "
    "BLACKJACK_TUI_HOME can name another folder."
)
_UNUSABLE = "Cannot write to {path} ({error}). BLACKJACK_TUI_HOME can name another folder."
_LOCKED = "Cannot save to {path}: another program has it locked."
_READ_ONLY = (
    "Cannot write to {path} ({error}). If it or its folder is read-only, make it writable, "
    "or set BLACKJACK_TUI_HOME to another folder."
)
_PRIMARY_CODE = 0xFF  # the part of an extended SQLite code that says which kind of error it is
_BY_CODE = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _INPUT_OUTPUT,
    sqlite3.SQLITE_PROTOCOL: _INPUT_OUTPUT,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
}
_BY_ERRNO: dict[int | None, str] = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
    errno.EIO: _INPUT_OUTPUT,
    errno.ESTALE: _INPUT_OUTPUT,
    errno.EROFS: _READ_ONLY,
}
# SQLite's own message for every one of these is "disk I/O error".
_FAILED_STEP = {
    sqlite3.SQLITE_IOERR_READ: "reading it failed",
    sqlite3.SQLITE_IOERR_SHORT_READ: "reading it stopped short",
    sqlite3.SQLITE_IOERR_WRITE: "a write was refused, by the drive or by a quota or size limit",
    sqlite3.SQLITE_IOERR_FSYNC: "flushing it to the drive failed",
    sqlite3.SQLITE_IOERR_DIR_FSYNC: "flushing its folder to the drive failed",
    sqlite3.SQLITE_IOERR_TRUNCATE: "changing its size failed",
    sqlite3.SQLITE_IOERR_FSTAT: "reading its size failed",
    sqlite3.SQLITE_IOERR_DELETE: "deleting a file beside it failed",
    sqlite3.SQLITE_IOERR_LOCK: "locking it failed",
    sqlite3.SQLITE_IOERR_RDLOCK: "locking it failed",
    sqlite3.SQLITE_IOERR_CHECKRESERVEDLOCK: "checking its lock failed",
    sqlite3.SQLITE_IOERR_UNLOCK: "unlocking it failed",
    sqlite3.SQLITE_IOERR_SHMOPEN: "opening the -shm file beside it failed",
    sqlite3.SQLITE_IOERR_SHMSIZE: "the -shm file beside it could not grow, as when the drive has no room",
    sqlite3.SQLITE_IOERR_SHMLOCK: "locking the -shm file beside it failed",
    sqlite3.SQLITE_IOERR_SHMMAP: "sharing the -shm file beside it failed",
}


def _problem(error: Exception) -> str | None:
    if isinstance(error, DamageError) or str(error).startswith(("Could not decode to UTF-8", "unsupported file")):
        return _DAMAGED
    if isinstance(error, PermissionError):
        return _READ_ONLY
    if isinstance(error, OSError):
        return _BY_ERRNO.get(error.errno, _UNUSABLE)
    return _BY_CODE.get(_sqlite_code(error) & _PRIMARY_CODE)


def _sqlite_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK)


def _cause(error: Exception) -> str:
    code = _sqlite_code(error)
    if isinstance(error, sqlite3.Error) and code & _PRIMARY_CODE == sqlite3.SQLITE_IOERR:
        return f"{error.sqlite_errorname}: {_FAILED_STEP.get(code, error)}"
    return str(error)[:200]


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (DamageError, OSError, sqlite3.Error) as error:
        if not (problem := _problem(error)):
            raise
        words = problem.format(path=path, error=_cause(error))
        raise StorageError(f"{words} Nothing has been overwritten or deleted.") from error
