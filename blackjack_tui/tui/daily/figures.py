"""A score or a streak, written large."""

from blackjack_tui.tui.art import glyphs
from blackjack_tui.tui.art.canvas import BOLD, Canvas

BOLD_ROWS, SLIM_ROWS = 4, 3


def draw_figure(canvas: Canvas, about: int, y: int, rows: int, number: int, colour: str, flags: int = 0) -> None:
    """Centred on a column and within so many rows, in the largest figures that those and the terminal allow."""
    if rows < SLIM_ROWS or canvas.look.line_art:
        canvas.write(about - len(str(number)) // 2, y + (rows - 1) // 2, str(number), colour, BOLD | flags)
        return
    picture = glyphs.spelled(str(number), glyphs.BOLD_FIGURES if rows >= BOLD_ROWS else glyphs.SLIM)
    canvas.pixels(about - len(picture[0]) // 2, 2 * y + rows - len(picture) // 2, picture, {"#": colour})
