"""The counting course: its steps, their pass marks, and their questions."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.cards import DECK, Card, Rank, Suit
from blackjack_tui.engine.counting import System, signed, true_count
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wording import counted


class Result(NamedTuple):
    right: int
    asked: int
    seconds: float

    @property
    def possible(self) -> bool:
        return self.asked > 0 and 0 <= self.right <= self.asked and self.seconds >= 0

    def beats(self, other: "Result | None") -> bool:
        """Whether this result is more accurate than the other, or as accurate and quicker."""
        if not other:
            return True
        return (self.right / self.asked, -self.seconds) > (other.right / other.asked, -other.seconds)

    def __str__(self) -> str:
        return f"{self.right} of {self.asked} in {self.seconds:.1f} s"


class StepName(StrEnum):
    TAGS = "tags"
    DECK = "deck"
    TRAY = "tray"
    TRUE = "true"
    INDICES = "indices"
    SHOE = "shoe"


@dataclass(frozen=True, slots=True)
class Step:
    name: StepName
    title: str
    teaching: str  # {count} stands for the name of the count that the system goes by
    percent: int
    seconds: int | None = None
    needs_balance: bool = False
    by_decks: bool = False  # a pass holds only for the number of decks that it was earned with
    needs_ordinary_table: bool = False  # it goes by the player's own rules, so house rules have no such step

    @property
    def pass_mark(self) -> str:
        return f"the right count within {self.seconds} s" if self.seconds else f"{self.percent}% right"

    def passed(self, result: Result | None) -> bool:
        if not result or 100 * result.right < self.percent * result.asked:
            return False
        return self.seconds is None or result.seconds <= self.seconds

    def taught_for(self, system: System) -> str:
        return self.teaching.format(count=system.count_name)

    def applies(self, system: System) -> bool:
        return system.balanced or not self.needs_balance


STEPS = (
    Step(
        StepName.TAGS,
        "Card tags",
        "Each card has a tag. Small cards leaving the shoe help you, so they count up; tens count down. "
        "Learn single cards, then read pairs at a glance: opposite tags cancel.",
        95,
    ),
    Step(
        StepName.DECK,
        "Count down a deck",
        "Add each card's tag to a running count, from 0, against the clock. A few cards are held out, "
        "so the answer cannot be guessed. Say only the new total to yourself.",
        100,
        seconds=45,
    ),
    Step(
        StepName.TRAY,
        "Judge the decks left",
        "Look at the discard tray, not the shoe. Judge how many decks are in it, to the nearest half (a quarter, "
        "with one or two decks), and take that from the decks in the game.",
        80,
        needs_balance=True,
        by_decks=True,
    ),
    Step(
        StepName.TRUE,
        "True count",
        "Judge the decks left from the tray, divide the running count by them, and round down: "
        "+7 with 2 decks left is +3, and -7 is -4. A fair judgement of the tray is good enough.",
        90,
        needs_balance=True,
        by_decks=True,
    ),
    Step(
        StepName.INDICES,
        "Index plays",
        "A few plays change with the count. Each has an index: at or above that {count} you make one play, "
        "and below it the other. Yours are worked out for your rules and system.",
        90,
        by_decks=True,
        needs_ordinary_table=True,
    ),
    Step(
        StepName.SHOE,
        "A full shoe",
        "Play a whole shoe with practice chips and the count hidden. Count every card that you see, the dealer's "
        "too. Every few rounds you are asked for the running count.",
        80,
        by_decks=True,
        needs_ordinary_table=True,
    ),
)


def tag_table(system: System) -> list[str]:
    """A line for each of a system's tags, the highest first, as in `+1  2 3 4 5 6`."""
    ranks = [(str(pips), system.tags[pips - 1]) for pips in range(2, 10)]
    if system.red_sevens:
        ranks = [rank for rank in ranks if rank[0] != Rank.SEVEN]
        ranks.insert(5, ("red 7", system.tag(Card(Rank.SEVEN, Suit.HEARTS))))
        ranks.insert(6, ("black 7", system.tag(Card(Rank.SEVEN, Suit.SPADES))))
    ranks += [("10 J Q K", system.tags[9]), ("A", system.tags[0])]
    return [
        f"{signed(tag):>4}  {' '.join(rank for rank, own in ranks if own == tag)}"
        for tag in sorted(system.card_tags, reverse=True)
    ]


@dataclass(frozen=True, slots=True)
class NumberQuestion:
    """A question whose answer is a number."""

    prompt: str
    answer: float
    working: str
    choices: tuple[float, ...] = ()  # empty: any number
    cards: tuple[Card, ...] = ()
    tray: tuple[int, int] | None = None  # cards in it, and decks in the game
    fair: range = range(0)  # other answers that are near enough

    def accepts(self, number: float) -> bool:
        return number == self.answer or number in self.fair


