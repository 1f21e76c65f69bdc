"""The placement test: a few telling hands from each part of the chart."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from blackjack_tui.coaching.schedule import Lesson, reviewed
from blackjack_tui.engine.situation import ROWS, UPS, Situation
from blackjack_tui.training.drills import Syllabus

HANDS_A_GROUP = 3
CLEAR_MARGIN = 0.01  # of the bet: a closer call than this shows little about who knows the chart
SKIPPED_DUE_A_DAY = 5  # so that the cells that were skipped do not all come back on one day


class Group(NamedTuple):
    """Cells that are learned together."""

    name: str
    rows: Collection[str]
    ups: Collection[str] = UPS

    def cells(self, syllabus: Syllabus) -> list[Situation]:
        return [cell for cell in syllabus.cells if cell.row in self.rows and cell.up in self.ups]


def _rows(kind: str, lowest: int, highest: int) -> list[str]:
    return [f"{kind}{total}" for total in range(lowest, highest + 1)]


GROUPS = (
    Group("hard 9 or less", _rows("H", 4, 9)),
    Group("soft 13 to 17", _rows("S", 13, 17)),
    Group("hard 12 up v 2 to 6", _rows("H", 12, 21), UPS[:5]),
    Group("pairs of 2 to 7", _rows("P", 2, 7)),
    Group("hard 10 and 11", _rows("H", 10, 11)),
    Group("soft 18 up", _rows("S", 18, 21)),
    Group("hard 12 up v 7 to A", _rows("H", 12, 21), UPS[5:]),
    Group("pairs of 8 up", ("P8", "P9", "PT", "PA")),
)


def placement_hands(syllabus: Syllabus, rng: Random) -> list[Situation]:
    hands = [cell for group in GROUPS for cell in _telling(group, syllabus, rng)]
    return rng.sample(hands, len(hands))


def _telling(group: Group, syllabus: Syllabus, rng: Random) -> list[Situation]:
    """Clear plays that lie where the answer changes, with as many different answers as there are."""
    cells = group.cells(syllabus)
    rng.shuffle(cells)
    cells.sort(key=lambda cell: (syllabus.margin(cell) < CLEAR_MARGIN, not _on_an_edge(cell, syllabus)))
    return syllabus.varied(cells)[:HANDS_A_GROUP]


def _on_an_edge(situation: Situation, syllabus: Syllabus) -> bool:
    row = ROWS.index(situation.row)
    up = UPS.index(situation.up)
    beside = [Situation(situation.row, other) for other in UPS[max(0, up - 1) : up + 2]]
    beside += [Situation(other, situation.up) for other in ROWS[max(0, row - 1) : row + 2]]
    codes = {syllabus.cells[cell].code for cell in beside if cell in syllabus.cells and cell.kind is situation.kind}
    return len(codes) > 1


def skipped(groups: Collection[Group], syllabus: Syllabus, now: datetime) -> dict[Situation, Lesson]:
    """The cells of these groups that have not been met, as mastered. The costliest come back first."""
    new = [cell for group in groups for cell in group.cells(syllabus) if cell not in syllabus.lessons]
    new.sort(key=lambda cell: (syllabus.obvious(cell), -syllabus.worth(cell)))
    known = reviewed(None, True, now, timedelta(0))
    return {
        cell: Lesson(replace(known.memory, due=known.due + timedelta(days=place // SKIPPED_DUE_A_DAY)))
        for place, cell in enumerate(new)
    }
