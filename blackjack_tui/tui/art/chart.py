"""The strategy chart's grid, in whatever colours a screen gives its cells, and a cursor that moves over it."""

from collections.abc import Callable

from blackjack_tui.engine.situation import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPS, Situation, row_name, up_name
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run

PLAY_COLOURS = {"H": "#e9e7df", "S": "#f6d365", "D": "#8fd9a8", "P": "#9cc3f5", "R": "#f4a09a"}
GRID_HEIGHT = 21
_LABEL = 6
_SIDES = (HARD_ROWS, SOFT_ROWS + PAIR_ROWS)


def grid_width(cell_width: int) -> int:
    return 2 * (_LABEL + 10 * cell_width) + 1


def draw_grid(
    canvas: Canvas, x: int, y: int, cell_width: int, cell: Callable[[Situation], Run], selected: str = ""
) -> None:
    """Hard totals on the left, soft totals and pairs on the right. `cell` draws a situation such as `H16 T`."""
    look, right = canvas.look, x + _LABEL + 10 * cell_width + 1
    blocks = (("Hard", HARD_ROWS, x, y), ("Soft", SOFT_ROWS, right, y), ("Pairs", PAIR_ROWS, right, y + 10))
    chosen_row, _, chosen_up = selected.partition(" ")
    for title, rows, left, top in blocks:
        canvas.right(left + _LABEL - 1, top, Run(title, look.accent, BOLD))
        for column, up in enumerate(UPS):
            lit = up == chosen_up and chosen_row in rows
            name = up_name(up) if cell_width > 2 else up
            text = f"{name:^{cell_width}}" if len(name) == 1 else f"{name:>{cell_width // 2 + 2}}"
            canvas.write(left + _LABEL + column * cell_width, top, text, look.accent if lit else look.faint, BOLD)
        for line, row in enumerate(rows, top + 1):
            lit = row == chosen_row
            canvas.right(
                left + _LABEL - 1, line, Run(row_name(row).split()[-1], look.accent if lit else look.faint, BOLD * lit)
            )
            for column, up in enumerate(UPS):
                run, at = cell(Situation(row, up)), left + _LABEL + column * cell_width
                canvas.runs(at, line, run._replace(text=run.text[:cell_width].ljust(cell_width)))
                canvas.hotspot(at, line, cell_width, 1, f"cell {row} {up}")


def moved(situation: str, key: str) -> str:
    """The cell next to this one, in the direction of an arrow key."""
    row, up = situation.split()
    side = int(row not in HARD_ROWS)
    line, column = _SIDES[side].index(row), side * len(UPS) + UPS.index(up)
    line += {"up": -1, "down": 1}.get(key, 0)
    side, column = divmod((column + {"left": -1, "right": 1}.get(key, 0)) % (2 * len(UPS)), len(UPS))
    rows = _SIDES[side]
    return f"{rows[line % len(rows) if key in ('up', 'down') else min(line, len(rows) - 1)]} {UPS[column]}"
