"""The chart's grid, with a cursor that follows the arrows and the mouse."""

from collections.abc import Hashable
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message

from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds.cells import LEGEND
from blackjack_tui.training.drills import Stage, Syllabus
from blackjack_tui.tui.art.canvas import BOLD, MARK, UNDERLINE, Canvas, Run
from blackjack_tui.tui.art.chart import PLAY_COLOURS, GridSize, draw_grid, draw_rescue, moved
from blackjack_tui.tui.art.look import INK, PAPER
from blackjack_tui.tui.chart.marks import ChartMarks
from blackjack_tui.tui.page import TALL
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import RedrawVar

FIRST_CELL = Situation("H16", "T")
# The sign and the colour of each stage.
STAGES = {
    Stage.MASTERED: ("✓", "#78e58a"),
    Stage.LEARNING: ("~", "#f6d365"),
    Stage.MISSED: ("!", "#ff847c"),
    Stage.NEW: (" ", "#c4c4bd"),
}
_CURSOR = "#1d4ed8"
_HOVER = "#ffffff"
_PRESSED = "#6f93e8"


class ChartGrid(ClickablePicture, can_focus=True):
    """The chart's cells, coloured by play or, with `mastery`, by how well each is known."""

    BINDINGS = [
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
        Binding("up", "move(0, -1)", show=False),
        Binding("down", "move(0, 1)", show=False),
    ]

    syllabus: RedrawVar[Syllabus | None] = RedrawVar(None)
    marks: RedrawVar[ChartMarks | None] = RedrawVar(None)
    selected = RedrawVar(FIRST_CELL)

    @dataclass
    class CellSelected(Message):
        situation: Situation

    def __init__(self, in_play: Situation | None, *, mastery: bool) -> None:
        super().__init__()
        self.in_play = in_play
        self.mastery = mastery

    def paint(self, canvas: Canvas) -> None:
        if syllabus := self.syllabus:
            size = GridSize.fitting(canvas.width, canvas.height)
            draw_grid(canvas, 0, 0, size, lambda each: self._cell(syllabus, each, size.cell_width), self.selected)
            if self.marks and self.marks.rescue:
                draw_rescue(canvas, size, self.marks.rescue, short=self.app.size.height < TALL)

    def _cell(self, syllabus: Syllabus, situation: Situation, width: int) -> Run:
        code = syllabus.cells[situation].code
        sign, colour = STAGES[syllabus.stage(situation)] if self.mastery else (" ", PLAY_COLOURS[code[0]])
        if situation == self.in_play:
            sign = "●"
        elif situation == self.selected:
            sign = "▸"
        lead = max(1, (width - 1) // 2)
        text = sign.rjust(lead) + code
        if self.marks and (mark := self.marks.cells.get(situation)):
            after = mark.sign_in(width)
            if len(code + after) >= width:
                text = text.removesuffix(code[1:])  # or a row of such cells would run together
            text = (text + after)[-width:]
        if situation == self.selected:
            return Run(text, PAPER, BOLD | MARK, _CURSOR)
        if situation == self.hovered:
            return Run(text, INK, BOLD | UNDERLINE, _PRESSED if self.pressed else _HOVER)
        return Run(text, INK, BOLD if situation == self.in_play or code != "H" else 0, colour)

    def explain(self, part: Hashable) -> Content | None:
        if not self.syllabus or not isinstance(part, Situation):
            return None
        words = f"{part.name}: {LEGEND[self.syllabus.cells[part].code]}"
        mark = self.marks.cells.get(part) if self.marks else None
        return Content(f"{words}\n{mark.sign} {mark.words}" if mark else words)

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, Situation)
        self._select(part)

    def action_move(self, across: int, down: int) -> None:
        self._select(moved(self.selected, across, down))

    def _select(self, situation: Situation) -> None:
        self.selected = situation
        self.post_message(self.CellSelected(situation))
