"""One page of the chart: the grid, the values of the selected cell, and a legend."""

from collections import Counter
from random import Random

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Label

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds.cells import LEGEND, LETTERS, Cell
from blackjack_tui.training.drills import Syllabus
from blackjack_tui.training.hands import decision_for
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.chart import PLAY_COLOURS, GridSize, draw_worth
from blackjack_tui.tui.art.look import INK
from blackjack_tui.tui.chart.grid import FIRST_CELL, STAGES, ChartGrid
from blackjack_tui.tui.chart.marks import ChartMarks
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar

_ROWS_UNDER_GRID = 9  # for the values and the legend, in a window that is not short


class Worth(Picture):
    """What each play of a cell is worth."""

    cell: RedrawVar[Cell | None] = RedrawVar(None)
    free: RedrawVar[tuple[Action, ...]] = RedrawVar(())  # the plays that the house pays for

    def __init__(self, bet_cents: int) -> None:
        super().__init__()
        self.bet_cents = bet_cents

    def paint(self, canvas: Canvas) -> None:
        if self.cell:
            draw_worth(canvas, self.cell, self.bet_cents, self.free)


class Board(Widget):
    syllabus: var[Syllabus | None] = var(None)
    marks: var[ChartMarks | None] = var(None)
    selected = var(FIRST_CELL)
    rules: var[Rules | None] = var(None)

    def __init__(self, in_play: Situation | None, bet_cents: int, *, mastery: bool) -> None:
        super().__init__()
        self.mastery = mastery
        self.grid = ChartGrid(in_play, mastery=mastery)
        self.verdict = Label(classes="verdict")
        self.brief_verdict = Label(classes="brief-verdict")
        self.note = Label(classes="note")
        self.brief_note = Label(classes="brief-note")
        self.worth = Worth(bet_cents)
        self.legend = Label(classes="legend")

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield self.grid.data_bind(Board.syllabus, Board.marks, Board.selected)
            yield Vertical(self.verdict, self.brief_verdict, self.note, self.worth, classes="values")
        yield from (self.legend, self.brief_note)

    @property
    def grid_size(self) -> GridSize:
        return GridSize.fitting(self.size.width - 2, self.size.height - _ROWS_UNDER_GRID)

    def on_resize(self) -> None:
        size = self.grid_size
        self.query_one(".sheet").styles.width = size.width
        self.grid.styles.height = size.height
        self._show_legend()

    def _show_legend(self) -> None:
        if syllabus := self.syllabus:
            marks = self.marks.legend_for(self.grid_size.cell_width) if self.marks else ""
            legend = _stages_legend(syllabus) if self.mastery else _plays_legend(syllabus, marks)
            too_long = marks and legend.cell_length > self.size.width
            self.legend.update(Content(marks) if too_long else legend)

    def watch_syllabus(self) -> None:
        self._show_legend()
        self.watch_selected(self.selected)

    watch_marks = watch_syllabus
    watch_rules = watch_syllabus

    def watch_selected(self, selected: Situation) -> None:
        if not self.syllabus or not self.rules:
            return
        cell = self.syllabus.cells[selected]
        example = decision_for(self.rules, selected, self.worth.bet_cents, Random(0))
        self.worth.cell = cell
        self.worth.free = tuple(filter(example.is_free, cell.values))
        verdict = self.syllabus.stage(selected) if self.mastery else LEGEND[cell.code]
        name = (selected.name, "bold $accent")
        stake = dollars(self.worth.bet_cents)
        in_full = Content.assemble(name, f": {verdict}. What each play is worth on a {stake} bet:")
        self.verdict.update(in_full, layout=False)
        self.brief_verdict.update(Content.assemble(name, f": {verdict.partition(',')[0]}"), layout=False)
        mark = self.marks.cells.get(selected) if self.marks else None
        for label in (self.note, self.brief_note):
            label.update(Content.assemble((mark.sign, "bold $accent"), f" {mark.words}") if mark else "", layout=False)
        self.set_class(bool(mark), "-marked")


def _plays_legend(syllabus: Syllabus, marks: str) -> Content:
    used = {cell.code[0] for cell in syllabus.cells.values()}
    entries = [_entry(code, PLAY_COLOURS[code], play) for code, play in LETTERS.items() if code in used]
    return Content("  ").join([*entries, Content(marks or "Dh double, or else hit")])


def _stages_legend(syllabus: Syllabus) -> Content:
    counts = Counter(map(syllabus.stage, syllabus.cells))
    return Content("  ").join(
        _entry(sign, colour, f"{counts[stage]} {stage}") for stage, (sign, colour) in STAGES.items()
    )


def _entry(sign: str, colour: str, words: str) -> Content:
    return Content.assemble((sign, f"bold {INK} on {colour}"), f" {words}")
