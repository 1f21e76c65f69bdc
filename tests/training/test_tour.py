from collections import Counter
from random import Random

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.events import CardDealt
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.played import GradedPlay, PlayedRound
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Kind, Situation, letter_of, row_of
from blackjack_tui.modes.tour import stars, takeaways
from blackjack_tui.modes.tour.arranging import HI_LO, LIVELY_COUNT, arrange, lively_shoe, openings
from blackjack_tui.modes.tour.stars import Star
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.odds.chart import column

ARRANGED = pytest.mark.parametrize("stop", [stop for stop in STOPS if stop.arranged], ids=lambda stop: stop.key)


def round_of(situation, action=Action.STAND, right=True):
    return PlayedRound((5_00,), 0, 0, 0, (GradedPlay((), Situation.parse(situation), action, action, right, 0),))


RIGHT, WRONG = round_of("H16 6"), round_of("H16 T", right=False)


@ARRANGED
@pytest.mark.parametrize("boxes", [1, 2, 3])
def test_the_arranged_hand_reaches_the_first_box_and_no_card_is_made_or_lost(stop, boxes):
    casino = CasinoGame(stop.rules, bankroll=100_000, rng=Random(boxes))
    casino.company = stop.company
    for opening in filter(None, openings(stop.hands, stop.rounds, boxes)):
        arrange(casino, opening, boxes, Random(1))
        shoe = casino.shoe
        assert Counter([*shoe.cards, *shoe.discards, *shoe.burned]) == Counter(DECK * stop.rules.decks)
        dealt = [event for event in casino.start_round([5_00] * boxes) if isinstance(event, CardDealt)]
        hand = Hand([event.card for event in dealt if event.hand == stop.company.before][:2])
        assert (row_of(hand), letter_of(casino.dealer.cards[0].pips)) == opening
        while casino.legal:
            casino.play(Action.STAND if Action.STAND in casino.legal else Action.DECLINE)


@pytest.mark.slow
def test_the_cards_that_follow_an_arranged_hand_are_honest():
    casino, rng, aces = CasinoGame(Rules(decks=1)), Random(1), 0
    for _ in range(2000):
        casino.shoe.rng = rng
        casino.shoe.shuffle()
        arrange(casino, Situation("PA", "A"), 1, rng)
        aces += any(card.pips == 1 for card in list(casino.shoe.cards)[3:15])
    assert aces / 2000 == pytest.approx(12 / 48 * 0.96, abs=0.03)  # the last Ace, unless it was burned


@ARRANGED
def test_visits_differ_and_have_ordinary_rounds_too(stop):
    first, second = (openings(stop.hands, stop.rounds, seed) for seed in (1, 2))
    assert first != second and len(first) == stop.rounds and first[0] and 4 <= first.count(None) <= stop.rounds // 2


@ARRANGED
def test_a_moral_is_only_drawn_from_hands_that_bear_it_out(stop):
    for hands in stop.hands:
        if hands.moral:
            plays = {column(stop.rules, up)[row].code[0] for row, up in hands.situations}
            assert len(plays) == 1 or plays == {"D", "P"}, hands


def test_no_deal_lets_one_who_always_stands_win_a_star_at_the_second_stop():
    """At best, every ordinary round is a soft 20, and so is each one in which she might end it with blackjack."""
    club = STOPS[1]
    for seed in range(50):
        rounds = [
            round_of(str(opening), right=column(club.rules, opening.up)[opening.row].code == "S")
            if opening and opening.up not in "TA"
            else round_of("S20 6")
            for opening in openings(club.hands, club.rounds, seed)
        ]
        assert all(star.progress(rounds, 0).lost for star in club.stars)


def test_the_counting_shoe_is_a_whole_shoe_whose_count_climbs():
    rules = STOPS[-1].rules
    shoe = lively_shoe(rules, 1)
    cards = list(shoe.cards)
    assert Counter(cards + shoe.burned) == Counter(DECK * rules.decks)
    assert max(HI_LO.sum(cards[:dealt]) for dealt in range(len(cards) // 2 + 1)) >= LIVELY_COUNT
    assert cards == list(lively_shoe(rules, 1).cards) != list(lively_shoe(rules, 2).cards)


@pytest.mark.parametrize(
    ("rounds", "to_come", "expected"),
    [
        ([RIGHT, RIGHT], 1, ("2/3", False, False)),
        ([RIGHT, RIGHT, WRONG], 3, ("0/3", False, False)),
        ([RIGHT, RIGHT, WRONG], 2, ("0/3", False, True)),
        ([RIGHT, RIGHT, RIGHT, WRONG], 2, ("3/3", True, False)),
    ],
)
def test_a_run_falls_back_until_it_is_long_enough(rounds, to_come, expected):
    assert Star("", "", stars.right_in_a_row, 3).progress(rounds, to_come)[1:] == expected


def test_a_star_for_few_slips_is_won_only_at_the_end_but_lost_at_once():
    star = Star("", "", slips=stars.mistakes, allowed=1)
    assert star.progress([WRONG], 1)[1:] == ("1 slip", False, False)
    assert star.progress([WRONG], 0)[1:] == ("1 slip", True, False)
    assert star.progress([WRONG], 1, [WRONG])[1:] == ("2 slips", False, True)


def test_a_hand_that_was_reached_by_a_bad_play_does_not_count():
    split_tens, soft = round_of("PT 6", Action.SPLIT, right=False), round_of("S17 6", Action.DOUBLE)
    tally = stars.played_right([Kind.SOFT])
    assert (tally([soft]), tally([split_tens._replace(choices=split_tens.choices + soft.choices)])) == (1, 0)


def test_one_mistake_is_not_spoken_of_as_many():
    assert "your one mistake cost" in takeaways.skill_and_luck([RIGHT, WRONG])
    assert "your 2 mistakes cost" in takeaways.skill_and_luck([WRONG, WRONG])
    assert "1 pair, and 1 was worth splitting" in takeaways.pairs([round_of("P8 6", Action.SPLIT)])
