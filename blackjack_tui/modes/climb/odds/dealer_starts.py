"""What the dealer may be showing, and how she ends from there, out of an endless shoe."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.modes.climb.favours import Perk
from blackjack_tui.modes.climb.terms import Terms

DEALER_TOTALS = range(16, 24)  # the last stands for every bust but 22


class Showing(NamedTuple):
    """Her face-up cards."""

    hard: int
    has_ace: bool
    up_pips: int  # 10 for a ten-value card or an Ace that a favour would notice, and otherwise 2


class DealerStarts:
    """A start is one thing that she may show. Starts are numbered as in `showing`."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._upcard_is_read = any(favour.reads_upcard for favour in terms.favours)
        self._pips_chances = {
            pips: cards / len(terms.deck) for pips, cards in Counter(card.pips for card in terms.deck).items()
        }
        self._endings: dict[tuple[int, bool], NDArray[np.float64]] = {}
        cards_shown = 2 if Perk.OPEN_HOLE_CARD in terms.perks else 1
        endings: dict[Showing, NDArray[np.float64]] = defaultdict(lambda: np.zeros(len(DEALER_TOTALS)))
        self.blackjack_chance = 0.0
        for pips in product(self._pips_chances, repeat=2):
            chance = self._pips_chances[pips[0]] * self._pips_chances[pips[1]]
            if sorted(pips) == [1, 10]:
                self.blackjack_chance += chance
            else:
                endings[self._showing_of(pips[:cards_shown])] += chance * self._ending(sum(pips), 1 in pips)
        self.showing = list(endings)
        joint = np.array(list(endings.values()))
        self.chances = joint.sum(axis=1)  # of each start, with no blackjack
        self.endings = joint / self.chances[:, None]  # by start, the chance of each of DEALER_TOTALS

    def number_of(self, pips: Sequence[int]) -> int:
        """The start in which her face-up cards have these pips."""
        return self.showing.index(self._showing_of(pips))

    def _showing_of(self, pips: Sequence[int]) -> Showing:
        return Showing(sum(pips), 1 in pips, 10 if self._upcard_is_read and pips[0] in (1, 10) else 2)

    def _ending(self, hard: int, has_ace: bool) -> NDArray[np.float64]:
        """The chance of each final total, from this hand."""
        if (hard, has_ace) not in self._endings:
            soft = has_ace and hard <= 11
            total = hard + 10 if soft else hard
            ending = np.zeros(len(DEALER_TOTALS))
            if self._terms.dealer_hits(total, soft):
                for pips, chance in self._pips_chances.items():
                    ending += chance * self._ending(hard + pips, has_ace or pips == 1)
            else:
                ending[DEALER_TOTALS.index(min(total, DEALER_TOTALS[-1]))] = 1
            self._endings[hard, has_ace] = ending
        return self._endings[hard, has_ace]
