"""The side bets: what each one pays, and which line a box's first cards make."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine.cards import Card, Rank, Suit
from blackjack_tui.engine.labelled import Labelled


class SideBet(Labelled):
    PAIRS = "pairs", "Pairs"
    TWENTY_ONE_PLUS_THREE = "21+3", "21+3"


class Line(NamedTuple):
    """A row of a pay table. Its name is stored with a win, so it never changes."""

    name: str
    pays: int  # to 1


PERFECT_PAIR = Line("perfect pair", 25)
COLOURED_PAIR = Line("coloured pair", 12)
MIXED_PAIR = Line("mixed pair", 6)
SUITED_THREE_OF_A_KIND = Line("suited three of a kind", 100)
STRAIGHT_FLUSH = Line("straight flush", 40)
THREE_OF_A_KIND = Line("three of a kind", 30)
STRAIGHT = Line("straight", 10)
FLUSH = Line("flush", 5)

PAY_TABLES = {
    SideBet.PAIRS: (PERFECT_PAIR, COLOURED_PAIR, MIXED_PAIR),
    SideBet.TWENTY_ONE_PLUS_THREE: (SUITED_THREE_OF_A_KIND, STRAIGHT_FLUSH, THREE_OF_A_KIND, STRAIGHT, FLUSH),
}

_RED = (Suit.HEARTS, Suit.DIAMONDS)
_ACE_LOW_AND_HIGH = (*Rank, Rank.ACE)
_STRAIGHTS = {frozenset(_ACE_LOW_AND_HIGH[low : low + 3]) for low in range(len(_ACE_LOW_AND_HIGH) - 2)}


def best_line(bet: SideBet, first: Card, second: Card, up: Card) -> Line | None:
    """The one line that pays for a box's first two cards and the dealer's up card. None is a loss."""
    made = _pair_lines(first, second) if bet is SideBet.PAIRS else _poker_lines(first, second, up)
    return max(made, key=lambda line: line.pays, default=None)


def _pair_lines(first: Card, second: Card) -> Iterator[Line]:
    if first.rank is not second.rank:
        return
    yield MIXED_PAIR
    if (first.suit in _RED) == (second.suit in _RED):
        yield COLOURED_PAIR
    if first.suit is second.suit:
        yield PERFECT_PAIR


def _poker_lines(*cards: Card) -> Iterator[Line]:
    ranks, suited = frozenset(card.rank for card in cards), len({card.suit for card in cards}) == 1
    if suited:
        yield FLUSH
    if ranks in _STRAIGHTS:
        yield STRAIGHT_FLUSH if suited else STRAIGHT
    if len(ranks) == 1:
        yield SUITED_THREE_OF_A_KIND if suited else THREE_OF_A_KIND
