from itertools import combinations_with_replacement, product
from random import Random

import pytest

from blackjack_tui import Action, Card, Hand, Rules
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.engine.seats import Company, Manner, Position
from blackjack_tui.strategy.company import chart_codes, play_as, seat_company

RANKS = "A23456789T"


def decision(cards, up, rules="strip", hands_in_box=1):
    rules, hand, up = Rules.parse(rules), Hand.parse(cards), Card.parse(up)
    return Decision(
        rules, hand, up, rules.plays(hand, up.pips, hands_in_box), unseen_counts(Rules(6)), 5_00, hands_in_box
    )


@pytest.mark.parametrize(
    ("cards", "up", "hands_in_box", "play"),
    [
        ("8 8", "T", 1, "split"),
        ("8 8", "6", 4, "stand"),
        ("5 5", "6", 1, "double"),
        ("A 7", "4", 1, "double"),
        ("A 3 4", "4", 1, "stand"),
        ("2 4 5", "6", 1, "hit"),
        ("T 6", "T", 1, "surrender"),
        ("T 2 4", "T", 1, "hit"),
        ("2 2", "6", 4, "hit"),
    ],
)
def test_a_steady_player_follows_the_chart(cards, up, hands_in_box, play):
    assert play_as(Manner.STEADY, decision(cards, up, hands_in_box=hands_in_box), chart_codes(STRIP)) == play


def test_every_manner_plays_legally_and_only_the_steady_keep_to_the_chart():
    codes, strayed = chart_codes(STRIP), set()
    for cards, up, hands_in_box in product(combinations_with_replacement(RANKS, 2), RANKS, (1, 2)):
        faced = decision(" ".join(cards), up, "strip RSA", hands_in_box)
        if len(faced.legal) > 1:
            plays = {manner: play_as(manner, faced, codes) for manner in Manner}
            assert set(plays.values()) <= set(faced.legal)
            assert plays[Manner.TIMID] is not Action.HIT or faced.hand.hard <= 11
            strayed |= {manner for manner in Manner if plays[manner] != plays[Manner.STEADY]}
    assert strayed == {Manner.TIMID, Manner.HUNCHES}


def test_steady_company_stays_within_new_limits():
    rng = Random(1)
    first = seat_company(5, False, Position.MIDDLE, Limits(), rng)
    assert (len(first.others), first.before, {seat.manner for seat in first.others}) == (5, 2, {Manner.STEADY})
    assert len({seat.bet_cents for seat in first.others}) > 1
    assert seat_company(5, False, Position.MIDDLE, Limits(), rng, first) == first
    dearer = seat_company(3, False, Position.THIRD_BASE, Limits.of_dollars(100, 100), rng, first)
    assert ([seat.bet_cents for seat in dearer.others], dearer.before) == ([100_00] * 3, 3)
    assert seat_company(0, True, Position.MIDDLE, Limits(), rng, first) == Company()


@pytest.mark.parametrize("count", [1, 3, 6])
def test_people_come_and_go_at_a_mixed_table(count):
    rng, limits, company, sizes = Random(1), Limits.of_dollars(10, 60), None, set()
    for _ in range(200):
        company = seat_company(count, True, Position.MIDDLE, limits, rng, company)
        assert limits.allow([seat.bet_cents for seat in company.others])
        sizes.add(len(company.others))
    assert min(sizes) >= 1 and max(sizes) == count and (count == 1 or len(sizes) > 1)
