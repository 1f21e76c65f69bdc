"""What else stands on the table: chips, the shoe and the discard tray."""

from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run, filled_to
from blackjack_tui.tui.art.look import GOLD, INK, PAPER

# By its value in cents: each chip's colour, and the colour of what is printed on it.
CHIPS = {
    1_00: ("#e8e8e2", INK),
    5_00: ("#d8303c", PAPER),
    25_00: ("#35b368", INK),
    100_00: ("#26262b", PAPER),
    500_00: ("#8a4fd0", PAPER),
    1_000_00: ("#f2c230", INK),
    5_000_00: ("#e8752c", INK),
    25_000_00: ("#3f8fe0", INK),
    100_000_00: ("#e86aa8", INK),
}
SHOE_WIDTH = 12


def chips_for(cents: int) -> list[int]:
    """The largest chips that make up an amount."""
    chips: list[int] = []
    for chip in sorted(CHIPS, reverse=True):
        count, cents = divmod(cents, chip)
        chips += [chip] * count
    return chips


def chip_dots(cents: int, most: int = 3) -> list[Run]:
    return [Run("●", "#9a9aa5" if chip == 100_00 else CHIPS[chip][0]) for chip in chips_for(cents)[:most]]


def draw_stacks(canvas: Canvas, about: int, bottom: int, cents: int, height: int) -> None:
    """Chips seen from the side, in up to two stacks."""
    chips = chips_for(cents)[: 2 * height]
    stacks = [chips[start : start + height] for start in range(0, len(chips), height)]
    for place, stack in enumerate(stacks):
        x = about + 1 - 4 * len(stacks) + 8 * place  # seven columns each, and one between them
        for level, chip in enumerate(stack):
            colour = CHIPS[chip][0]
            stripe = "#3f6fd8" if chip == 1_00 else PAPER
            if canvas.look.line_art:
                canvas.write(x, bottom - level, "(=====)", canvas.look.felt_text if chip == 100_00 else colour, BOLD)
                continue
            for column, kind in enumerate("c|ccc|c" if level % 2 else "cc|c|cc"):
                canvas.write(x + column, bottom - level, "▆", stripe if kind == "|" else colour)


def draw_shoe(canvas: Canvas, x: int, y: int, left: float, cut: float) -> None:
    """`left` is the share of the cards still in it, and `cut` the share behind the cut card."""
    look = canvas.look
    filled, marker = round(left * SHOE_WIDTH), min(SHOE_WIDTH - 1, round(cut * SHOE_WIDTH))
    canvas.write(x, y, "SHOE", look.felt_faint)
    canvas.right(x + SHOE_WIDTH, y, Run(f"{left:.0%}", look.felt_faint))
    for column in range(SHOE_WIDTH):
        full = SHOE_WIDTH - column <= filled
        if look.line_art:
            canvas.write(x + column, y + 1, "|" if full else ".", look.felt_text)
        else:
            canvas.write(x + column, y + 1, "▌" if full else " ", PAPER, on=look.back if full else look.shade)
    if left >= cut:
        canvas.write(x + SHOE_WIDTH - 1 - marker, y + 1, "!" if look.line_art else "█", GOLD, BOLD)
    canvas.write(x, y + 2, ("─" if look.line_art else "▀") * SHOE_WIDTH, look.rail, FADE)


def draw_tray(canvas: Canvas, x: int, y: int, width: int, height: int, share: float) -> None:
    """A clear tray, as tall as the whole shoe, with this share of the cards lying in it."""
    look = canvas.look
    eighths = round(share * height * 8)
    for level in range(height):
        row, depth = y + height - 1 - level, eighths - 8 * level
        canvas.write(x, row, "│" + " " * (width - 2) + "│", look.line)
        if depth >= 8 and not look.line_art:
            canvas.write(x + 1, row, "─" * (width - 2), "#c9c5b8", on=PAPER)
        else:
            canvas.write(x + 1, row, filled_to(depth) * (width - 2), look.felt_text if look.line_art else PAPER)
    canvas.write(x, y + height, "─" * width if look.line_art else "▀" * width, look.rail)
