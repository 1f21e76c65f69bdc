"""The side bets in plain words, for the options and the help."""

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.odds.side_bets import side_bet_edge


def side_bet_cost(bet: SideBet, rules: Rules) -> str:
    """Its house edge from a full shoe: `6.1%`."""
    return f"{side_bet_edge(bet, rules):.1f}%"
