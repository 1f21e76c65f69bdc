"""Roughly what a round is worth after each card, from an infinite deck. Luck is measured against these.

They need not be right: a wrong one would leave more luck in the estimate, but could not bias it. All are in tenths.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.rules import Rules
from blackjack_tui.planning.simulation.arrays import ACE, CHANCES, TEN, TENTHS, VALUES, Floats, Ints
from blackjack_tui.planning.simulation.hands import OPEN, SPLIT, HandEnd, Hands
from blackjack_tui.planning.simulation.showdown import NATURAL, UP, Boxes

_LONGEST_HAND = 16  # cards: longer ones are too rare to matter
_GRID = 256
_Exact = NDArray[np.float64]


class Prospects(NamedTuple):
    """The last axis of each is the card that is drawn, and the others are run together."""

    first: Floats  # [1]
    up: Floats  # [first card]
    second: Floats  # [first card, up]
    hand: Floats  # [hand, up]: of that hand alone
    dealer: Floats  # [box, her hand]. After a peek, 0 for the card that she cannot have.
    peek: Floats  # [hand, up], with no card: how much better off her blackjack would leave the hand


def work_out(rules: Rules, hands: Hands, played: Ints, dealer: Ints, boxes: Boxes) -> Prospects:
    """For a player who keeps to `played`, [hand, up]."""
    finishes = np.eye(len(dealer), UP)
    for _ in range(_LONGEST_HAND):
        finishes = np.einsum("hcf,c->hf", finishes[dealer], CHANCES)
    by_card = finishes[dealer]
    from_up = finishes[UP : UP + VALUES].copy()
    natural = from_up[:, NATURAL] * rules.peek  # the chance that the peek ends the round
    if rules.peek:
        by_card[UP + ACE, TEN] = by_card[UP + TEN, ACE] = from_up[:, NATURAL] = 0
        from_up /= from_up.sum(axis=1, keepdims=True)

    worth = _hand_values(hands, played, boxes.wins[1 : 1 + SPLIT] @ from_up.T)
    peek = -TENTHS - worth
    peek[HandEnd.BLACKJACK] += TENTHS
    peek[HandEnd.EVEN_MONEY] = 0
    second = (worth + natural * peek)[hands.opening].transpose(0, 2, 1)
    return Prospects(
        first=_rows(second @ CHANCES @ CHANCES),
        up=_rows(second @ CHANCES),
        second=_rows(second),
        hand=_rows(worth[hands.after].transpose(0, 2, 1)),
        dealer=_rows(np.einsum("bf,hcf->bhc", boxes.wins, by_card)),
        peek=peek.astype(np.float32).ravel(),
    )


def _hand_values(hands: Hands, played: Ints, ended: _Exact) -> _Exact:
    """[hand, up], before its play. A resplit is taken to be open for as long as the first one is."""
    worth = np.zeros(played.shape)
    stakes = np.where((played >= SPLIT) & (played < OPEN), 2, 1)
    stakes[:OPEN] = 1
    for _ in range(_LONGEST_HAND):
        drawing = np.einsum("hcu,c->hu", worth[hands.after], CHANCES)
        drawing[:SPLIT] = ended
        worth = stakes * np.take_along_axis(drawing, played, axis=0)
    return worth


def _rows(values: _Exact) -> Floats:
    """On a grid, so that a shoe's worth of them adds up exactly, in whatever order."""
    return np.ascontiguousarray(np.rint(values.reshape(-1, VALUES) * _GRID) / _GRID, np.float32)
