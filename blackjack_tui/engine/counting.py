"""Counting systems and the true count."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from blackjack_tui.engine.cards import DECK, Card, Counts, Rank, ShoeContents, unseen_counts
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.errors import BlackjackError, check_text, did_you_mean, quoted
from blackjack_tui.engine.wording import with_and

_SHARE_LEFT_IN_MID_SHOE = 0.6
_SEVENS = 6  # their place among the tags


@dataclass(frozen=True, slots=True)
class System:
    """A counting system. `count` and `count_at` are the ways to a count: the values of the cards are not enough."""

    name: str  # as it is saved, so it never changes
    title: str
    tags: tuple[float, ...]  # the average tag of each value, whole or a half: Aces first, ten-value cards last
    spellings: str = ""  # its other names, each run together in lower case. One that two systems share is refused
    pivot: int = 0  # the count once every card has been seen
    red_sevens: bool = False  # a red seven has twice the sevens' average tag, and a black one has none
    ace_weight: int = 0  # what a spare Ace adds to the count for a bet. 0 if the system takes no side count
    counts_aces: bool = False  # the side count is being kept: see `with_aces`

    @property
    def balanced(self) -> bool:
        return self.of_deck == 0

    @property
    def card_tags(self) -> set[float]:
        """Every tag that a card can have."""
        return set(map(self.tag, DECK))

    @property
    def halves(self) -> bool:
        return any(tag % 1 for tag in self.card_tags)

    @property
    def level(self) -> int:
        """About how many of its true counts make one of Hi-Lo's."""
        return int(max(map(abs, self.tags)))

    @property
    def of_deck(self) -> float:
        """What one whole deck counts to."""
        return 4 * sum(self.tags[:9]) + 16 * self.tags[9]

    @property
    def count_name(self) -> str:
        """The count that its ramps and indices go by, in words."""
        return "true count" if self.balanced else "running count"

    def with_aces(self) -> "System":
        """The same system, with a side count of Aces for its bets."""
        if not self.ace_weight:
            takers = [system.name for system in SYSTEMS.values() if system.ace_weight]
            raise BlackjackError(
                f"{self.title} counts the Aces already, so it takes no Ace side count. That is for {with_and(takers)}."
            )
        return replace(self, counts_aces=True)

    def start(self, decks: int) -> float:
        """The count after a shuffle: 0 if balanced, 4 - 4 x decks for KO, and -2 x decks for Red 7."""
        return self.pivot - self.of_deck * decks

    def running_scale(self, decks: int) -> "RunningScale | None":
        """None for a balanced system, which bets by the true count."""
        return None if self.balanced else RunningScale(self, decks)

    def tag(self, card: Card) -> float:
        average = self.tags[card.pips - 1]
        if self.red_sevens and card.rank is Rank.SEVEN:
            return 2 * average if card.suit.red else 0
        return average

    def sum(self, cards: Iterable[Card]) -> float:
        return sum(map(self.tag, cards))

    def count(self, rules: ShoeContents, seen: Sequence[Card]) -> "Count":
        """The count once these cards have been seen since the shuffle."""
        return self._count(rules, unseen_counts(rules, seen), sum(card.red_seven for card in seen))

    def count_at(self, decision: Decision) -> "Count":
        """The count of all that had been seen at a decision."""
        return self._count(decision.rules, decision.unseen, decision.red_sevens_seen)

    def _count(self, rules: ShoeContents, unseen: Counts, red_sevens_seen: int) -> "Count":
        seen = [full - left for full, left in zip(unseen_counts(rules), unseen, strict=True)]
        if self.red_sevens:
            seen[_SEVENS] = 2 * red_sevens_seen  # each is worth two average sevens
        running = self.start(rules.decks) + sum(tag * cards for tag, cards in zip(self.tags, seen, strict=True))
        aces = AceCount(seen[0], spare_aces(unseen[0], sum(unseen)), self.ace_weight) if self.counts_aces else None
        return Count(running, sum(unseen), self.balanced, aces)


class RunningScale(NamedTuple):
    """The running counts by which an unbalanced system bets, in a shoe of so many decks."""

    system: System
    decks: int

    def at_true_count(self, true: int) -> int:
        """The running count in mid-shoe. The pivot stands for the same true count, however many decks are left."""
        return self.system.pivot + math.floor((true - self.system.of_deck) * self.decks * _SHARE_LEFT_IN_MID_SHOE)


SYSTEMS = {
    system.name: system
    for system in (
        System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), "highlow hilow highlo hl plusminus +/- +-"),
        System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), "knockout", pivot=4),
        System("red-7", "Red 7", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), "redseven redsevens red7s r7", red_sevens=True),
        System(
            "hi-opt-1",
            "Hi-Opt I",
            (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
            "ho1 hoi highopt1 highopti einstein hiopt highopt",
            ace_weight=1,
        ),
        System(
            "hi-opt-2",
            "Hi-Opt II",
            (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
            "ho2 hoii highopt2 highoptii hiopt highopt",
            ace_weight=2,
        ),
        System(
            "omega-2",
            "Omega II",
            (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
            "omega ao2 aoii o2 advancedomega2 advancedomegaii",
            ace_weight=2,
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


def spare_aces(aces_unseen: int, cards_unseen: int) -> int:
    """How many more Aces are unseen than is usual among so many cards, to the nearest. It may be negative."""
    return round(aces_unseen - cards_unseen / len(Rank))


class AceCount(NamedTuple):
    """A side count of Aces."""

    seen: int
    spare: int
    weight: int


class Count(NamedTuple):
    running: float
    cards_unseen: int
    balanced: bool
    aces: AceCount | None = None  # None unless a side count is kept

    @property
    def for_bets(self) -> "Count":
        """The count that a ramp goes by: this one, with the weight of each spare Ace added to its running count."""
        if not self.aces:
            return self
        return Count(self.running + self.aces.weight * self.aces.spare, self.cards_unseen, self.balanced)

    @property
    def reading(self) -> int:
        """The count to act on: the true count, or the running count of a system that has none."""
        return self.true if self.balanced else math.floor(self.running)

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
