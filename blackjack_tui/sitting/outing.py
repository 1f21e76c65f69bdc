"""A sitting away from the player's own table, for a set number of rounds and on chips of its own.

It plays on a database in memory, so the player's bankroll and Review never hear of it. Two things go home: the game
itself, so that it can be resumed, and its mistakes, which join the drills.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.money import Limits, to_dollars
from blackjack_tui.engine.played import Choice, FinishedHand, PlayedRound
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.sitting.coach import Coach, Missed
from blackjack_tui.sitting.options import CoachMode, CountDisplay, OptionChanges
from blackjack_tui.sitting.player import Player
from blackjack_tui.sitting.setup import Setup
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage import games, outings
from blackjack_tui.storage.counting import RoundCount
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.records import NO_TABLE
from blackjack_tui.training.advice import Advice, Standard

Arranger = Callable[[Casino, int, int], None]
"""Called before each deal with the round's number, from 1, and its boxes. It may restack or replace the shoe."""

# The player's look and pace come along, but none of their help.
_UNAIDED = OptionChanges(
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
    rules: Rules
    limits: Limits
    bankroll_cents: int
    rounds: int
    company: Company = Company()
    fixed_bet: bool = False  # one box, at the minimum
    options: OptionChanges = OptionChanges()


class Outing(Sitting):
    def __init__(
        self,
        home: Sitting,
        slot: outings.GameSlot,
        venue: Venue,
        *,
        seed: int,
        key: str = "",
        arrange: Arranger | None = None,
    ) -> None:
        """It is saved in `slot`, under `key`. One that is saved there already goes on, with its own seed."""
        self.home, self.slot, self.key, self.venue, self._arrange = home, slot, key, venue, arrange
        saved = slot.load(home.database, key)
        self.seed = saved.seed if saved else seed
        self.rounds: list[PlayedRound] = saved.rounds if saved else []  # the finished ones
        self._so_far = saved.open.so_far if saved and saved.open else None

        player = Player(Database(), home.player.clock, home.player.stopwatch)
        table = OptionChanges(rules=venue.rules, limits=venue.limits)
        player.choose(replace(home.options, **_UNAIDED | venue.options | table))
        super().__init__(player, Setup(seed=self.seed, bankroll=to_dollars(venue.bankroll_cents)))
        self.calculator = home.calculator  # which keeps what it has worked out
        self.coach = Coach(player, home.calculator)
        self.casino.company = venue.company
        self.bets_cents = [venue.limits.minimum_cents]
        if saved:
            self._resume(outings.casino_of(home.database, saved))

    def _resume(self, casino: Casino) -> None:
        self.casino, casino.limits, casino.strategy = casino, self.casino.limits, self.casino.strategy
        if last := self._so_far or (self.rounds[-1] if self.rounds else None):
            self.bets_cents = list(last.bets_cents)
        self.set_table()
        self._seed_the_shuffle()
        if played := casino.open_round:
            self.round_id = 1
            counted = RoundCount(self.options.system, 0, 0)
            games.open_round(self.database, 1, played, played.spot.unseen, 0, self.player.clock(), counted, NO_TABLE)

    @property
    def practice(self) -> bool:
        return self.home.practice

    @property
    def number(self) -> int:
        """Of the round that is open, or else of the next one."""
        return len(self.rounds) + 1

    @property
    def finished(self) -> bool:
        return len(self.rounds) >= self.venue.rounds or self.casino.broke

    @property
    def choices(self) -> list[Choice]:
        """Every decision so far, those of an open round too."""
        return [choice for each in (*self.rounds, self._so_far) if each for choice in each.choices]

    def set_table(self) -> bool:
        """The rules and the company are the venue's, to the end."""
        self._fit_bets()
        return False

    def deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]] = ()) -> list[Event]:
        self._check_may_deal()
        self.casino.check_bets(bets_cents, side_bets)  # before the cards are moved
        self._seed_the_shuffle()
        if self._arrange:
            self._arrange(self.casino, self.number, len(bets_cents))
            self._seed_the_shuffle()  # as a resume will, whatever the arranging used up
        count, side_cents = self.count, sum(stake for box in side_bets for stake in box.values())
        events = super().deal(bets_cents, side_bets)
        self._so_far = PlayedRound(tuple(bets_cents), side_cents, count.running, count.true)
        self._keep(events)
        return events

    def watch(self) -> list[Event]:
        raise BlackjackError("Nobody sits out at this table.")

    def play(self, action: Action) -> list[Event]:
        """It is graded at once, since the goal may hang on it."""
        played = self.casino.open_round
        spot = played.spot if played else None
        events = super().play(action)
        assert spot
        advice = self.coach.advise(spot)
        with self.home.database.transaction(write=True):
            self._mark_play(advice, action)
            self._keep(events)
        return events

    def answer(self, right: bool) -> None:
        """The count was asked for after the last round."""
        self.rounds[-1] = self.rounds[-1]._replace(counted_right=right)
        self.save()

    def save(self) -> None:
        """A subclass that keeps a score extends this, and its writes join the same transaction."""
        self.slot.save(
            self.home.database, outings.to_saved(self.seed, self.casino, self.rounds, self._so_far), self.key
        )

    def forget(self) -> None:
        """The next outing under this key begins afresh."""
        self.slot.delete(self.home.database, self.key)

    def _check_may_deal(self) -> None:
        if self.finished:
            raise BlackjackError("That was the last round.")

    def _mark_play(self, advice: Advice, action: Action) -> None:
        assert self._so_far
        grade = advice.grade(action)
        choice = Choice(advice.spot.hand.cards, grade.situation, action, grade.best, grade.right, grade.cost_cents)
        self._so_far = self._so_far._replace(choices=(*self._so_far.choices, choice))
        self._send_home(self.home.coach.missed_away(advice, action, self.home.rules))

    def _send_home(self, missed: set[Missed]) -> None:
        self.home.coach.set_lessons(missed)

    def _seed_the_shuffle(self) -> None:
        """Afresh for each round, so that the cards to come are the same after a resume."""
        self.casino.shoe.rng = Random(f"{self.seed} {self.number}")

    def _keep(self, events: Sequence[Event]) -> None:
        """Save the move that made these events."""
        played = self.casino.round
        assert played
        if played.finished and self._so_far:
            hands = [
                FinishedHand(each.hand.cards, each.bet_cents, each.outcome) for each in played.own_hands if each.outcome
            ]
            side_net_cents = sum(each.net_cents for each in played.side_bets)
            whole = self._so_far._replace(
                hands=tuple(hands),
                dealer=played.dealer.cards,
                net_cents=played.net_cents,
                side_net_cents=side_net_cents,
            )
            self.rounds, self._so_far = [*self.rounds, whole], None
        with self.home.database.transaction(write=True):
            self.save()
