"""The value of splitting a pair, resplits included.

The cards that the other hands draw do not change what a hand is worth on average, so each hand can be valued alone.
Only resplitting ties the hands together, through which second cards were pair cards and which were not. A card known
not to be a pair card is any card less a pair card, so everything comes down to one hand with 0, 1, 2... more pair
cards out of the shoe.
"""

from collections import Counter
from functools import cache, lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.graph import Start
from blackjack_tui.odds.packing import Floats
from blackjack_tui.odds.solution import Solution


def two_cards(first: int, second: int) -> Hand:
    """A hand of these pips, to ask the rules about."""
    return Hand((DECK[first - 1], DECK[second - 1]))


def split_starts(rules: Rules, pair: int, hands_in_box: int = 1, gone: tuple[int, ...] = ()) -> tuple[Start, ...]:
    """One card of the pair, with 0, 1, 2... more pair cards out: as many as the resplits allowed call for."""
    resplits = max(rules.most_hands - hands_in_box - 1, 0) if pair != 1 or rules.resplit_aces else 0
    most_pips = 21 if pair != 1 or rules.hit_split_aces else 10
    return tuple(Start(pair, pair == 1, gone + (pair,) * out, most_pips) for out in range(2 * resplits + 1))


def split_values(rules: Rules, solution: Solution, starts: tuple[Start, ...]) -> Floats:
    """The split's value, as a Solution reckons values, if it may go to two hands, to three, and so on."""
    pair = starts[0].hard
    first = np.array([solution.graph.first[start] for start in starts])
    hands = solution.graph.after[:, first]  # [second card, pair cards out]
    may_hit, may_double = _draws_after_split(rules, pair)
    best = solution.stand(hands)
    np.maximum(best, solution.hit(hands), out=best, where=may_hit)
    np.maximum(best, solution.double(hands), out=best, where=may_double)

    next_card = solution.next_card[:, first]
    all_pair_cards = np.cumprod([1, *next_card[pair - 1, :-1]])
    weighted = best * next_card * all_pair_cards
    any_card = weighted.sum(axis=0)
    other_card = any_card - weighted[pair - 1]
    terms = map(_terms, range(len(starts) // 2 + 1))
    return np.array([anys @ any_card[: len(anys)] + others @ other_card[: len(others)] for anys, others in terms])


@lru_cache(maxsize=64)
def _draws_after_split(rules: Rules, pair: int) -> tuple[NDArray[np.bool], NDArray[np.bool]]:
    """For each second card, whether the new hand may hit, and whether it may double."""
    plays = [rules.plays(two_cards(pair, second), up=2, hands_in_box=2) for second in range(1, 11)]
    return np.array([[Action.HIT in legal] for legal in plays]), np.array([[Action.DOUBLE in legal] for legal in plays])


@cache
def _terms(resplits: int) -> tuple[Floats, Floats]:
    """By pair cards out, how often to count a hand that takes any second card, and one that takes no pair card."""
    any_card, other_card = np.zeros((2, 2 * resplits + 1))
    for (pairs, others), orders in _endings(resplits).items():
        waiting = 2 + pairs - others
        for swapped in range(others + 1):
            signed = orders * (-1) ** swapped
            if waiting:
                any_card[pairs + swapped] += signed * waiting * comb(others, swapped)
            if swapped < others:
                other_card[pairs + swapped] += signed * others * comb(others - 1, swapped)
    return any_card, other_card


def _endings(resplits: int, pairs: int = 0, others: int = 0) -> Counter[tuple[int, int]]:
    """In how many orders so many pair cards and other cards come, until no resplit or no hand is left."""
    if pairs == resplits or others == 2 + pairs:
        return Counter([(pairs, others)])
    return _endings(resplits, pairs + 1, others) + _endings(resplits, pairs, others + 1)
