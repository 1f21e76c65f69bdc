"""The value of splitting a pair, resplits included.

The cards that the other hands draw do not change what a hand is worth on average, so each hand can be valued alone.
Only resplitting ties the hands together, through which second cards were pair cards and which were not. A card known
not to be a pair card is any card less a pair card, so everything comes down to one hand with 0, 1, 2... more pair
cards out of the shoe.

Under house rules the hands are not all alike: only the first keeps the player's own bet in a free split, and the suit
of each one's first card bears on a bonus. So each is valued by its `_Place`.

The split goes to two, three or four hands, whichever limit within the rules pays best. In a free split, the first hand
and the hands on buttons each resplit or not, whichever pays best.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.bonus import BONUS_PIPS, KnownSuits, card_needed, pays_after_split
from blackjack_tui.odds.graph import Start
from blackjack_tui.odds.packing import Flags, Floats, Ints
from blackjack_tui.odds.solution import Solution
from blackjack_tui.odds.stakes import BUTTON, OWN_BET, Stake


class _Place(IntEnum):
    """Where a split hand's first card came from."""

    FIRST = 0  # of the pair
    SECOND = 1
    RESPLIT = 2


class _Takes(IntEnum):
    """What is known of a split hand's second card."""

    ANY_CARD = 0
    NO_PAIR_CARD = 1


class _Resplitting(NamedTuple):
    """How many times to split again, and on which hands."""

    times: int
    places: frozenset[_Place] = frozenset(_Place)


class SplitValue(NamedTuple):
    value: float  # as a Solution reckons values
    resplits: int  # the fewest that it takes


_TIE = 1e-9


def two_cards(first: int, second: int) -> Hand:
    """A hand of these pips, to ask the rules about."""
    return Hand((DECK[first - 1], DECK[second - 1]))


def split_starts(rules: Rules, pair: int, hands_in_box: int = 1, gone: tuple[int, ...] = ()) -> tuple[Start, ...]:
    """One card of the pair, with 0, 1, 2... more pair cards out: as many as the resplits allowed call for."""
    resplits = max(rules.most_hands - hands_in_box - 1, 0) if pair != 1 or rules.resplit_aces else 0
    most_pips = 21 if pair != 1 or rules.hit_split_aces else 10
    return tuple(Start(pair, pair == 1, gone + (pair,) * out, most_pips) for out in range(2 * resplits + 1))


@lru_cache(maxsize=64)
def new_hand_stake(rules: Rules, pair: int) -> Stake:
    """What a split of this pair puts on each new hand."""
    return BUTTON if rules.is_free(Action.SPLIT, two_cards(pair, pair)) else OWN_BET


