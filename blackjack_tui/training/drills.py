"""Which chart cells to ask, and in what order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from blackjack_tui.engine.actions import Action
from blackjack_tui.odds.cells import Cell
from blackjack_tui.training.schedule import Lesson

DRILL_LENGTH = 20
MISS_RETURNS_AFTER = 3
NEAR_SURRENDER = 0.06  # cells where giving up is this close to the best play are drilled with the surrenders

_OBVIOUS = {"H": ("H5", "H6", "H7", "H8"), "S": ("H17", "H18", "H19", "H20", "S19", "S20", "PT")}

TOPICS = {
    "all": "Whole chart",
    "hard": "Hard totals",
    "soft": "Soft totals",
    "pairs": "Pairs",
    "surrender": "Surrender",
    "mistakes": "My mistakes",
}


@dataclass(frozen=True)
class Syllabus:
    """One table's chart, and how well each cell of it is known. Keys are situations, such as `H16 T`."""

    cells: Mapping[str, Cell]
    lessons: Mapping[str, Lesson]
    now: datetime

    def worth(self, situation: str) -> float:
        """How often the cell comes up, times what the next best play costs."""
        cell = self.cells[situation]
        best, second, *_ = sorted(cell.values.values(), reverse=True)
        return cell.chance * (best - second)

    def obvious(self, situation: str) -> bool:
        """Standing on 20 or hitting 5: the wrong play would be dear, but nobody makes it."""
        return situation.split()[0] in _OBVIOUS.get(self.cells[situation].code, ())

    def topic(self, name: str) -> list[str]:
        def belongs(situation: str, cell: Cell) -> bool:
            if name == "mistakes":
                return situation in self.lessons and self.lessons[situation].owed > 0
            if name == "surrender":
                return Action.SURRENDER in cell.values and max(cell.values.values()) < NEAR_SURRENDER - 0.5
            return name == "all" or situation[0] == name[0].upper()

        return [situation for situation, cell in self.cells.items() if belongs(situation, cell)]

    def stage(self, situation: str) -> str:
        lesson = self.lessons.get(situation)
        return "new" if not lesson else "missed" if lesson.owed else "mastered" if lesson.mastered else "learning"

    @property
    def share_of_worth_met(self) -> float:
        worths = {each: self.worth(each) for each in self.cells if not self.obvious(each)}
        return sum(worths.get(each, 0) for each in self.lessons) / sum(worths.values())

    def mastered(self, situations: Iterable[str]) -> list[str]:
        return [each for each in situations if self.stage(each) == "mastered"]

    def due(self, situations: Iterable[str]) -> list[str]:
        return [each for each in situations if each in self.lessons and self.lessons[each].due <= self.now]

    def queue(self, situations: Iterable[str]) -> list[str]:
        """Mistakes and other cells that are due, then new ones by worth, then those that will be due soonest."""

        def place(situation: str) -> tuple[int, float]:
            lesson = self.lessons.get(situation)
            if not lesson:
                return 3 if self.obvious(situation) else 2, -self.worth(situation)
            return 4 if lesson.due > self.now else 0 if lesson.owed else 1, lesson.due.timestamp()

        return sorted(situations, key=place)[:DRILL_LENGTH]


@dataclass
class Drill:
    """One pass through a queue. A miss comes back a few hands later, until it is answered right."""

    queue: list[str]
    missed: list[str] = field(default_factory=list)

    def answered(self, right: bool) -> None:
        situation = self.queue.pop(0)
        if not right:
            self.missed.append(situation)
            self.queue.insert(MISS_RETURNS_AFTER, situation)
