"""What every hand of a graph is worth against one up card, by backward induction over the hard total."""

from functools import cache, cached_property

import numpy as np

from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.bonus import MOST_BONUS_CARDS, MOST_BONUS_PAY, pay_for_cards
from blackjack_tui.odds.dealer import BLACKJACK, ROUNDING, outcome_chances, outcomes
from blackjack_tui.odds.graph import Graph
from blackjack_tui.odds.packing import Flags, Floats, Ints
from blackjack_tui.odds.stakes import BUTTON, OWN_BET, Stake


@cache
def _paybacks(push_22: bool, stake: Stake) -> Floats:
    """[the player's total, her outcome]: what comes back to a standing hand. A button itself never does."""
    margin = np.ones((22, len(outcomes(push_22))))
    margin[:, :BLACKJACK] = np.arange(22)[:, None] - np.arange(17, 22)
    margin[:, BLACKJACK] = -1
    if push_22:
        margin[:, outcomes(push_22).index("22")] = 0
    paybacks: Floats = np.select([margin > 0, margin == 0], [2.0 * stake.own + stake.button, stake.own])
    return paybacks


class Solution:
    """The values of standing, hitting and doubling, per unit of the stake before any double.

    Under PEEK or OBO they count a dealer blackjack as nothing won or lost, since no play changes what it takes. Values
    of that kind average over the next card by its plain chance, and `settled` makes true values of them.

    The graph's first start holds `cards_held` cards, and any other is one card of a split pair. A 6-7-8 or a 7-7-7 is
    paid even money here, since its bonus hangs on suits: `wins_by_drawing` is there to add it.

    Where the shoe runs out, the hand is taken to lose, or with `hopeful` to win: the truth lies between the two.
    """

    def __init__(
        self,
        rules: Rules,
        up: int,
        shoe: Floats,
        graph: Graph,
        *,
        cards_held: int = 0,
        after_split: bool = False,
        hopeful: bool = False,
    ) -> None:
        self.rules = rules
        self.up = up
        self.graph = graph
        self._cards_held = cards_held
        self._after_split = after_split
        self._hopeful = hopeful

        left = shoe[:, None] - graph.gone
        np.maximum(left, 0, out=left)
        self._cards_left = left.sum(axis=0)
        left /= np.maximum(self._cards_left, ROUNDING)
        self.next_card: Floats = left  # [value, hand]
        self.blackjack: Floats = left[10 - up] if up in (1, 10) else np.zeros(graph.size)
        self._as_if_peeked = rules.peek or rules.original_bets_only
        self._counted: Floats = 1 - self.blackjack if self._as_if_peeked else np.ones(graph.size)
        self.played: Floats = np.ones(graph.size) if rules.original_bets_only else self._counted

        chances = outcome_chances(rules, up, shoe, graph.removals)
        self._finishes = (chances @ np.ones(chances.shape[1]))[graph.removals.row_of]
        self._chances = chances.take(graph.removals.row_of, axis=0)
        self._dry = self._cards_left < (2 if self._as_if_peeked else 1) - ROUNDING  # her second card cannot be drawn
        self._if_dry = (1 + (MOST_BONUS_PAY if rules.bonus else 1)) * float(hopeful)
        self.may_run_out = bool(self._dry.any() or self._finishes.min() < 1 - ROUNDING)
        self._showdowns: dict[Stake, Floats] = {}
        self._stands: dict[Stake, Floats] = {}
        self._hits: dict[Stake, Floats] = {}

    @cached_property
    def cards(self) -> Ints:
        """How many cards each hand holds."""
        return self.graph.drawn + np.where(self.graph.start_of == 0, self._cards_held, 1)

    def stand(self, hands: Ints, stake: Stake = OWN_BET) -> Floats:
        return self._stand_paybacks(stake)[hands] - stake.own * self._counted[hands]

    def hit(self, hands: Ints, stake: Stake = OWN_BET) -> Floats:
        """Take a card, and then make whichever play is best for the exact cards."""
        if stake not in self._hits:
            self._hits[stake] = self._hit_paybacks(stake)
        return self._hits[stake][hands] - stake.own * self._counted[hands]

    def double(self, hands: Ints, stake: Stake = OWN_BET) -> Floats:
        """Double, for nothing where the rules say so, and then rescue the hand where that is allowed and better."""
        paid = self._double(hands, stake, free=False)
        if not self.rules.free_double:
            return paid
        totals = self.graph.total[hands]
        free = (self.cards[hands] == 2) & (totals >= 9) & (totals <= 11)
        return np.where(free, self._double(hands, stake, free=True), paid)

    def keep(self, hands: Ints, doubled: Stake) -> Floats:
        """Stand on a hand that has been doubled to this stake."""
        return self._showdown(doubled)[hands] - doubled.own * self._counted[hands]

    def rescue(self, hands: Ints, stake: Stake = OWN_BET) -> Floats:
        """Give up a doubled hand that had this stake before the double."""
        return -stake.own * self._counted[hands]

    def wins_by_drawing(self, pips: Ints, hands: Ints) -> Floats:
        """The chance that the next card has so many pips, and that the hand then stands and wins."""
        return self.next_card[pips - 1, hands] * self._showdown(BUTTON)[self.graph.after[pips - 1, hands]]

    def settled(self, values: Floats, hands: Ints, stake: Stake = OWN_BET) -> Floats:
        """The true values: after the peek, or under ENHC with what her blackjack takes."""
        if self.rules.original_bets_only:
            return values - stake.own * self.blackjack[hands]
        return values / self.played[hands]

    def may_double_later(self) -> Flags:
        """Whether each hand is one of three cards or more that the rules let double."""
        rules = self.rules
        allowed: Flags = rules.double_any_cards & (self.cards > 2) & ~self.finished
        if rules.double_from is not None:
            allowed &= (self.graph.total >= rules.double_from) & (self.graph.total <= 11)
        if not rules.double_after_split:
            allowed &= (self.graph.start_of == 0) & (not self._after_split)
        return allowed

    @cached_property
    def finished(self) -> Flags:
        """Whether each hand stands by itself, as a 21 or a Charlie."""
        twenty_one: Flags = self.graph.total == 21
        return twenty_one | (self.cards >= self.rules.charlie) if self.rules.charlie else twenty_one

    def _showdown(self, stake: Stake) -> Floats:
        """What comes back to each standing hand at even money. The place after the last is a bust's, and holds 0."""
        if stake not in self._showdowns:
            if stake in (OWN_BET, BUTTON):
                self._showdowns[stake] = np.append(self._single_showdown(stake), 0)
            else:
                paybacks = stake.own * self._showdown(OWN_BET)
                self._showdowns[stake] = paybacks + stake.button * self._showdown(BUTTON) if stake.button else paybacks
        return self._showdowns[stake]

    def _single_showdown(self, stake: Stake) -> Floats:
        rules = self.rules
        by_outcome = _paybacks(rules.push_22, stake).take(self.graph.total, axis=0)
        paybacks: Floats = np.einsum("ho,ho->h", self._chances, by_outcome)
        # A fraction of a card can be drawn as if it were whole, which makes the chances add up to a little over 1.
        paybacks /= np.maximum(self._finishes, 1)
        for_a_win = stake.own + 1
        if self._hopeful:
            paybacks += np.where(self._finishes < 1 - ROUNDING, for_a_win * (1 - self._finishes), 0)
        if rules.charlie:
            no_blackjack = 1 - self.blackjack
            if self.up in (1, 10):
                no_blackjack[self._cards_left < 1 - ROUNDING] = self._hopeful
            np.copyto(paybacks, for_a_win * no_blackjack, where=self.cards >= rules.charlie)
        if rules.twenty_one_wins:
            np.copyto(paybacks, for_a_win * self._counted, where=self.graph.total == 21)
        return paybacks

    def _stand_paybacks(self, stake: Stake) -> Floats:
        """As `_showdown`, with the bonus for a 21 of many cards."""
        if not self.rules.bonus:
            return self._showdown(stake)
        if stake not in self._stands:
            hands = np.flatnonzero(self.graph.total == 21)
            pays = np.array([pay_for_cards(cards) for cards in range(MOST_BONUS_CARDS + 1)])
            paybacks = self._showdown(stake).copy()
            paybacks[hands] += (pays.take(self.cards[hands], mode="clip") - 1) * self._showdown(BUTTON)[hands]
            self._stands[stake] = paybacks
        return self._stands[stake]

    def _hit_paybacks(self, stake: Stake) -> Floats:
        graph = self.graph
        best = self._stand_paybacks(stake).copy()
        if self.rules.double_any_cards:
            hands = np.flatnonzero(self.may_double_later())
            doubled = self._double(hands, stake, free=False) + stake.own * self._counted[hands]
            best[hands] = np.maximum(best[hands], doubled)
        hit = np.zeros(graph.size)
        for hard, level in reversed(graph.levels):
            safe = slice(21 - hard)  # any other card busts, and pays nothing back
            payback = np.einsum("ch,ch->h", self.next_card[safe, level], best.take(graph.after[safe, level]))
            if self.may_run_out:
                payback[self._dry[level]] = self._if_dry
            if hard == 11 or self.rules.charlie:  # a soft 21 and a Charlie stand by themselves
                payback[self.finished[level]] = 0
            hit[level] = payback
            np.maximum(best[level], payback, out=best[level])
        return hit

    def _double(self, hands: Ints, stake: Stake, *, free: bool) -> Floats:
        doubled = stake.doubled(free=free)
        paybacks = self._showdown(doubled)
        if self.rules.rescue and not free:  # a free double has put up nothing that a rescue could save
            paybacks = np.maximum(paybacks, np.append(self._counted * ~self.finished, 0))
        after = paybacks.take(self.graph.after.take(hands, axis=1))
        payback: Floats = (self.next_card.take(hands, axis=1) * after).sum(axis=0)
        if self.may_run_out:
            payback = np.where(self._dry[hands], 2 * self._if_dry, payback)
        return payback - doubled.own * self._counted[hands]
