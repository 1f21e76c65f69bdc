"""What the chart adds to its cells: the player's indices or, under house rules, the notes and when to rescue."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack_tui.engine.counting import System, signed
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds.cells import Cell, Indices
from blackjack_tui.strategy.chart_notes import (
    BONUS_MARK,
    BUTTON_MARK,
    CARDS_MARK,
    mark_of,
    marks_legend,
    notes_in_words,
    rescue_in_words,
)
from blackjack_tui.strategy.index_plays import by_cell, in_brief

INDEX_MARK = "*"
SEVERAL_MARKS = "&"  # in a cell that is too narrow for them all
_IN_BRIEF = {
    CARDS_MARK: f"{CARDS_MARK}+ cards",
    BONUS_MARK: f"{BONUS_MARK} bonus",
    BUTTON_MARK: f"{BUTTON_MARK} button",
}


class CellMark(NamedTuple):
    sign: str  # after the cell's code
    words: str

    def sign_in(self, cell_width: int) -> str:
        """The sign that fits a cell, after a space and the play's letter."""
        return self.sign if len(self.sign) <= max(1, cell_width - 2) else SEVERAL_MARKS


class ChartMarks(NamedTuple):
    cells: dict[Situation, CellMark]
    legend: str
    rescue: tuple[str, ...] = ()  # a sentence for each kind of stake, the player's own first

    def legend_for(self, cell_width: int) -> str:
        crowded = any(mark.sign_in(cell_width) == SEVERAL_MARKS for mark in self.cells.values())
        return f"{self.legend}  {SEVERAL_MARKS} several" if crowded else self.legend

    @classmethod
    def of_indices(cls, learned: Indices, rules: Rules, system: System) -> "ChartMarks":
        cells = {
            situation: CellMark(INDEX_MARK, "; ".join(in_brief(play, rules) for play in plays))
            for situation, plays in by_cell(learned).items()
        }
        insure = "index; insure from" if system.balanced else "index; insure at running"
        return cls(cells, f"{INDEX_MARK} {insure} {signed(learned.insurance)}")

    @classmethod
    def of_notes(cls, chart: Mapping[Situation, Cell], rules: Rules) -> "ChartMarks":
        """The notes of a table's chart. It blocks on the odds."""
        cells = {
            situation: CellMark(mark_of(cell), f"But {notes_in_words(cell)}.")
            for situation, cell in chart.items()
            if cell.notes
        }
        legend = "  ".join(_IN_BRIEF[mark] for mark in marks_legend(chart.values()))
        return cls(cells, legend, tuple(rescue_in_words(rules)))
