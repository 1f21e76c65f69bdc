"""Cards, and the ways that people type them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from blackjack_tui.engine.errors import BlackjackError, check_text, did_you_mean, quoted

MOST_CARDS = 1000


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]


_SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
_OUTLINES = {Suit.SPADES: "♤", Suit.HEARTS: "♡", Suit.DIAMONDS: "♢", Suit.CLUBS: "♧"}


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
        """`Ace`, `7` or `King`."""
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
        cards = parse_cards(text)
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
    def code(self) -> str:
        return self.rank + self.suit

    def __str__(self) -> str:
        return f"{self.rank.word} of {self.suit.name.title()}"


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
_BY_CODE = {card.code: card for card in DECK}

# How many cards there are of each value: Aces first, ten-value cards last.
Counts = tuple[int, ...]


def unseen_counts(decks: int, seen: Iterable[Card] = ()) -> Counts:
    counts = [4 * decks] * 9 + [16 * decks]
    for card in seen:
        counts[card.pips - 1] -= 1
    return tuple(counts)


def to_codes(cards: Iterable[Card]) -> str:
    """The stored form of a list of cards: `AS 10H`."""
    return " ".join([card.rank + card.suit for card in cards])


@dataclass(frozen=True, slots=True)
class Wanted:
    """A typed card, and the real cards that would do for it, in order of preference."""

    text: str
    choices: tuple[Card, ...]


_RANK_WORDS = {word.lower(): rank for rank in Rank for word in (rank.value, rank.name)} | {"t": Rank.TEN}
_SUIT_WORDS = {
    word.lower(): suit
    for suit, outline in _OUTLINES.items()
    for word in (suit.value, suit.name, suit.name[:-1], suit.symbol, outline)
}
_AFTER_A_CARD = r"(?:[ ,/+&|-]+(?:and )?|\.?$)"
_TYPED_CARD = (
    rf"(?ai)(?P<rank>{'|'.join(_RANK_WORDS)})(?:(?:[ _-]of[ _-]|[ _-])?(?P<suit>{'|'.join(_SUIT_WORDS)}))?"
    + _AFTER_A_CARD
)
_SHORT_CARD = rf"(10|[2-9atjqk])([{''.join(word for word in _SUIT_WORDS if len(word) == 1)}]?)"
_RUN_OF_CARDS = rf"(?ai)(?P<run>(?:{_SHORT_CARD})++){_AFTER_A_CARD}"
_MARKS = str.maketrans(";–—−()[]", ",---    ", "\ufe0e\ufe0f\ufeff")


def read_cards(text: str) -> list[Wanted]:
    wanted = list(islice(_each_card(" ".join(text.translate(_MARKS).split()).strip(" ,")), MOST_CARDS + 1))
    if len(wanted) > MOST_CARDS:
        raise BlackjackError(f"A card list holds at most {MOST_CARDS:,} cards.")
    return wanted


def _each_card(text: str) -> Iterator[Wanted]:
    """Cards one by one, as in `Ace of Spades, 7`, or run together, as in `A7` and `AsKh`."""
    position = 0
    while position < len(text):
        if match := re.compile(_TYPED_CARD).match(text, position):
            yield _wanted(match[0].strip(" ,"), match["rank"], match["suit"])
        elif match := re.compile(_RUN_OF_CARDS).match(text, position):
            if re.fullmatch("2[3-9]", run := match["run"]):
                raise BlackjackError(f"{quoted(run)} could be a bust total, or the cards {run[0]} {run[1]}.")
            yield from (_wanted(card[0], card[1], card[2]) for card in re.finditer(_SHORT_CARD, run, re.I))
        else:
            word = re.split("[ ,]", text[position:], maxsplit=1)[0]
            names = [name for name in (*_RANK_WORDS, *_SUIT_WORDS) if len(name) > 2 and name != word.lower()]
            raise BlackjackError(
                f"{quoted(word)} is not a card.{did_you_mean(word, names)} "
                "Write cards like AS, 10h, K or Ace of Spades, with spaces between them."
            )
        position = match.end()


def _wanted(text: str, rank: str, suit: str | None) -> Wanted:
    ranks = [_RANK_WORDS[rank.lower()]]
    suits = [_SUIT_WORDS[suit.lower()]] if suit else list(Suit)
    if rank.upper() == "T" and not suit:
        ranks += [Rank.JACK, Rank.QUEEN, Rank.KING]
    return Wanted(text, tuple(_BY_CODE[rank + suit] for rank in ranks for suit in suits))


def pick_cards(wanted: Sequence[Wanted], decks: int | None = None) -> list[Card]:
    """A real card for each typed one, out of so many decks, or out of an endless supply."""
    taken: Counter[Card] = Counter()
    picked: dict[int, Card] = {}
    # The most particular choose first, so that a bare rank never takes a card that was asked for by name.
    for place, want in sorted(enumerate(wanted), key=lambda pair: len(pair[1].choices)):
        left = [card for card in want.choices if decks is None or taken[card] < decks]
        if not left:
            name = str(want.choices[0]) if len(want.choices) == 1 else quoted(want.text)
            raise BlackjackError(
                f"Too many of {name}: a {decks}-deck shoe holds only {(decks or 0) * len(want.choices)}."
            )
        picked[place] = min((card for card in left if card.rank is left[0].rank), key=taken.__getitem__)
        taken[picked[place]] += 1
    return [picked[place] for place in range(len(wanted))]


def parse_cards(text: str, decks: int | None = None) -> list[Card]:
    check_text(text, "cards")
    return pick_cards(read_cards(text), decks)
