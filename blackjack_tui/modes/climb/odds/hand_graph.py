"""Every hand that a player can come to hold, as far as a room's favours can tell them apart."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import prod

import numpy as np

from blackjack_tui.engine.cards import Card
from blackjack_tui.modes.climb.favours import HIGHEST_TOTAL_CAUGHT
from blackjack_tui.modes.climb.holding import Holding, Trait, traits_of
from blackjack_tui.modes.climb.terms import Terms

_NO_TRAITS = frozenset[Trait]()
_WORST_BUST = HIGHEST_TOTAL_CAUGHT + 1  # it stands for every higher total


class HandGraph:
    """Hands are numbered. `after[hand, draw]` is the hand that one more card makes, where a draw is a kind of card."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._traits_read = frozenset({Trait.ACE, *(trait for favour in terms.favours for trait in favour.reads)})
        self._most_cards = max([3, *(favour.counts_to for favour in terms.favours)])
        kinds = Counter(self._one_card(card) for card in terms.deck)
        self.draws = list(kinds)
        self.draw_chances = np.array(list(kinds.values())) / kinds.total()
        self.holdings: list[Holding] = []
        self._numbers: dict[tuple[int, int, frozenset[Trait]], int] = {}
        self._next_traits: dict[frozenset[Trait], list[tuple[int, frozenset[Trait]]]] = {}  # with each draw's pips
        self._hand_tests = [(favour.hand, favour.times) for favour in terms.favours if favour.hand]
        # No favour looks at a bust hand, but for its total.
        self._busts = {hard: self._number(Holding(min(hard, _WORST_BUST), 0, _NO_TRAITS)) for hard in range(22, 31)}

        # The first two cards: the two draws, the hand that they make, and its chance.
        self.first, self.second = np.array(list(combinations_with_replacement(range(len(self.draws)), 2))).T
        pips = np.array([draw.hard for draw in self.draws])
        self.is_pair = pips[self.first] == pips[self.second]
        self.opening = np.array([self._two_cards(*draws) for draws in zip(self.first, self.second, strict=True)])
        orders = np.where(self.first == self.second, 1, 2)
        self.opening_chances = self.draw_chances[self.first] * self.draw_chances[self.second] * orders
        # The hand that each half of a split becomes with its second card.
        halves = [self._as_pair(draw) for draw in self.draws]
        self.after_split = np.array([self._next_hands(half) for half in halves])
        self.is_ace = pips == 1

        finished = []
        after = []
        for number, holding in enumerate(self.holdings):  # the list grows as new hands are met
            finished.append(holding.total >= 21 or terms.is_charlie(holding))
            after.append([number] * len(self.draws) if finished[-1] else self._next_hands(holding))
        self.after = np.array(after)
        hard_totals = np.where(finished, 0, [holding.hard for holding in self.holdings])
        # The hands that may draw, by hard total. A card always leads to a later layer, or to a finished hand.
        self.layers = [np.flatnonzero(hard_totals == hard) for hard in range(2, 21)]
        self.stood_times = np.array([self.times(holding) for holding in self.holdings])
        self.doubled_times = np.array([self.times(holding.with_trait(Trait.DOUBLED)) for holding in self.holdings])

    def times(self, holding: Holding) -> int:
        """What the favours that look at the hand multiply its win by."""
        return prod([times for fits, times in self._hand_tests if fits(holding)])

    def number_of(self, hand: Iterable[Card], *, split: bool) -> int:
        holding = Holding.of(hand, split=split)
        cards = min(holding.cards, self._most_cards)
        return self._numbers[Holding(holding.hard, cards, holding.traits & self._traits_read)]

    def draw_of(self, card: Card) -> int:
        return self.draws.index(self._one_card(card))

    def _one_card(self, card: Card) -> Holding:
        return Holding(card.pips, 1, traits_of(card) & self._traits_read)

    def _as_pair(self, holding: Holding) -> Holding:
        return holding.with_trait(Trait.PAIR) if Trait.PAIR in self._traits_read else holding

    def _two_cards(self, first_draw: int, second_draw: int) -> int:
        first = self.draws[first_draw]
        second = self.draws[second_draw]
        holding = Holding(first.hard + second.hard, 2, first.traits | second.traits)
        return self._number(self._as_pair(holding) if first.hard == second.hard else holding)

    def _next_hands(self, holding: Holding) -> list[int]:
        cards = min(holding.cards + 1, self._most_cards)
        if holding.traits not in self._next_traits:
            self._next_traits[holding.traits] = [(draw.hard, holding.traits | draw.traits) for draw in self.draws]
        hands = []
        for pips, traits in self._next_traits[holding.traits]:
            hard = holding.hard + pips
            if hard > 21:
                hands.append(self._busts[hard])
            else:  # most hands have been met before, and a plain tuple finds them sooner than a new Holding would
                hands.append(self._numbers.get((hard, cards, traits)) or self._number(Holding(hard, cards, traits)))
        return hands

    def _number(self, holding: Holding) -> int:
        number = self._numbers.setdefault(holding, len(self.holdings))
        if number == len(self.holdings):
            self.holdings.append(holding)
        return number
