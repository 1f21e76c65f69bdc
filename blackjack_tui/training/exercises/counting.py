"""The steps of the counting course, but for the full shoe, which is played at a table."""

from collections.abc import Sequence
from functools import partial

from blackjack_tui.engine.counting import signed
from blackjack_tui.training import course
from blackjack_tui.training.course import NumberQuestion, Result, Step, StepName
from blackjack_tui.training.exercises.exercise import (
    CardPrompt,
    DrillScore,
    DrillStatus,
    Exercise,
    NumberPrompt,
    Verdict,
)
from blackjack_tui.training.exercises.indices import IndexExercise
from blackjack_tui.training.trainer import Trainer


def exercise_for(trainer: Trainer, step: Step) -> Exercise:
    rules, system, rng = trainer.profile.rules, trainer.profile.options.counting, trainer.rng
    match step.name:
        case StepName.TAGS:
            return Quiz(trainer, step, course.tag_questions(system, rng))
        case StepName.DECK:
            return DeckCountdown(trainer, step)
        case StepName.TRAY:
            return Quiz(trainer, step, course.tray_questions(rules, rng), signs=False)
        case StepName.TRUE:
            return Quiz(trainer, step, course.true_count_questions(rules, rng))
        case StepName.INDICES:
            return IndexExercise(trainer, step)
        case StepName.SHOE:
            raise ValueError("A full shoe is played at a table.")


def _judge_number(score: DrillScore, question: NumberQuestion, number: float, *, signs: bool = True) -> Verdict:
    answer, right = signed(question.answer) if signs else f"{question.answer:g}", question.accepts(number)
    score.mark(right)
    if right:
        near = "" if number == question.answer else "Near enough. "
        return Verdict(True, f"{near}The last one was {answer}.", question.working if question.fair else "")
    return Verdict(False, f"The answer is {answer}.", question.working)


class Quiz:
    """Card tags, decks left, and the true count."""

    def __init__(
        self, trainer: Trainer, step: Step, questions: Sequence[NumberQuestion], *, signs: bool = True
    ) -> None:
        self.trainer, self.step, self.title = trainer, step, step.title
        self.questions, self.signs = questions, signs
        self.score = DrillScore()
        self.started = trainer.stopwatch()

    @property
    def status(self) -> DrillStatus:
        return self.score.status(len(self.questions) - self.score.asked)

    @property
    def over(self) -> bool:
        return self.score.asked == len(self.questions)

    def preparation(self) -> None:
        return None

    def ask(self) -> NumberPrompt:
        question = self.questions[self.score.asked]
        return NumberPrompt(question, partial(_judge_number, self.score, question, signs=self.signs), self.signs)

    def finish(self) -> list[str]:
        seconds = self.trainer.seconds_since(self.started)
        return self.trainer.report(self.step, Result(self.score.right, self.score.asked, seconds))


class DeckCountdown:
    """The clock runs from the first card until the last is put down."""

    def __init__(self, trainer: Trainer, step: Step) -> None:
        self.trainer, self.step, self.title = trainer, step, step.title
        self.system = trainer.profile.options.counting
        self.deck, self.question = course.deck_to_count(self.system, trainer.rng)
        self.score = DrillScore()
        self.turned = 0
        self.started = self.stopped_at = 0.0

    @property
    def counting(self) -> bool:
        return self.turned <= len(self.deck)

    @property
    def seconds(self) -> float:
        return self.trainer.seconds_since(self.started) if self.turned and self.counting else self.stopped_at

    @property
    def status(self) -> DrillStatus:
        return DrillStatus(f"{self.seconds:.1f} s")

    @property
    def over(self) -> bool:
        return bool(self.score.asked)

    def preparation(self) -> None:
        return None

    def ask(self) -> CardPrompt | NumberPrompt:
        if self.counting:
            card = self.deck[self.turned - 1] if self.turned else None
            return CardPrompt(card, self.turned / len(self.deck), self._turn)
        return NumberPrompt(self.question, partial(_judge_number, self.score, self.question), halves=self.system.halves)

    def _turn(self) -> None:
        if not self.turned:
            self.started = self.trainer.stopwatch()
        elif self.turned == len(self.deck):
            self.stopped_at = self.seconds
        self.turned += 1

    def finish(self) -> list[str]:
        return self.trainer.report(self.step, Result(self.score.right, self.score.asked, self.seconds))
