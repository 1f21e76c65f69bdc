"""How any command ends when it cannot go on."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.storage.database import StorageError


@contextmanager
def refusing() -> Iterator[None]:
    """Bad input, or a file that cannot be used, gets a message and exit status 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        yield
    except (BlackjackError, StorageError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
