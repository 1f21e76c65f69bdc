"""Known values under house rules, from a plain recursive solver that comes within 0.03 of the published edges."""

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import cards_named, unseen_counts
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.decision import Decision, unseen_suits
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.odds.cells import BonusInReach, MoreCards, OnButton, Suiting
from blackjack_tui.odds.chart import column, house_edge, rescue_totals
from blackjack_tui.odds.decisions import decision_odds, full_shoe_odds, suit_matters
from blackjack_tui.odds.indices import compute_indices
from blackjack_tui.odds.values import dealer_outcomes

pytestmark = pytest.mark.filterwarnings("error")
SPANISH = Rules.parse("spanish")
FREE_BET = Rules.parse("free-bet")
HI_LO = SYSTEMS["hi-lo"]


def decision(text, cards, up, seen=""):
    rules, hand = Rules.parse(text), Hand.parse(cards)
    gone = cards_named(f"{up} {cards} {seen}")
    plays = rules.plays(hand, gone[0].pips)
    return Decision(
        rules, hand, gone[0], plays, unseen_counts(rules, gone), 100, unseen_suits=unseen_suits(rules, gone)
    )


def values(asked):
    return decision_odds(asked, asked.unseen).values


@pytest.mark.parametrize(
    ("text", "cards", "up", "action", "value"),
    [
        ("spanish", "8S 8D", "4S", Action.SPLIT, 0.077907724),
        ("spanish", "7C 2C", "6S", Action.DOUBLE, 0.158372868),
        ("spanish", "8D 6D", "9H", Action.HIT, -0.312473567),
        ("spanish", "AC 3D AC 4H", "JD", Action.DOUBLE, -0.172128444),
        ("spanish H17", "7S 6S", "5D", Action.HIT, -0.148654343),
        ("free-bet", "6H 6D", "4C", Action.SPLIT, 0.525215181),
        ("free-bet", "8D 6D", "8C", Action.STAND, -0.575671537),
        ("6D DAS FD", "6D 4C", "4S", Action.DOUBLE, 0.823510003),
        ("8D DAS CHARLIE5", "5S 3C 7H", "JH", Action.HIT, -0.479573674),
        ("8D DAS ENHC OBO", "9D 4S", "JS", Action.DOUBLE, -0.872436999),
        ("6D DAS BONUS", "3H 2S 2S 5D", "JS", Action.HIT, -0.315190695),
        ("4D D11 ENHC ES10 CHARLIE5", "JD 2H", "AH", Action.HIT, -0.540983548),
    ],
)
def test_known_values(text, cards, up, action, value):
    within = 0.001 if action is Action.SPLIT else 1e-8
    assert values(decision(text, cards, up))[action] == pytest.approx(value, abs=within)


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "edge"), [(SPANISH, 0.3644), (FREE_BET, 1.0148)], ids=str)
def test_known_edges(rules, edge):
    assert house_edge(rules) == pytest.approx(edge, abs=0.001)


def test_her_22_is_told_apart_only_where_it_pushes():
    unseen = unseen_counts(STRIP)
    plain = dealer_outcomes(Rules.parse("H17"), 6, unseen)
    apart = dealer_outcomes(FREE_BET, 6, unseen)
    assert "22" not in plain
    assert apart["22"] > 0.09
    assert apart["22"] + apart["bust"] == pytest.approx(plain["bust"])


def test_notes():
    assert column(SPANISH, "2")["H15"].notes == (MoreCards("H", 4), BonusInReach("H", (7, 8), Suiting.ANY))
    assert column(SPANISH, "4")["H15"].notes == (MoreCards("H", 5), BonusInReach("H", (7, 8), Suiting.SPADES))
    assert column(FREE_BET, "7")["H17"].notes == (OnButton("H"),)
    assert not any(cell.notes for cell in column(STRIP, "T").values())


def test_when_to_rescue():
    assert rescue_totals(SPANISH, "7") == ()
    assert rescue_totals(SPANISH, "8") == (12, 13, 14, 15, 16)
    assert rescue_totals(SPANISH, "A") == (12, 13, 14, 15, 16, 17)
    assert rescue_totals(STRIP, "A") == ()


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("spanish", "6S 7S"),
        ("spanish", "6S 8H"),
        ("spanish", "7H 7H"),
        ("spanish", "8S 8H"),
        ("spanish SP2", "6S 6H"),
        ("spanish", "6S 9S"),
        ("spanish", "6S 7S 2S"),
        ("strip", "6S 7S"),
    ],
)
@pytest.mark.parametrize("pips", [6, 7, 8, 9])
def test_the_suit_of_a_seen_card_matters_just_where_it_moves_a_value(text, cards, pips):
    one, *others = (values(decision(text, cards, "5C", f"{pips}{suit}")) for suit in "SHD")
    moves = any(other != pytest.approx(one, abs=1e-13) for other in others)
    assert suit_matters(decision(text, cards, "5C"), pips, in_hand=False) == moves


@pytest.mark.parametrize(("cards", "matters"), [("6S 8H", True), ("6S 6H", True), ("6S 9S", False)])
def test_a_suit_in_the_hand_matters_with_a_bonus_in_reach(cards, matters):
    assert suit_matters(decision("spanish", cards, "5C"), 6, in_hand=True) == matters


def test_a_full_shoe_has_all_of_its_suits():
    assert full_shoe_odds(decision("spanish", "6S 7S", "5C", "8S 8S")).values == values(
        decision("spanish", "6S 7S", "5C")
    )


def test_indices_are_refused_by_name():
    with pytest.raises(BlackjackError, match="FD FS PUSH22"):
        compute_indices(FREE_BET, HI_LO)


@pytest.mark.slow
def test_original_bets_only_has_the_indices_of_a_peek():
    def indices(text):
        return {play[:3] for play in compute_indices(Rules.parse(text), HI_LO).plays[:15]}

    assert indices("D8 SP2 ENHC OBO") == indices("D8 SP2")
