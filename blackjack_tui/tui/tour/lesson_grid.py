"""A stop's lesson as a small grid, in the chart's colours."""

from collections.abc import Sequence
from functools import partial

from textual import work

from blackjack_tui.engine.situation import UPS, up_name
from blackjack_tui.modes.tour.lesson import UNSOLVED, LessonCell, LessonLine, heading_of, solved_rows, unsolved_rows
from blackjack_tui.modes.tour.stops import Stop
from blackjack_tui.odds.cells import LETTERS
from blackjack_tui.profile.calculator import Calculator
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run, length
from blackjack_tui.tui.art.chart import PLAY_COLOURS
from blackjack_tui.tui.art.look import INK, Look, blend
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar

_LABEL = 7  # columns
_WIDEST_CELL = 7
_MOST_ROWS = 6  # of any stop, so that the cells are one size at them all


class LessonGrid(Picture):
    """It shows a stop's rows at once, and fills in their plays when the chart has been solved."""

    heading = RedrawVar("")
    rows: RedrawVar[Sequence[LessonLine]] = RedrawVar(())

    def __init__(self, calculator: Calculator) -> None:
        super().__init__()
        self.calculator = calculator
        self._solved: dict[str, list[LessonLine]] = {}  # by the stop's key

    def show(self, stop: Stop) -> None:
        self.workers.cancel_node(self)
        self.heading = heading_of(stop)
        self.rows = self._solved.get(stop.key) or unsolved_rows(stop)
        if stop.key not in self._solved:
            self._solve(stop)

    @work
    async def _solve(self, stop: Stop) -> None:
        self._solved[stop.key] = await in_background(partial(solved_rows, stop, self.calculator))
        self.rows = self._solved[stop.key]

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        width = max(3, min(_WIDEST_CELL, (canvas.width - _LABEL) // len(UPS)))
        step = 2 if canvas.height >= 2 * _MOST_ROWS + 3 else 1
        any_unusual = any(cell.unusual for row in self.rows for cell in row.cells)
        canvas.right(_LABEL - 1, 0, Run(self.heading, look.accent, BOLD))
        for column, up in enumerate(UPS):
            canvas.write(_LABEL + column * width, 0, _centred(up_name(up), width), look.faint, BOLD)
        for place, row in enumerate(self.rows, 1):
            y = place * step
            canvas.right(_LABEL - 1, y, Run(row.label, look.text))
            for column, cell in enumerate(row.cells):
                x = _LABEL + column * width
                run = _inked(cell, look, muted=any_unusual and not cell.unusual)
                canvas.runs(x, y, run._replace(text=_centred(run.text, width)))
                if step > 1 and run.on and not look.line_art:  # half of the row above, and half of the row below
                    for pixel_row in (2 * y - 1, 2 * y + 2):
                        canvas.pixels(x, pixel_row, ["#" * width], {"#": run.on})
        self._draw_legend(canvas, (len(self.rows) + 1) * step, _LABEL + len(UPS) * width, any_unusual=any_unusual)

    def _draw_legend(self, canvas: Canvas, y: int, width: int, *, any_unusual: bool) -> None:
        look = canvas.look
        used = {cell.text for row in self.rows for cell in row.cells}
        runs = []
        for letter, play in LETTERS.items():
            if letter in used:
                runs += [Run(letter, INK, BOLD, PLAY_COLOURS[letter]), Run(f" {play}  ", look.faint)]
        note = "[ ] differs from stops 1 to 4" if any_unusual else "Across: the dealer's card"
        x = max(0, min(_LABEL, width - length(runs) + 2, width - len(note)))
        canvas.runs(x, y, *runs)
        canvas.write(x, y + 1, note, look.faint)


def _inked(cell: LessonCell, look: Look, *, muted: bool) -> Run:
    if cell.text in ("", UNSOLVED):
        return Run(cell.text, look.dead, FADE)
    if cell.text not in PLAY_COLOURS:
        return Run(cell.text, look.accent, BOLD | MARK, look.raised)
    colour = PLAY_COLOURS[cell.text]
    if cell.unusual:
        ink, ground = (INK, colour) if look.dark else (colour, INK)
        return Run(f"[{cell.text}]", ink, BOLD | MARK, ground)
    if muted:
        return Run(cell.text, INK, FADE, blend(colour, look.panel, 0.45) if look.shaded else colour)
    return Run(cell.text, INK, 0 if cell.text == "H" else BOLD, colour)


def _centred(text: str, width: int) -> str:
    """Text of two letters ends in the column where that of one would be."""
    return text.rjust((width + 1) // 2 + (len(text) - 1) // 2).ljust(width)
