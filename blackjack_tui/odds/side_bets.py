"""The exact odds of the side bets, for any unseen cards. They are counted, so this needs no NumPy."""

from collections import Counter
from collections.abc import Iterable
from math import comb, prod

from blackjack_tui.engine import side_bets as lines
from blackjack_tui.engine.cards import DECK, Card, Rank, Suit
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.side_bets import Line, SideBet

_Suits = list[int]  # how many cards of one rank are unseen, in the order of Suit: spades, hearts, diamonds, clubs


def line_chances(bet: SideBet, decks: int, seen: Iterable[Card] = ()) -> dict[Line, float]:
    """The chance that each line of the pay table is the one that pays, once the `seen` cards are out of the shoe."""
    gone = Counter(seen)
    left = {(card.rank, card.suit): decks - gone[card] for card in DECK}
    ranks = [[left[rank, suit] for suit in Suit] for rank in Rank]
    cards, ways = (2, _pair_ways(ranks)) if bet is SideBet.PAIRS else (3, _poker_ways(ranks))
    deals = comb(sum(left.values()), cards)
    if not deals:
        raise BlackjackError(f"Too few cards are left: {bet} is settled on {cards}.")
    return {line: ways[line] / deals for line in lines.PAY_TABLES[bet]}


def side_bet_edge(bet: SideBet, decks: int, seen: Iterable[Card] = ()) -> float:
    """The house's edge, in per cent of the stake. It is negative when the bet favours the player."""
    return 100 * (1 - sum((line.pays + 1) * chance for line, chance in line_chances(bet, decks, seen).items()))


def _pair_ways(ranks: list[_Suits]) -> dict[Line, int]:
    perfect = coloured = mixed = 0
    for spades, hearts, diamonds, clubs in ranks:
        perfect += sum(comb(copies, 2) for copies in (spades, hearts, diamonds, clubs))
        coloured += spades * clubs + hearts * diamonds
        mixed += (spades + clubs) * (hearts + diamonds)
    return {lines.PERFECT_PAIR: perfect, lines.COLOURED_PAIR: coloured, lines.MIXED_PAIR: mixed}


def _poker_ways(ranks: list[_Suits]) -> dict[Line, int]:
    ace_low_and_high = [*ranks, ranks[0]]
    runs = [ace_low_and_high[low : low + 3] for low in range(len(ace_low_and_high) - 2)]
    of_one_card = sum(comb(copies, 3) for suits in ranks for copies in suits)
    of_one_rank = sum(comb(sum(suits), 3) for suits in ranks)
    of_one_suit = sum(comb(sum(suit), 3) for suit in zip(*ranks, strict=True))
    in_a_run = sum(prod(map(sum, run)) for run in runs)
    in_a_suited_run = sum(prod(suit) for run in runs for suit in zip(*run, strict=True))
    return {
        lines.SUITED_THREE_OF_A_KIND: of_one_card,
        lines.STRAIGHT_FLUSH: in_a_suited_run,
        lines.THREE_OF_A_KIND: of_one_rank - of_one_card,
        lines.STRAIGHT: in_a_run - in_a_suited_run,
        lines.FLUSH: of_one_suit - of_one_card - in_a_suited_run,
    }
