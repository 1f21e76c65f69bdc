"""A score or a streak, written large. The figures are made of pixels, so they are not for line art."""

from blackjack_tui.tui.art import glyphs
from blackjack_tui.tui.art.canvas import Canvas

BOLD_ROWS = 4
SLIM_ROWS = 3


def figure(number: int, rows: int) -> list[str]:
    """The pixels of a number, as large as so many rows allow."""
    picture = glyphs.spelled(str(number), glyphs.BOLD_FIGURES if rows >= BOLD_ROWS else glyphs.SLIM)
    return glyphs.enlarged(picture, max(1, rows // BOLD_ROWS))


def draw_figure(canvas: Canvas, about: int, y: int, rows: int, number: int, colour: str) -> None:
    """Draw a large number about a column, within so many rows."""
    picture = figure(number, rows)
    canvas.pixels(about - len(picture[0]) // 2, 2 * y + rows - len(picture) // 2, picture, {"#": colour})
