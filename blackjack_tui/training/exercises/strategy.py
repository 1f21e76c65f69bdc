"""Playing hands from the chart."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.situation import Situation
from blackjack_tui.progress import Progress
from blackjack_tui.training.drills import Drill, Syllabus
from blackjack_tui.training.exercises.exercise import (
    DrillScore,
    PlayPrompt,
    Preparation,
    QueuedExercise,
    Verdict,
)
from blackjack_tui.training.trainer import Trainer

HANDS_AHEAD = 2  # worked out before they are needed, so that the next hand and its verdict are instant
MISSES_NAMED = 3


class StrategyExercise(QueuedExercise[Situation]):
    def __init__(self, trainer: Trainer, title: str, situations: Iterable[Situation]) -> None:
        super().__init__(trainer, title)
        self.situations = list(situations)
        self.syllabus: Syllabus | None = None
        self.hands: dict[Situation, Advice] = {}

    def preparation(self) -> Preparation | None:
        if not self.drill:
            return Preparation(self._make_queue)
        for situation in self.drill.queue[:HANDS_AHEAD]:
            if situation not in self.hands:
                return Preparation(partial(self._deal, situation))
        return None

    def _make_queue(self, progress: Progress) -> None:
        self.syllabus = self.trainer.syllabus(progress=progress)
        self.drill = Drill(self.to_ask(self.syllabus))

    def to_ask(self, syllabus: Syllabus) -> list[Situation]:
        return syllabus.queue(situation for situation in self.situations if situation in syllabus.cells)

    def _deal(self, situation: Situation, progress: Progress) -> None:
        self.hands[situation] = self.trainer.question(situation)

    def ask(self) -> PlayPrompt | None:
        advice = self.hands.get(self.drill.queue[0]) if self.drill and self.drill.queue else None
        return PlayPrompt(advice.decision, partial(self._judge, self.trainer.clock())) if advice else None

    def _judge(self, asked_at: datetime, action: Action) -> Verdict:
        assert self.syllabus and self.drill
        situation = self.drill.queue[0]
        advice = self.hands.pop(situation)
        right = action in advice.right
        self.answered(situation, self.syllabus.cells[situation].code, right, asked_at)
        self.score.mark(right)
        return verdict_on(advice, action)

    def answered(self, situation: Situation, code: str, right: bool, asked_at: datetime) -> None:
        assert self.drill
        self.trainer.record(situation, code, right, asked_at)
        self.drill.answered(right)

    def finish(self) -> list[str]:
        assert self.drill
        report = drill_report(self.score, self.drill.missed)
        if missed := set(self.drill.missed):
            report.append(f"{'It' if len(missed) == 1 else 'They'} will come back under My mistakes.")
        return report


def verdict_on(advice: Advice, action: Action) -> Verdict:
    if action not in advice.right:
        return Verdict(False, advice.correction(action), advice.reason_against(action))
    runner_up = next((other for other in advice.values if other not in advice.right), None)
    saved = (
        f" {advice.name_of(runner_up)} would cost {advice.cost_in_dollars(runner_up)} on average." if runner_up else ""
    )
    return Verdict(True, f"{advice.name_of(action)}.{saved}", advice.caveat or advice.reason)


def drill_report(score: DrillScore, missed: Iterable[Situation]) -> list[str]:
    names = [situation.name for situation in dict.fromkeys(missed)]
    named = ", ".join(names[:MISSES_NAMED])
    if len(names) > MISSES_NAMED:
        named += f" and {len(names) - MISSES_NAMED} more"
    return ["Drill finished", f"{score}.", f"Missed: {named}." if names else "Not one miss."]
