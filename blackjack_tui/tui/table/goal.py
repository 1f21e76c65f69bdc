"""What a table is being played for. There is one casino table, and a goal gives it its purpose."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from textual.screen import Screen

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.spot import Spot
from blackjack_tui.sitting.named_table import LONGEST_NAME
from blackjack_tui.sitting.options import CountDisplay
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.tables import MyTables
from blackjack_tui.strategy.counting import signed
from blackjack_tui.tui.art.canvas import drawable
from blackjack_tui.tui.art.panel_view import GoalProgress
from blackjack_tui.tui.table.note_line import Note, Priority

if TYPE_CHECKING:
    from blackjack_tui.sitting.outing import Outing

ROUNDS_BETWEEN_QUESTIONS = (3, 6)


class CountQuestion(NamedTuple):
    running: float
    words: str = "What is the running count?"


class Goal:
    """A goal with an end. It has a sitting of its own, no help from the coach or the chart, and Escape leaves it."""

    heading = "Blackjack"
    free = False
    has_help = True
    fresh_shoes = False  # one for each round, whatever the rules say
    fixed_bet = False  # so that there is nothing to do between rounds but deal
    may_sit_out = False
    steady_pace = False  # if so, no key hurries the cards
    sweep_seconds: float | None = None  # for how long a settled round may be looked at
    shows_rules = lists_rounds = True  # in the side panel
    coach_at_rest = "No advice at this table: the plays are all yours."
    report: Sequence[str] = ()  # how it went, to be shown on the felt once it is over

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting

    @property
    def over(self) -> bool:
        return bool(self.report)

    @property
    def progress(self) -> GoalProgress | None:
        """For the side panel. Like `about`, it is not asked for while cards are moving."""
        return None

    @property
    def about(self) -> str:
        rules = self.sitting.casino.rules
        return f"{rules.title} · {rules}" if rules.title else str(rules)

    @property
    def before_leaving(self) -> str | None:
        """A question, if leaving now would lose something."""
        return None

    @property
    def question(self) -> CountQuestion | None:
        """One that is still waiting when the player sits down."""
        return None

    def greeting(self) -> Note | None:
        return None

    def guidance(self, spot: Spot | None) -> Note | None:
        """Words that stay for as long as this decision shows or, without one, until the next deal."""
        return None

    def refusal(self, action: Action) -> str | None:
        """Why the goal will not have a play that the rules allow."""
        return None

    def summary(self) -> Screen[None] | None:
        """The screen that takes the table's place, when the goal is over."""
        return None

    def dealing(self) -> None:
        """A round is about to be dealt."""

    def caught_up(self) -> None:
        """The cards have stopped moving, and the table is waiting for the player."""

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        """A round's result is on the table. There may be a question before the next."""
        return None

    def answered(self, question: CountQuestion, number: float) -> None:
        """The question has had its answer."""

    def word_on_count(self, question: CountQuestion, number: float) -> Note:
        verdict = "✓ Right." if number == question.running else f"✗ Not {signed(number)}."
        return Note(verdict, f"The running count is {signed(question.running)}.", "", Priority.QUESTION)


class OutingGoal(Goal):
    """So many rounds at a venue. It is saved as it goes, so leaving loses nothing."""

    def __init__(self, outing: "Outing") -> None:
        super().__init__(outing)
        self.outing = outing
        self.fixed_bet = outing.venue.fixed_bet

    @property
    def over(self) -> bool:
        return self.outing.finished

    @property
    def place(self) -> str:
        """Of the round that is on the felt."""
        outing = self.outing
        settled = outing.finished or (outing.casino.round and not outing.casino.legal)
        return f"round {outing.number - 1 if settled else outing.number} of {outing.venue.rounds}"

    @property
    def share_played(self) -> float:
        return len(self.outing.rounds) / self.outing.venue.rounds

    def answered(self, question: CountQuestion, number: float) -> None:
        self.outing.answer(number == question.running)


class FreePlay(Goal):
    """The player's own table, with every other screen a key away."""

    free = may_sit_out = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._rng = Random(sitting.setup.seed)
        self._rounds_to_question = self._rng.randint(*ROUNDS_BETWEEN_QUESTIONS)

    @property
    def about(self) -> str:
        sitting = self.sitting
        table = MyTables(sitting.player).in_use(sitting.in_force)
        if table and table.rules == sitting.casino.rules:
            return f"{drawable(table.name, LONGEST_NAME)} · {table.rules}"
        return super().about

    @property
    def offers_lesson(self) -> bool:
        sitting = self.sitting
        return not (sitting.round_id or sitting.practice or sitting.player.has_taken_lesson)

    def guidance(self, spot: Spot | None) -> Note | None:
        words = "Press f, or click here, for a two-minute lesson."
        return Note("New to blackjack?", words, "", Priority.FILLER, "first_hand") if self.offers_lesson else None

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

    def answered(self, question: CountQuestion, number: float) -> None:
        self.sitting.keep_answer(number)
