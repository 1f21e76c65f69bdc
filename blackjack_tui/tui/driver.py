"""Textual's driver for Linux and macOS, with a reader that outlasts bad bytes and ends with its terminal."""

import os
import select
import sys
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import Any, TextIO, cast

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_OUTPUTS = 1, 2  # standard output, and standard error, which is where Textual draws


class _Screen:
    """Textual's writer thread dies of a failed write, and the app then waits for it for ever."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


class TerminalDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._file = cast(Any, _Screen(cast(TextIO, sys.__stderr__)))
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        """Textual's own raises on a byte that is not UTF-8, and reads for ever from a terminal that has gone."""
        parser, decode = XTermParser(), getincrementaldecoder("utf-8")("ignore").decode
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], 0.1)[0]:
                if not (typed := self._read()):
                    self._hang_up()
                    return
                if text := decode(typed):  # an empty string would tell the parser that the input has ended
                    for message in parser.feed(text):
                        self.process_message(message)
            for message in parser.tick():
                self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _hang_up(self) -> None:
        """What is still to be written has nowhere to go, and Python would make that an error at exit."""
        for output in _OUTPUTS:
            os.dup2(os.open(os.devnull, os.O_WRONLY), output)
        self._loop.call_soon_threadsafe(self._app.exit)
