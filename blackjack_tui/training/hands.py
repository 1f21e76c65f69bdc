"""Real cards for a chart cell."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from random import Random

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK, Card, unseen_counts
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation, pips_of, row_of

_ONE_OF_EACH = DECK[:10]


def decision_for(rules: Rules, situation: Situation, bet_cents: int, rng: Random, *, cards: int = 2) -> Decision:
    """A hand in this situation, from a full shoe. It has a third card if two cannot make it, as with hard 20."""
    every_hand = map(Hand, combinations_with_replacement(_ONE_OF_EACH, cards))
    hands = [hand for hand in every_hand if row_of(hand) == situation.row]
    if not hands:
        return decision_for(rules, situation, bet_cents, rng, cards=2 if cards == 3 else 3)
    pips = rng.sample([card.pips for card in rng.choice(hands)], cards)
    *held, up_card = _real_cards([*pips, pips_of(situation.up)], rng)
    unseen = unseen_counts(rules, [*held, up_card])
    return Decision(rules, Hand(held), up_card, rules.plays(Hand(held), up_card.pips), unseen, bet_cents)


def insurance_decision(rules: Rules, bet_cents: int, rng: Random) -> Decision:
    *held, ace = _real_cards([rng.randint(2, 10), rng.randint(2, 10), 1], rng)
    unseen = unseen_counts(rules, [*held, ace])
    return Decision(rules, Hand(held), ace, (Action.INSURANCE, Action.DECLINE), unseen, bet_cents)


def _real_cards(pips: Sequence[int], rng: Random) -> list[Card]:
    cards: list[Card] = []
    for value in pips:
        cards.append(rng.choice([card for card in DECK if card.pips == value and card not in cards]))
    return cards
