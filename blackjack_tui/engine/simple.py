"""The two simple games, which are played without money and with a fixed value for the Ace."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import DECK, Card, cards_named
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import (
    ActionTaken,
    CardDealt,
    Event,
    HandSettled,
    HoleCardTurned,
    RoundEnded,
    RoundStarted,
    TurnStarted,
)
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.payouts import showdown
from blackjack_tui.engine.randomness import source_of
from blackjack_tui.engine.seats import Seat

_VERDICTS: dict[Outcome | None, str] = {
    Outcome.BUST: "You bust, and lose.",
    Outcome.LOSE: "You lose.",
    Outcome.PUSH: "It is a push.",
}


class DuelScore(NamedTuple):
    won: int = 0
    lost: int = 0
    pushed: int = 0

    def after(self, outcome: Outcome) -> "DuelScore":
        if outcome in (Outcome.WIN, Outcome.BLACKJACK):
            return self._replace(won=self.won + 1)
        if outcome is Outcome.PUSH:
            return self._replace(pushed=self.pushed + 1)
        return self._replace(lost=self.lost + 1)

    def __str__(self) -> str:
        return f"{self.won} won, {self.lost} lost, {self.pushed} pushed"


class SimpleGame(ABC):
    def __init__(self, *, rng: Random | None = None, cards: str = "") -> None:
        """`cards` names the first cards to be dealt, running on from round to round."""
        self.rng = source_of(rng)
        self.stacked = deque(cards_named(cards))
        self.hand = Hand()
        self.legal: tuple[Action, ...] = ()
        self.outcome: Outcome | None = None
        self.score = DuelScore()
        self.dealt: list[Card] = []
        self.events: list[Event] = []

    @staticmethod
    @abstractmethod
    def count(hand: Hand) -> int:
        """A hand's total in this game."""

    @abstractmethod
    def _next_cards(self) -> Sequence[Card]:
        """The cards that could come next, as far as the player knows, each as likely as another."""

    @abstractmethod
    def _fresh_card(self) -> Card: ...

    @abstractmethod
    def _open(self) -> None: ...

    @abstractmethod
    def _after_safe_hit(self) -> None: ...

    @abstractmethod
    def _stand(self) -> None: ...

    @property
    def total(self) -> int:
        return self.count(self.hand)

    @property
    def bust_chance(self) -> Fraction:
        cards = self._next_cards()
        return Fraction(sum(self.count(self.hand.plus(card)) > 21 for card in cards), len(cards))

    def deal(self) -> list[Event]:
        if self.legal:
            raise BlackjackError("Finish this round first.")
        self.hand = Hand()
        self.outcome = None
        self.dealt = []
        self.legal = (Action.HIT, Action.STAND)
        self.events = [RoundStarted((Seat(0),))]
        self._open()
        if self.legal:
            self.events.append(TurnStarted(0))
        return list(self.events)

    def play(self, action: Action | str) -> list[Event]:
        if action not in self.legal:
            raise BlackjackError("In this game you can only hit or stand." if self.legal else "Deal first.")
        told = len(self.events)
        self.events.append(ActionTaken(0, Action(action)))
        if action == Action.STAND:
            self._stand()
        else:
            self._deal_player()
            if self.total > 21:
                self._end(Outcome.BUST)
            else:
                self._after_safe_hit()
        return self.events[told:]

    def _draw(self) -> Card:
        self.dealt.append(self.stacked.popleft() if self.stacked else self._fresh_card())
        return self.dealt[-1]

    def _deal_player(self) -> None:
        self.hand = self.hand.plus(self._draw())
        self.events.append(CardDealt(0, self.dealt[-1]))

    def _end(self, outcome: Outcome) -> None:
        self.legal = ()
        self.outcome = outcome
        self.score = self.score.after(outcome)
        self.events += [HandSettled(0, outcome), RoundEnded()]


class Duel(SimpleGame):
    """An Ace is always 11, and the dealer draws only when the player does."""

    _deck: Sequence[Card] = ()
    _dealer = Hand()

    @staticmethod
    def count(hand: Hand) -> int:
        return hand.before

    @property
    def dealer(self) -> Hand:
        """The dealer's face-up cards."""
        return Hand(self._dealer.cards[:1]) if self.legal else self._dealer

    @property
    def verdict(self) -> str:
        """Why the last round ended as it did."""
        if len(self._dealer) == 2 and self._dealer.before == 21:
            return "You lose: her two-card 21 always wins."
        return _VERDICTS.get(self.outcome, "You win!")

    @property
    def order(self) -> list[Card]:
        """This round's cards: those dealt, then those to come."""
        return self.dealt + [card for card in self._deck if card not in self.dealt]

    def resume(self, deck: Sequence[Card], hits: int) -> None:
        """Set an open round out again."""
        self.stacked = deque(deck)
        self.deal()
        for _ in range(hits):
            self.play(Action.HIT)
        self.stacked.clear()
        self._deck = deck

    def _next_cards(self) -> Sequence[Card]:
        return [card for card in DECK if card not in (*self.hand, *self.dealer)]

    def _fresh_card(self) -> Card:
        return next(card for card in self._deck if card not in self.dealt)

    def _deal_dealer(self) -> None:
        self._dealer = self._dealer.plus(self._draw())
        self.events.append(CardDealt(None, self.dealt[-1] if len(self._dealer) == 1 else None))

    def _open(self) -> None:
        self._deck = self.rng.sample(DECK, len(DECK))
        self._dealer = Hand()
        for _ in range(2):
            self._deal_player()
            self._deal_dealer()
        if self._dealer.before == 21:
            self._end(Outcome.LOSE)
        elif self.total >= 21:
            self._end(Outcome.BLACKJACK if self.total == 21 else Outcome.BUST)

    def _after_safe_hit(self) -> None:
        if self._dealer.before < 17:
            self._deal_dealer()
        if self.total == 21:
            self._stand()

    def _stand(self) -> None:
        self._end(showdown(self.total, self._dealer.before))

    def _end(self, outcome: Outcome) -> None:
        self.events.append(TurnStarted(None))
        self.events += [HoleCardTurned(position, card) for position, card in enumerate(self._dealer) if position]
        super()._end(outcome)


class Solo(SimpleGame):
    """No dealer. An Ace is always 1, cards are drawn independently, and five cards end the hand."""

    MOST_CARDS = 5

    @staticmethod
    def count(hand: Hand) -> int:
        return hand.hard

    def resume(self, cards: Sequence[Card]) -> None:
        """Set an open hand out again."""
        self.stacked = deque(cards)
        self.deal()
        while self.stacked and self.legal:
            self.play(Action.HIT)

    def _next_cards(self) -> Sequence[Card]:
        return DECK

    def _fresh_card(self) -> Card:
        return self.rng.choice(DECK)

    def _open(self) -> None:
        self._deal_player()
        self._deal_player()

    def _after_safe_hit(self) -> None:
        if len(self.hand) == self.MOST_CARDS:
            self._stand()

    def _stand(self) -> None:
        self._end(Outcome.WIN)
