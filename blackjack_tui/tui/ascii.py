"""ASCII mode: a stand-in for every other character, and a filter that applies them to Textual's own widgets."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "S": "♠",
    "H": "♥",
    "D": "♦",
    "C": "♣",
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻┠┨┯┷✓",
    "-": "─·•",
    "=": "━═▅",
    "|": "│┃▏▊▎",
    "#": "█▇▆■▓",
    "_": "▁▂▃",
    ".": "…░",
    ":": "▒",
    "o": "●",
    "*": "★",
    "v": "▼↓",
    "^": "↑",
    ">": "▸→",
    "<": "◂←",
    "\\": "╲",
    "/": "╱",
    "x": "✗×",
}
_TABLE = {ord(letter): stand_in for stand_in, letters in _STAND_INS.items() for letter in letters}


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each if each.text.isascii() else Segment(in_ascii(each.text), each.style) for each in segments]


def in_ascii(text: str) -> str:
    return "".join(letter if letter.isascii() else "*" * cell_len(letter) for letter in text.translate(_TABLE))
