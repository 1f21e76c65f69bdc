from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.odds.side_bets import side_bet_edge
from blackjack_tui.reading.side_bets import parse_side_bet
from tests.helpers import asked, run

FULL_SHOES = {
    SideBet.PAIRS: {1: 47.0588, 2: 22.3301, 4: 10.1449, 6: 6.1093, 8: 4.0964},
    SideBet.TWENTY_ONE_PLUS_THREE: {1: 18.2081, 2: 11.1672, 4: 6.3902, 6: 4.6210, 8: 3.7039},
}


@pytest.mark.parametrize("bet", FULL_SHOES)
def test_the_edge_of_a_full_shoe(bet):
    assert {decks: round(side_bet_edge(bet, Rules(decks)), 4) for decks in FULL_SHOES[bet]} == FULL_SHOES[bet]


@pytest.mark.parametrize("bet", SideBet)
@pytest.mark.parametrize(("decks", "left"), [(1, 3), (1, 20), (2, 25), (8, 30)])
def test_the_edge_is_the_average_of_every_deal_that_is_left(bet, decks, left):
    rng = Random(decks * left)
    rich = rng.sample(DECK, 8)  # these stay longest, so that the rare lines come up
    shoe = sorted(DECK * decks, key=lambda card: rng.random() * (0.1 if card in rich else 1))
    paid = (bet.best_line(*three) for three in combinations(rng.sample(shoe[:left], left), 3))
    if bet.terms.cards == 2:
        paid = (bet.best_line(*two, DECK[0]) for two in combinations(shoe[:left], 2))
    expected = -100 * fmean(line.pays if line else -1 for line in paid)
    assert side_bet_edge(bet, Rules(decks), shoe[left:]) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("bet", SideBet)
def test_a_side_bet_is_read_by_its_name_and_its_label(bet):
    assert parse_side_bet(str(bet)) is parse_side_bet(bet.label) is SideBet(bet.value) is bet


def test_too_few_cards_are_refused():
    with pytest.raises(BlackjackError, match="Too few cards"):
        side_bet_edge(SideBet.TWENTY_ONE_PLUS_THREE, Rules(1), DECK[2:])


@pytest.mark.parametrize(
    ("arguments", "percent"),
    [
        ("--side-bet pairs", 6.1093),
        ("--side-bet Perfect Pairs --rules 8D", 4.0964),
        ("--rules 2D --side-bet 21 + 3", 11.1672),
        ("--side-bet pairs --rules 1D --seen K K K K", 100 * (1 - 12 * (2 * 13 + 4 * 7) / 1128)),
        ("--side-bet pairs --rules 1D --seen KH --seen KD", 100 * (1 - (12 * (2 * 13 + 4 * 7) + 13) / 1225)),
    ],
)
def test_the_command_gives_the_edge(arguments, percent):
    assert asked("edge", *arguments.split()) == {"house_edge_percent": pytest.approx(percent, abs=1e-4)}
    assert f"{percent:.4f}%" in run("edge", *arguments.split()).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--side-bet pairs --seen KH 5", "'5' has no suit"),
        ("--side-bet pairs --rules 1D --seen T T T T", "'T' has no suit"),
        ("--side-bet pairs --rules 1D --seen KH KH", "Too many"),
        ("--side-bet piars", "Did you mean pairs?"),
        ("--seen KH", "goes with --side-bet"),
    ],
)
def test_the_command_names_what_it_refuses(arguments, cause):
    result = run("edge", *arguments.split())
    assert result.exit_code == 2 and cause in result.stderr
