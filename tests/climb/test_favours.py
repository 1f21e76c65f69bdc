"""Each favour and twist, from stacked cards."""

import re

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card, Rank, cards_named
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.modes.climb.chips import CHIP_CENTS
from blackjack_tui.modes.climb.favours import FAVOURS
from blackjack_tui.modes.climb.rooms import LEVELS
from tests.climb.playing import dealt, terms_of
from tests.helpers import play

# The favours and twists, the cards as they are dealt, the plays, and the chips that a bet of one wins.
HANDS = [
    ("", "AS 9S KH 9H", "", 1.5),
    ("", "AS AH KH KS", "", 0),
    ("", "9S AH 9H KS", "", -1),
    ("natural", "AS 9S KH 9H", "", 10.5),
    ("natural", "AS 9S AH 9H KS KH", "p", 2),
    ("twenty-one", "AS 9S AH 9H KS KH", "p", 20),
    ("twenty-one", "AS 9S KH 9H", "", 1.5),
    ("twenty-one", "5S 9S 6H 9H KS", "h", 10),
    ("twenty", "KS 9S QH 9H", "s", 3),
    ("twenty", "KS 9S 9H 9D", "s", 1),
    ("long", "2S 9S 3H 9H 4S KS", "h h s", 10),
    ("long", "5S 9S 4H 9H KS", "h s", 1),
    ("seven", "7S 9S 2H 9H KS", "h s", 5),
    ("seven", "7S 9S KH 9H", "s", -1),
    ("seven", "9S 7S KH KD", "s", 1),
    ("ace", "AS 9S 8H 9H", "s", 3),
    ("ace", "AS 9S AH 9H 9D 2S", "p", 2),
    ("doubled", "5S 9S 6H 9H 9D", "d", 6),
    ("doubled", "5S 9S 6H 9H 2D", "d", -2),
    ("bust", "KS 6S 2H KH KD", "s", 2),
    ("bust", "KS 6S 9H KH 2D", "s", 1),
    ("low", "KS 6S 7H KH KD", "s", 3),
    ("low", "KS 6S 8H KH KD", "s", 1),
    ("no-ten", "9S 7S 9H KH", "s", 2),
    ("no-ten", "10S 7S 9H KH", "s", 1),
    ("colour", "KD 7S 9H KS", "s", 2),
    ("colour", "KC 7S 9H KS", "s", 1),
    ("free", "5S 9S 6H 9H 9D", "d", 2),
    ("free", "5S 9S 6H 9H 2D", "d", -1),
    ("ties", "KS 9S 8H 9H", "s", 1),
    ("ties natural", "AS AH KH KS", "", 10.5),
    ("ties ties-lose", "KS 9S 8H 9H", "s", 0),
    ("ties ties-lose", "AS AH KH KS", "", 0),
    ("open", "9S AH 9H KS", "", -1),
    ("twenty-one long seven ace colour", "7S 9S AC 9H 5S 8C", "h h", 3000),
    ("h17", "KS AS 8H 6H 2S", "s", -1),
    ("", "KS AS 8H 6H 2S", "s", 1),
    ("even natural", "AS 9S KH 9H", "", 7),
    ("push22 bust", "KS 6S 9H KH 6D", "s", 0),
    ("push22 bust", "KS 6S 9H KH 7D", "s", 2),
    ("ties-lose", "KS 9S 8H 9H", "s", -1),
    ("ties-lose", "AS AH KH KS", "", -1),
    ("glimpse", "KS 6S 9H KH 5D 2D", "s", 1),  # the 5 that was seen is burned
    ("glimpse", "KS 6S KD KH 5D 2D", "s", -1),
    ("net", "KS 9S 6H 9H 7D", "h", 0),
    ("net", "KS 9S 6H 9H 8D", "h", -1),
    ("net", "KS 9S 6H 9H 6D", "d", 0),
    ("sixteen", "KS 6S 5H KH KD", "s", -1),
    ("sixteen", "KS 6S 6H KH KD", "s", 0),
]
# A prize, the cards and plays of a win that sets it off, and those of one that does not.
PRIZE_WINS = [
    ("upset", "KS QS 9H 7H", "s", "KS 9S 9H 8H", "s"),
    ("upset", "KS AS 9H 7H", "s", "KS 7S 9H AH", "s"),
    ("photo", "KS 9S 9H 9D", "s", "KS 9S 9H 8D", "s"),
    ("charlie", "2S KS 3H KH 2D 4D 2C", "h h h", "KS KH 9H 7H", "s"),
    ("charlie", "2S KS 3H 7H 4D KD", "h h s", "5S KS 4H 7H KD", "h s"),
    ("twins", "KS 9S QH 9H", "s", "KS 9S 9H 9D", "s"),
    ("twins", "8S 7S 8H KH KD 9D", "p s s", "8S 7S 2H KH 8D", "h s"),
    ("sixteen", "KS 6S 7H KH", "s", "KS 7S 8H KH", "s"),
    ("court", "QS 9S 9H 9D", "s", "JS 9S 9H 9D", "s"),
    ("late", "2S 9S 3H 9H 6D 9D", "h d", "5S 9S 6H 9H 9D", "d"),
]


