"""The index drill."""

from functools import partial

from blackjack_tui.engine.actions import Action
from blackjack_tui.progress import Progress
from blackjack_tui.strategy.index_plays import Index
from blackjack_tui.training.course import Step
from blackjack_tui.training.drills import Drill
from blackjack_tui.training.exercises.exercise import (
    PlayPrompt,
    Preparation,
    QueuedExercise,
    Verdict,
)
from blackjack_tui.training.index_drill import IndexQuestion
from blackjack_tui.training.index_trainer import IndexTrainer
from blackjack_tui.training.trainer import Trainer


class IndexExercise(QueuedExercise[IndexQuestion]):
    """Hands at counts near their index. A miss comes back, but only the first answer is scored."""

    def __init__(self, trainer: Trainer, step: Step) -> None:
        super().__init__(trainer, step.title)
        self.step = step
        self.schedule = IndexTrainer(trainer.profile)
        self.questions: list[IndexQuestion] = []
        self.reviewed: set[Index] = set()
        self.started = 0.0

    def preparation(self) -> Preparation | None:
        if self.drill:
            return None
        profile = self.trainer.profile
        words = f"Working out {profile.options.counting.title} indices for this table"
        return Preparation(self._make_questions, words)

    def _make_questions(self, progress: Progress) -> None:
        self.questions = self.schedule.questions(self.trainer.rng, progress)
        self.drill = Drill(self.questions.copy())
        self.started = self.trainer.stopwatch()

    def ask(self) -> PlayPrompt | None:
        if not self.drill:
            return None
        question = self.drill.queue[0]
        judge = partial(self._judge, question)
        if self.trainer.profile.options.counting.balanced:
            return PlayPrompt(question.decision, judge, true_count=question.reading)
        return PlayPrompt(question.decision, judge, running_count=question.reading)

    def _judge(self, question: IndexQuestion, action: Action) -> Verdict:
        assert self.drill
        right = action is question.answer
        again = question in self.drill.missed
        if not again:
            self.score.mark(right)
        # A short list is asked several times over, which shows no more of what will be remembered tomorrow.
        if again or not right or question.index not in self.reviewed:
            self.schedule.record(question.index, right)
        self.reviewed.add(question.index)
        self.drill.answered(right)
        return Verdict(right, question.working)

    def finish(self) -> list[str]:
        seconds = self.trainer.seconds_since(self.started)
        return self.trainer.report(self.step, self.score.result(seconds))
