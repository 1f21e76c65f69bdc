"""All that the exact odds say about one room: each play's value, the house's edge and the meter."""

from functools import lru_cache

import numpy as np

from blackjack_tui.engine.actions import Action
from blackjack_tui.modes.climb.chips import CHIP_CENTS
from blackjack_tui.modes.climb.favours import LAST_CALL_HANDS
from blackjack_tui.modes.climb.odds.dealer_starts import DealerStarts
from blackjack_tui.modes.climb.odds.hand_graph import HandGraph
from blackjack_tui.modes.climb.odds.hand_values import DOUBLE, HIT, STAND, HandValues
from blackjack_tui.modes.climb.odds.meter import with_each_bet
from blackjack_tui.modes.climb.odds.payoffs import Floats, Payoffs
from blackjack_tui.modes.climb.odds.results import ResultFinder, Results
from blackjack_tui.modes.climb.position import HandPosition
from blackjack_tui.modes.climb.terms import Terms

HALF_CHIP = CHIP_CENTS // 2
_PLAYS = {Action.STAND: STAND, Action.HIT: HIT, Action.DOUBLE: DOUBLE}


class _HandOdds:
    """The odds of one hand, with so many left in the try."""

    def __init__(self, terms: Terms, graph: HandGraph, dealer: DealerStarts, hands_left: int) -> None:
        payoffs = Payoffs(terms, graph, dealer, hands_left)
        self.values = HandValues(terms, graph, payoffs)
        self.finder = ResultFinder(terms, graph, dealer, payoffs, self.values)
        self.with_chips = self.finder.results(has_chips=True)
        self.without_chips = self.finder.results(has_chips=False)


class RoomOdds:
    """Making one does all the work, and takes a moment. Its answers are then immediate."""

    def __init__(self, terms: Terms, goal: int, hands: int) -> None:
        """`goal` is in chips, and `hands` is how many a try has."""
        self._terms = terms
        self._graph = HandGraph(terms)
        self._dealer = DealerStarts(terms)
        self._early = _HandOdds(terms, self._graph, self._dealer, LAST_CALL_HANDS + 1)
        self._late = self._early
        if any(favour.last_hands for favour in terms.favours):
            self._late = _HandOdds(terms, self._graph, self._dealer, LAST_CALL_HANDS)
        self._best = [np.zeros(2 * goal)]  # by hands left, then by half-chips held
        self._by_bet = [np.zeros((goal, 2 * goal), np.float32)]
        for hands_left in range(1, hands + 1):
            hand = self._hand(hands_left)
            by_bet = with_each_bet(self._best[-1], hand.with_chips, hand.without_chips)
            self._by_bet.append(by_bet.astype(np.float32))
            self._best.append(by_bet.max(axis=0).clip(0, 1))

    @property
    def house_edge_percent(self) -> float:
        """The house's edge on an early hand, with chips to spare."""
        return -100 * sum(result * chance for result, chance in self._early.with_chips.items())

    def results(self, hands_left: int, *, has_chips: bool) -> Results:
        """The chance of each result of one hand, in bets. `has_chips` is whether a double or split can be paid for."""
        hand = self._hand(hands_left)
        return hand.with_chips if has_chips else hand.without_chips

    def chance(self, held_cents: int, hands_left: int, bet: int | None = None) -> float:
        """The chance of making the goal, with a bet of so many chips now, or else with the best one."""
        half_chips = held_cents // HALF_CHIP
        if half_chips >= len(self._best[0]):
            return 1.0
        if bet is None:
            return float(self._best[hands_left][half_chips])
        return float(self._by_bet[hands_left][bet - 1, half_chips].clip(0, 1))

    def best_bet(self, held_cents: int, hands_left: int) -> int:
        """In chips, the smallest of the bets that give the best chance."""
        return int(self._by_bet[hands_left][:, held_cents // HALF_CHIP].argmax()) + 1

    def values(self, position: HandPosition) -> dict[Action, float]:
        """What each legal play is worth, in bets, the best first."""
        graph = self._graph
        values = self._hand(position.wager.hands_left).values
        number, start, draw_chances = self._placed(position)
        after = graph.after[number]
        policy = values.with_doubles if Action.DOUBLE in position.legal else values.without_doubles
        worth = {
            Action.STAND: values.stood[number, start],
            Action.HIT: draw_chances @ policy.value[after, start],
            Action.DOUBLE: draw_chances @ values.doubled[after, start],
        }
        if Action.SPLIT in position.legal:
            worth[Action.SPLIT] = sum(values.split_half[graph.draw_of(card), start] for card in position.hand)
        best_first = sorted((play for play in worth if play in position.legal), key=lambda play: -worth[play])
        return {play: float(worth[play]) for play in best_first}

    def chance_after(self, position: HandPosition, play: Action) -> float:
        """The chance of making the goal if this play is made now. The hand must not have come from a split."""
        wager = position.wager
        hand = self._hand(wager.hands_left)
        number, start, draw_chances = self._placed(position)
        if play is Action.SPLIT:
            first, second = map(self._graph.draw_of, position.hand)
            results = hand.finder.after_split(first, second, start)
        else:
            policy = hand.values.with_doubles if Action.DOUBLE in position.legal else hand.values.without_doubles
            results = hand.finder.after_play(_PLAYS[play], number, start, draw_chances, policy)
        chance = sum(
            likelihood * self.chance(wager.held_cents + round(result * wager.bet * CHIP_CENTS), wager.hands_left - 1)
            for result, likelihood in results.items()
            if likelihood > 0
        )
        return min(1.0, chance)

    def _placed(self, position: HandPosition) -> tuple[int, int, Floats]:
        """The hand's number, the dealer's start, and the chance of each kind of card coming next."""
        graph = self._graph
        number = graph.number_of(position.hand, split=position.split)
        start = self._dealer.number_of([card.pips for card in position.dealer])
        if position.glimpse:
            return number, start, np.eye(len(graph.draws))[graph.draw_of(position.glimpse)]
        return number, start, graph.draw_chances

    def _hand(self, hands_left: int) -> _HandOdds:
        return self._late if hands_left <= LAST_CALL_HANDS else self._early


@lru_cache(maxsize=2)
def room_odds(terms: Terms, goal: int, hands: int) -> RoomOdds:
    """The odds of a room with a `goal` in chips, and so many `hands` in a try. It blocks for a moment."""
    return RoomOdds(terms, goal, hands)
