"""A file that cannot be used is blamed on its true cause."""

import errno
import os
import sqlite3
from pathlib import Path

import pytest

from blackjack_tui.storage.errors import StorageError, explained


def message_for(error):
    with pytest.raises(StorageError) as raised, explained(Path("blackjack.sqlite3")):
        raise error
    return str(raised.value)


def sqlite_error(name):
    error = sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorname = name
    error.sqlite_errorcode = getattr(sqlite3, name)
    return error


def test_no_input_or_output_error_is_called_a_full_disk():
    names = [name for name in dir(sqlite3) if name.startswith("SQLITE_IOERR")]
    assert len(names) > 20
    for name in names:
        message = message_for(sqlite_error(name))
        assert f"blackjack.sqlite3 ({name}: " in message
        assert "full" not in message


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("SQLITE_IOERR_READ", "reading it failed"),
        ("SQLITE_IOERR_LOCK", "locking it failed"),
        ("SQLITE_IOERR_SHMMAP", "network folder"),
        ("SQLITE_FULL", "disk full"),
    ],
)
def test_sqlite_errors_say_what_failed(name, cause):
    assert cause in message_for(sqlite_error(name))


@pytest.mark.parametrize(
    ("number", "advice"),
    [
        (errno.ENOSPC, ["disk full"]),
        (errno.EACCES, ["make it writable"]),
        (errno.EROFS, ["make it writable"]),
        (errno.EIO, ["drive is connected"]),
        (errno.ENOTDIR, []),
    ],
)
def test_system_errors_get_only_the_advice_that_fits(number, advice):
    message = message_for(OSError(number, os.strerror(number)))
    assert os.strerror(number) in message
    assert [each for each in ("disk full", "make it writable", "drive is connected") if each in message] == advice
