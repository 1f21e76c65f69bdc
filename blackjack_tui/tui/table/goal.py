"""What a table is being played for. There is one casino table, and a goal gives it its purpose."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.money import dollars
from blackjack_tui.sitting.options import CountDisplay
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.tui.table.note_line import Note

ROUNDS_BETWEEN_QUESTIONS = (3, 6)


class CountQuestion(NamedTuple):
    running: float
    words: str = "What is the running count?"


class Goal:
    """A goal with an end. It has a sitting of its own, no help from the coach or the chart, and Escape leaves it."""

    heading = "Blackjack"
    free = False
    report: Sequence[str] = ()  # how it went, once it is over

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting

    @property
    def about(self) -> str:
        rules = self.sitting.casino.rules
        return f"{rules.title} · {rules}" if rules.title else str(rules)

    @property
    def before_leaving(self) -> str | None:
        """A question, if leaving now would lose something."""
        return None

    def greeting(self) -> Note | None:
        return None

    def dealing(self) -> None:
        """A round is about to be dealt."""

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        """A round's result is on the table. There may be a question before the next."""
        return None

    def answered(self, right: bool) -> None:
        """The question has had its answer."""


class FreePlay(Goal):
    """The player's own table, with every other screen a key away."""

    free = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._rng = Random(sitting.setup.seed)
        self._rounds_to_question = self._rng.randint(*ROUNDS_BETWEEN_QUESTIONS)

    def greeting(self) -> Note | None:
        casino = self.sitting.casino
        if casino.legal:
            return Note("Welcome back.", "Here is the hand that you left.")
        if not (casino.round or casino.broke) and (last := self.sitting.last_round()):
            result = dollars(last.net_cents, signed=True)
            return Note("Welcome back.", f"Your last round came to {result}. Space deals.")
        return None

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        options = self.sitting.options
        self._rounds_to_question -= 1
        if self._rounds_to_question > 0 or shuffled or not (options.count_questions and self.sitting.countable):
            return None
        self._rounds_to_question = self._rng.randint(*ROUNDS_BETWEEN_QUESTIONS)
        return None if options.count is CountDisplay.SHOWN else CountQuestion(self.sitting.count.running)
