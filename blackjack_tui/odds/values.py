"""The odds of one decision, on any shoe.

Cards are pips (Ace 1, ten 10). `unseen` counts each value, Aces first, and may hold fractions. The hand and the up
card have already left it; the hole card has not.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.payouts import hand_net_units
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import TooFewCards
from blackjack_tui.odds.dealer import BLACKJACK, OUTCOMES, ROUNDING, outcome_chances
from blackjack_tui.odds.graph import Start, small_graph
from blackjack_tui.odds.packing import PIPS, Floats
from blackjack_tui.odds.solution import Solution
from blackjack_tui.odds.splits import split_starts, split_values


def action_values(
    rules: Rules,
    hand: Sequence[int],
    up: int,
    unseen: Sequence[float],
    actions: Iterable[Action],
    hands_in_box: int = 1,
) -> dict[Action, float]:
    """Each action's value per unit of this hand's bet: after the peek, or under ENHC with her blackjack to come."""
    actions = tuple(actions)
    shoe = _shoe(rules, up, unseen)
    start = Start(sum(hand), 1 in hand, most_pips=_most_pips_drawn(actions))
    splits = split_starts(rules, hand[0], hands_in_box) if Action.SPLIT in actions else ()
    graph = small_graph((start, *splits))
    first = np.array(graph.first[start])

    def value(solution: Solution, action: Action) -> float:
        if action is Action.SURRENDER:
            return hand_net_units(rules, Outcome.SURRENDER)
        if action is Action.SPLIT:
            return _split_value(rules, up, shoe, solution, splits) / float(solution.played[first])
        play = {Action.STAND: solution.stand, Action.HIT: solution.hit, Action.DOUBLE: solution.double}[action]
        return float(play(first) / solution.played[first])

    solution = Solution(rules, up, shoe, graph)
    values = {action: value(solution, action) for action in actions}
    if solution.may_run_out:
        # Running out matters only if winning every such hand, instead of losing it, changes a value.
        hopeful = Solution(rules, up, shoe, graph, hopeful=True)
        if any(abs(value(hopeful, action) - values[action]) > ROUNDING for action in actions):
            raise TooFewCards
    return values


def dealer_outcomes(rules: Rules, up: int, unseen: Sequence[float]) -> dict[str, float]:
    """The chance of each way that she can finish. Under PEEK she is known to have no blackjack."""
    no_cards = small_graph((Start(most_pips=0),)).removals
    chances = outcome_chances(up, rules.hits_soft_17, _shoe(rules, up, unseen), no_cards)[0]
    if chances.sum() < 1 - ROUNDING:
        raise TooFewCards
    if rules.peek:
        chances[BLACKJACK] = 0
    return dict(zip(OUTCOMES, (chances / chances.sum()).tolist(), strict=True))


def _most_pips_drawn(actions: tuple[Action, ...]) -> int:
    if Action.HIT in actions:
        return 21
    return 10 if Action.DOUBLE in actions else 0


def _shoe(rules: Rules, up: int, unseen: Sequence[float]) -> Floats:
    shoe = np.maximum(np.array(unseen, dtype=np.float64), 0)
    if shoe.sum() < 1 - ROUNDING:
        raise TooFewCards
    if rules.peek and up in (1, 10) and shoe.sum() - shoe[10 - up] < ROUNDING:
        raise TooFewCards("Every card left would give the dealer blackjack, so this hand would never be played.")
    return shoe


def _split_value(rules: Rules, up: int, shoe: Floats, solution: Solution, starts: tuple[Start, ...]) -> float:
    """The best of the split's values, if the shoe is sure to last for all of its hands together."""
    values = split_values(rules, solution, starts)
    resplits = int(np.argmax(values > values.max() - ROUNDING))
    pair = starts[0].hard
    graph = solution.graph

    last_draw = pair  # the highest hard total on which one of the hands would take a card
    if pair != 1 or rules.hit_split_aces:
        possible = (graph.start_of > 0) & (graph.gone < shoe[:, None] + 1).all(axis=0)
        hands = np.flatnonzero(possible & (graph.total < 21))
        draws = np.maximum(solution.hit(hands), solution.double(hands)) > solution.stand(hands) + ROUNDING
        last_draw = int(graph.hard[hands[draws]].max(initial=pair))

    # At worst the new hands start on pair cards, each ends on one of the largest cards, and all the rest are used up
    # with every hand, and the dealer's, still low enough to draw to.
    left = np.maximum(shoe - resplits * (pair == PIPS), 0)
    rest = np.repeat(PIPS, (left + ROUNDING).astype(np.int64))[::-1][2 + resplits :]
    if _can_be_shared(rest.tolist(), (16 - up, *[last_draw - pair] * (2 + resplits))):
        raise TooFewCards("Too few cards are left in the shoe to be sure of finishing a split.")
    return float(values[resplits])


def _can_be_shared(cards: list[int], rooms: tuple[int, ...]) -> bool:
    """Whether these cards can all be dealt to hands that each have room for so many pips."""
    if sum(cards) > sum(rooms):
        return False
    ways = {rooms}
    for pips in cards:
        ways = {
            tuple(sorted((*way[:hand], room - pips, *way[hand + 1 :])))
            for way in ways
            for hand, room in enumerate(way)
            if room >= pips
        }
    return bool(ways)
