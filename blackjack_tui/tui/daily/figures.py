"""A score or a streak, written large."""

from blackjack_tui.tui.art import glyphs
from blackjack_tui.tui.art.canvas import Canvas

BOLD_ROWS = 4
SLIM_ROWS = 3


def draw_figure(canvas: Canvas, about: int, y: int, rows: int, number: int, colour: str) -> None:
    """Draw a large number about a column, within so many rows. It is made of pixels, so it is not for line art."""
    picture = glyphs.spelled(str(number), glyphs.BOLD_FIGURES if rows >= BOLD_ROWS else glyphs.SLIM)
    canvas.pixels(about - len(picture[0]) // 2, 2 * y + rows - len(picture) // 2, picture, {"#": colour})
