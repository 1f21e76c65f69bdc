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
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()  # None, if they were closed
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        yield
        print(end="", flush=True)
    except BrokenPipeError:  # the reader has had enough, as `head` does
        _discard(sys.stdout)
    except OSError as error:
        if error.errno not in _CANNOT_WRITE:
            raise
        _discard(sys.stdout)
        _refuse(f"Cannot write the output: {error.strerror}.")
    except (BlackjackError, StorageError) as error:
        _refuse(str(error))


def _refuse(message: str) -> None:
    try:
        print(f"Error: {message}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    sys.exit(2)


def _discard(output: TextIO) -> None:
    """Or Python would fail again on what is left of it, at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), output.fileno())
