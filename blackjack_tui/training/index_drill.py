"""Which indices to ask, and the questions of their drill."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random

from blackjack_tui.coaching.advice import play_name
from blackjack_tui.coaching.schedule import Lesson
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Kind
from blackjack_tui.odds.cells import Indices
from blackjack_tui.strategy.index_plays import Index, each_index, nearest_index, play_at
from blackjack_tui.training.hands import decision_for, insurance_decision

_QUESTIONS = 20


@dataclass(frozen=True)
class IndexSyllabus:
    """The player's indices, and how well each is known."""

    indices: Sequence[Index]  # most valuable first
    lessons: Mapping[Index, Lesson]
    now: datetime

    @property
    def due(self) -> list[Index]:
        return [index for index in self.indices if index in self.lessons and self.lessons[index].due <= self.now]

    @property
    def queue(self) -> list[Index]:
        """The order of asking: misses and others that are due, then new ones, then those due soonest."""
        met = sorted(self.lessons, key=lambda index: self.lessons[index].due)
        due = sorted(self.due, key=lambda index: (not self.lessons[index].owed, self.lessons[index].due))
        new = [index for index in self.indices if index not in self.lessons]
        return list(dict.fromkeys([*due, *new, *met]))

    def progress(self, index: Index) -> str:
        """How well an index is known, in a word."""
        if not (lesson := self.lessons.get(index)):
            return "new"
        if lesson.owed:
            return "missed"
        if lesson.due <= self.now:
            return "due"
        return "mastered" if lesson.mastered else "learning"


@dataclass(frozen=True, slots=True, eq=False)
class IndexQuestion:
    index: Index
    decision: Decision
    reading: int
    answer: Action
    working: str


def index_questions(rules: Rules, indices: Indices, rng: Random, queue: Sequence[Index] = ()) -> list[IndexQuestion]:
    """Twenty hands at counts near their index, from the front of the queue. Insurance is always one of them."""

    def answer(decision: Decision, reading: int) -> Action:
        return play_at(decision, indices, reading)

    def ask(index: Index) -> IndexQuestion:
        situation = index.situation
        threshold = index.number
        if index == insurance:
            decision = insurance_decision(rules, 0, rng)
        else:
            decision = decision_for(rules, situation, 0, rng)
            if situation.kind is not Kind.PAIR and answer(decision, threshold) is answer(decision, threshold - 1):
                decision = decision_for(rules, situation, 0, rng, cards=3)  # two cards would surrender or double first
        reading = threshold + rng.choice((-2, -1, -1, 0, 0, 1))
        right = answer(decision, reading)
        decided_by = nearest_index(decision, indices, reading)
        if decided_by is None:
            working = f"{play_name(right)}: the chart's play holds at this count."
        else:
            above = play_name(answer(decision, decided_by))
            below = play_name(answer(decision, decided_by - 1))
            working = f"{above} from {signed(decided_by)} up; {below.lower()} below it."
        return IndexQuestion(index, decision, reading, right, working)

    insurance, *plays = each_index(indices)
    asked = list(queue or (insurance, *plays))[:_QUESTIONS]
    if insurance not in asked:
        asked[-1] = insurance
    while len(asked) < _QUESTIONS:
        asked += rng.sample(plays, len(plays)) if plays else [insurance]
    return [ask(index) for index in asked[:_QUESTIONS]]
