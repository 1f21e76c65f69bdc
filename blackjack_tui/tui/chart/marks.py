"""The player's indices, as the chart shows them."""

from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds.cells import Indices
from blackjack_tui.strategy.index_plays import by_cell, in_brief

INDEX_MARK = "*"


class IndexMarks(NamedTuple):
    insurance: int
    words: dict[Situation, str]  # for each cell that has an index

    @classmethod
    def of(cls, learned: Indices, rules: Rules) -> "IndexMarks":
        cells = by_cell(learned).items()
        return cls(
            learned.insurance, {cell: "; ".join(in_brief(play, rules) for play in plays) for cell, plays in cells}
        )
