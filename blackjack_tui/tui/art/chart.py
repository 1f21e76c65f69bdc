"""The strategy chart's grid, in whatever colours a screen gives its cells, and what a cell's plays are worth."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from blackjack_tui.coaching.advice import play_name
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.situation import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPS, Situation, row_label, up_name
from blackjack_tui.odds.cells import Cell
from blackjack_tui.tui.art.bars import draw_signed_bars
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, shortened

PLAY_COLOURS = {"H": "#e9e7df", "S": "#f6d365", "D": "#78e58a", "P": "#78e0f0", "R": "#ff847c"}
_LABEL = 6
_WIDEST_CELL = 9
_SIDES = (HARD_ROWS, SOFT_ROWS + PAIR_ROWS)


class GridSize(NamedTuple):
    cell_width: int
    row_height: int  # 1 or 2

    @classmethod
    def fitting(cls, width: int, height: int) -> "GridSize":
        cell_width = max(2, min(_WIDEST_CELL, (width - 2 * _LABEL - 1) // (2 * len(UPS))))
        tall = cls(cell_width, 2)
        return tall if tall.height <= height else cls(cell_width, 1)

    @property
    def side_width(self) -> int:
        return _LABEL + len(UPS) * self.cell_width

    @property
    def width(self) -> int:
        return 2 * self.side_width + 1

    def block_height(self, rows: Sequence[str]) -> int:
        """The height of a block of the chart's rows, with its heading."""
        return (len(rows) + 1) * self.row_height

    @property
    def height(self) -> int:
        return self.block_height(SOFT_ROWS) + 1 + self.block_height(PAIR_ROWS)


def draw_grid(
    canvas: Canvas, x: int, y: int, size: GridSize, cell: Callable[[Situation], Run], selected: Situation | None = None
) -> None:
    """Hard totals on the left, soft totals and pairs on the right. Each cell is a hotspot, named by its situation."""
    look = canvas.look
    width = size.cell_width
    right = x + size.side_width + 1
    pairs_top = y + size.block_height(SOFT_ROWS) + 1
    blocks = (("Hard", HARD_ROWS, x, y), ("Soft", SOFT_ROWS, right, y), ("Pairs", PAIR_ROWS, right, pairs_top))
    for title, rows, left, top in blocks:
        canvas.right(left + _LABEL - 1, top, Run(title, look.accent, BOLD))
        for column, up in enumerate(UPS):
            lit = selected is not None and up == selected.up and selected.row in rows
            name = " " * ((width - 1) // 2) + (up_name(up) if width > 2 else up)
            canvas.write(left + _LABEL + column * width, top, name, look.accent if lit else look.faint, BOLD)
        for place, row in enumerate(rows, 1):
            line = top + place * size.row_height
            lit = selected is not None and row == selected.row
            label = Run(row_label(row), look.accent, BOLD) if lit else Run(row_label(row), look.faint)
            canvas.right(left + _LABEL - 1, line, label)
            for column, up in enumerate(UPS):
                situation = Situation(row, up)
                at = left + _LABEL + column * width
                _draw_cell(canvas, at, line, size, cell(situation))
                canvas.hotspot(at, line, width, size.row_height, situation)


def _draw_cell(canvas: Canvas, x: int, y: int, size: GridSize, run: Run) -> None:
    """A tall cell takes half of the row above and half of the row below, so that its text is in the middle."""
    width = size.cell_width
    look = canvas.look
    canvas.runs(x, y, run._replace(text=run.text[:width].ljust(width)))
    if size.row_height > 1 and run.on:
        if look.line_art:
            canvas.runs(x, y + 1, run._replace(text=" " * width))
        else:
            canvas.write(x, y - 1, "▄" * width, run.on, on=canvas.background_at(x, y - 2))
            canvas.write(x, y + 1, "▀" * width, run.on)


def draw_rescue(canvas: Canvas, size: GridSize, sentences: Sequence[str], *, short: bool) -> None:
    """Under the hard totals. A short window has the values there, and only a row above the pairs to spare."""
    look = canvas.look
    if not short:
        top = size.block_height(HARD_ROWS) + 1
        canvas.paragraph(1, top, size.side_width - 2, " ".join(sentences), look.text, BOLD)
    else:
        words = shortened(sentences[0], size.side_width)
        canvas.right(size.width, size.block_height(SOFT_ROWS), Run(words, look.text, BOLD))


def moved(situation: Situation, across: int, down: int) -> Situation:
    """A neighbouring cell. The grid wraps round at its edges."""
    side = 0 if situation.row in HARD_ROWS else 1
    line = _SIDES[side].index(situation.row)
    column = side * len(UPS) + UPS.index(situation.up)
    side, column = divmod((column + across) % (2 * len(UPS)), len(UPS))
    rows = _SIDES[side]
    return Situation(rows[(line + down) % len(rows) if down else min(line, len(rows) - 1)], UPS[column])


def draw_worth(canvas: Canvas, cell: Cell, bet_cents: int, free: Collection[Action]) -> None:
    """The plays, best first: one to a row beside a bar, or in two columns where there are too few rows."""
    look = canvas.look
    roomy = canvas.height >= len(PLAY_COLOURS)
    ranked = sorted(cell.values.items(), key=lambda pair: -pair[1])
    if roomy:
        draw_signed_bars(canvas, 24, 0, canvas.width // 2, [value for _, value in ranked])
    else:
        canvas.right(36, 2, Run(f"on a {dollars(bet_cents)} bet", look.faint))
    names = [f"Free {action}" if action in free else play_name(action) for action, _ in ranked]
    amounts = [dollars(value * bet_cents, signed=True, exact=True) for _, value in ranked]
    if roomy:
        columns = [(0, 22)]
    else:
        middle = max(17, len(f"{names[0]} {amounts[0]}"))
        columns = [(0, middle), (max(19, middle + 1), 36)]
    for place, (_, value) in enumerate(ranked):
        row, column = divmod(place, len(columns))
        left, right = columns[column]
        name = shortened(names[place], right - left - len(amounts[place]) - 1) if free else names[place]
        canvas.runs(left, row, Run(name, look.faint) if place else Run(name, look.text, BOLD))
        canvas.right(right, row, Run(amounts[place], look.gain(value)))
