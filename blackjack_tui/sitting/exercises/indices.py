"""The index drill."""

from collections.abc import Sequence
from functools import partial

from blackjack_tui.engine.actions import Action
from blackjack_tui.progress import Progress
from blackjack_tui.sitting.exercises.exercise import (
    PlayPrompt,
    Preparation,
    Score,
    Standing,
    Verdict,
)
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.training.course import Result, Step
from blackjack_tui.training.index_drill import IndexQuestion


class IndexExercise:
    """Hands at true counts near their index."""

    def __init__(self, trainer: Trainer, step: Step) -> None:
        self.trainer, self.step, self.title = trainer, step, step.title
        self.questions: Sequence[IndexQuestion] = ()
        self.score = Score()
        self.started = 0.0

    @property
    def standing(self) -> Standing:
        return self.score.standing(len(self.questions) - self.score.asked) if self.questions else Standing("")

    @property
    def over(self) -> bool:
        return bool(self.questions) and self.score.asked == len(self.questions)

    def preparation(self) -> Preparation | None:
        if self.questions:
            return None
        sitting = self.trainer.sitting
        words = f"Working out {sitting.options.counting.title} indices for {sitting.rules}"
        return Preparation(self._make_questions, words)

    def _make_questions(self, progress: Progress) -> None:
        self.questions = self.trainer.index_questions(progress)
        self.started = self.trainer.stopwatch()

    def ask(self) -> PlayPrompt | None:
        if not self.questions:
            return None
        question = self.questions[self.score.asked]
        return PlayPrompt(question.spot, partial(self._judge, question), question.true_count)

    def _judge(self, question: IndexQuestion, action: Action) -> Verdict:
        right = action is question.answer
        self.score.mark(right)
        return Verdict(right, question.working)

    def finish(self) -> list[str]:
        seconds = self.trainer.seconds_since(self.started)
        return self.trainer.report(self.step, Result(self.score.right, self.score.asked, seconds))
