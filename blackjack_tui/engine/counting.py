"""Counting systems and the true count."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from blackjack_tui.engine.cards import Card, Counts, ShoeContents, unseen_counts
from blackjack_tui.engine.errors import BlackjackError, check_text, did_you_mean, quoted

_SHARE_LEFT_IN_MID_SHOE = 0.6


@dataclass(frozen=True, slots=True)
class System:
    """A counting system. Its balance, its first count and the counts of its first ramp all follow from its tags."""

    name: str  # as it is saved, so it never changes
    title: str
    tags: tuple[float, ...]  # whole numbers or halves: Aces first, ten-value cards last
    spellings: str = ""  # its other names, each run together in lower case. One that two systems share is refused

    @property
    def balanced(self) -> bool:
        return self.of_deck == 0

    @property
    def halves(self) -> bool:
        return any(tag % 1 for tag in self.tags)

    @property
    def of_deck(self) -> float:
        """What one whole deck counts to."""
        return 4 * sum(self.tags[:9]) + 16 * self.tags[9]

    def start(self, decks: int) -> float:
        """The count after a shuffle: 0 if balanced, and 4 - 4 x decks for KO."""
        return self.of_deck * (1 - decks)

    def running_scale(self, decks: int) -> "RunningScale | None":
        """None for a balanced system, which bets by the true count."""
        return None if self.balanced else RunningScale(self, decks)

    def sum(self, cards: Iterable[Card]) -> float:
        return sum(self.tags[card.pips - 1] for card in cards)

    def count(self, rules: ShoeContents, unseen: Counts) -> "Count":
        seen = (full - left for full, left in zip(unseen_counts(rules), unseen, strict=True))
        running = self.start(rules.decks) + sum(tag * cards for tag, cards in zip(self.tags, seen, strict=True))
        return Count(running, sum(unseen), self.balanced)


class RunningScale(NamedTuple):
    """The running counts by which an unbalanced system bets, in a shoe of so many decks."""

    system: System
    decks: int

    def at_true_count(self, true: int) -> int:
        """The running count in mid-shoe. At the pivot the two counts agree, however many decks are left."""
        pivot = self.system.of_deck
        return round(pivot) + math.floor((true - pivot) * self.decks * _SHARE_LEFT_IN_MID_SHOE)


SYSTEMS = {
    system.name: system
    for system in (
        System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), "highlow hilow highlo hl plusminus +/- +-"),
        System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), "knockout"),
        System(
            "hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1), "ho1 hoi highopt1 highopti einstein hiopt highopt"
        ),
        System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2), "ho2 hoii highopt2 highoptii hiopt highopt"),
        System(
            "omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2), "omega ao2 aoii o2 advancedomega2 advancedomegaii"
        ),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", "Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1), "wonghalves wongshalves"),
    )
}


def _letters(name: str) -> str:
    name = re.sub(r"\b(?:the|count|counting|system)\b", "", name.lower())
    return re.sub(r"[\W_]", "", name) or name.strip()


def find_system(text: str) -> System:
    check_text(text, "system")
    if text in SYSTEMS:
        return SYSTEMS[text]
    names = {
        system: (_letters(system.name), _letters(system.title), *system.spellings.split())
        for system in SYSTEMS.values()
    }
    letters = _letters(text)
    found = [system for system in names if letters in names[system]]
    if len(found) > 1:
        raise BlackjackError(f"{quoted(text)} could be {' or '.join(system.name for system in found)}. Name one.")
    if not found:
        raise BlackjackError(
            f"Unknown counting system {quoted(text)}.{did_you_mean(text, SYSTEMS)} "
            f"The known ones are {', '.join(SYSTEMS)}."
        )
    return found[0]


def judged_decks(cards: int) -> float:
    """Decks to the nearest half, and never less than a half."""
    return max(0.5, math.floor(cards / 26 + 0.5) / 2)


def true_count(running: float, decks: float) -> int:
    return math.floor(running / decks)


def signed(count: float) -> str:
    return f"{count:+g}" if count else "0"


class Count(NamedTuple):
    running: float
    cards_unseen: int
    balanced: bool

    @property
    def exact(self) -> float | None:
        """The running count over the exact decks unseen."""
        return self.running * 52 / self.cards_unseen if self.balanced and self.cards_unseen else None

    @property
    def decks(self) -> float:
        return judged_decks(self.cards_unseen)

    @property
    def true(self) -> int:
        return true_count(self.running, self.decks)

    @property
    def fair_readings(self) -> list[float]:
        """The count to act on, then every other true count that an honest look at the decks left could give.

        Those are all the counts between the two that misjudging by half a deck would give. In the last half deck they
        reach as far as judging it to the quarter, or to the card.
        """
        if not self.balanced:
            return [self.running]
        cards = max(1, self.cards_unseen)
        to_the_quarter = max(0.25, round(cards / 13) / 4)
        judgements = (self.decks + 0.5, max(0.5, self.decks - 0.5), to_the_quarter, cards / 52)
        readings = [true_count(self.running, decks) for decks in judgements]
        others = [reading for reading in range(min(readings), max(readings) + 1) if reading != self.true]
        return [self.true, *others]

    def __str__(self) -> str:
        return f"running {signed(self.running)}" + (f", true {signed(self.true)}" if self.balanced else "")
