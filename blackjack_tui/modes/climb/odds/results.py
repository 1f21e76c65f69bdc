"""The chance of each result of one hand, when it is played for its best expected value. Results are in bets."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.modes.climb.favours import Perk
from blackjack_tui.modes.climb.odds.dealer_starts import DealerStarts
from blackjack_tui.modes.climb.odds.hand_graph import HandGraph
from blackjack_tui.modes.climb.odds.hand_values import DOUBLE, HIT, STAND, HandValues, Policy
from blackjack_tui.modes.climb.odds.payoffs import Floats, Payoffs
from blackjack_tui.modes.climb.terms import Terms

Places = NDArray[np.intp]
Results = dict[float, float]


class ResultFinder:
    """It deals every opening, and follows its chance through the best plays to the hands that are left standing."""

    def __init__(
        self, terms: Terms, graph: HandGraph, dealer: DealerStarts, payoffs: Payoffs, values: HandValues
    ) -> None:
        self._terms = terms
        self._graph = graph
        self._dealer = dealer
        self._payoffs = payoffs
        self._values = values
        self._is_blackjack = np.array([graph.holdings[hand].total == 21 for hand in graph.opening])

    def results(self, *, has_chips: bool) -> Results:
        """`has_chips` is whether the player could pay for a double or a split."""
        graph = self._graph
        values = self._values
        doubles = has_chips or Perk.FREE_DOUBLES in self._terms.perks
        policy = values.with_doubles if doubles else values.without_doubles
        dealt = np.outer(graph.opening_chances * ~self._is_blackjack, self._dealer.chances)
        split_value = values.split_half[graph.first] + values.split_half[graph.second]
        splits = has_chips & graph.is_pair[:, None] & (split_value > policy.value[graph.opening])

        results: Results = defaultdict(float)
        self._add_blackjacks(results)
        self._add_unsplit(results, dealt * ~splits, policy, doubles=doubles)
        self._add_splits(results, dealt * splits)
        return {result: chance for result, chance in results.items() if chance > 0}

    def after_play(self, play: int, hand: int, start: int, draw_chances: Floats, policy: Policy) -> Results:
        """The results of an unsplit hand if it stands, hits or doubles now, and then follows the policy."""
        held = np.zeros((len(self._graph.holdings), 1))
        doubled = np.zeros_like(held)
        if play == STAND:
            held[hand] = 1
        else:
            np.add.at((held if play == HIT else doubled)[:, 0], self._graph.after[hand], draw_chances)
            self._play_out(held, doubled, policy.play[:, [start]])
        results: Results = defaultdict(float)
        for chances, payoffs in ((held, self._payoffs.stood), (doubled, self._payoffs.doubled)):
            amounts = payoffs[:, self._payoffs.up_kind[start]]
            _add(results, amounts.ravel(), (chances * self._dealer.endings[start]).ravel())
        return results

    def after_split(self, first_draw: int, second_draw: int, start: int) -> Results:
        """The results of splitting a pair."""
        graph = self._graph
        dealt = np.zeros((len(graph.opening), len(self._dealer.showing)))
        is_this_pair = (graph.first == min(first_draw, second_draw)) & (graph.second == max(first_draw, second_draw))
        dealt[is_this_pair, start] = 1
        results: Results = defaultdict(float)
        self._add_splits(results, dealt)
        return results

    def _add_blackjacks(self, results: Results) -> None:
        dealer = self._dealer
        blackjack_chances = self._graph.opening_chances[self._is_blackjack]
        results[-1] += dealer.blackjack_chance * (1 - blackjack_chances.sum())
        up_chances: dict[int, float] = defaultdict(float)
        for showing, start_chance in zip(dealer.showing, dealer.chances, strict=True):
            up_chances[showing.up_pips] += start_chance
        for hand, chance in zip(self._graph.opening[self._is_blackjack], blackjack_chances, strict=True):
            holding = self._graph.holdings[hand]
            for up_pips, up_chance in up_chances.items():
                results[self._payoffs.blackjack(holding, up_pips)] += chance * up_chance
            tied = {Outcome.WIN: self._payoffs.blackjack(holding, 10), Outcome.PUSH: 0, Outcome.LOSE: -1}
            results[tied[self._terms.tie]] += chance * dealer.blackjack_chance

    def _add_unsplit(self, results: Results, dealt: Floats, policy: Policy, *, doubles: bool) -> None:
        """`dealt` is the chance of each opening with each of her starts."""
        graph = self._graph
        held = np.zeros(policy.value.shape)  # the chance of coming to each hand with a decision still to make
        stood = np.zeros_like(held)
        doubled = np.zeros_like(held)
        glimpsed = ~graph.is_pair & (Perk.GLIMPSE in self._terms.perks)
        np.add.at(held, graph.opening[~glimpsed], dealt[~glimpsed])

        # With a glimpse, the first play is chosen for the very card that is to come.
        hands = graph.opening[glimpsed]
        for draw, draw_chance in enumerate(graph.draw_chances):
            after = graph.after[hands, draw]
            may_double = doubles & self._values.may_double[hands, None]
            double = np.where(may_double, self._values.doubled[after], -np.inf)
            play = np.stack([self._values.stood[hands], policy.value[after], double]).argmax(axis=0)
            chances = dealt[glimpsed] * draw_chance
            np.add.at(stood, hands, chances * (play == STAND))
            np.add.at(held, after, chances * (play == HIT))
            np.add.at(doubled, after, chances * (play == DOUBLE))

        starts = np.arange(len(self._dealer.showing))
        self._play_out(held, doubled, policy.play)
        for chances, payoffs in ((held + stood, self._payoffs.stood), (doubled, self._payoffs.doubled)):
            amounts, by_start = self._settle(chances, payoffs, starts)
            _add(results, amounts, np.einsum("se,sea->a", self._dealer.endings, by_start))

    def _add_splits(self, results: Results, dealt: Floats) -> None:
        """The two hands draw apart but meet one dealer, so they are independent only once her total is given."""
        graph = self._graph
        openings, starts = np.nonzero(dealt)
        if not len(openings):
            return
        # A column for each card that is split off against each start.
        halves = np.concatenate([graph.first[openings], graph.second[openings]])
        columns, column_of = np.unique(np.stack([halves, np.tile(starts, 2)]), axis=1, return_inverse=True)
        column_draws, column_starts = columns
        held = np.zeros((len(graph.holdings), len(column_starts)))
        np.add.at(held, (graph.after_split[column_draws].T, np.arange(len(column_starts))), graph.draw_chances[:, None])
        plays = self._values.without_doubles.play.astype(np.int8)[:, column_starts]
        plays[:, graph.is_ace[column_draws]] = STAND
        self._play_out(held, np.zeros(held.shape), plays)

        amounts, by_column = self._settle(held, self._payoffs.stood, column_starts)
        first, second = by_column[column_of.reshape(2, -1)]
        weights = dealt[openings, starts][:, None] * self._dealer.endings[starts]
        both = (first * weights[:, :, None]).reshape(-1, len(amounts)).T @ second.reshape(-1, len(amounts))
        _add(results, np.add.outer(amounts, amounts).ravel(), both.ravel())

    def _play_out(self, held: Floats, doubled: Floats, plays: NDArray[np.integer]) -> None:
        """Move the chance of each hand that draws to the hands that it makes, until all that is `held` stands."""
        graph = self._graph
        width = held.shape[1]
        for layer in graph.layers:
            made = np.where(held[layer] > 0, plays[layer], STAND)
            if (made == STAND).all():
                continue
            for play, destination in ((HIT, held), (DOUBLE, doubled)):
                rows, columns = np.nonzero(made == play)
                hands = layer[rows]
                cells = graph.after[hands] * width + columns[:, None]
                np.add.at(
                    destination.ravel(), cells.ravel(), np.outer(held[hands, columns], graph.draw_chances).ravel()
                )
                held[hands, columns] = 0

    def _settle(self, chances: Floats, payoffs: Floats, column_starts: Places) -> tuple[Floats, Floats]:
        """The amounts that these hands can come to, and each one's chance by column and by her final total."""
        amounts = np.unique(payoffs[chances.any(axis=1)])
        amount_of = np.searchsorted(amounts, payoffs)
        hands, columns = np.nonzero(chances != 0)
        endings = payoffs.shape[2]
        found = amount_of[hands, self._payoffs.up_kind[column_starts[columns]]]
        cells = (columns[:, None] * endings + np.arange(endings)) * len(amounts) + found
        shape = (len(column_starts), endings, len(amounts))
        weights = np.repeat(chances[hands, columns], endings)
        return amounts, np.bincount(cells.ravel(), weights, int(np.prod(shape))).reshape(shape).astype(float)


def _add(results: Results, amounts: Floats, chances: Floats) -> None:
    distinct, places = np.unique(amounts, return_inverse=True)
    for amount, chance in zip(distinct.tolist(), np.bincount(places, chances).tolist(), strict=True):
        results[amount] += chance
