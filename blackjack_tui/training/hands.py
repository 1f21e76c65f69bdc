"""Real cards for a chart cell, or for one of its notes."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK, Card, Suit, unseen_counts
from blackjack_tui.engine.decision import Decision, unseen_suits
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation, pips_of, row_of
from blackjack_tui.odds.cells import BonusInReach, CellNote, MoreCards, OnButton, Suiting

_ONE_OF_EACH = DECK[:10]
_USUALLY_ALIKE = 3  # a hand has more cards of one value only if nothing else makes its total


def decision_for(rules: Rules, situation: Situation, bet_cents: int, rng: Random, *, cards: int = 2) -> Decision:
    """A hand in this situation, from a full shoe. It has a third card if two cannot make it, as with hard 20."""
    possible = [pips for pips in _hands_of(cards).get(situation.row, ()) if _most_alike(pips) < len(Suit) * rules.decks]
    hands = [pips for pips in possible if _most_alike(pips) <= _USUALLY_ALIKE] or possible
    if not hands:
        return decision_for(rules, situation, bet_cents, rng, cards=3 if cards == 2 else 2)
    while True:
        pips = rng.sample(rng.choice(hands), cards)
        *held, up = _real_cards(rules, [*pips, pips_of(situation.up)], rng)
        if all(Hand(held[:drawn]).total < 21 for drawn in range(cards)):
            return _decision(rules, Hand(held), up, bet_cents)


def noted_decision(rules: Rules, situation: Situation, note: CellNote, bet_cents: int, rng: Random) -> Decision:
    """A hand that this note of the situation's cell is about."""
    match note:
        case MoreCards():
            return decision_for(rules, situation, bet_cents, rng, cards=note.cards)
        case BonusInReach():
            return _with_bonus_in_reach(rules, situation, note, bet_cents, rng)
        case OnButton():
            return _on_a_button(decision_for(rules, situation, bet_cents, rng))


def insurance_decision(rules: Rules, bet_cents: int, rng: Random) -> Decision:
    *held, ace = _real_cards(rules, [rng.randint(2, 10), rng.randint(2, 10), 1], rng)
    return _decision(rules, Hand(held), ace, bet_cents)._replace(legal=(Action.INSURANCE, Action.DECLINE))


def _with_bonus_in_reach(
    rules: Rules, situation: Situation, note: BonusInReach, bet_cents: int, rng: Random
) -> Decision:
    *held, up = _real_cards(rules, [*rng.sample(note.pips, 2), pips_of(situation.up)], rng)
    if note.suits is not Suiting.ANY:
        suit = Suit.SPADES if note.suits is Suiting.SPADES else held[0].suit
        suited = [Card(card.rank, suit) for card in held]
        if max(Counter([*suited, up]).values()) <= rules.decks:
            held = suited
    return _decision(rules, Hand(held), up, bet_cents)


def _on_a_button(decision: Decision) -> Decision:
    """The same cards as the second hand of a free split, if a split of either would leave a choice."""
    rules = decision.rules
    for hand in (decision.hand, Hand(reversed(decision.hand.cards))):
        legal = rules.plays(hand, decision.up.pips, hands_in_box=2)
        if len(legal) > 1 and rules.is_free(Action.SPLIT, Hand([hand.cards[0]] * 2)):
            button_cents = decision.bet_cents
            return decision._replace(hand=hand, legal=legal, bet_cents=0, hands_in_box=2, button_cents=button_cents)
    return decision


def _decision(rules: Rules, hand: Hand, up: Card, bet_cents: int) -> Decision:
    seen = [*hand, up]
    legal = rules.plays(hand, up.pips)
    return Decision(
        rules, hand, up, legal, unseen_counts(rules, seen), bet_cents, unseen_suits=unseen_suits(rules, seen)
    )


def _most_alike(pips: Sequence[int]) -> int:
    return max(Counter(pips).values())


@cache
def _hands_of(cards: int) -> dict[str, list[list[int]]]:
    """The pips of each hand of so many cards, by its row."""
    by_row: dict[str, list[list[int]]] = {}
    for held in combinations_with_replacement(_ONE_OF_EACH, cards):
        pips = [card.pips for card in held]
        if sum(pips) < 21:
            by_row.setdefault(row_of(Hand(held)), []).append(pips)
    return by_row


def _real_cards(rules: Rules, pips: Sequence[int], rng: Random) -> list[Card]:
    """Cards of these values. None comes twice until every one of its value has come."""
    cards: list[Card] = []
    for value in pips:
        alike = [card for card in rules.deck if card.pips == value]
        fewest = min(map(cards.count, alike))
        cards.append(rng.choice([card for card in alike if cards.count(card) == fewest]))
    return cards
