from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.side_bets import SideBet, best_line
from blackjack_tui.odds.side_bets import side_bet_edge

FULL_SHOES = {
    SideBet.PAIRS: {1: 47.0588, 2: 22.3301, 4: 10.1449, 6: 6.1093, 8: 4.0964},
    SideBet.TWENTY_ONE_PLUS_THREE: {1: 18.2081, 2: 11.1672, 4: 6.3902, 6: 4.6210, 8: 3.7039},
}


@pytest.mark.parametrize("bet", SideBet)
def test_the_edge_of_a_full_shoe(bet):
    assert {decks: round(side_bet_edge(bet, decks), 4) for decks in FULL_SHOES[bet]} == FULL_SHOES[bet]


@pytest.mark.parametrize("bet", SideBet)
@pytest.mark.parametrize(("decks", "left"), [(1, 3), (1, 20), (2, 25), (8, 30)])
def test_the_edge_is_the_average_of_every_deal_that_is_left(bet, decks, left):
    rng = Random(decks * left)
    rich = rng.sample(DECK, 8)  # these stay longest, so that the rare lines come up
    shoe = sorted(DECK * decks, key=lambda card: rng.random() * (0.1 if card in rich else 1))
    paid = (best_line(bet, *three) for three in combinations(rng.sample(shoe[:left], left), 3))
    if bet is SideBet.PAIRS:
        paid = (best_line(bet, *two, DECK[0]) for two in combinations(shoe[:left], 2))
    expected = -100 * fmean(line.pays if line else -1 for line in paid)
    assert side_bet_edge(bet, decks, shoe[left:]) == pytest.approx(expected, abs=1e-9)


def test_too_few_cards_are_refused():
    with pytest.raises(BlackjackError, match="Too few cards"):
        side_bet_edge(SideBet.TWENTY_ONE_PLUS_THREE, 1, DECK[2:])
