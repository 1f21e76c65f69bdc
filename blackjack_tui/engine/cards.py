"""Cards: their ranks, suits and values, and a deck of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from blackjack_tui.engine.errors import BlackjackError, check_text, quoted


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


_SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    @property
    def word(self) -> str:
        """The rank as it is said: `Ace`, `7` or `King`."""
        return self.value if self.isdigit() else self.name.title()


_PIPS = {rank: min(number, 10) for number, rank in enumerate(Rank, 1)}


@dataclass(frozen=True, slots=True)
class Card:
    rank: Rank
    suit: Suit

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "rank", Rank(self.rank))
            object.__setattr__(self, "suit", Suit(self.suit))
        except ValueError as error:
            raise BlackjackError(f"{error}. Card.parse reads a card from text.") from None

    @classmethod
    def parse(cls, text: str) -> "Card":
        """One card, from `AS`, `10h`, `A♠` or `Ace of Spades`."""
        check_text(text, "text")
        cards = cards_named(text)
        if len(cards) != 1:
            raise BlackjackError(f"Expected one card, but {quoted(text)} names {len(cards)}.")
        return cards[0]

    @property
    def pips(self) -> int:
        """The card's value with an Ace as 1."""
        return _PIPS[self.rank]

    @property
    def points(self) -> int:
        """The card's value with an Ace as 11."""
        return 11 if self.rank is Rank.ACE else _PIPS[self.rank]

    @property
    def red_seven(self) -> bool:
        return self.rank is Rank.SEVEN and self.suit.red

    @property
    def code(self) -> str:
        return self.rank + self.suit

    def __str__(self) -> str:
        return f"{self.rank.word} of {self.suit.name.title()}"


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
SPANISH_DECK = tuple(card for card in DECK if card.rank is not Rank.TEN)

# How many cards there are of each value: Aces first, ten-value cards last.
Counts = tuple[int, ...]


DECK_COUNTS: Counts = (4,) * 9 + (16,)
SPANISH_DECK_COUNTS: Counts = (4,) * 9 + (12,)


class ShoeContents(Protocol):
    """The part of a table's `Rules` that says which cards are in its shoe."""

    @property
    def decks(self) -> int: ...

    @property
    def no_tens(self) -> bool: ...


def unseen_counts(rules: ShoeContents, seen: Iterable[Card] = ()) -> Counts:
    """What is left of a table's shoe once these cards have been seen."""
    decks = rules.decks
    counts = [decks * cards for cards in (SPANISH_DECK_COUNTS if rules.no_tens else DECK_COUNTS)]
    for card in seen:
        counts[card.pips - 1] -= 1
    return tuple(counts)


def to_codes(cards: Iterable[Card]) -> str:
    """The stored form of a list of cards: `AS 10H`."""
    return " ".join([card.code for card in cards])


def cards_named(text: str) -> list[Card]:
    """The cards that a user of the library names in text.

    The public classes promise to read text, so this and `Rules.parse` reach up to `reading`, with a late import.
    """
    from blackjack_tui.reading.cards import parse_cards

    return parse_cards(text)
