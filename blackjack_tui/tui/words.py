"""The side bets in plain words, for the options and the help."""

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.odds.side_bets import side_bet_edge

SIDE_BET_WORDS = {
    SideBet.PAIRS: "your first two cards are of one rank",
    SideBet.TWENTY_ONE_PLUS_THREE: "your first two cards and her up card make a poker hand",
}


def side_bet_cost(bet: SideBet, rules: Rules) -> str:
    """Its house edge from a full shoe: `6.1%`."""
    return f"{side_bet_edge(bet, rules.decks):.1f}%"