def won(keys, cards, plays, **given):
    played = dealt(terms_of(keys), cards_named(cards), **given)
    play(played, plays)
    assert played.finished
    return played.net_cents / CHIP_CENTS


@pytest.mark.parametrize(("keys", "cards", "plays", "chips"), HANDS)
def test_what_a_hand_pays(keys, cards, plays, chips):
    assert won(keys, cards, plays) == chips


@pytest.mark.parametrize(("key", "cards", "plays", "other_cards", "other_plays"), PRIZE_WINS)
def test_a_prize_multiplies_only_the_wins_that_it_names(key, cards, plays, other_cards, other_plays):
    stake = 2 if plays.endswith("d") else 1
    assert won(key, cards, plays) == stake * FAVOURS[key].times
    assert won(key, other_cards, other_plays) == stake


@pytest.mark.parametrize("favour", FAVOURS.values(), ids=FAVOURS)
def test_a_favour_says_its_own_multiplier(favour):
    assert re.findall(r"\bx(\d+)", favour.words) == ([str(favour.times)] if favour.times > 1 else [])


def test_last_call_waits_for_the_last_three_hands():
    paid = [won("last-call", "KS 9S 9H 9D", "s", hands_left=left) for left in (4, 3, 1)]
    assert paid == [1, FAVOURS["last-call"].times, FAVOURS["last-call"].times]


def test_some_favours_cost_hands_and_the_hourglass_adds_them():
    assert won("bargain", "KS 9S 9H 9D", "s") == FAVOURS["bargain"].times
    held = ("glimpse", "bargain", "overtime", "bargain overtime")
    assert [terms_of(keys).hands_in_try(10) for keys in held] == [9, 5, 13, 8]
    assert terms_of("glimpse bargain").hands_in_try(min(level.hands for level in LEVELS)) > 0


def test_the_open_hole_card_is_seen_before_the_play():
    cards = cards_named("KS 9S 6H 8D")
    assert [len(dealt(terms_of(keys), cards).dealer) for keys in ("", "open")] == [1, 2]


def test_a_glimpse_shows_only_the_third_card():
    played = dealt(terms_of("glimpse"), cards_named("2S 9S 3H 8D 4C 5C"))
    assert played.glimpse == Card.parse("4C")
    played.play(Action.HIT)
    assert played.hands[0].hand.total == 9
    assert played.glimpse is None


@pytest.mark.parametrize(
    ("keys", "spare_chips", "second_bets"),
    [("", 1, {"double", "split"}), ("", 0, set()), ("free", 0, {"double"}), ("free no-double", 1, {"split"})],
)
def test_a_second_bet_takes_chips_unless_it_is_free(keys, spare_chips, second_bets):
    played = dealt(terms_of(keys), cards_named("5S AS 5H 8D"), spare_chips=spare_chips)
    assert set(played.legal) == {"hit", "stand"} | second_bets


def test_a_split_hand_is_not_doubled_or_split_again():
    played = dealt(terms_of("free late"), cards_named("5S 9S 5H 8D 5D"))
    played.play(Action.SPLIT)
    assert set(played.legal) == {"hit", "stand"}


@pytest.mark.parametrize(("action", "reason"), [("double", "no doubling"), ("surrender", "no surrender")])
def test_a_play_that_the_room_lacks_is_refused_with_the_cause(action, reason):
    with pytest.raises(BlackjackError, match=reason):
        dealt(terms_of("no-double"), cards_named("5S 9S 6H 8D")).play(action)


def test_no10_takes_out_only_the_10s():
    assert set(Rank) - {card.rank for card in terms_of("no10").deck} == {Rank.TEN}
