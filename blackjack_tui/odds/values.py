"""The odds of one decision, on any shoe.

Cards are pips (Ace 1, ten 10). `unseen` counts each value, Aces first, and may hold fractions. The hand and the up
card have already left it; the hole card has not.

Under ENHC her blackjack takes doubled and split bets in full. Under OBO it takes one bet, and a split hand is valued as
if that bet were its own, which moves all of its values alike.

The odds do not follow a shoe through a reshuffle of the discards, so they raise `TooFewCards` in three cases:

- Running out could change a value. The hand is solved twice, losing and then winning wherever the cards run out, and
  is answered only if the two agree.
- The hands of a split and the dealer could together use up the shoe. This bound is for the worst case, so it can
  refuse a split that would just have lasted.
- The situation cannot arise, such as only tens left under a peeked Ace.
"""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.payouts import hand_net_units
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.bonus import BONUS_PIPS, KnownSuits, reaches_for_bonus
from blackjack_tui.odds.cells import TooFewCards
from blackjack_tui.odds.dealer import BLACKJACK, ROUNDING, outcome_chances, outcomes
from blackjack_tui.odds.graph import Start, small_graph
from blackjack_tui.odds.openings import hit_with_bonus
from blackjack_tui.odds.packing import PIPS, Floats
from blackjack_tui.odds.solution import Solution
from blackjack_tui.odds.splits import new_hand_stake, split_starts, split_value
from blackjack_tui.odds.stakes import OWN_BET, Stake

_MOST_PIPS_DEALT = 5 * 30  # to four hands and the dealer, none of whom can pass 30


def action_values(
    rules: Rules,
    hand: Sequence[int],
    up: int,
    unseen: Sequence[float],
    actions: Iterable[Action],
    hands_in_box: int = 1,
    *,
    stake: Stake = OWN_BET,
    doubled_to: Stake | None = None,
    suits: KnownSuits | None = None,
) -> dict[Action, float]:
    """Each action's value per unit of `stake`: after the peek, or under ENHC with her blackjack to come.

    A hand that has been `doubled_to` a larger stake may stand, or be rescued by a surrender. `suits` must be given
    where the hand `reaches_for_bonus`. `decisions.decision_odds` reads all of these from a `Decision`.
    """
    actions = tuple(actions)
    if not reaches_for_bonus(rules, hand, actions):
        suits = None
    elif suits is None:
        raise ValueError("This hand's value hangs on the suits.")
    shoe = _shoe(rules, up, unseen)
    start = Start(sum(hand), 1 in hand, most_pips=_most_pips_drawn(actions))
    splits = split_starts(rules, hand[0], hands_in_box) if Action.SPLIT in actions else ()
    graph = small_graph((start, *splits))
    first = np.array(graph.first[start])

    def unsettled(solution: Solution, action: Action) -> Floats:
        if doubled_to:
            return solution.keep(first, doubled_to) if action is Action.STAND else solution.rescue(first, stake)
        if action is Action.SPLIT:
            value, resplits = split_value(solution, splits, stake, suits)
            _check_split_can_finish(solution, shoe, hand[0], stake, resplits)
            return np.array(value)
        if action is Action.HIT and suits:
            return hit_with_bonus(solution, tuple(hand), first, stake, suits)
        play = {Action.STAND: solution.stand, Action.HIT: solution.hit, Action.DOUBLE: solution.double}[action]
        return play(first, stake)

    def value(solution: Solution, action: Action) -> float:
        if action is Action.SURRENDER and not doubled_to:
            return hand_net_units(rules, Outcome.SURRENDER)
        return float(solution.settled(unsettled(solution, action), first, stake))

    solve = partial(Solution, rules, up, shoe, graph, cards_held=len(hand), after_split=hands_in_box > 1)
    solution = solve()
    values = {action: value(solution, action) for action in actions}
    if solution.may_run_out:
        # Running out matters only if winning every such hand, instead of losing it, changes a value.
        hopeful = solve(hopeful=True)
        if any(abs(value(hopeful, action) - values[action]) > ROUNDING for action in actions):
            raise TooFewCards
    return values


def dealer_outcomes(rules: Rules, up: int, unseen: Sequence[float]) -> dict[str, float]:
    """The chance of each way that she can finish. Under PEEK she is known to have no blackjack.

    Under PUSH22 her `22` has its own entry, and is no part of `bust`.
    """
    no_cards = small_graph((Start(most_pips=0),)).removals
    chances = outcome_chances(rules, up, _shoe(rules, up, unseen), no_cards)[0]
    if chances.sum() < 1 - ROUNDING:
        raise TooFewCards
    if rules.peek:
        chances[BLACKJACK] = 0
    return dict(zip(outcomes(rules.push_22), (chances / chances.sum()).tolist(), strict=True))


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


def _check_split_can_finish(solution: Solution, shoe: Floats, pair: int, stake: Stake, resplits: int) -> None:
    """Raise TooFewCards unless the shoe is sure to last for all of a split's hands together."""
    if shoe @ PIPS > _MOST_PIPS_DEALT:
        return
    rules = solution.rules
    graph = solution.graph

    last_draw = pair  # the highest hard total on which one of the hands would take a card
    if pair != 1 or rules.hit_split_aces:
        possible = (graph.start_of > 0) & (graph.gone < shoe[:, None] + 1).all(axis=0)
        hands = np.flatnonzero(possible & ~solution.finished)
        for each in {stake, new_hand_stake(rules, pair)}:
            drawing = np.maximum(solution.hit(hands, each), solution.double(hands, each))
            draws = drawing > solution.stand(hands, each) + ROUNDING
            last_draw = int(graph.hard[hands[draws]].max(initial=last_draw))
    if rules.bonus and pair in BONUS_PIPS:  # a bonus may tempt a hand as high as 7,8 to draw
        last_draw = max(last_draw, 7 + 8)

    # At worst the new hands start on pair cards, each ends on one of the largest cards, and all the rest are used up
    # with every hand, and the dealer's, still low enough to draw to.
    left = np.maximum(shoe - resplits * (pair == PIPS), 0)
    rest = np.repeat(PIPS, (left + ROUNDING).astype(np.int64))[::-1][2 + resplits :]
    if _can_be_shared(rest.tolist(), (16 - solution.up, *[last_draw - pair] * (2 + resplits))):
        raise TooFewCards("Too few cards are left in the shoe to be sure of finishing a split.")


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
