"""The exact odds of the side bets, for any unseen cards. They are counted, so this needs no NumPy."""

from collections import Counter
from collections.abc import Iterable
from math import comb

from blackjack_tui.engine.cards import Card, Rank, Suit
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import PayLine, SideBet


def line_chances(bet: SideBet, rules: Rules, seen: Iterable[Card] = ()) -> dict[PayLine, float]:
    """The chance that each line of the pay table is the one that pays, once the `seen` cards are out of the shoe."""
    gone = Counter(seen)
    left = Counter({(card.rank, card.suit): rules.decks - gone[card] for card in rules.deck})
    deals = comb(sum(left.values()), bet.terms.cards)
    if not deals:
        raise BlackjackError(f"Too few cards are left: {bet} is settled on {bet.terms.cards}.")
    ways = bet.terms.ways([[left[rank, suit] for suit in Suit] for rank in Rank])
    return {line: ways[line] / deals for line in bet.terms.pay_table}


def side_bet_edge(bet: SideBet, rules: Rules, seen: Iterable[Card] = ()) -> float:
    """The house's edge, in per cent of the stake. It is negative when the bet favours the player."""
    return 100 * (1 - sum((line.pays + 1) * chance for line, chance in line_chances(bet, rules, seen).items()))
