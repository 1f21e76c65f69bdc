"""The side bets. Each is one record, and everything else in the game reads it."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from math import comb, prod
from typing import NamedTuple, Self

from blackjack_tui.engine.cards import Card, Rank, Suit

# How many copies of each card are unseen: a row for each rank, Aces first, of spades, hearts, diamonds and clubs.
Copies = list[list[int]]


class PayLine(NamedTuple):
    """A row of a pay table. Its name is stored with a win, so it never changes."""

    name: str
    pays: int  # to 1


class SideBetTerms(NamedTuple):
    """All that makes one side bet differ from another."""

    label: str
    spellings: str  # a regular expression that finds its name in a line of bets in lower case
    cards: int  # 2 for the box's first cards, or 3 with the dealer's up card
    wins_if: str  # what those cards must do: "are of one rank"
    pay_table: tuple[PayLine, ...]  # the best line first
    lines_made: Callable[..., Iterator[PayLine]]  # by those cards, in whatever order they come
    ways: Callable[[Copies], Mapping[PayLine, int]]  # for each line, how many sets of unseen cards it is the best of

    @property
    def decided_by(self) -> str:
        return "your first two cards and her up card" if self.cards == 3 else "your first two cards"


_PERFECT_PAIR = PayLine("perfect pair", 25)
_COLOURED_PAIR = PayLine("coloured pair", 12)
_MIXED_PAIR = PayLine("mixed pair", 6)
_RED = (Suit.HEARTS, Suit.DIAMONDS)


def _pair_lines(first: Card, second: Card) -> Iterator[PayLine]:
    if first.rank is not second.rank:
        return
    yield _MIXED_PAIR
    if (first.suit in _RED) == (second.suit in _RED):
        yield _COLOURED_PAIR
    if first.suit is second.suit:
        yield _PERFECT_PAIR


def _pair_ways(ranks: Copies) -> dict[PayLine, int]:
    return {
        _PERFECT_PAIR: sum(comb(copies, 2) for suits in ranks for copies in suits),
        _COLOURED_PAIR: sum(spades * clubs + hearts * diamonds for spades, hearts, diamonds, clubs in ranks),
        _MIXED_PAIR: sum((spades + clubs) * (hearts + diamonds) for spades, hearts, diamonds, clubs in ranks),
    }


_SUITED_THREE_OF_A_KIND = PayLine("suited three of a kind", 100)
_STRAIGHT_FLUSH = PayLine("straight flush", 40)
_THREE_OF_A_KIND = PayLine("three of a kind", 30)
_STRAIGHT = PayLine("straight", 10)
_FLUSH = PayLine("flush", 5)
_ACE_LOW_AND_HIGH = (*Rank, Rank.ACE)
_STRAIGHTS = {frozenset(_ACE_LOW_AND_HIGH[low : low + 3]) for low in range(len(_ACE_LOW_AND_HIGH) - 2)}


def _poker_lines(*cards: Card) -> Iterator[PayLine]:
    ranks = frozenset(card.rank for card in cards)
    suited = len({card.suit for card in cards}) == 1
    if suited:
        yield _FLUSH
    if ranks in _STRAIGHTS:
        yield _STRAIGHT_FLUSH if suited else _STRAIGHT
    if len(ranks) == 1:
        yield _SUITED_THREE_OF_A_KIND if suited else _THREE_OF_A_KIND


def _poker_ways(ranks: Copies) -> dict[PayLine, int]:
    ace_low_and_high = [*ranks, ranks[0]]
    runs = [ace_low_and_high[low : low + 3] for low in range(len(ace_low_and_high) - 2)]
    of_one_card = sum(comb(copies, 3) for suits in ranks for copies in suits)
    of_one_rank = sum(comb(sum(suits), 3) for suits in ranks)
    of_one_suit = sum(comb(sum(suit), 3) for suit in zip(*ranks, strict=True))
    in_a_run = sum(prod(map(sum, run)) for run in runs)
    in_a_suited_run = sum(prod(suit) for run in runs for suit in zip(*run, strict=True))
    return {
        _SUITED_THREE_OF_A_KIND: of_one_card,
        _STRAIGHT_FLUSH: in_a_suited_run,
        _THREE_OF_A_KIND: of_one_rank - of_one_card,
        _STRAIGHT: in_a_run - in_a_suited_run,
        _FLUSH: of_one_suit - of_one_card - in_a_suited_run,
    }


class SideBet(StrEnum):
    """Each member is the name that is saved and typed, and its terms. They are settled in this order."""

    terms: SideBetTerms

    PAIRS = (
        "pairs",
        SideBetTerms(
            label="Pairs",
            spellings=r"(?<![a-z])(?:(?:perfect[ -]?)?pairs?|pp)(?![a-z])",
            cards=2,
            wins_if="are of one rank",
            pay_table=(_PERFECT_PAIR, _COLOURED_PAIR, _MIXED_PAIR),
            lines_made=_pair_lines,
            ways=_pair_ways,
        ),
    )
    TWENTY_ONE_PLUS_THREE = (
        "21+3",
        SideBetTerms(
            label="21+3",
            spellings=r"(?<![\w$.])21 ?(?:\+|plus) ?3(?!\d)",
            cards=3,
            wins_if="make a poker hand",
            pay_table=(_SUITED_THREE_OF_A_KIND, _STRAIGHT_FLUSH, _THREE_OF_A_KIND, _STRAIGHT, _FLUSH),
            lines_made=_poker_lines,
            ways=_poker_ways,
        ),
    )

    def __new__(cls, name: str, terms: SideBetTerms) -> Self:
        member = str.__new__(cls, name)
        member._value_ = name
        member.terms = terms
        return member

    @property
    def label(self) -> str:
        return self.terms.label

    def best_line(self, first: Card, second: Card, up: Card) -> PayLine | None:
        """The one line that pays for a box's first two cards and the dealer's up card. None is a loss."""
        cards = (first, second, up)[: self.terms.cards]
        return max(self.terms.lines_made(*cards), key=lambda line: line.pays, default=None)
