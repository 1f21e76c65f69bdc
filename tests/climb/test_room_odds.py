"""A room's exact odds agree with known answers, and with hands played at the real table."""

from collections import Counter
from itertools import product
from math import sqrt
from random import Random

import pytest

from blackjack_tui.engine.cards import cards_named
from blackjack_tui.modes.climb.chips import CHIP_CENTS
from blackjack_tui.modes.climb.favours import FAVOURS, Perk
from blackjack_tui.modes.climb.odds.room_odds import RoomOdds
from blackjack_tui.modes.climb.position import HandPosition, Wager
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.terms import Terms
from blackjack_tui.modes.climb.twists import Twist
from tests.climb.playing import dealt, terms_of


@pytest.mark.parametrize(
    ("keys", "room", "edge", "chance"),
    [
        ("", 1, 0.6902, 0.6336),
        ("push22", 1, 7.4169, 0.5816),
        ("ties-lose", 1, 9.6690, 0.5771),
        ("free", 1, -15.8724, 0.7452),
        ("long bust h17", 2, -154.8023, 0.7261),
        ("ace ties open even", 3, -54.4167, 0.6899),
        ("seven doubled no-ten colour no10", 4, -608.1606, 0.7480),
        ("natural twenty long no-ten ties no10", 5, -478.7236, 0.7858),
        ("twenty-one long seven ace doubled low colour open no-double", 8, -2928.9984, 0.5821),
    ],
)
def test_known_edges_and_chances(keys, room, edge, chance):
    odds = RoomOdds(terms_of(keys), CLIMB_ROOMS[room - 1].goal, 10)
    assert odds.house_edge_percent == pytest.approx(edge, abs=1e-4)
    assert odds.chance(10 * CHIP_CENTS, 10) == pytest.approx(chance, abs=1e-4)


def test_the_meter_at_its_ends():
    odds = RoomOdds(terms_of(""), 15, 10)
    assert odds.chance(15 * CHIP_CENTS, 0) == 1
    assert odds.chance(14 * CHIP_CENTS, 0) == 0
    assert odds.chance(CHIP_CENTS // 2, 10) == 0
    assert odds.chance(10 * CHIP_CENTS, 1, bet=1) == 0
    by_bet = [odds.chance(10 * CHIP_CENTS, 4, bet) for bet in range(1, 11)]
    assert max(by_bet) == by_bet[odds.best_bet(10 * CHIP_CENTS, 4) - 1]
    assert max(by_bet) == pytest.approx(odds.chance(10 * CHIP_CENTS, 4))


def position_in(played, wager):
    hand = played.hands[played.active].hand
    return HandPosition(wager, hand, played.dealer, played.legal, len(played.hands) > 1, played.glimpse)


def check_against_the_table(keys, hands, *, has_chips=True, hands_left=10):
    terms = terms_of(keys)
    odds = RoomOdds(terms, 15, 1)
    rng = Random(keys)
    wager = Wager(CHIP_CENTS * (1 + has_chips), hands_left, 1)
    found = Counter()
    for _ in range(hands):
        played = dealt(terms, rng.choices(terms.deck, k=40), spare_chips=int(has_chips), hands_left=hands_left)
        while played.legal:
            played.play(next(iter(odds.values(position_in(played, wager)))))
        found[played.net_cents / CHIP_CENTS] += 1

    exact = odds.results(hands_left, has_chips=has_chips)
    assert sum(exact.values()) == pytest.approx(1)
    assert found.keys() <= exact.keys()
    for result, chance in exact.items():
        assert abs(found[result] - hands * chance) < 4 * sqrt(hands * chance * (1 - chance)) + 2, result
    mean = sum(result * chance for result, chance in exact.items())
    variance = sum((result - mean) ** 2 * chance for result, chance in exact.items())
    assert sum(found.elements()) / hands == pytest.approx(mean, abs=4 * sqrt(variance / hands))


def mix(seed):
    rng = Random(seed)
    return " ".join(rng.sample(list(FAVOURS), 8) + rng.sample(list(Twist), 2))


@pytest.mark.slow
@pytest.mark.parametrize("key", [*FAVOURS, *map(str, Twist)])
def test_each_favour_and_twist_pays_as_the_odds_say(key):
    check_against_the_table(key, 1000, hands_left=1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_mixes_pay_as_the_odds_say(seed):
    check_against_the_table(mix(seed), 1000, has_chips=seed % 4 > 0, hands_left=3 + seed % 2)


class TermsWithFewCards(Terms):
    """A deck so small that every opening can be dealt."""

    deck = tuple(cards_named("AS 4H 7S KH"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "bet", "hands_left"),
    [
        ("natural twins upset ties bust", 3, 5),
        ("free late charlie last-call net ties-lose", 7, 3),
        ("glimpse doubled photo", 2, 4),
        ("open sixteen low colour seven", 2, 2),
        *((mix(seed), 1 + seed, 3 + seed % 2) for seed in range(6)),
    ],
)
def test_the_chances_after_the_best_first_plays_average_back_to_the_meter(keys, bet, hands_left):
    terms = TermsWithFewCards(terms_of(keys).favours, terms_of(keys).twists)
    openings = list(product(terms.deck, repeat=5 if Perk.GLIMPSE in terms.perks else 4))
    likelihood = 1 / len(openings)
    odds = RoomOdds(terms, 40, hands_left)
    wager = Wager(10 * CHIP_CENTS, hands_left, bet)
    average_chance = 0
    average_value = 0
    for cards in openings:
        played = dealt(terms, cards, bet=bet, spare_chips=10 - bet, hands_left=hands_left)
        if played.legal:
            position = position_in(played, wager)
            play, value = next(iter(odds.values(position).items()))
            chance = odds.chance_after(position, play)
        else:
            value = played.net_cents / (bet * CHIP_CENTS)
            chance = odds.chance(wager.held_cents + played.net_cents, hands_left - 1)
        average_chance += likelihood * chance
        average_value += likelihood * value
    results = odds.results(hands_left, has_chips=bet <= 5)
    assert average_value == pytest.approx(sum(result * chance for result, chance in results.items()))
    assert average_chance == pytest.approx(odds.chance(wager.held_cents, hands_left, bet))
