"""The chance of reaching a goal, worked backwards over the hands left and the chips held.

A blackjack pays 3:2, so chips are counted here in halves.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from blackjack_tui.modes.climb.odds.payoffs import Floats
from blackjack_tui.modes.climb.odds.results import Results


def with_each_bet(later: Floats, with_chips: Results, without_chips: Results) -> Floats:
    """The chance by bet, from 1 chip, and by half-chips held, given the chances `later`, after this hand.

    `later` has an entry for each number of half-chips below the goal. A bet that cannot be paid has the chance -1.
    """
    held = np.arange(len(later))
    bets = np.arange(1, len(later) // 2)[:, None]
    chances = _after_one_hand(later, without_chips, len(bets))
    most_doubled = len(bets) // 2
    can_double = held >= 4 * bets[:most_doubled]
    np.copyto(chances[:most_doubled], _after_one_hand(later, with_chips, most_doubled), where=can_double)
    chances[held < 2 * bets] = -1
    return chances


def _after_one_hand(later: Floats, results: Results, most_bet: int) -> Floats:
    goal = len(later)
    # Row `goal + change` is the chance from each holding, once it has changed by so many half-chips.
    shifted = sliding_window_view(np.concatenate([np.zeros(goal), later, np.ones(goal)]), goal)
    chances = np.zeros((most_bet, goal))
    certain_from = np.zeros(most_bet + 1)  # the chance of the results that first make the goal outright at each bet
    for result, chance in results.items():
        step = round(2 * result)
        if step == 0:
            chances += chance * later
            continue
        rows = shifted[goal + step :: step][:most_bet] if step <= goal else shifted[:0]
        chances[: len(rows)] += chance * rows
        if step > 0:
            certain_from[len(rows)] += chance
    return chances + np.cumsum(certain_from)[:most_bet, None]
