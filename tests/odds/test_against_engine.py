"""The odds from the other side: every order of a small shoe, played through the real engine."""

from collections import defaultdict
from itertools import permutations
from statistics import fmean

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Seat
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.odds.values import action_values


def replay(rules, hand, up, order, actions):
    cards = [DECK[pips - 1] for pips in (hand[0], up, hand[1], *order)]
    played = Round(rules, Shoe(rules, cards), 10_000).deal([Seat(100)])
    if Action.DECLINE in played.legal:
        played.play(Action.DECLINE)
    for action in actions:
        played.play(action)
    return played


def walk(rules, hand, up, orders, actions):
    """The mean result of these actions, then of the best play on what can be seen, over equally likely orders."""
    total, alike = 0.0, defaultdict(list)
    for order in orders:
        played = replay(rules, hand, up, order, actions)
        if played.finished:
            total += played.net_cents / 100
        else:
            alike[tuple(played.face_up), played.legal].append(order)
    for (_, legal), group in alike.items():
        total += len(group) * max(walk(rules, hand, up, group, [*actions, action]) for action in legal)
    return total / len(orders)


def deals(rules, hand, up, shoe):
    """Every order of the shoe in which the hand gets played."""
    return [order for order in sorted(set(permutations(shoe))) if not replay(rules, hand, up, order, []).finished]


def counts(shoe):
    return [shoe.count(pips) for pips in range(1, 11)]


@pytest.mark.slow
@pytest.mark.parametrize("text", ["S17 PEEK", "H17 PEEK", "S17 ENHC", "H17 ENHC"])
@pytest.mark.parametrize(
    ("hand", "up", "shoe"),
    [
        ((10, 2), 1, (1, 6, 6, 10, 10, 10, 10)),
        ((1, 6), 10, (1, 4, 7, 10, 10, 10, 10)),
        ((5, 4), 6, (1, 1, 9, 9, 10, 10, 10)),
        ((1, 2), 3, (3, 1, 8, 10, 10, 10, 10)),
    ],
)
def test_stand_hit_and_double(text, hand, up, shoe):
    rules = Rules.parse(text)
    orders = deals(rules, hand, up, shoe)
    values = action_values(rules, hand, up, counts(shoe), [Action.STAND, Action.HIT, Action.DOUBLE])
    assert values == pytest.approx({action: walk(rules, hand, up, orders, [action]) for action in values}, abs=1e-12)


@pytest.mark.parametrize("text", ["H17 PEEK", "S17 ENHC"])
def test_split_aces(text):
    rules, shoe = Rules.parse(text), (1, 6, 9, 9, 10, 10, 10)
    results = [replay(rules, (1, 1), 10, order, [Action.SPLIT]).net_cents for order in deals(rules, (1, 1), 10, shoe)]
    values = action_values(rules, (1, 1), 10, counts(shoe), [Action.SPLIT])
    assert values[Action.SPLIT] == pytest.approx(fmean(results) / 100, abs=1e-12)
