"""A button or a chip, filling a canvas but for the gap between it and the next."""

from enum import Enum, auto
from functools import lru_cache

from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, UNDERLINE, Canvas, Run, length, shortened
from blackjack_tui.tui.art.chips import CHIPS
from blackjack_tui.tui.art.look import GOLD, INK, PAPER, Colours, blend
from blackjack_tui.tui.art.sixteen import GREY

EDGES = 2  # the columns of a button that its words never take
ROUND_CHIP_WIDTH = 7  # the least, with its gap
_BLACK_CHIP = "#45454d"  # on a dark floor
_WHITE_CHIP = "#c4cbdb"  # on a light one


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


def _draw_face(canvas: Canvas, face: str, state: ButtonState, runs: list[Run], *, tight: bool) -> None:
    """A face with words in the middle, and a gap after it. Each margin is a cell or more, or half a cell if `tight`."""
    look = canvas.look
    middle = canvas.height // 2
    marked = _FLAGS[state] & MARK
    width = canvas.width if tight else canvas.width - 1
    inner = width - EDGES
    if look.line_art:
        canvas.fill(0, 0, width, canvas.height, face, marked)
        if tight:  # with no half cells, brackets part it from the next
            canvas.write(0, middle, f"[{' ' * inner}]", runs[-1].colour, marked)
    elif tight:
        canvas.runs(0, middle, Run("▐", face), Run(" " * inner, face, on=face), Run("▌", face))
        if canvas.height > 1:
            canvas.runs(0, middle - 1, Run("▗", face), Run("▀" * inner, look.floor, on=face), Run("▖", face))
            canvas.write(0, middle + 1, f"▝{'▀' * inner}▘", face)
    else:
        canvas.fill(0, middle, width, 1, face)
        if canvas.height > 1:
            canvas.runs(0, middle - 1, Run("▀" * width, look.floor, on=face))
            canvas.write(0, middle + 1, "▀" * width, face)
    canvas.runs(max(1, (width - length(runs)) // 2), middle, *runs)


def draw_button(canvas: Canvas, key: str, label: str, state: ButtonState, *, main: bool = False) -> None:
    look = canvas.look
    flags = _label_flags(canvas, state)
    room = canvas.width - EDGES
    if len(f"{key} {label}") > room:
        key = ""
    tight = len(f"{key} {label}".strip()) >= room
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
    runs = [Run(shortened(label, room), text, flags)]
    if key:
        runs.insert(0, Run(f"{key} ", letter, flags))
    _draw_face(canvas, face, state, runs, tight=tight)


@lru_cache(maxsize=8)
def _chip_face(width: int, label_width: int) -> list[str]:
    """A chip's pixels, three rows tall: `c` is its colour and `|` a spot on its edge, which never touches the label."""
    inset = 2 if width > 6 else 1
    cap = ("|" * (2 - width % 2)).center(width - 2 * inset, "c").center(width, ".")
    shoulder = ("c" * (width - 2 * inset + 2)).center(width, ".")
    side = "|" if width >= max(8, label_width + 4) else "c"
    return [cap, shoulder, *[("c" * (width - 2)).center(width, side)] * 2, shoulder, cap]


def draw_chip_button(canvas: Canvas, cents: int, label: str, state: ButtonState) -> None:
    look = canvas.look
    colour, spots = CHIPS[cents]
    if look.dark and cents == 100_00:
        colour = GREY if look.colours is Colours.SIXTEEN else _BLACK_CHIP
    elif not look.dark and look.shaded and cents == 1_00:
        colour = _WHITE_CHIP
    words = Run(label, spots, _label_flags(canvas, state))
    if canvas.height != 3 or canvas.width < max(ROUND_CHIP_WIDTH, len(label) + 3) or look.line_art:
        _draw_face(canvas, _lit(colour, state), state, [words], tight=len(label) >= canvas.width - EDGES)
        return
    width = canvas.width - 1 if canvas.width < 9 else min(canvas.width - 2, 9)  # spots on its sides need a wider gap
    x = (canvas.width - width + 1) // 2
    edge = spots if cents == min(CHIPS) else PAPER
    canvas.pixels(x, 0, _chip_face(width, len(label)), {"c": _lit(colour, state), "|": edge})
    canvas.runs(x + (width - len(label)) // 2, 1, words)
