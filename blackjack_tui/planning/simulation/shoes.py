"""Thousands of shoes side by side, each with its count.

A shoe is shuffled as it is dealt: each card is picked at random from those still in it, so the cards behind the cut
card cost nothing. The burn card is never seen, so it may as well be the one that is left at the end.
"""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.cards import DECK, unseen_counts
from blackjack_tui.engine.counting import System, judged_decks
from blackjack_tui.engine.rules import Rules
from blackjack_tui.planning.simulation.arrays import ACE, VALUES, Flags, Floats, Ints

Which = Ints | slice  # some of the shoes, by their places
EVERY = slice(None)
_BURNED = 1
_ONES = np.ones(VALUES, np.float32)  # a product with these is the quickest way to add up short rows
_RANKS = 13
_SEVEN = 6
RED_SEVEN = VALUES  # a card's face is its value, but for this one, where the count tells it from a black seven
VALUE_OF_FACE = np.array([*range(VALUES), _SEVEN])
_CARD_OF_FACE = (
    *(next(card for card in DECK if card.pips == value + 1 and not card.red_seven) for value in range(VALUES)),
    next(card for card in DECK if card.red_seven),
)


class FaceDown(NamedTuple):
    """A card from each of some shoes, which is not counted until it is shown."""

    cards: Ints
    tags: Ints


