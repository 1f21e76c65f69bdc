"""Turns a terminal's bytes into Textual's messages, mending what Textual's own parser misreads."""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator

from textual._xterm_parser import XTermParser
from textual.events import Key
from textual.message import Message

_ESCAPE = b"\x1b"
_UNFINISHED = re.compile(rb"\x1b(\[(M.{0,2})?)?\Z", re.DOTALL)
_ESCAPE_KEY = re.compile(rb"\x1b(?![\[O])")
_ALT_KEYS = re.compile(rb"(\x1b[^\x1b\[O][\x80-\xbf]*)+")

# An X10 mouse report is three raw bytes, each 32 more than its value: the buttons, the column and the row.
_X10_REPORT = re.compile(rb"\x1b\[M(...)", re.DOTALL)
_X10_OFFSET = 32
_X10_RELEASE = 0b11
_MOTION_OR_WHEEL = 0b1100000


class _Parser(XTermParser):
    def parse_mouse_code(self, code: str) -> Message | None:
        """Textual divides by the size that the terminal gave, which is 0 if it does not know its pixels."""
        if not (self.terminal_size and self.terminal_pixel_size):  # a size with no area is false
            self.mouse_pixels = False
        return super().parse_mouse_code(code)


class TerminalInput:
    def __init__(self) -> None:
        self._parser = _Parser()
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._unfinished = b""
        self._pressed_button = 0

    def feed(self, received: bytes) -> Iterator[Message]:
        """The messages in what one read gave.

        Textual takes Escape and any key soon after it for Alt and that key. Here only the two by themselves are.
        """
        is_alt_key = not self._unfinished and _ALT_KEYS.fullmatch(received)
        received = _X10_REPORT.sub(self._as_sgr_report, self._unfinished + received)
        unfinished = _UNFINISHED.search(received)
        self._unfinished = unfinished[0] if unfinished else b""
        received = received.removesuffix(self._unfinished)
        for place, part in enumerate([received] if is_alt_key else _ESCAPE_KEY.split(received)):
            if place:
                yield _escape_key()
            if text := self._decode(part):  # an empty string would tell the parser that the input has ended
                yield from self._parser.feed(text)

    def pause(self) -> Iterator[Message]:
        """The messages that a pause in the input settles: what could have begun an escape sequence did not."""
        yield from self._parser.tick()
        if self._unfinished == _ESCAPE:
            yield _escape_key()
        self._unfinished = b""

    def _as_sgr_report(self, report: re.Match[bytes]) -> bytes:
        """Rewrite an X10 mouse report as SGR. Textual reads only that, and the older form's bytes are not text."""
        buttons, column, row = (byte - _X10_OFFSET for byte in report[1])
        if buttons < 0:
            return b""
        if not buttons & _MOTION_OR_WHEEL:
            if buttons & _X10_RELEASE == _X10_RELEASE:  # it does not say of which button
                return b"\x1b[<%d;%d;%dm" % (self._pressed_button, column, row)
            self._pressed_button = buttons
        return b"\x1b[<%d;%d;%dM" % (buttons, column, row)


def _escape_key() -> Key:
    return Key("escape", _ESCAPE.decode())
