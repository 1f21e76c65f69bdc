"""The best play of every hand against everything that the dealer may show, and what it is worth in bets."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.modes.climb.odds.hand_graph import HandGraph
from blackjack_tui.modes.climb.odds.payoffs import Floats, Payoffs
from blackjack_tui.modes.climb.terms import Terms

STAND, HIT, DOUBLE = range(3)  # of plays that are worth the same, the first is made


class Policy(NamedTuple):
    """By hand and by the dealer's start."""

    play: NDArray[np.intp]
    value: Floats


class HandValues:
    def __init__(self, terms: Terms, graph: HandGraph, payoffs: Payoffs) -> None:
        self._graph = graph
        self.stood = payoffs.expected(payoffs.stood)
        self.doubled = payoffs.expected(payoffs.doubled)  # of the hand that a double's card has made
        self.may_double = np.array([terms.may_double(holding.cards) for holding in graph.holdings])
        self.with_doubles = self._solve(self.may_double)
        self.without_doubles = self._solve(np.zeros_like(self.may_double))
        # A split hand cannot be doubled, and a split Ace gets one card.
        split_aces = self.stood[graph.after_split]
        split_others = self.without_doubles.value[graph.after_split]
        self.split_half = self.over_draws(np.where(graph.is_ace[:, None, None], split_aces, split_others))

    def over_draws(self, values: Floats) -> Floats:
        """The average over the next card, of values that are by hand, by draw and by start."""
        averages: Floats = self._graph.draw_chances @ values
        return averages

    def _solve(self, may_double: NDArray[np.bool_]) -> Policy:
        policy = Policy(np.full(self.stood.shape, STAND), self.stood.copy())
        for layer in reversed(self._graph.layers):
            after = self._graph.after[layer]
            hit = self.over_draws(policy.value[after])
            double = np.where(may_double[layer, None], self.over_draws(self.doubled[after]), -np.inf)
            plays = np.stack([self.stood[layer], hit, double])
            policy.play[layer] = plays.argmax(axis=0)
            policy.value[layer] = plays.max(axis=0)
        return policy
