"""What each finished hand wins or loses, for each start and final total of the dealer's. Amounts are in bets."""

from math import prod

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.modes.climb.favours import Perk
from blackjack_tui.modes.climb.holding import Holding, Showdown, Trait
from blackjack_tui.modes.climb.odds.dealer_starts import DEALER_TOTALS, DealerStarts
from blackjack_tui.modes.climb.odds.hand_graph import HandGraph
from blackjack_tui.modes.climb.terms import Terms

Floats = NDArray[np.float64]
_TOTALS = range(25)
_CHARLIE = 0  # a row of its own among the totals, since no hand has this one
_UP_PIPS = (2, 10)


class Payoffs:
    """`stood` and `doubled` are by hand, by `up_kind` of the dealer's start, and by her final total."""

    def __init__(self, terms: Terms, graph: HandGraph, dealer: DealerStarts, hands_left: int) -> None:
        self._terms = terms
        self._graph = graph
        self._dealer = dealer
        self._hands_left = hands_left
        # A favour looks at the hand or at the showdown, so the two products can be worked out apart.
        self._by_showdown = [favour for favour in terms.favours if not favour.hand]
        self.up_kind = np.array([_UP_PIPS.index(showing.up_pips) for showing in dealer.showing])

        by_total = np.array(
            [[[self._plain(total, end, up) for end in DEALER_TOTALS] for up in _UP_PIPS] for total in _TOTALS]
        )
        plain = by_total[[_CHARLIE if terms.is_charlie(holding) else holding.total for holding in graph.holdings]]
        doubled_loss = 1 if Perk.FREE_DOUBLES in terms.perks else 2
        self.stood: Floats = plain * np.where(plain > 0, graph.stood_times[:, None, None], 1)
        self.doubled: Floats = plain * np.where(plain > 0, 2 * graph.doubled_times[:, None, None], doubled_loss)

    def expected(self, payoffs: Floats) -> Floats:
        """The average of `stood` or `doubled` over her final totals, by hand and by start."""
        by_up_kind = payoffs @ self._dealer.endings.T
        averages: Floats = by_up_kind[:, self.up_kind, np.arange(len(self.up_kind))]
        return averages

    def blackjack(self, holding: Holding, up_pips: int) -> float:
        """What a blackjack wins."""
        wins, stakes = self._terms.rules.blackjack_pays
        times = self._graph.times(holding.with_trait(Trait.BLACKJACK)) * self._showdown_times(21, None, up_pips)
        return times * wins / stakes

    def _plain(self, total: int, dealer_total: int, up_pips: int) -> float:
        """The result before the favours that look at the hand."""
        if total == _CHARLIE:
            return self._showdown_times(total, None, up_pips)
        outcome = self._terms.outcome(total, dealer_total)
        if outcome is Outcome.WIN:
            return self._showdown_times(total, dealer_total, up_pips)
        return 0.0 if outcome is Outcome.PUSH else -1.0

    def _showdown_times(self, total: int, dealer_total: int | None, up_pips: int) -> int:
        showdown = Showdown(total, dealer_total, up_pips, self._hands_left)
        return prod(favour.times for favour in self._by_showdown if favour.fits_showdown(showdown))
