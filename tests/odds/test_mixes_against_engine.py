"""Seeded mixes of the house rules: every way that a small shoe can fall, played through the real engine."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card, cards_named
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Seat
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.odds.decisions import decision_odds

pytestmark = pytest.mark.slow
OPTIONAL = ["H17", "DAS", "HSA", "CHARLIE5", "PUSH22", "FD", "FS", "W21", "DAN", "RESCUE", "BONUS"]


class Table:
    """A deal, and the cards that are left. A `fall` is as many of them as have been dealt, in order."""

    def __init__(self, rules, hand, up, left):
        first, second, *hits = cards_named(hand)
        self.rules = rules
        self.deal = [first, Card.parse(up), second]
        self.hits = hits  # the cards that the first plays draw
        self.first_plays = [Action.HIT] * len(hits)
        self.left = Counter(cards_named(left))

    def replay(self, fall, actions):
        hole = int(self.rules.peek)
        if len(fall) < hole:
            return None
        shoe = Shoe(self.rules, [*self.deal, *fall[:hole], *self.hits, *fall[hole:]])
        try:
            played = Round(self.rules, shoe, 10_000).deal([Seat(100)])
            if Action.DECLINE in played.legal:
                played.play(Action.DECLINE)
            for action in [] if played.finished else self.first_plays + actions:
                played.play(action)
        except BlackjackError as error:
            if "no cards left" not in str(error):
                raise
            return None
        return played

    def rounds(self, falls, actions):
        """Each fall, made as long as these actions need, with its chance and its round."""
        for fall, chance in falls:
            if played := self.replay(fall, actions):
                yield fall, chance, played
                continue
            left = self.left - Counter(fall)
            assert left, "The shoe ran out."
            longer = [((*fall, card), chance * count / left.total()) for card, count in left.items()]
            yield from self.rounds(longer, actions)

    def values(self, played, seen=None):
        """The solver's values for the decision in front of the player."""
        left = self.left + Counter([*self.deal, *self.hits]) - Counter(seen or played.face_up)
        unseen = tuple(sum(count for card, count in left.items() if card.pips == pips) for pips in range(1, 11))
        suits = tuple(tuple(left[Card(rank, suit)] for suit in "SHDC") for rank in "678")
        return decision_odds(played.decision._replace(unseen_suits=suits), unseen).values

    def mean(self, falls, actions, follow):
        """The mean result of these actions, with `follow` giving that of each decision that they lead to."""
        total, alike = 0.0, defaultdict(list)
        for fall, chance, played in self.rounds(falls, actions):
            if played.finished:
                total += chance * played.net_cents / 100
            else:
                alike[tuple(played.face_up)].append((fall, chance))
        total += sum(sum(chance for _, chance in group) * follow(group, actions) for group in alike.values())
        return total / sum(chance for _, chance in falls)

    def best(self, falls, actions):
        """The mean result of the best play on what can be seen. The solver must have the value of every play."""
        played = self.replay(falls[0][0], actions)
        means = {action: self.mean(falls, [*actions, action], self.best) for action in played.legal}
        values = self.values(played)
        # An earlier hand of the box has bust, which moves all of this one's results alike.
        lost = means[Action.STAND] - values[Action.STAND] if played.active else 0
        assert {action: value + lost for action, value in values.items()} == pytest.approx(means, abs=1e-9)
        return max(means.values())

    def advised(self, falls, actions):
        """The mean result of playing a split hand as the solver would, if it had not seen the other's draws."""
        played = self.replay(falls[0][0], actions)
        values = self.values(played, [*self.deal, *played.decision.hand.cards[1:]])
        return self.mean(falls, [*actions, max(values, key=values.get)], self.advised)

    def falls(self, actions):
        """The falls in which these actions leave a decision."""
        return [(fall, chance) for fall, chance, played in self.rounds([((), 1.0)], actions) if not played.finished]


def mix(seed, *always):
    rng = Random(seed)
    tokens = [token for token in OPTIONAL if rng.random() < 0.6]
    tokens += [rng.choice(["LS", "ENHC ES", "ENHC OBO ES10"]), rng.choice(["DA2", "DA2", "D8", "D11"])]
    return Rules.parse(" ".join(dict.fromkeys([*tokens, *always])))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("hand", "up", "left"),
    [
        ("6S 7S", "KD", "8S 8H AS 9C 9C KD KD"),
        ("5S 4H", "AD", "2C 7H 7H 7H KD KD KD"),
        ("2S 3H 2D", "KD", "AS 4C 4C 8H 8H KD KD KD"),
        ("AS 2H 3D 2C", "6D", "3C 6H 6H KD KD KD"),
    ],
)
def test_every_decision_of_an_unsplit_hand(seed, hand, up, left):
    table = Table(mix(f"{seed} {hand}"), hand, up, left)
    assert table.best(table.falls([]), []) >= -1


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("hand", "up", "left"),
    [
        ("7S 7H", "KD", "7S 7H AS " + "KD " * 8),
        ("8S 8H", "6D", "6S 7S " + "KD " * 9),
        ("4S 4H", "AD", "6S 7S " + "KD 9C " * 5),
    ],
    ids=["sevens", "eights", "fours"],
)
def test_a_split_is_worth_what_its_hands_win(seed, hand, up, left):
    table = Table(mix(f"{seed} {hand}", "SP2"), hand, up, left)
    falls = table.falls([])
    value = table.values(table.replay(falls[0][0], []))[Action.SPLIT]
    assert value == pytest.approx(table.mean(falls, [Action.SPLIT], table.advised), abs=1e-9)


@pytest.mark.parametrize("seed", range(6))
def test_every_decision_of_a_hand_on_a_button(seed):
    table = Table(mix(seed, "SP2", "FS", "DAS"), "4S 4H", "KD", "AS 2C 6H 6H 8C 8C KD KD")
    table.hits = cards_named(f"KD KD {'5S' if seed % 2 else '3S'}")
    table.first_plays = [Action.SPLIT, Action.HIT]
    assert table.best(table.falls([]), []) >= -2


@pytest.mark.parametrize("seed", range(4))
def test_free_resplits_of_aces(seed):
    rules = replace(mix(seed, "FS", "RSA"), hit_split_aces=False)
    table = Table(rules, "AS AH", "9D", "AS AS AS 8C 8C 8C KD KD KD KD")

    def resplit(falls, actions):
        return table.mean(falls, [*actions, Action.SPLIT], resplit)

    falls = table.falls([])
    assert table.values(table.replay(falls[0][0], []))[Action.SPLIT] == pytest.approx(resplit(falls, []), abs=1e-9)
