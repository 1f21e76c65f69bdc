"""A mode with an end, played on chips of its own. The player's bankroll and Review never hear of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.coaching.coach import Coach
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.money import Limits, to_dollars
from blackjack_tui.engine.played import PlayedRound
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import counted
from blackjack_tui.profile.options import CoachMode, CountDisplay, OptionChanges, Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.session.challenge_log import ChallengeLog
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.notes import CountQuestion
from blackjack_tui.strategy.standard import Standard

# The player's look and pace come along, but none of their help.
UNAIDED = OptionChanges(
    coach=CoachMode.OFF,
    standard=Standard.BASIC,
    system="hi-lo",
    count=CountDisplay.OFF,
    count_questions=False,
    check_bets=False,
    side_bets=False,
    others=0,
)


class Venue(NamedTuple):
    """The table at which a challenge is played."""

    rules: Rules
    limits: Limits
    bankroll_cents: int
    rounds: int | None  # None if something else ends it
    company: Company = Company()
    options: OptionChanges = OptionChanges()


class Challenge(Mode):
    """A mode with an end. Each play is graded at once and entered in the `log`; a mistake joins the drills."""

    def __init__(self, profile: Profile, venue: Venue, log: ChallengeLog) -> None:
        super().__init__(profile)
        self.venue = venue
        self.log = log
        table = OptionChanges(rules=venue.rules, limits=venue.limits)
        self._options = replace(profile.options, **UNAIDED | venue.options | table)

    @property
    def options(self) -> Options:
        return self._options

    @property
    def rounds(self) -> list[PlayedRound]:
        """The rounds that are finished."""
        return self.log.rounds

    @property
    def round_number(self) -> int:
        """The number of the open round, or of the next one."""
        return len(self.rounds) + 1

    @property
    def finished(self) -> bool:
        return len(self.rounds) == self.venue.rounds or self.casino.broke

    @property
    def place(self) -> str:
        """Which round is on the felt, as in `round 3 of 20`."""
        settled = self.finished or (self.casino.round and not self.casino.legal)
        number = self.round_number - 1 if settled else self.round_number
        return f"round {number} of {self.venue.rounds}"

    @property
    def share_played(self) -> float:
        return len(self.rounds) / self.venue.rounds if self.venue.rounds else 0

    def new_casino(self) -> CasinoGame:
        casino = CasinoGame(self.venue.rules, bankroll=to_dollars(self.venue.bankroll_cents), rng=Random(self.log.seed))
        casino.company = self.venue.company
        return casino

    def sit_down(self, casino: CasinoGame) -> None:
        super().sit_down(casino)
        self._seed_the_shuffle()

    def arrange_cards(self, boxes: int) -> None:
        """Restack or replace the shoe for the round that is about to be dealt. By default it is left honest."""

    def before_deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]]) -> None:
        self._seed_the_shuffle()
        if not bets_cents:
            return
        self.arrange_cards(len(bets_cents))
        self._seed_the_shuffle()  # as a resume will, whatever the arranging used up
        count = self.count
        side_cents = sum(stake for box in side_bets for stake in box.values())
        self.log.open_round = PlayedRound(tuple(bets_cents), side_cents, count.running, count.true)

    def decision_made(self, decision: Decision, action: Action) -> None:
        advice = self.coach.advise(decision)
        self.log.add_play(decision, action, advice.grade(action))
        self.play_graded(advice, action)

    def play_graded(self, advice: Advice, action: Action) -> None:
        """Send a mistake to the drills."""
        coach = Coach(self.profile)
        coach.set_lessons(coach.missed_away(advice, action))

    def after_move(self, events: Sequence[Event]) -> None:
        played = self.casino.round
        if played and played.finished:
            self.log.close_round(played)

    def count_answered(self, question: CountQuestion, number: float) -> None:
        if not question.asks_aces:
            self.rounds[-1] = self.rounds[-1]._replace(counted_right=number == question.answer)

    def parting_words(self) -> str:
        return f"{self.heading}: {counted(len(self.rounds), 'round')} played."

    @property
    def shuffle_seed(self) -> str:
        """The seed of the next shuffle. It is set for each round, so the cards to come are the same after a resume."""
        return f"{self.log.seed} {self.round_number}"

    def _seed_the_shuffle(self) -> None:
        self.casino.shoe.rng = Random(self.shuffle_seed)
