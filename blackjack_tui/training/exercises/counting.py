"""The steps of the counting course, but for the full shoe, which is played at a table."""

from collections.abc import Sequence
from functools import partial

from blackjack_tui.engine.counting import signed
from blackjack_tui.training import course
from blackjack_tui.training.course import NumberQuestion, Step, StepName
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
    rules = trainer.profile.rules
    system = trainer.profile.options.counting
    rng = trainer.rng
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
    answer = signed(question.answer) if signs else f"{question.answer:g}"
    right = question.accepts(number)
    score.mark(right)
    if right:
        near = "" if number == question.answer else "Near enough. "
        return Verdict(True, f"{near}The last one was {answer}.", question.working if question.fair else "")
    return Verdict(False, f"The answer is {answer}.", question.working)


class Quiz(Exercise):
    """A list of questions with numbers for answers: card tags, decks left, or the true count."""

    def __init__(
        self, trainer: Trainer, step: Step, questions: Sequence[NumberQuestion], *, signs: bool = True
    ) -> None:
        super().__init__(trainer, step.title)
        self.step = step
        self.questions = questions
        self.signs = signs
        self.started = trainer.stopwatch()

    @property
    def status(self) -> DrillStatus:
        return self.score.status(len(self.questions) - self.score.asked)

    @property
    def over(self) -> bool:
        return self.score.asked == len(self.questions)

    def ask(self) -> NumberPrompt:
        question = self.questions[self.score.asked]
        return NumberPrompt(question, partial(_judge_number, self.score, question, signs=self.signs), self.signs)

    def finish(self) -> list[str]:
        seconds = self.trainer.seconds_since(self.started)
        return self.trainer.report(self.step, self.score.result(seconds))


class DeckCountdown(Exercise):
    """Counting down a deck. The clock runs from the first card until the last is put down.

    With a side count, the Aces are asked for after the count.
    """

    def __init__(self, trainer: Trainer, step: Step) -> None:
        super().__init__(trainer, step.title)
        self.step = step
        self.system = trainer.profile.options.counting
        self.deck, self.question = course.deck_to_count(self.system, trainer.rng)
        self.turned = 0
        self.started = 0.0
        self.stopped_at = 0.0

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
        return self.score.asked == (2 if self.system.counts_aces else 1)

    def ask(self) -> CardPrompt | NumberPrompt:
        if self.counting:
            card = self.deck[self.turned - 1] if self.turned else None
            return CardPrompt(card, self.turned / len(self.deck), self._turn, self.system.counts_aces)
        if self.score.asked:
            aces = course.aces_question(self.deck)
            return NumberPrompt(aces, partial(_judge_number, self.score, aces, signs=False), signs=False)
        return NumberPrompt(self.question, partial(_judge_number, self.score, self.question), halves=self.system.halves)

    def _turn(self) -> None:
        if not self.turned:
            self.started = self.trainer.stopwatch()
        elif self.turned == len(self.deck):
            self.stopped_at = self.seconds
        self.turned += 1

    def finish(self) -> list[str]:
        return self.trainer.report(self.step, self.score.result(self.seconds))
