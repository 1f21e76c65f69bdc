"""The shoe and the discard tray."""

from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, filled_to
from blackjack_tui.tui.art.look import GOLD, PAPER

SHOE_WIDTH = 12
_CASE = "#1b1b1f"


def draw_shoe(canvas: Canvas, x: int, y: int, rows: int, left: float, cut: float | None) -> None:
    """Draw the shoe. `left` is the share of the cards still in it, and `cut` the share behind the cut card."""
    look = canvas.look
    room = SHOE_WIDTH - 2
    filled = max(1, round(left * room))
    marker = filled - 1 - min(room - 1, round(cut * room)) if cut is not None and left >= cut else None
    if look.line_art:
        cards = "".join("!" if column == marker else "/" for column in range(filled))
        canvas.write(x, y, f"[{cards:<{room}}]", look.felt_text, BOLD)
        canvas.write(x, y + 1, "─" * SHOE_WIDTH, look.felt_faint, FADE)
        return
    height = 2 * rows
    cards = "".join("g" if column == marker else "pb"[column % 2] for column in range(filled)).ljust(room, "k")
    slope = [max(0, height - 2 - level) for level in range(height)]  # of its mouth
    body = ["." * lean + ("k" + cards)[: SHOE_WIDTH - 1 - lean] + "k" for lean in slope[1:-1]]
    picture = ["." * slope[0] + "k" * (SHOE_WIDTH - slope[0]), *body, "k" * SHOE_WIDTH]
    canvas.pixels(x, 2 * y, picture, {"k": _CASE, "p": PAPER, "b": look.back, "g": GOLD})


def draw_tray(canvas: Canvas, x: int, y: int, width: int, height: int, share: float) -> None:
    """A clear tray, as tall as the whole shoe, with this share of the cards lying in it."""
    look = canvas.look
    eighths = round(share * height * 8)
    left, right = "││" if look.line_art else "▐▌"
    for level in range(height):
        row = y + height - 1 - level
        depth = eighths - 8 * level
        canvas.write(x, row, left + " " * (width - 2) + right, look.felt_faint)
        if depth >= 8 and not look.line_art:
            canvas.write(x + 1, row, "─" * (width - 2), "#c9c5b8", on=PAPER)
        else:
            canvas.write(x + 1, row, filled_to(depth) * (width - 2), look.felt_text if look.line_art else PAPER)
    canvas.write(x, y + height, ("─" if look.line_art else "▀") * width, look.felt_faint if look.line_art else _CASE)
