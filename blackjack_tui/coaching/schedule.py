"""Spaced repetition of chart cells and indices, by FSRS. The time is always handed in."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any, cast

import fsrs

# A cell that was missed stays among "my mistakes" until it has been answered right this many times.
OWED_FOR_A_MISS = 2
# A right answer this quick, at first sight, is taken as already known.
KNOWN_WITHIN = timedelta(seconds=3)

_SCHEDULER = fsrs.Scheduler(enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class Lesson:
    memory: fsrs.Card
    owed: int = 0

    @property
    def saved(self) -> dict[str, Any]:
        return dict(self.memory.to_dict())

    @property
    def due(self) -> datetime:
        return self.memory.due

    @property
    def mastered(self) -> bool:
        return self.memory.state is fsrs.State.Review and not self.owed


def lesson_from_saved(memory: dict[str, Any], owed: int) -> Lesson:
    return Lesson(fsrs.Card.from_dict(cast(Any, memory)), owed)


def reviewed(lesson: Lesson | None, right: bool, now: datetime, took: timedelta = timedelta.max) -> Lesson:
    now = now.astimezone(UTC)
    rating = fsrs.Rating.Good if lesson or took > KNOWN_WITHIN else fsrs.Rating.Easy
    lesson = lesson or Lesson(fsrs.Card(card_id=0, due=now))
    memory, _ = _SCHEDULER.review_card(lesson.memory, rating if right else fsrs.Rating.Again, now)
    if right:
        return Lesson(memory, max(0, lesson.owed - 1))
    return Lesson(replace(memory, due=now), OWED_FOR_A_MISS)
