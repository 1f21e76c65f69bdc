"""A list of rows with a cursor, worked by arrow keys or clicks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run, length, shortened


class Row(NamedTuple):
    label: str
    value: str | Sequence[Run] = ""
    about: str = ""
    change: Callable[[int], object] | None = None  # left and right
    choose: Callable[[], object] | None = None  # Enter
    heading: str = ""  # printed above it


class Menu:
    def __init__(self, rows: Callable[[], Sequence[Row]]) -> None:
        self.rows = rows
        self.cursor = 0

    @property
    def row(self) -> Row:
        rows = self.rows()
        return rows[min(self.cursor, len(rows) - 1)]

    def press(self, key: str) -> None:
        count = len(self.rows())
        if key.startswith("row "):  # a click: the first on a row selects it, and the next chooses it
            _, place, part = key.split()
            key = "" if part == "enter" and int(place) != self.cursor else part
            self.cursor = int(place)
        row = self.row
        if key in ("up", "down"):
            self.cursor = (self.cursor + (1 if key == "down" else -1)) % count
        elif jump := {"pageup": -10, "pagedown": 10, "home": -count, "end": count}.get(key):
            self.cursor = max(0, min(count - 1, self.cursor + jump))
        elif key in ("enter", "space", "open") and row.choose:
            row.choose()
        elif key in ("left", "right", "enter", "space", "open") and row.change:
            row.change(-1 if key == "left" else 1)

    def draw(self, canvas: Canvas, x: int, y: int, width: int, height: int, value_width: int) -> int:
        """Scrolls to keep the cursor in view. Returns the row after the last."""
        look, rows = canvas.look, self.rows()
        first = max(0, min(self.cursor - height // 2, len(rows) - height))
        for place, row in enumerate(rows[first : first + height], first):
            if row.heading:
                y += bool(place)
                canvas.write(x, y, row.heading, look.accent, BOLD)
                y += 1
            chosen = place == self.cursor
            flags, at = (BOLD | MARK) * chosen, x + width - value_width - 3
            if chosen:
                canvas.fill(x, y, width, 1, look.raised, MARK)
            canvas.runs(x, y, Run("▸ " if chosen else "  ", look.accent, flags), Run(row.label, look.text, flags))
            canvas.hotspot(x, y, width, 1, f"row {place} enter")
            if isinstance(row.value, str):
                text = shortened(row.value, value_width)
                canvas.write(at, y, text.center(value_width), look.accent if chosen else look.text, flags)
                canvas.hotspot(at, y, value_width, 1, f"row {place} open")
            else:
                canvas.runs(
                    x + width - 1 - length(row.value), y, *(run._replace(flags=run.flags | flags) for run in row.value)
                )
            if row.change:
                for column, arrow, part in ((at - 3, " ◂ ", "left"), (at + value_width, " ▸ ", "right")):
                    canvas.write(column, y, arrow, look.accent if chosen else look.faint, flags)
                    canvas.hotspot(column, y, 3, 1, f"row {place} {part}")
            y += 1
        return y
