"""The counting course: its steps, their pass marks, and their questions."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.rules import Rules
from blackjack_tui.strategy.counting import System, judged_decks, signed, true_count


class Result(NamedTuple):
    right: int
    asked: int
    seconds: float

    @property
    def possible(self) -> bool:
        return self.asked > 0 and 0 <= self.right <= self.asked and self.seconds >= 0

    def beats(self, other: "Result | None") -> bool:
        """More accurate, or as accurate and quicker."""
        return not other or (self.right / self.asked, -self.seconds) > (other.right / other.asked, -other.seconds)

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
    teaching: str
    percent: int
    seconds: int | None = None
    needs_balance: bool = False
    by_decks: bool = False  # a pass holds only for the number of decks that it was earned with

    @property
    def pass_mark(self) -> str:
        return f"the right count within {self.seconds} s" if self.seconds else f"{self.percent}% right"

    def passed(self, result: Result | None) -> bool:
        if not result or 100 * result.right < self.percent * result.asked:
            return False
        return self.seconds is None or result.seconds <= self.seconds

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
        "Look at the discard tray, not the shoe. Judge how many decks are in it, to the nearest half, "
        "and take that from the decks in the game.",
        80,
        needs_balance=True,
        by_decks=True,
    ),
    Step(
        StepName.TRUE,
        "True count",
        "Divide the running count by the decks left, judged to the nearest half, and round down: "
        "+7 with 2 decks left is +3, and -7 is -4.",
        90,
        needs_balance=True,
        by_decks=True,
    ),
    Step(
        StepName.INDICES,
        "Index plays",
        "A few plays change with the count. Each has an index: at or above that true count you make one play, "
        "and below it the other. Yours are worked out for your rules and system.",
        90,
        needs_balance=True,
        by_decks=True,
    ),
    Step(
        StepName.SHOE,
        "A full shoe",
        "Play a whole shoe with practice chips and the count hidden. Count every card that you see, the dealer's "
        "too. Every few rounds you are asked for the running count.",
        80,
        by_decks=True,
    ),
)


def tag_table(system: System) -> list[str]:
    """`+1  2 3 4 5 6`, and so on down."""
    ranks = [(str(pips), system.tags[pips - 1]) for pips in range(2, 10)]
    ranks += [("10 J Q K", system.tags[9]), ("A", system.tags[0])]
    return [
        f"{signed(tag):>4}  {' '.join(rank for rank, own in ranks if own == tag)}"
        for tag in sorted(set(system.tags), reverse=True)
    ]


@dataclass(frozen=True, slots=True)
class Question:
    """One whose answer is a number."""

    prompt: str
    answer: float
    working: str
    choices: tuple[float, ...] = ()  # empty: any number
    cards: tuple[Card, ...] = ()
    tray: tuple[int, int] | None = None  # cards in it, and decks in the game


def tag_questions(system: System, rng: Random) -> list[Question]:
    """Every value of card once, then ten pairs."""
    singles = [(rng.choice([card for card in DECK if card.pips == pips]),) for pips in rng.sample(range(1, 11), 10)]
    pairs = [tuple(rng.sample(DECK, 2)) for _ in range(10)]
    tags = sorted(set(system.tags))
    sums = sorted({one + other for one in tags for other in tags})
    return [
        Question(
            "What is this card's tag?" if len(cards) == 1 else "What do these two add up to?",
            system.sum(cards),
            " and ".join(f"{card.rank.word} counts {signed(system.sum([card]))}" for card in cards) + ".",
            tuple(tags if len(cards) == 1 else sums),
            cards,
        )
        for cards in singles + pairs
    ]


def deck_to_count(system: System, rng: Random) -> tuple[list[Card], Question]:
    """A deck less some cards whose tags do not cancel, and the question that follows it."""
    held: list[Card] = []
    while not system.sum(held):
        deck = rng.sample(DECK, len(DECK))
        held = deck[: rng.randint(5, 8)]
    shown = deck[len(held) :]
    working = f"Held out: {' '.join(card.rank for card in held)}, worth {signed(system.sum(held))}."
    return shown, Question("What is the running count?", system.sum(shown), working)


def _tray(rules: Rules, rng: Random) -> tuple[int, int]:
    """Never so near a quarter deck that the nearest half is a matter of opinion."""
    decks = max(2, rules.decks)
    return 26 * rng.randrange(1, 2 * decks) + rng.randint(-4, 4), decks


def tray_questions(rules: Rules, rng: Random) -> list[Question]:
    questions = []
    for used, decks in (_tray(rules, rng) for _ in range(10)):
        left = judged_decks(52 * decks - used)
        prompt = f"The game has {decks} decks. How many are left to play?"
        working = f"The tray holds about {decks - left:g} of {decks}."
        halves = tuple(half / 2 for half in range(1, 2 * decks))
        questions.append(Question(prompt, left, working, halves, tray=(used, decks)))
    return questions


def true_count_questions(rules: Rules, rng: Random) -> list[Question]:
    questions = []
    for used, decks in (_tray(rules, rng) for _ in range(10)):
        left, running = judged_decks(52 * decks - used), rng.choice([*range(-10, 0), *range(1, 17)])
        prompt = f"Running count {signed(running)}, decks left {left:g}. What is the true count?"
        working = f"{signed(running)} / {left:g} is {running / left:+.1f}, rounded down."
        questions.append(Question(prompt, true_count(running, left), working, tray=(used, decks)))
    return questions
