"""The deal of the daily twenty. It depends on the date alone: every choice is an order of SHA-256 digests."""

from collections.abc import Iterable, Sequence
from datetime import date
from hashlib import sha256
from itertools import permutations
from typing import TypeVar

from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.situation import Situation, letter_of, row_of
from blackjack_tui.modes.daily.hands import TABLES, DailyTable, themes_for

T = TypeVar("T")

ROUNDS = 20
BET_CENTS = 10_00
BANKROLL_CENTS = 2_000_00  # more than twenty rounds can lose, even with four doubled hands and insurance in each


def table_on(day: date) -> DailyTable:
    return TABLES[day.toordinal() % len(TABLES)]


def situations_on(day: date) -> list[Situation]:
    """The situation in which each of a day's rounds opens."""
    chosen: list[Situation] = []
    for number, theme in enumerate(themes_for(table_on(day).rules)):
        chosen += _shuffled(theme.situations, f"{day} theme {number}")[: theme.rounds]
    return _shuffled(chosen, f"{day} order")


def shoe_for(day: date, number: int) -> Shoe:
    """The whole shoe of one round, counted from 1. Only its opening is arranged."""
    rules = table_on(day).rules
    situation = situations_on(day)[number - 1]
    cards = _shuffled(DECK * rules.decks, f"{day} opening {number}")
    first, second = next(two for two in permutations(cards, 2) if row_of(Hand(two)) == situation.row)
    cards.remove(first)
    cards.remove(second)
    up = cards.pop(next(place for place, card in enumerate(cards) if letter_of(card.pips) == situation.up))
    # Shuffled again, or the cards that were passed over would be drawn too often.
    burned, *cards = _shuffled(cards, f"{day} round {number}")
    while rules.peek and Hand((up, cards[0])).natural:  # a dealer's blackjack would end the round unplayed
        cards.append(cards.pop(0))
    return Shoe(rules, [first, up, second, *cards], burned=[burned])


def result_line(day: date, marks: Sequence[bool], *, practice: bool) -> str:
    """A line to share. It tells which rounds were right, and nothing of their cards, plays or winnings."""
    ticks = "".join("✓" if right else "✗" for right in marks)
    fives = " ".join(ticks[start : start + 5] for start in range(0, len(ticks), 5))
    return f"Daily {day}: {sum(marks)}/{ROUNDS} {fives}{' (practice)' if practice else ''} · blackjack-tui"


def _shuffled(items: Iterable[T], purpose: str) -> list[T]:
    """Shuffle by digests, and not by `random`, whose shuffle may change from one Python to the next."""
    placed = sorted(enumerate(items), key=lambda pair: sha256(f"daily {purpose} {pair[0]}".encode()).digest())
    return [item for _, item in placed]
