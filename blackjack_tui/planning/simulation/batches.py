"""A batch of whole shoes, dealt and added up. What it holds follows from the table, the seed and its number alone."""

from functools import reduce
from random import Random

import numpy as np

from blackjack_tui.planning.simulation.arrays import TENTHS, Flags, Floats, Ints
from blackjack_tui.planning.simulation.rounds import deal_round
from blackjack_tui.planning.simulation.shoes import Shoes
from blackjack_tui.planning.simulation.sums import PARTS, CountSums, Sums
from blackjack_tui.planning.simulation.table_arrays import TableArrays
from blackjack_tui.progress import Progress, tell

SIDE_BY_SIDE = 16_384  # shoes: enough to outweigh the cost of a NumPy call, and few enough to stay in the cache
_SHOES_TO_A_PRODUCT = 1024  # to save memory
_CARDS_TO_A_PLACE = 240  # short shoes are dealt several times over, so that every table's batch takes about as long
_CARDS_TO_A_SEAT = 4  # in the round that the cut card starts, with the work of a new shoe


def deal_batch(arrays: TableArrays, seed: int, number: int, progress: Progress | None = None) -> Sums:
    rules = arrays.rules
    rng = np.random.Generator(np.random.SFC64(Random(f"{seed} {number}").getrandbits(128)))
    before_the_cut = 0 if rules.continuous else 52 * rules.decks * rules.penetration // 100
    cards = before_the_cut + _CARDS_TO_A_SEAT * (len(arrays.others) + 2)
    parts = (
        add_up(arrays, Shoes(rules, arrays.system, SIDE_BY_SIDE, rng), progress)
        for _ in range(max(1, round(_CARDS_TO_A_PLACE / cards)))
    )
    return reduce(Sums.plus, parts)._replace(seed=seed, batches=1)


def add_up(arrays: TableArrays, shoes: Shoes, progress: Progress | None = None) -> Sums:
    """Deal new shoes to their ends, or until they are left."""
    many = len(shoes)
    lengths = np.zeros(many, np.intp)
    left = np.zeros(many, np.bool_)
    lowest = int(shoes.betting_counts()[0])
    wins = np.zeros((1, many), np.float32)  # [count, shoe]
    raw = np.zeros((1, 3))  # [count]: rounds, results and their squares
    while len(shoes):
        tell(progress, 1 - len(shoes) / many)
        numbers, counts, results, luck = deal_round(arrays, shoes)
        below = max(0, lowest - counts.min())
        above = max(0, counts.max() + 1 - lowest - len(wins))
        if below or above:
            margins = ((below, above), (0, 0))
            wins = np.pad(wins, margins)
            raw = np.pad(raw, margins)
            lowest -= int(below)
        counts -= lowest
        lengths[numbers] += 1
        wins.ravel()[counts * many + numbers] += results.astype(np.float32) - luck
        for column, weights in enumerate((None, results, results * results)):
            raw[:, column] += np.bincount(counts, weights, len(raw))
        if arrays.tactics.leave_at is not None:
            left[shoes.leave(arrays.tactics.leave_at)] = True

    sums, products = _over_shoes(wins, lengths, left)
    totals = np.column_stack([raw, sums]).astype(np.int64).tolist()
    by_count = tuple(
        CountSums(*first)._replace(
            products=tuple(np.trim_zeros(products[place, place:], "b").tolist()), wins_when_left=when_left
        )
        for place, (*first, when_left) in enumerate(totals)
    )
    return Sums(0, 0, many, int(lengths @ lengths), lowest, by_count, int(left.sum()), int(lengths @ left))


def _over_shoes(wins: Floats, lengths: Ints, left: Flags) -> tuple[Ints, Ints]:
    """For each count: its wins, plain, by their shoes' lengths and in the shoes left; and their products."""
    sums = np.zeros((len(wins), 3))
    products = np.zeros((len(wins), len(wins)))
    for start in range(0, len(lengths), _SHOES_TO_A_PRODUCT):
        some = slice(start, start + _SHOES_TO_A_PRODUCT)
        # As whole numbers these multiply and add up exactly, in whatever order.
        parts = np.rint(wins[:, some] * (PARTS // TENTHS), dtype=np.float64)
        sums += np.column_stack([parts.sum(axis=1), parts @ lengths[some], parts @ left[some]])
        products += parts @ parts.T
    return sums.astype(np.intp), products.astype(np.intp)
