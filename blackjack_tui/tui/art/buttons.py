"""A button or a chip, filling a canvas but for the gap on its right."""

from enum import Enum, auto
from functools import lru_cache

from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, UNDERLINE, Canvas, Run, length
from blackjack_tui.tui.art.chips import CHIPS
from blackjack_tui.tui.art.look import GOLD, INK, PAPER, Colours, blend
from blackjack_tui.tui.art.sixteen import GREY


class ButtonState(Enum):
    READY = auto()
    HOVERED = auto()
    PRESSED = auto()
    DEAD = auto()


_FLAGS = {
    ButtonState.READY: BOLD | MARK,
    ButtonState.HOVERED: BOLD | MARK | UNDERLINE,
    ButtonState.PRESSED: BOLD | UNDERLINE,
    ButtonState.DEAD: FADE,
}


def _lit(colour: str, state: ButtonState) -> str:
    if state is ButtonState.HOVERED:
        return blend(colour, "#ffffff", 0.3)
    return blend(colour, "#000000", 0.3) if state is ButtonState.PRESSED else colour


def _label_flags(canvas: Canvas, state: ButtonState) -> int:
    """Where shades of a colour cannot be told apart, the label is underlined instead."""
    has_shades = canvas.look.colours in (Colours.EIGHT_BIT, Colours.TRUE)
    return _FLAGS[state] & ~UNDERLINE if has_shades else _FLAGS[state]


def _draw_face(canvas: Canvas, width: int, face: str, state: ButtonState) -> None:
    floor = canvas.look.floor
    canvas.fill(0, 0, width, canvas.height, face, _FLAGS[state] & MARK)
    if canvas.height > 1 and not canvas.look.line_art:
        canvas.write(0, 0, "▀" * width, floor, on=face)
        canvas.write(0, canvas.height - 1, "▀" * width, face, on=floor)


def draw_button(canvas: Canvas, key: str, label: str, state: ButtonState, *, main: bool = False) -> None:
    look = canvas.look
    width = canvas.width - 1
    flags = _label_flags(canvas, state)
    if state is ButtonState.DEAD:
        face = look.panel if look.dark else look.bar
        letter = look.dead
        text = look.dead
        key = ""
    elif main:
        face = _lit(GOLD, state)
        letter = INK
        text = INK
    else:
        faces = {ButtonState.READY: look.raised, ButtonState.HOVERED: look.hover, ButtonState.PRESSED: look.bar}
        face = faces[state]
        letter = look.accent
        text = look.text
    _draw_face(canvas, width, face, state)
    runs = [Run(label, text, flags)]
    if key and len(key) + 1 + len(label) <= width:
        runs.insert(0, Run(f"{key} ", letter, flags))
    canvas.runs((width - length(runs)) // 2, canvas.height // 2, *runs)


@lru_cache(maxsize=8)
def _chip_face(width: int) -> list[str]:
    """A chip's pixels, three rows tall: `c` is its colour and `|` a spot on its edge."""
    if width == 5:  # too narrow to be round at its full height
        return [".....", ".c|c.", "ccccc", "ccccc", ".c|c.", "....."]
    inset = 2 if width > 6 else 1
    cap = ("|" * (2 - width % 2)).center(width - 2 * inset, "c").center(width, ".")
    shoulder = ("c" * (width - 2 * inset + 2)).center(width, ".")
    return [cap, shoulder, *[("c" * (width - 2)).center(width, "|" if width > 6 else "c")] * 2, shoulder, cap]


def draw_chip_button(canvas: Canvas, cents: int, label: str, state: ButtonState) -> None:
    colour, spots = CHIPS[cents]
    width = canvas.width - 1
    if canvas.look.colours is Colours.SIXTEEN and canvas.look.dark and cents == 100_00:
        colour = GREY  # the floor is black
    if canvas.height == 3 and width >= 5 and not canvas.look.line_art:
        width = width if width < 7 else min(width - 1, 9)  # the spots on its sides need a wider gap
        edge = spots if cents == min(CHIPS) else PAPER
        canvas.pixels(0, 0, _chip_face(width), {"c": _lit(colour, state), "|": edge})
    else:
        _draw_face(canvas, width, _lit(colour, state), state)
    canvas.write((width - len(label)) // 2, canvas.height // 2, label, spots, _label_flags(canvas, state))
