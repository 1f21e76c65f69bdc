"""Amounts as bars."""

from collections.abc import Sequence

from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run


def meter(share: float, width: int, colour: str, rest: str) -> list[Run]:
    filled = min(width, max(int(share > 0), int(share * width)))
    return [Run("━" * filled, colour, BOLD), Run("─" * (width - filled), rest, FADE)]


def draw_signed_bars(canvas: Canvas, x: int, y: int, width: int, amounts: Sequence[float], step: int = 1) -> None:
    """One bar to a row, gains to the right of a shared zero and losses to its left."""
    low = min(0, *amounts)
    high = max(0, *amounts)
    scale = width / (high - low or 1)
    zero = x + round(-low * scale)
    for row, amount in enumerate(amounts):
        cells = round(abs(amount) * scale)
        canvas.write(zero - cells if amount < 0 else zero, y + row * step, "■" * cells, canvas.look.gain(amount))