def split_value(
    solution: Solution, starts: tuple[Start, ...], stake: Stake = OWN_BET, suits: KnownSuits | None = None
) -> SplitValue:
    """The split's value with the best way of resplitting. Without `suits` no 6-7-8 or 7-7-7 is paid its bonus."""
    pair = starts[0].hard
    first = np.array([solution.graph.first[start] for start in starts])
    hands = solution.graph.after[:, first]  # [second card, pair cards out]
    new_stake = new_hand_stake(solution.rules, pair)
    plays = {each: _plays(solution, pair, hands, each) for each in {stake, new_stake}}
    by_place = [plays[stake]] if stake == new_stake else [plays[stake], plays[new_stake], plays[new_stake]]
    hit, no_hit = np.array(by_place).swapaxes(0, 1)
    best = np.maximum(hit, no_hit)  # [place, second card, pair cards out], with one place where all are alike
    if suits:
        best = _with_bonuses(solution, pair, hands, suits, hit, no_hit)

    next_card = solution.next_card[:, first]
    all_pair_cards = np.cumprod([1, *next_card[pair - 1, :-1]])
    weighted = best * (next_card * all_pair_cards)
    any_card = weighted.sum(axis=1)
    ways, terms = _ways_to_resplit(len(starts) // 2, stake != new_stake)
    values = (terms * np.array([any_card, any_card - weighted[:, pair - 1]])).sum(axis=(1, 2, 3)).tolist()
    value = max(values)
    return SplitValue(value, next(way.times for way, each in zip(ways, values, strict=True) if each > value - _TIE))


def _plays(solution: Solution, pair: int, hands: Ints, stake: Stake) -> tuple[Floats, Floats]:
    """The value of hitting each new hand, and of its best other play."""
    may_hit, may_double = _draws_after_split(solution.rules, pair)
    no_hit = solution.stand(hands, stake)
    np.maximum(no_hit, solution.double(hands, stake), out=no_hit, where=may_double)
    return np.where(may_hit, solution.hit(hands, stake), -np.inf), no_hit


def _with_bonuses(solution: Solution, pair: int, hands: Ints, suits: KnownSuits, hit: Floats, no_hit: Floats) -> Floats:
    """[place, second card, pair cards out]: each hand's best play, averaged over the suits that it may have."""
    shape = (len(_Place), *hands.shape)
    hit = np.broadcast_to(hit, shape)
    no_hit = np.broadcast_to(no_hit, shape)
    best: Floats = np.maximum(hit, no_hit)
    for second in BONUS_PIPS:
        if needed := card_needed((pair, second)):
            row = second - 1
            chances, pays = _bonus_cases(suits, pair, second)
            wins = solution.wins_by_drawing(np.array(needed), hands[row])
            best[:, row] = (chances * np.maximum(hit[:, row] + (pays - 1) * wins, no_hit[:, row])).sum(axis=0)
    return best


@lru_cache(maxsize=64)
def _bonus_cases(suits: KnownSuits, pair: int, second: int) -> tuple[Floats, Floats]:
    """[case, place, 1]: the chance of each way that a new hand's suits can fall, and what its bonus would then pay."""
    cases = np.array([pays_after_split(suits, pair, second, suit) for suit in (*suits.held, None)])
    chances, pays = cases.T[..., None]
    return chances, pays


@lru_cache(maxsize=64)
def _draws_after_split(rules: Rules, pair: int) -> tuple[Flags, Flags]:
    """For each second card, whether the new hand may hit, and whether it may double."""
    plays = [rules.plays(two_cards(pair, second), up=2, hands_in_box=2) for second in range(1, 11)]
    return np.array([[Action.HIT in legal] for legal in plays]), np.array([[Action.DOUBLE in legal] for legal in plays])


@cache
def _ways_to_resplit(most: int, stakes_differ: bool) -> tuple[list[_Resplitting], Floats]:
    """The ways, fewest resplits first, and [way, what a hand takes, place, pair cards out]: how often it counts."""
    who = [frozenset(_Place)]
    if stakes_differ:
        who += [frozenset({_Place.FIRST}), frozenset({_Place.SECOND, _Place.RESPLIT})]
    ways = [_Resplitting(0), *(_Resplitting(times, places) for times in range(1, most + 1) for places in who)]
    terms = np.zeros((len(ways), len(_Takes), len(_Place), 2 * most + 1))
    for number, way in enumerate(ways):
        for hands in _endings(way, (_Place.FIRST, _Place.SECOND), way.times):
            pairs = len(hands) - 2
            no_pair_cards = sum(takes is _Takes.NO_PAIR_CARD for takes, _ in hands)
            for takes, place in hands:
                elsewhere = no_pair_cards - (takes is _Takes.NO_PAIR_CARD)
                for swapped in range(elsewhere + 1):
                    terms[number, takes, place, pairs + swapped] += (-1) ** swapped * comb(elsewhere, swapped)
    return ways, terms


def _endings(way: _Resplitting, waiting: tuple[_Place, ...], resplits: int) -> Iterator[list[tuple[_Takes, _Place]]]:
    """The hands that come of each order in which pair cards and other cards can fall on those that wait."""
    if not waiting:
        yield []
        return
    place = waiting[0]
    takes = _Takes.ANY_CARD
    if resplits and place in way.places:
        takes = _Takes.NO_PAIR_CARD
        yield from _endings(way, (place, _Place.RESPLIT, *waiting[1:]), resplits - 1)
    for rest in _endings(way, waiting[1:], resplits):
        yield [(takes, place), *rest]
