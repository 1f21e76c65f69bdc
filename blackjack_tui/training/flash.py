"""The flash drill: what is shown, when the count is asked for, and how the pace answers to success."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.counting import System, signed
from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.training.course import NumberQuestion, aces_question, hold_out

DECK_CHOICES = (1, 2, 4, 6, 8)
HANDS_AT_A_TABLE = 5  # the dealer's among them
# A pace is in cards a minute.
SLOWEST = 30
FIRST_PACE = 60
FASTEST = 240
PACE_STEP = 10

FlashedHands = tuple[tuple[Card, ...], ...]  # shown at once; at a table, the dealer's comes first


class Grouping(Labelled):
    SINGLES = "singles", "Singly"
    PAIRS = "pairs", "In pairs"
    TABLE = "table", "A table's worth"


class FlashChoice(NamedTuple):
    grouping: Grouping = Grouping.SINGLES
    decks: int = 1


class FlashSection(NamedTuple):
    """The flashes up to a checkpoint, and what is asked there."""

    flashes: list[FlashedHands]
    question: NumberQuestion
    aces: NumberQuestion | None = None  # asked next, if a side count is kept


def next_pace(pace: int, right: bool) -> int:
    return min(FASTEST, pace + PACE_STEP) if right else max(SLOWEST, pace - PACE_STEP)


def cards_of(hands: FlashedHands) -> list[Card]:
    return [card for hand in hands for card in hand]


def flash_sections(choice: FlashChoice, system: System, rng: Random) -> list[FlashSection]:
    """The drill in sections of about a deck, or half a deck with one or two. Each ends at a checkpoint."""
    shown, _ = hold_out(system, choice.decks, rng)
    flashes = list(_flashes(shown, choice.grouping, rng))
    checkpoints = choice.decks if choice.decks > 2 else 2 * choice.decks
    running = system.start(choice.decks)
    seen: list[Card] = []
    sections = []
    for place in range(checkpoints):
        part = flashes[place * len(flashes) // checkpoints : (place + 1) * len(flashes) // checkpoints]
        cards = [card for hands in part for card in cards_of(hands)]
        added = system.sum(cards)
        working = f"It stood at {signed(running)}, and those {len(cards)} cards came to {signed(added)}."
        running += added
        seen += cards
        aces = aces_question(seen) if system.counts_aces else None
        sections.append(FlashSection(part, NumberQuestion("What is the running count?", running, working), aces))
    return sections


def seconds_a_deck(pace: int) -> int:
    return round(60 * len(DECK) / pace)


def _flashes(cards: Sequence[Card], grouping: Grouping, rng: Random) -> Iterator[FlashedHands]:
    left = iter(cards)
    while hands := tuple(hand for size in _hand_sizes(grouping, rng) if (hand := tuple(islice(left, size)))):
        yield hands


def _hand_sizes(grouping: Grouping, rng: Random) -> list[int]:
    if grouping is Grouping.TABLE:
        return rng.choices((2, 3), k=HANDS_AT_A_TABLE)
    return [2 if grouping is Grouping.PAIRS else 1]
