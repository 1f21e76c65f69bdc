"""Playing a hand by the basic strategy chart."""

from collections.abc import Collection

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.situation import letter_of, row_of
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.chart import column
from blackjack_tui.odds.spots import full_shoe_odds


def chart_play(spot: Spot, among: Collection[Action]) -> Action:
    """The chart's choice among these actions, or the best for the exact cards where the chart names none of them."""
    if spot.offer:
        return Action.DECLINE
    cells = column(spot.rules, letter_of(spot.up.pips))
    for row in (row_of(spot.hand), row_of(spot.hand, may_split=False)):
        if row in cells and (play := cells[row].play(among)):
            return play
    return full_shoe_odds(spot).best(among)
