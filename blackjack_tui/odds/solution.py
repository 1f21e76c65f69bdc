"""What every hand of a graph is worth against one up card, by backward induction over the hard total."""

import numpy as np

from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.dealer import BLACKJACK, BUST, OUTCOMES, ROUNDING, outcome_chances
from blackjack_tui.odds.graph import Graph
from blackjack_tui.odds.packing import Floats, Ints

# [outcome, the player's total]: the bets that come back to a standing hand. 2 is a win, 1 a push and 0 a loss.
_PAYBACK = np.zeros((len(OUTCOMES), 22))
_PAYBACK[:BLACKJACK] = 1 + np.sign(np.arange(22) - np.arange(17, 22)[:, None])
_PAYBACK[BUST] = 2


class Solution:
    """The values of standing, hitting and doubling, per unit bet.

    Under PEEK they count a dealer blackjack as nothing won or lost, since the hand is then never played. Values of
    that kind average over the next card by its plain chance. Divide by `played` for the value after the peek.

    Where the shoe runs out, the hand is taken to lose, or with `hopeful` to win: the truth lies between the two.
    """

    def __init__(self, rules: Rules, up: int, shoe: Floats, graph: Graph, *, hopeful: bool = False) -> None:
        self.graph = graph
        left = shoe[:, None] - graph.gone
        np.maximum(left, 0, out=left)
        cards = left.sum(axis=0)
        left /= np.maximum(cards, ROUNDING)
        self.next_card: Floats = left  # [value, hand]
        self.blackjack: Floats = left[10 - up] if up in (1, 10) else np.zeros(graph.size)
        self.played: Floats = 1 - self.blackjack if rules.peek else np.ones(graph.size)

        chances = outcome_chances(up, rules.hits_soft_17, shoe, graph.removals)
        rows = graph.removals.row_of
        finishes = (chances @ np.ones(len(OUTCOMES)))[rows]
        payback = np.einsum("ho,ho->h", chances.take(rows, axis=0), _PAYBACK.T.take(graph.total, axis=0))
        # A fraction of a card can be drawn as if it were whole, which makes the chances add up to a little over 1.
        self._stand: Floats = np.append(payback / np.maximum(finishes, 1), 0)
        self._dry = cards < (2 if rules.peek else 1) - ROUNDING  # the hole card cannot be drawn
        self._if_dry = 2.0 if hopeful else 0.0
        self.may_run_out = bool(self._dry.any() or finishes.min() < 1 - ROUNDING)
        if hopeful:
            self._stand[:-1] += np.where(finishes < 1 - ROUNDING, 2 * (1 - finishes), 0)
        self._hit = self._solve_hits()

    def _solve_hits(self) -> Floats:
        graph = self.graph
        best = self._stand.copy()
        hit = np.zeros(graph.size)
        for hard, hands in reversed(graph.levels):
            safe = slice(21 - hard)  # any other card busts, and pays nothing back
            payback = np.einsum("ch,ch->h", self.next_card[safe, hands], best.take(graph.after[safe, hands]))
            if self.may_run_out:
                payback[self._dry[hands]] = self._if_dry
            if hard == 11:
                payback[graph.total[hands] == 21] = 0  # a soft 21 stands by itself
            hit[hands] = payback
            np.maximum(best[hands], payback, out=best[hands])
        return hit

    def stand(self, hands: Ints) -> Floats:
        return self._stand[hands] - self.played[hands]

    def hit(self, hands: Ints) -> Floats:
        """Take a card, and then hit or stand, whichever is better for the exact cards."""
        return self._hit[hands] - self.played[hands]

    def double(self, hands: Ints) -> Floats:
        payback = (self.next_card[:, hands] * self._stand[self.graph.after[:, hands]]).sum(axis=0)
        return 2 * (np.where(self._dry[hands], self._if_dry, payback) - self.played[hands])
