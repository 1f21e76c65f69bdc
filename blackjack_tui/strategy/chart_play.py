"""Playing a hand by the basic strategy chart, with its notes."""

from collections.abc import Collection

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.situation import letter_of, row_of
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import Cell
from blackjack_tui.odds.decisions import full_shoe_odds

LOWEST_RESCUE_TOTAL = 12  # a lower one is played as this


def chart_play(decision: Decision, among: Collection[Action]) -> Action:
    """The chart's choice among these actions, or the best for the exact cards where the chart names none of them."""
    if decision.offer:
        return Action.DECLINE
    if decision.doubled:
        return Action.SURRENDER if _chart_rescues(decision) else Action.STAND
    cells = solver.column(decision.rules, letter_of(decision.up.pips))
    for row in (row_of(decision.hand), row_of(decision.hand, may_split=False)):
        if row in cells and (play := cell_play(cells[row], decision, among)):
            return play
    return full_shoe_odds(decision).best(among)


def cell_play(cell: Cell, decision: Decision, among: Collection[Action]) -> Action | None:
    """What a cell and its notes say for this hand, if that is among these actions."""
    return cell.for_hand(decision.hand, on_button=decision.button_cents > 0).play(among)


def _chart_rescues(decision: Decision) -> bool:
    """Whether the chart gives up this doubled hand. It keeps a free double, where a rescue would save nothing."""
    if decision.rescue_cents == decision.bet_cents:
        return False
    totals = solver.rescue_totals(decision.rules, letter_of(decision.up.pips), on_button=decision.button_cents > 0)
    return max(LOWEST_RESCUE_TOTAL, decision.hand.total) in totals