def _as_counted(card: Card, system: System) -> str:
    if system.red_sevens and card.rank is Rank.SEVEN:
        return "Red 7" if card.suit.red else "Black 7"
    return card.rank.word


def aces_among(cards: Iterable[Card]) -> int:
    return sum(card.rank is Rank.ACE for card in cards)


def aces_question(seen: Iterable[Card]) -> NumberQuestion:
    """For a side count: the Aces among all the cards that have been shown."""
    return NumberQuestion("How many Aces have come out?", aces_among(seen), "Count every Ace since the first card.")


def tag_questions(system: System, rng: Random) -> list[NumberQuestion]:
    """Questions on the tags: every value of card once (a seven of each colour, if that matters), then ten pairs."""
    singles = [(rng.choice([card for card in DECK if card.pips == pips]),) for pips in rng.sample(range(1, 11), 10)]
    if system.red_sevens:
        (seven,) = next(single for single in singles if single[0].rank is Rank.SEVEN)
        other = rng.choice([Card(Rank.SEVEN, suit) for suit in Suit if suit.red is not seven.suit.red])
        singles.insert(rng.randint(0, len(singles)), (other,))
    pairs = [tuple(rng.sample(DECK, 2)) for _ in range(10)]
    tags = sorted(system.card_tags)
    sums = sorted({one + other for one in tags for other in tags})
    return [
        NumberQuestion(
            "What is this card's tag?" if len(cards) == 1 else "What do these two add up to?",
            system.sum(cards),
            " and ".join(f"{_as_counted(card, system)} counts {signed(system.tag(card))}" for card in cards) + ".",
            tuple(tags if len(cards) == 1 else sums),
            cards,
        )
        for cards in singles + pairs
    ]


def hold_out(system: System, decks: int, rng: Random) -> tuple[list[Card], list[Card]]:
    """Shuffled cards to show, and a few that are held out, whose tags do not cancel."""
    held: list[Card] = []
    while not system.sum(held):
        cards = rng.sample(DECK * decks, len(DECK) * decks)
        held = cards[: rng.randint(5, 8)]
    return cards[len(held) :], held


def deck_to_count(system: System, rng: Random) -> tuple[list[Card], NumberQuestion]:
    """Most of a deck, and the question that follows it."""
    shown, held = hold_out(system, 1, rng)
    working = f"Held out: {' '.join(card.rank for card in held)}, worth {signed(system.sum(held))}."
    return shown, NumberQuestion("What is the running count?", system.sum(shown), working)


def _marks(decks: int) -> tuple[float, ...]:
    """What a tray can be judged to hold: half decks, or quarters in a game of one or two."""
    parts = 2 if decks > 2 else 4
    return tuple(part / parts for part in range(1, parts * decks))


def _trays(decks: int, rng: Random) -> list[tuple[int, float]]:
    """Ten trays, each as its cards and the decks left. The nearest mark is never a matter of opinion."""
    marks = _marks(decks)
    decks_left: list[float] = []
    while len(decks_left) < 10:
        decks_left.append(rng.choice([mark for mark in marks if mark not in decks_left[-1:]]))
    stray = round(8 * marks[0])
    return [(round(len(DECK) * (decks - left)) + rng.randint(-stray, stray), left) for left in decks_left]


def tray_questions(rules: Rules, rng: Random) -> list[NumberQuestion]:
    decks = rules.decks
    prompt = f"The game has {counted(decks, 'deck')}. How {'much is' if decks == 1 else 'many are'} left?"
    return [
        NumberQuestion(
            prompt, left, f"Decks in the tray: about {decks - left:g} of {decks}.", _marks(decks), tray=(used, decks)
        )
        for used, left in _trays(decks, rng)
    ]


def true_count_questions(rules: Rules, rng: Random) -> list[NumberQuestion]:
    """Questions on the true count. Any answer is fair that misjudging the tray by one mark would give."""
    decks = rules.decks
    mark = _marks(rules.decks)[0]
    questions = []
    lowest, highest = (-10, 16) if decks > 2 else (-5, 8)
    for used, left in _trays(decks, rng):
        running = rng.choice([count for count in range(lowest, highest + 1) if count])
        least, most = sorted(true_count(running, judged) for judged in (max(mark, left - mark), left + mark))
        prompt = f"The running count is {signed(running)}. What is the true count?"
        division = f"{signed(running)} / {left:g} is {running / left:+.1f}"
        working = f"Decks left: about {left:g} of {decks}. {division}, rounded down."
        answer = true_count(running, left)
        fair = range(least, most + 1)
        questions.append(NumberQuestion(prompt, answer, working, tray=(used, decks), fair=fair))
    return questions
