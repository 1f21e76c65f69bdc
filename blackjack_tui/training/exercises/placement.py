"""The placement test, which lets someone who knows the chart skip what they know."""

from datetime import datetime
from textwrap import wrap

from blackjack_tui.engine.situation import Situation
from blackjack_tui.training.drills import Extra, Syllabus
from blackjack_tui.training.exercises.strategy import StrategyExercise
from blackjack_tui.training.placement import GROUPS, placement_hands
from blackjack_tui.training.trainer import Trainer

_REPORT_WIDTH = 66


class PlacementTest(StrategyExercise):
    """The placement test. Each hand is asked once. A miss is saved at once, and what is known only at the end."""

    def __init__(self, trainer: Trainer) -> None:
        super().__init__(trainer, Extra.PLACEMENT.label, ())

    def to_ask(self, syllabus: Syllabus) -> list[Situation]:
        return placement_hands(syllabus, self.trainer.rng)

    def answered(self, situation: Situation, code: str, right: bool, asked_at: datetime) -> None:
        assert self.drill
        self.drill.answered(right, again=False)
        if not right:
            self.trainer.record(situation, code, right, asked_at)

    def finish(self) -> list[str]:
        assert self.syllabus and self.drill
        known = [group for group in GROUPS if set(group.cells(self.syllabus)).isdisjoint(self.drill.missed)]
        cells = self.trainer.place(known, self.syllabus)
        left = "; ".join(group.name for group in GROUPS if group not in known)
        return [
            f"You know {len(known)} of the chart's {len(GROUPS)} parts",
            f"{self.score}. Hands newly marked as mastered: {cells}.",
            *wrap(f"Left to learn: {left}." if left else "Nothing is left to learn but the count.", _REPORT_WIDTH),
        ]
