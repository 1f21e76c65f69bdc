"""The house's round FREE BET button, which stands where chips would."""

from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.look import GOLD, INK, PAPER, Colours, Look
from blackjack_tui.tui.art.sixteen import YELLOW

_RIM = "#d78700"
# By the rows that it stands in: `g` is its face and `r` its rim.
_DISCS = {
    3: (".rrrr.", "rggggr", "gggggg", "gggggg", "rggggr", ".rrrr."),
    4: ("..rrrr..", ".rggggr.", *["rggggggr"] * 4, ".rggggr.", "..rrrr.."),
}
_WORDS = {3: ("FREE",), 4: ("FREE", "BET ")}


def draw_free_bet(canvas: Canvas, about: int, top: int, rows: int) -> None:
    """Draw the button in the middle of so many rows. It takes three or four."""
    height = max(_DISCS) if rows >= max(_DISCS) else min(_DISCS)
    disc = _DISCS[height]
    x = about - len(disc[0]) // 2
    y = top + (rows - height) // 2
    face, rim = (YELLOW, PAPER) if canvas.look.colours is Colours.SIXTEEN else (GOLD, _RIM)
    if canvas.look.line_art:
        canvas.frame(x, y, len(disc[0]), height, canvas.look.print, BOLD)
    else:
        canvas.pixels(x, 2 * y, disc, {"g": face, "r": rim})
    for row, word in enumerate(_WORDS[height], y + 1):
        canvas.write(about - len(word) // 2, row, word, INK, BOLD | MARK, face)


def free_bet_in_words(words: str, look: Look) -> Run:
    """A button, for a line of text."""
    return Run(f"({words})", look.print, BOLD)
