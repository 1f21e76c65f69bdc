"""How the dealer finishes, for thousands of slightly different shoes at once.

She draws a given set of cards, in a given order, with the chance

    product over values of falling(cards of that value left, cards of it drawn) / falling(cards left, cards drawn)

where falling(n, k) = n (n - 1) ... (n - k + 1). The part for the values 2 to 10 does not depend on the Aces, and the
rest depends only on how many Aces and how many other cards are gone. So her Aces are summed out first, and what
remains is a few matrix products.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.packing import BITS, MOST_ALIKE, ONE_CARD, Floats, Ints, unpack

BLACKJACK = 5  # its place among the outcomes
ROUNDING = 1e-9

_PLENTY = 40  # cards: more than the longest hand, the other pair cards of a split and the dealer's draws together
_LOW_CARDS = int(ONE_CARD[4] - ONE_CARD[1])  # the bits of the 2s, 3s and 4s


@dataclass(frozen=True, slots=True)
class _Finishes:
    """Every set of cards that the dealer can draw to one up card, listed by the cards in it other than Aces."""

    others: Ints  # [value, set]; the sets are in order of size
    sizes: list[tuple[int, slice]]  # each size, with its sets
    orders: Floats  # [outcome, Aces drawn, set]: in how many orders she can draw just those cards


def outcomes(push_22: bool) -> tuple[str, ...]:
    """The ways that she can finish. Her 22 is told from her other busts only where it pushes."""
    return ("17", "18", "19", "20", "21", "blackjack", *(("22", "bust") if push_22 else ("bust",)))


def _outcome(total: int, push_22: bool, *, on_first_draw: bool) -> int:
    """The place in `outcomes` of a total that she finishes on."""
    if total > 21:
        return BLACKJACK + (2 if push_22 and total > 22 else 1)
    return BLACKJACK if total == 21 and on_first_draw else total - 17


@cache
def _finishes(up: int, hits_soft_17: bool, push_22: bool, with_busts: bool) -> _Finishes:
    highest = 22 if push_22 else 21
    cards = list(enumerate(ONE_CARD.tolist(), 1))
    finished: dict[tuple[int, int], int] = defaultdict(int)
    drawing = {(0, up): 1}
    while drawing:
        before = drawing
        drawing = defaultdict(int)
        for (drawn, hard_before), count in before.items():
            ace_before = up == 1 or drawn & MOST_ALIKE
            for pips, card in cards:
                hard = hard_before + pips
                soft = hard <= 11 and (ace_before or pips == 1)
                total = hard + 10 if soft else hard
                if total < 17 or (total == 17 and soft and hits_soft_17):
                    drawing[drawn + card, hard] += count
                elif total <= highest or with_busts:
                    finished[drawn + card, _outcome(total, push_22, on_first_draw=not drawn)] += count

    sets, ends = np.array(list(finished), dtype=np.int64).T
    aces = sets & MOST_ALIKE
    size_first = unpack(sets - aces).sum(axis=0) << 10 * BITS | sets - aces
    distinct, place = np.unique(size_first, return_inverse=True)
    orders = np.zeros((len(outcomes(push_22)) - (not with_busts), aces.max() + 1, len(distinct)))
    orders[ends, aces, place] = list(finished.values())
    return _Finishes(unpack(distinct), _runs(distinct >> 10 * BITS), orders)


def _runs(ordered: Ints) -> list[tuple[int, slice]]:
    """Each number in a sorted array, with the slice that it fills."""
    edges = [0, *(np.flatnonzero(np.diff(ordered)) + 1).tolist(), len(ordered)]
    return [(int(ordered[start]), slice(start, stop)) for start, stop in pairwise(edges)]


class Removals:
    """Sets of cards that may be gone from the shoe when the dealer plays, arranged for `outcome_chances`.

    Sets that differ only in their Aces make a family, with a member for each number of Aces up to the most asked for.
    Families with as many other cards and as many members make a batch, which is one matrix product.
    """

    def __init__(self, sets: Ints) -> None:
        aces = sets & MOST_ALIKE
        families, family_of = np.unique(sets - aces, return_inverse=True)
        members = np.zeros(len(families), dtype=np.int64)
        np.maximum.at(members, family_of, aces + 1)
        sizes = unpack(families).sum(axis=0)
        order = np.lexsort((members, sizes))
        families = families[order]
        members = members[order]
        sizes = sizes[order]

        first_row = np.empty_like(members)
        first_row[order] = members.cumsum() - members
        self.row_of: Ints = first_row[family_of] + aces  # for each set asked for, its row of `outcome_chances`

        # A kind is a number of other cards with a number of Aces: all that her own Aces need to know of a set.
        widest = np.zeros(sizes.max() + 1, dtype=np.int64)
        np.maximum.at(widest, sizes, members)
        self.kind_others, self.kind_aces = np.nonzero(np.arange(widest.max()) < widest[:, None])
        first_kind = (widest.cumsum() - widest).tolist()
        self.batches: list[tuple[slice, slice]] = []  # the families, and the kinds of their members
        for key, batch in _runs(sizes << BITS | members):
            start = first_kind[key >> BITS]
            self.batches.append((batch, slice(start, start + (key & MOST_ALIKE))))

        # Far fewer halves than families are distinct, so products are taken over the low and the high cards apart.
        low, self.low_of = np.unique(families & _LOW_CARDS, return_inverse=True)
        high, self.high_of = np.unique(families & ~_LOW_CARDS, return_inverse=True)
        self.low = unpack(low)
        self.high = unpack(high)


def outcome_chances(rules: Rules, up: int, shoe: Floats, removals: Removals) -> Floats:
    """The chance of each of her `outcomes` (columns) once each removal (rows) has left the shoe.

    A row falls short of 1 by the chance that she runs out of cards.
    """
    # Most of her finishes are busts. Where she cannot run out of cards, their chance is what the others leave.
    with_busts = bool(shoe.sum() < _PLENTY)
    finishes = _finishes(up, rules.hits_soft_17, rules.push_22, with_busts)
    most_drawn = finishes.orders.shape[1] + finishes.sizes[-1][0]
    left = shoe[:, None, None] - np.add.outer(np.arange(MOST_ALIKE + 1), np.arange(most_drawn))
    ways = _falling(np.maximum(left, 0))  # [value, gone, drawn]

    def product(gone: Ints, values: range) -> Floats:
        result: Floats = np.ones((gone.shape[1], finishes.others.shape[1]))
        for value in values:
            result *= ways[value].take(finishes.others[value], axis=1).take(gone[value], axis=0)
        return result

    low = product(removals.low, range(1, 4))
    high = product(removals.high, range(4, 10))
    weights = _sum_over_aces(finishes, ways[0], shoe.sum(), removals)
    rows = []
    for families, kinds in removals.batches:
        others = low.take(removals.low_of[families], axis=0)
        others *= high.take(removals.high_of[families], axis=0)
        rows.append((others @ weights[kinds].reshape(-1, others.shape[1]).T).reshape(-1, weights.shape[1]))
    chances = np.concatenate(rows)
    if with_busts:
        return chances
    return np.column_stack([chances, np.maximum(1 - chances @ np.ones(chances.shape[1]), 0)])


def _sum_over_aces(finishes: _Finishes, ace_ways: Floats, cards: float, removals: Removals) -> Floats:
    """[kind, outcome, set]: the whole chance of each finish, but for the factors of the values 2 to 10."""
    left = cards - np.add.outer(removals.kind_others + removals.kind_aces, np.arange(ace_ways.shape[1]))
    per_order = _falling(np.divide(1, left, out=np.zeros_like(left), where=left > 1 - ROUNDING))
    ends, aces, sets = finishes.orders.shape
    ace_ways = ace_ways[removals.kind_aces, :aces]
    weights = np.empty((len(left), ends, sets))
    for size, run in finishes.sizes:
        chance = ace_ways * per_order[:, size : size + aces]
        np.matmul(chance, finishes.orders[:, :, run], out=weights[:, :, run].transpose(1, 0, 2))
    return weights


def _falling(factors: Floats) -> Floats:
    """Along the last axis, the product of the first 0, 1, 2... factors."""
    products = np.ones_like(factors)
    np.cumprod(factors[..., :-1], axis=-1, out=products[..., 1:])
    return products
