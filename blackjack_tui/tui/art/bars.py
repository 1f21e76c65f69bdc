"""Amounts as bars."""

from collections.abc import Collection, Sequence

from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run


def meter(share: float, width: int, colour: str, rest: str) -> list[Run]:
    filled = min(width, max(int(share > 0), int(share * width)))
    return [Run("━" * filled, colour, BOLD), Run("─" * (width - filled), rest, FADE)]


def signed_bars(width: int, amounts: Collection[float]) -> list[tuple[int, str]]:
    """The starting column and the bar for each amount. Gains go right from a shared zero, and losses left."""
    low = min(0, *amounts)
    high = max(0, *amounts)
    scale = width / (high - low or 1)
    zero = round(-low * scale)
    bars = []
    for amount in amounts:
        cells = round(abs(amount) * scale)
        bars.append((zero - cells if amount < 0 else zero, "■" * cells))
    return bars


def draw_signed_bars(canvas: Canvas, x: int, y: int, width: int, amounts: Sequence[float], step: int = 1) -> None:
    """Draw a bar for each amount, `step` rows apart."""
    for row, (start, bar) in enumerate(signed_bars(width, amounts)):
        canvas.write(x + start, y + row * step, bar, canvas.look.gain(amounts[row]))
