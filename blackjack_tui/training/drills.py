"""Which chart cells to ask, and in what order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum, StrEnum, auto
from heapq import nlargest
from itertools import zip_longest
from typing import Generic, TypeVar

from blackjack_tui.coaching.schedule import Lesson
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.situation import Kind, Situation
from blackjack_tui.odds.cells import Cell

DRILL_LENGTH = 20
MISS_RETURNS_AFTER = 3
NEAR_SURRENDER = 0.06  # cells where giving up is this close to the best play are drilled with the surrenders

QuestionT = TypeVar("QuestionT")

_OBVIOUS = {"H": ("H5", "H6", "H7", "H8"), "S": ("H17", "H18", "H19", "H20", "S19", "S20", "PT")}


class DrillTopic(Labelled):
    ALL = "all", "Whole chart"
    HARD = "hard", "Hard totals"
    SOFT = "soft", "Soft totals"
    PAIRS = "pairs", "Pairs"
    SURRENDER = "surrender", "Surrender"
    MISTAKES = "mistakes", "My mistakes"


class Extra(Labelled):
    """What Train offers besides the chart's topics and the course's steps."""

    PLACEMENT = "placement", "Placement test"
    FLASH = "flash", "Flash drill"
    CHECK_OUT = "check-out", "The check-out"


_KIND_OF_TOPIC = {DrillTopic.HARD: Kind.HARD, DrillTopic.SOFT: Kind.SOFT, DrillTopic.PAIRS: Kind.PAIR}


class Stage(StrEnum):
    """How well a cell is known."""

    NEW = "new"
    MISSED = "missed"
    LEARNING = "learning"
    MASTERED = "mastered"


class _Urgency(IntEnum):
    """The order of a drill's queue."""

    MISSED = auto()
    DUE = auto()
    NEW = auto()
    OBVIOUS = auto()
    NOT_DUE = auto()


@dataclass(frozen=True)
class Syllabus:
    """One table's chart, and how well each cell of it is known."""

    cells: Mapping[Situation, Cell]
    lessons: Mapping[Situation, Lesson]
    now: datetime

    def margin(self, situation: Situation) -> float:
        """What the next best play costs."""
        best, second = nlargest(2, self.cells[situation].values.values())
        return best - second

    def worth(self, situation: Situation) -> float:
        """How often the cell comes up, times its margin."""
        return self.cells[situation].chance * self.margin(situation)

    @property
    def barely_begun(self) -> bool:
        """Whether less than one drill's worth of cells has been met."""
        return len(self.lessons) < DRILL_LENGTH

    def obvious(self, situation: Situation) -> bool:
        """Whether it is like standing on 20 or hitting 5: the wrong play would be dear, but nobody makes it."""
        cell = self.cells[situation]
        return situation.row in _OBVIOUS.get(cell.code, ()) and not cell.notes

    def topic(self, topic: DrillTopic) -> list[Situation]:
        def belongs(situation: Situation, cell: Cell) -> bool:
            if topic is DrillTopic.MISTAKES:
                return self.stage(situation) is Stage.MISSED
            if topic is DrillTopic.SURRENDER:
                return Action.SURRENDER in cell.values and max(cell.values.values()) < NEAR_SURRENDER - 0.5
            return topic is DrillTopic.ALL or situation.kind is _KIND_OF_TOPIC[topic]

        return [situation for situation, cell in self.cells.items() if belongs(situation, cell)]

    def stage(self, situation: Situation) -> Stage:
        lesson = self.lessons.get(situation)
        if not lesson:
            return Stage.NEW
        if lesson.owed:
            return Stage.MISSED
        return Stage.MASTERED if lesson.mastered else Stage.LEARNING

    @property
    def share_of_worth_met(self) -> float:
        worths = {situation: self.worth(situation) for situation in self.cells if not self.obvious(situation)}
        return sum(worths.get(situation, 0) for situation in self.lessons) / sum(worths.values())

    def mastered(self, situations: Iterable[Situation]) -> list[Situation]:
        return [situation for situation in situations if self.stage(situation) is Stage.MASTERED]

    def due(self, situations: Iterable[Situation]) -> list[Situation]:
        return [
            situation
            for situation in situations
            if situation in self.lessons and self.lessons[situation].due <= self.now
        ]

    def queue(self, situations: Iterable[Situation]) -> list[Situation]:
        """Mistakes and other cells that are due, then new ones by worth, then those that will be due soonest.

        By worth alone a first drill of the whole chart would be all hard totals, so its new cells take turns.
        """

        def urgency(situation: Situation) -> tuple[_Urgency, float]:
            lesson = self.lessons.get(situation)
            if not lesson:
                return _Urgency.OBVIOUS if self.obvious(situation) else _Urgency.NEW, -self.worth(situation)
            if lesson.due > self.now:
                return _Urgency.NOT_DUE, lesson.due.timestamp()
            return _Urgency.MISSED if lesson.owed else _Urgency.DUE, lesson.due.timestamp()

        queue = sorted(situations, key=urgency)
        if self.barely_begun and len({situation.kind for situation in queue}) > 1:
            new = [situation for situation in queue if urgency(situation)[0] is _Urgency.NEW]
            kinds = ([situation for situation in new if situation.kind is kind] for kind in _KIND_OF_TOPIC.values())
            mixed = iter(in_turn(map(self.varied, kinds)))
            queue = [next(mixed) if situation in new else situation for situation in queue]
        return queue[:DRILL_LENGTH]

    def varied(self, situations: Iterable[Situation]) -> list[Situation]:
        """The situations in their order, but with each answer taking its turn."""
        by_answer: dict[str, list[Situation]] = {}
        for situation in situations:
            by_answer.setdefault(self.cells[situation].code, []).append(situation)
        return in_turn(by_answer.values())


def in_turn(lists: Iterable[list[QuestionT]]) -> list[QuestionT]:
    """Interleave lists: the first of each, then the second of each, and so on."""
    return [question for row in zip_longest(*lists) for question in row if question is not None]


@dataclass
class Drill(Generic[QuestionT]):
    """One pass through a queue. A miss comes back a few hands later, until it is answered right."""

    queue: list[QuestionT]
    missed: list[QuestionT] = field(default_factory=list)

    def answered(self, right: bool, *, again: bool = True) -> None:
        question = self.queue.pop(0)
        if not right:
            self.missed.append(question)
            if again:
                self.queue.insert(MISS_RETURNS_AFTER, question)
