"""Counting at the casino table: the count on show, the question between rounds, and the check on the bet."""

from collections.abc import Callable, Sequence
from random import Random

from blackjack_tui.engine.cards import Card, unseen_counts
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.strategy.counting import Count, signed
from blackjack_tui.tui.art.coach import Note
from blackjack_tui.tui.widgets.number_pad import NumberPad

ROUNDS_BETWEEN_QUESTIONS = (3, 6)


class Counting:
    def __init__(self, sitting: Sitting, answered: Callable[[bool, Note], None]) -> None:
        self.sitting = sitting
        self.answered = answered
        self.asked = False  # for the count to be shown, until the next play
        self.ramp_note: str | None = None  # likewise
        self.pad: NumberPad | None = None  # while the question is up
        self._question = ""
        self._rng = Random(sitting.setup.seed)
        self._put_off_question()

    @property
    def showing(self) -> bool:
        return not self.pad and (self.sitting.options.count == "shown" or self.asked)

    @property
    def question(self) -> Note | None:
        return Note("Count", f"{self._question}  {self.pad.shown}") if self.pad else None

    @property
    def question_due(self) -> bool:
        options = self.sitting.options
        return options.count_questions and options.count != "shown" and self.sitting.round_id >= self._next_question

    def of(self, seen: Sequence[Card]) -> Count:
        decks = self.sitting.casino.rules.decks
        return self.sitting.options.counting.count(decks, unseen_counts(decks, seen))

    def toggle(self) -> None:
        self.asked = not self.asked

    def ask(self, running: float, question: str = "What is the running count?") -> None:
        def judge(answer: float) -> None:
            self.pad = None
            verdict = "✓ Right." if answer == running else f"✗ Not {signed(answer)}."
            self.answered(answer == running, Note(verdict, f"The running count is {signed(running)}."))

        self._put_off_question()
        self._question, self.pad = question, NumberPad(judge, halves=self.sitting.options.counting.halves)

    def skip(self) -> None:
        self.pad = None

    def _put_off_question(self) -> None:
        self._next_question = self.sitting.round_id + self._rng.randint(*ROUNDS_BETWEEN_QUESTIONS)
