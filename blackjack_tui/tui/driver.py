"""Textual's driver for Linux and macOS, made to outlast bad bytes, end with its terminal and suspend as a job."""

import os
import select
import signal
import sys
import termios
from contextlib import suppress
from typing import Any, TextIO, cast

from textual.drivers.linux_driver import LinuxDriver
from textual.events import Resize
from textual.message import Message

from blackjack_tui.tui.terminal_input import TerminalInput

_OUTPUTS = 1, 2  # standard output, and standard error, which is where Textual draws
_PAUSE_SECONDS = 0.1
_MOUSE_IN_PIXELS = "\x1b[?1016h"
_MOUSE_IN_CELLS = "\x1b[?1016l\x1b[?1006h"


class _ForgivingOutput:
    """An output that ignores a failed write. Textual's writer thread would die of it, and the app would hang."""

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
        self._file = cast(Any, _ForgivingOutput(cast(TextIO, sys.__stderr__)))
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        """Read the terminal. Textual's own raises on a byte that is not UTF-8, and reads for ever after a hang-up."""
        terminal = TerminalInput()
        while not self.exit_event.is_set():
            if not select.select([self.fileno], [], [], _PAUSE_SECONDS)[0]:
                messages = terminal.pause()
            elif received := self._read():
                messages = terminal.feed(received)
            else:
                self._hang_up()
                return
            for message in messages:
                self.process_message(message)

    def process_message(self, message: Message) -> None:
        if isinstance(message, Resize) and self._mouse_pixels:
            # Pixels are of no use if the terminal gives its size in them as 0.
            self.write(_MOUSE_IN_PIXELS if message.pixel_size else _MOUSE_IN_CELLS)
        super().process_message(message)

    def _sigtstp_application(self, *_: object) -> None:
        """Stop the whole job. Textual stops this process alone, and a shell then goes on waiting for `uv run`."""
        self.suspend_application_mode()
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in (signal.SIGTSTP, signal.SIGCONT)}
        os.killpg(os.getpgrp(), signal.SIGTSTP)  # it returns at `fg`, or at once if there is no shell to go back to
        with suppress(termios.error):  # after `bg`, touching the terminal stops the job again until `fg`
            termios.tcsetattr(self.fileno, termios.TCSANOW, termios.tcgetattr(self.fileno))
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self._must_signal_resume = True
        self.resume_application_mode()

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _hang_up(self) -> None:
        """Exit, and discard what is still to be written, which Python would otherwise make an error at exit."""
        for output in _OUTPUTS:
            os.dup2(os.open(os.devnull, os.O_WRONLY), output)
        self._loop.call_soon_threadsafe(self._app.exit)
