"""The course's last step: a whole shoe at a practice table, with the count hidden and asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.money import FIRST_BET_CENTS
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.profile.options import OptionChanges
from blackjack_tui.session.challenge import Challenge, Venue
from blackjack_tui.session.challenge_log import ChallengeLog
from blackjack_tui.session.notes import CountQuestion, Note
from blackjack_tui.session.session import Session
from blackjack_tui.session.slot_recorder import SlotRecorder
from blackjack_tui.strategy.uncounted import check_counted
from blackjack_tui.training.course import Result, Step, aces_among
from blackjack_tui.training.trainer import Trainer

_CHIPS_CENTS = 10_000_00


class FullShoe(Challenge):
    """A whole shoe under the player's rules, played alone. It is not saved."""

    heading = "Train"

    def __init__(self, trainer: Trainer, step: Step, log: ChallengeLog) -> None:
        own = trainer.profile.options
        options = OptionChanges(
            coach=own.coach, system=own.system, ace_side_count=own.ace_side_count, shoe_percentage=False
        )
        venue = Venue(replace(own.rules, continuous=False), own.limits, _CHIPS_CENTS, rounds=None, options=options)
        super().__init__(trainer.profile, venue, log)
        self.trainer = trainer
        self.step = step
        self.answers: list[bool] = []
        self._shoe_over = False
        self._aces_before_round = 0
        self._started = trainer.stopwatch()

    @property
    def finished(self) -> bool:
        return bool(self.report)

    @property
    def first_bet_cents(self) -> int:
        return FIRST_BET_CENTS

    def play_graded(self, advice: Advice, action: Action) -> None:
        """Only the count is on test, so no play joins the drills."""

    def before_deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]]) -> None:
        super().before_deal(bets_cents, side_bets)
        self._aces_before_round = aces_among(self.casino.seen)

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        assert self.casino.round
        self._shoe_over = shuffled
        running = self.rounds[-1].running + self.options.counting.sum(self.casino.round.dealt)
        aces = self._aces_before_round + aces_among(self.casino.round.dealt)
        question = CountQuestion(running, aces_next=aces if self.options.counting.counts_aces else None)
        if shuffled:
            return question._replace(words="That was the last round. What was the running count?")
        rounds_apart = 4 if self.venue.rules.decks > 2 else 2
        return None if len(self.rounds) % rounds_apart else question

    def count_answered(self, question: CountQuestion, number: float) -> None:
        self.answers.append(number == question.answer)
        if self._shoe_over and not question.follow_up:
            result = Result(sum(self.answers), len(self.answers), self.trainer.seconds_since(self._started))
            self.report = self.trainer.report(self.step, result)

    @property
    def about(self) -> str:
        return f"{self.step.title} · count right {sum(self.answers)} of {len(self.answers)}"

    @property
    def before_leaving(self) -> str | None:
        return "Leave this shoe? It will not be scored." if self.casino.round and not self.finished else None

    def greeting(self) -> Note:
        start = f"Keep the count as you play. It starts at {signed(self.count.running)}."
        return Note("A full shoe.", start, "Count the Aces too." if self.options.counting.counts_aces else "")


def open_full_shoe(trainer: Trainer, step: Step) -> Session[FullShoe]:
    check_counted("count", trainer.profile.rules)
    recorder = SlotRecorder(trainer.database, None, seed=trainer.rng.getrandbits(32))
    return Session(FullShoe(trainer, step, recorder.log), recorder)
