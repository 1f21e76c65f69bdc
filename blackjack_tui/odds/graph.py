"""Every hand that the player can draw to, and which card leads from one to the next. No chances here."""

from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from blackjack_tui.odds.dealer import Removals
from blackjack_tui.odds.packing import MOST_ALIKE, ONE_CARD, PIPS, Ints, unpack


class Start(NamedTuple):
    """A hand to draw to."""

    hard: int = 0
    ace: bool = False
    gone: tuple[int, ...] = ()  # the pips of cards to take out of the shoe first
    most_pips: int = 21  # draws that add up to more than this are of no interest


@cache
def _draws() -> tuple[Ints, Ints, Ints]:
    """Every set of cards of up to 21 pips, fewest pips first; its pips; and [card, set], the set with one card more."""
    sets = pips = np.zeros(1, dtype=np.int64)
    for value, card in zip(PIPS, ONE_CARD, strict=True):
        copies, base = np.nonzero(np.add.outer(np.arange(22) * value, pips) <= 21)
        sets = sets[base] + copies * card
        pips = pips[base] + copies * value
    order = pips.argsort(kind="stable")
    # The sets were made in ascending order, so they can be searched. One of over 21 pips lands past the end.
    following = np.append(order.argsort(), len(sets))[sets.searchsorted(sets + ONE_CARD[:, None])]
    following[pips + PIPS[:, None] > 21] = len(sets)
    return sets[order], pips[order], following[:, order]


class Graph:
    """The hands that grow from some starts, numbered in order of hard total. The number after the last means bust."""

    def __init__(self, starts: tuple[Start, ...]) -> None:
        sets, pips, following = _draws()
        lengths = pips.searchsorted([min(21 - start.hard, start.most_pips) for start in starts], side="right")
        offsets = lengths.cumsum() - lengths
        start_of = np.repeat(np.arange(len(starts)), lengths)
        draw_of = np.arange(len(start_of)) - offsets[start_of]
        hard = np.array([start.hard for start in starts])[start_of] + pips[draw_of]
        order = hard.astype(np.int8).argsort(kind="stable")
        start_of = start_of[order]
        draw_of = draw_of[order]

        self.size = len(order)
        number = np.full(self.size + 1, self.size)
        number[order] = np.arange(self.size)
        self.first: dict[Start, int] = dict(zip(starts, number[offsets].tolist(), strict=True))
        self.start_of: Ints = start_of
        after = following.take(draw_of, axis=1)
        self.after: Ints = number[np.where(after < lengths[start_of], after + offsets[start_of], self.size)]

        self.hard: Ints = hard[order]
        ace = np.array([start.ace for start in starts])[start_of] | (sets[draw_of] & MOST_ALIKE > 0)
        self.total: Ints = self.hard + 10 * (ace & (self.hard <= 11))
        edges = pairwise(self.hard.searchsorted(np.arange(22)).tolist())
        self.levels = [(hard, slice(start, stop)) for hard, (start, stop) in enumerate(edges) if start < stop]

        gone = np.array([sum(ONE_CARD[pips - 1] for pips in start.gone) for start in starts])[start_of] + sets[draw_of]
        self.gone = unpack(gone).astype(np.int8)  # [value, hand]: the cards that have left the shoe
        self.removals = Removals(gone)
        self._gone_first = np.array([len(start.gone) for start in starts])

    @cached_property
    def drawn(self) -> Ints:
        """How many cards each hand has drawn to its start."""
        drawn: Ints = self.gone.sum(axis=0) - self._gone_first[self.start_of]
        return drawn


@lru_cache(maxsize=64)
def small_graph(starts: tuple[Start, ...]) -> Graph:
    """The graph of one decision."""
    return Graph(starts)