class Shoes:
    def __init__(self, rules: Rules, system: System, shoes: int, rng: np.random.Generator) -> None:
        full = unseen_counts(rules)
        self.rng = rng
        self.size = sum(full)
        self.cut = _BURNED if rules.continuous else self.size * rules.penetration // 100
        # Counts are kept in halves, so decks are too. An unbalanced count is never divided by its decks.
        self.tags = np.array([round(2 * system.tag(card)) for card in _CARD_OF_FACE])
        self.by_colour = system.red_sevens
        self.ace_weight = 2 * system.ace_weight if system.counts_aces else 0
        self.start = round(2 * system.start(rules.decks))
        self.divisors = np.array([2 * judged_decks(cards) if system.balanced else 2 for cards in range(self.size + 1)])
        # Each shoe's row has the cards still in it, and then those that are dealt, the latest first.
        faces = np.repeat(np.arange(VALUES, dtype=np.uint8), full)
        if self.by_colour:
            faces[np.flatnonzero(faces == _SEVEN)[::2]] = RED_SEVEN
        self.cards = np.tile(faces, shoes)

        self.numbers = np.arange(shoes)  # of those that are still being dealt. The arrays below have a place for each.
        self.remaining = np.full(shoes, self.size)
        self.left = np.tile(np.array(full, np.float32), (shoes, 1))  # how many of each value
        self.running = np.full(shoes, self.start)
        self.face_down = np.zeros(shoes, np.intp)
        self._begin_round()

    def __len__(self) -> int:
        return len(self.numbers)

    def counts(self, which: Which) -> Ints:
        """As the player reckons them now."""
        unseen = self.remaining[which] + self.face_down[which]
        counts: Ints = np.floor(self.running[which] / self.divisors.take(unseen)).astype(np.intp)
        return counts

    def betting_counts(self) -> Ints:
        """Of every shoe, between rounds."""
        if not self.ace_weight:
            return self.counts(EVERY)
        spare_aces = np.rint(self.left[:, ACE] - self.remaining / _RANKS)
        running = self.running + self.ace_weight * spare_aces
        counts: Ints = np.floor(running / self.divisors.take(self.remaining)).astype(np.intp)
        return counts

    def draw(self, which: Which) -> Ints:
        """A card from each, face up."""
        cards, faces = self._take(which)
        self.running[which] += self.tags.take(faces)
        return cards

    def draw_face_down(self, which: Which) -> FaceDown:
        cards, faces = self._take(which)
        self.face_down[which] += 1
        return FaceDown(cards, self.tags.take(faces))

    def _take(self, which: Which) -> tuple[Ints, Ints]:
        """The value and the face of a card from each."""
        remaining = self.remaining[which]
        if len(remaining) and remaining.min() == _BURNED:
            self._shuffle_discards(self.places[which][remaining == _BURNED])
            remaining = self.remaining[which]
        rows = self._rows[which]
        picked = rows + (self.rng.random(len(rows)) * remaining).astype(np.intp)
        remaining -= 1
        last = rows + remaining
        drawn = self.cards.take(picked)
        self.cards[picked] = self.cards.take(last)
        self.cards[last] = drawn
        faces: Ints = drawn.astype(np.intp)
        cards = VALUE_OF_FACE.take(faces) if self.by_colour else faces
        self.remaining[which] = remaining
        np.subtract.at(self.left.ravel(), self._tallies[which] + cards, np.float32(1))
        return cards, faces

    def show(self, which: Which, hidden: FaceDown) -> None:
        """At these shoes, turn up a card that was drawn from every shoe."""
        self.running[which] += hidden.tags[which]
        self.face_down[which] -= 1

    def luck(self, which: Which, cards: Ints, prospects: Floats, rows: Ints, barred: Ints | int = 0) -> Floats:
        """How much better these drawn cards are than the mean of those that could have come instead.

        `rows` of the `prospects` hold the worth of each card. So many cards are `barred`, and have no worth there.
        """
        left = self.left[which] if isinstance(which, slice) else self.left.take(which, axis=0)
        others = (self.remaining[which] - barred).astype(np.float32)
        instead = (prospects.take(rows, axis=0) * left) @ _ONES
        luck: Floats = (prospects.take(rows * VALUES + cards) * others - instead) / (others + 1)
        return luck

    def surprise(self, which: Ints, cards: Ints, wanted: Ints | int) -> Floats:
        """1 where the drawn card is the one wanted, and 0 where it is not, less the chance that it would be."""
        came = cards == wanted
        surprise: Floats = came - (self.left[which, wanted] + came) / (self.remaining[which] + 1)
        return surprise

    def end_round(self) -> None:
        """Put away the shoes whose cut card has come out. Every card must have been turned up."""
        self._keep(~self.ran_dry & (self.size - self.remaining + _BURNED <= self.cut))

    def leave(self, count: int) -> Ints:
        """Between rounds, put away the shoes that are at this count or below, and give their numbers."""
        bad = self.betting_counts() <= count
        numbers: Ints = self.numbers[bad]
        self._keep(~bad)
        return numbers

    def _keep(self, going: Flags) -> None:
        if not going.all():
            self.numbers, self.remaining, self.left, self.running, self.face_down = (
                each.compress(going, axis=0)
                for each in (self.numbers, self.remaining, self.left, self.running, self.face_down)
            )
        self._begin_round()

    def _begin_round(self) -> None:
        self.places = np.arange(len(self))
        self.ran_dry = np.zeros(len(self), np.bool_)
        self._rows = self.numbers * self.size
        self._tallies = self.places * VALUES
        self._opening_remaining = self.remaining.copy()
        self._opening_running = self.running.copy()

    def _shuffle_discards(self, dry: Ints) -> None:
        """The discards go back with the burn card, and the count starts again from the cards on the table."""
        rows = self.cards.reshape(-1, self.size)
        numbers = self.numbers[dry]
        rows[numbers, _BURNED:] = rows[numbers, : _BURNED - 1 : -1]
        self.remaining[dry] = _BURNED + self.size - self._opening_remaining[dry]
        inside = np.arange(self.size) < self.remaining[dry, None]
        tallies = (np.arange(len(dry))[:, None] * VALUES + VALUE_OF_FACE[rows[numbers]])[inside]
        self.left[dry] = np.bincount(tallies, minlength=len(dry) * VALUES).reshape(-1, VALUES)
        self.running[dry] += self.start - self._opening_running[dry]
        self.ran_dry[dry] = True
