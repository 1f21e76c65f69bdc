"""A terminal's cells as a picture. Blocks and lines are drawn as shapes, as terminals do, so that rows meet exactly."""

from collections.abc import Iterable, Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import DEFAULT_TERMINAL_THEME

WIDTH, HEIGHT = 10, 20
FOREGROUND, BACKGROUND = (229, 229, 229), (0, 0, 0)

Box = tuple[float, float, float, float]  # left, top, right and bottom, as shares of a cell
_QUARTERS = [(0, 0, 0.5, 0.5), (0.5, 0, 1, 0.5), (0, 0.5, 0.5, 1), (0.5, 0.5, 1, 1)]
_ARMS = {"l": (0, 0.5, 0.6, 0.55), "r": (0.5, 0.5, 1, 0.55), "u": (0.5, 0, 0.6, 0.55), "d": (0.5, 0.5, 0.6, 1)}
_LINES = {
    "─": "lr",
    "│": "ud",
    "┌": "rd",
    "┐": "ld",
    "└": "ru",
    "┘": "lu",
    "├": "udr",
    "┤": "udl",
    "┬": "lrd",
    "┴": "lru",
}
_LINES |= {rounded: _LINES[square] for rounded, square in zip("╭╮╰╯", "┌┐└┘", strict=True)}
_SHAPES: dict[str, list[Box]] = {
    **{
        letter: [quarter for bit, quarter in enumerate(_QUARTERS) if number >> bit & 1]
        for number, letter in enumerate(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
    },
    **{letter: [(0, 1 - eighths / 8, 1, 1)] for eighths, letter in enumerate("▁▂▃▄▅▆▇", 1)},
    **{letter: [(0, 0, eighths / 8, 1)] for eighths, letter in enumerate("▏▎▍▌▋▊▉", 1)},
    **{letter: [_ARMS[arm] for arm in arms] for letter, arms in _LINES.items()},
    "━": [(0, 0.45, 1, 0.6)],
    "▔": [(0, 0, 1, 1 / 8)],
}


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 16.6)


@cache
def _cell(letter: str, style: Style) -> Image.Image:
    ink = (
        style.color.get_truecolor(DEFAULT_TERMINAL_THEME) if style.color and not style.color.is_default else FOREGROUND
    )
    ground = style.bgcolor.get_truecolor() if style.bgcolor and not style.bgcolor.is_default else BACKGROUND
    if style.dim:
        ink = tuple((one + other) // 2 for one, other in zip(ink, ground, strict=True))
    if style.reverse:
        ink, ground = ground, ink
    cell = Image.new("RGB", (WIDTH, HEIGHT), ground)
    draw = ImageDraw.Draw(cell)
    if letter in _SHAPES:
        for left, top, right, bottom in _SHAPES[letter]:
            corners = round(left * WIDTH), round(top * HEIGHT), round(right * WIDTH), round(bottom * HEIGHT)
            cell.paste(ink, corners)
    else:
        draw.text((0, 0), letter, ink, _font(bool(style.bold)))
    if style.underline:
        draw.line((0, HEIGHT - 2, WIDTH, HEIGHT - 2), ink)
    return cell


def picture_of(rows: Sequence[Iterable[Segment]], columns: int) -> Image.Image:
    picture = Image.new("RGB", (columns * WIDTH, len(rows) * HEIGHT), BACKGROUND)
    for y, row in enumerate(rows):
        cells = ((letter, segment.style or Style()) for segment in row for letter in segment.text)
        for x, cell in enumerate(cells):
            picture.paste(_cell(*cell), (x * WIDTH, y * HEIGHT))
    return picture
