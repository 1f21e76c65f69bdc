from fractions import Fraction
from random import Random

import pytest

from blackjack_tui import BlackjackError, Duel, Solo
from tests.helpers import play


@pytest.mark.parametrize(
    ("cards", "keys", "outcome", "her_total"),
    [
        ("A A K K", "", "lose", 21),
        ("A 9 K K", "", "blackjack", 19),
        ("A 5 A 5", "", "bust", 10),
        ("2 A 3 A", "s", "win", 22),
        ("T A 9 A K", "h", "bust", 22),
        ("5 2 5 3 4 6", "h s", "win", 11),
        ("5 T 5 7 7", "h s", "push", 17),
        ("5 T 5 6 2 K", "h s", "win", 26),
        ("5 T 5 6 A 5", "h", "push", 21),
        ("T 2 9 3 5", "h", "bust", 5),
        ("5 T 5 6", "s", "lose", 16),
    ],
)
def test_duel(cards, keys, outcome, her_total):
    duel = Duel(cards=cards)
    duel.deal()
    play(duel, keys)
    assert (duel.outcome, duel.dealer.before, duel.legal) == (outcome, her_total, ())


def test_duel_hides_her_cards_and_its_list_runs_on():
    duel = Duel(cards="5 2 5 3 4 6 T T 9 T")
    duel.deal()
    duel.play("hit")
    assert len(duel.dealer) == 1
    duel.play("stand")
    duel.deal()
    duel.play("stand")
    assert duel.score == (1, 1, 0)


def test_a_duel_never_deals_a_card_twice():
    duel = Duel(rng=Random(1), cards="2S 2H")
    for _ in range(200):
        duel.deal()
        while duel.legal:
            duel.play("hit")
        assert len(set(duel.dealt)) == len(duel.dealt)


def test_solo_counts_an_ace_as_one_and_stops_at_five_cards():
    solo = Solo(cards="A 2S 2S 2S 2S")
    solo.deal()
    play(solo, "h h h")
    assert (solo.total, solo.outcome, solo.legal) == (9, "win", ())


def test_solo_still_asks_at_21_and_refuses_other_plays():
    solo = Solo(cards="K Q A 5")
    solo.deal()
    solo.play("hit")
    with pytest.raises(BlackjackError):
        solo.play("double")
    solo.play("hit")
    assert solo.outcome == "bust"


def test_the_chance_of_busting_uses_only_seen_cards():
    solo, duel = Solo(cards="K 5"), Duel(cards="K 9 5 2")
    solo.deal()
    duel.deal()
    assert (solo.bust_chance, duel.bust_chance) == (Fraction(7, 13), Fraction(30, 49))
