"""A hand as the favours see it. Hands that no favour can tell apart are equal, which keeps the exact odds quick."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from blackjack_tui.engine.cards import Card, Rank, Suit


class Trait(IntEnum):
    """Something that is true of a hand. Once gained, it is never lost."""

    ACE = auto()  # it holds one
    SEVEN = auto()
    TEN_VALUE = auto()
    ROYAL = auto()  # a King or Queen
    RED = auto()
    BLACK = auto()
    PAIR = auto()  # it was dealt as a pair, or split from one
    BLACKJACK = auto()
    DOUBLED = auto()


def traits_of(card: Card) -> frozenset[Trait]:
    """What a card gives to the hand that holds it."""
    traits = {Trait.RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else Trait.BLACK}
    if card.rank is Rank.ACE:
        traits.add(Trait.ACE)
    if card.rank is Rank.SEVEN:
        traits.add(Trait.SEVEN)
    if card.pips == 10:
        traits.add(Trait.TEN_VALUE)
    if card.rank in (Rank.QUEEN, Rank.KING):
        traits.add(Trait.ROYAL)
    return frozenset(traits)


class Holding(NamedTuple):
    hard: int  # the total with every Ace as 1
    cards: int  # how many
    traits: frozenset[Trait]

    @classmethod
    def of(cls, hand: Iterable[Card], *, split: bool = False, doubled: bool = False) -> "Holding":
        cards = list(hand)
        traits = frozenset[Trait]().union(*map(traits_of, cards))
        holding = cls(sum(card.pips for card in cards), len(cards), traits)
        if split or (len(cards) > 1 and cards[0].pips == cards[1].pips):
            holding = holding.with_trait(Trait.PAIR)
        if len(cards) == 2 and holding.total == 21 and not split:
            holding = holding.with_trait(Trait.BLACKJACK)
        if doubled:
            holding = holding.with_trait(Trait.DOUBLED)
        return holding

    @property
    def total(self) -> int:
        return self.hard + 10 if self.hard <= 11 and Trait.ACE in self.traits else self.hard

    def with_trait(self, trait: Trait) -> "Holding":
        return Holding(self.hard, self.cards, self.traits | {trait})


class Showdown(NamedTuple):
    """How a hand stands against the dealer's."""

    total: int
    dealer_total: int | None  # None until she has played, and for a hand that did not wait on her total
    up_pips: int
    hands_left: int  # in the try, counting this one
