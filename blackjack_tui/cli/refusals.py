"""How any command ends when it cannot go on."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.storage.errors import StorageError

_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


@contextmanager
def refusing() -> Iterator[None]:
    """Bad input, a file that cannot be used, or output that cannot be written gets a message and exit status 2."""
    sys.stdout = sys.stdout or io.StringIO()  # it is None if it was closed
    sys.stderr = sys.stderr or io.StringIO()
    _set_encoding(sys.stdout, errors="replace")
    _set_encoding(sys.stderr, errors="backslashreplace")
    try:
        yield
        print(end="", flush=True)
    except OSError as error:
        if _reader_has_left(error):
            _discard(sys.stdout)
        elif error.errno in _CANNOT_WRITE:
            _discard(sys.stdout)
            _refuse(f"Cannot write the output: {error.strerror}.")
        else:
            raise
    except (BlackjackError, StorageError) as error:
        _refuse(str(error))


def _set_encoding(output: TextIO, errors: str) -> None:
    """A terminal keeps its own encoding. A file or a pipe gets UTF-8, where Windows would use its code page."""
    if isinstance(output, io.TextIOWrapper):
        output.reconfigure(encoding=output.encoding if output.isatty() else "utf-8", errors=errors)


def _reader_has_left(error: OSError) -> bool:
    """Whether the output is a pipe whose reader has had enough, as `head` does. Windows reports that as EINVAL."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _refuse(message: str) -> None:
    try:
        print(f"Error: {message}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    sys.exit(2)


def _discard(output: TextIO) -> None:
    """Throw away what is left of an output, or Python would fail on it again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), output.fileno())
