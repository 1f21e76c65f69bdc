"""Playing a hand by the basic strategy chart."""

from collections.abc import Collection

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.situation import letter_of, row_of
from blackjack_tui.odds import solver
from blackjack_tui.odds.decisions import full_shoe_odds


def chart_play(decision: Decision, among: Collection[Action]) -> Action:
    """The chart's choice among these actions, or the best for the exact cards where the chart names none of them."""
    if decision.offer:
        return Action.DECLINE
    cells = solver.column(decision.rules, letter_of(decision.up.pips))
    for row in (row_of(decision.hand), row_of(decision.hand, may_split=False)):
        if row in cells and (play := cells[row].play(among)):
            return play
    return full_shoe_odds(decision).best(among)
