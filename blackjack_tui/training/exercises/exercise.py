"""What every exercise offers, and the kinds of prompt that it can put."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.decision import Decision
from blackjack_tui.progress import Progress
from blackjack_tui.training.course import NumberQuestion, Result
from blackjack_tui.training.drills import Drill, QuestionT
from blackjack_tui.training.flash import FlashChoice, FlashedHands, Grouping
from blackjack_tui.training.trainer import Trainer


class Verdict(NamedTuple):
    """The judgement of an answer. A wrong one waits for the player, and a right one moves on by itself."""

    right: bool
    text: str
    more: str = ""


@dataclass(frozen=True)
class PlayPrompt:
    """A hand to play."""

    decision: Decision
    judge: Callable[[Action], Verdict]
    true_count: int | None = None
    running_count: float | None = None  # of a system that has no true count


@dataclass(frozen=True)
class NumberPrompt:
    """A question whose answer is a number."""

    question: NumberQuestion
    judge: Callable[[float], Verdict]
    signs: bool = True
    halves: bool = False


@dataclass(frozen=True)
class CardPrompt:
    """A card to count. Nothing is asked but to turn the next."""

    card: Card | None  # None before the first
    share_turned: float
    turn: Callable[[], None]
    counts_aces: bool = False


@dataclass(frozen=True)
class FlashSetUp:
    """How the cards are to be flashed, and through how many decks."""

    choice: FlashChoice
    running_count: float  # to start from
    choose: Callable[[FlashChoice], None]
    start: Callable[[], None]
    counts_aces: bool = False


@dataclass(frozen=True)
class FlashPrompt:
    """Cards to count, which are turned when their time is up."""

    hands: FlashedHands  # none while the player gets ready
    grouping: Grouping
    number: int  # of this flash
    flashes: int
    seconds: float
    turn: Callable[[], None]


Prompt = PlayPrompt | NumberPrompt | CardPrompt | FlashSetUp | FlashPrompt


class Preparation(NamedTuple):
    """Work that blocks on the odds."""

    run: Callable[[Progress], None]
    words: str = ""  # if it is long enough to be watched


class DrillStatus(NamedTuple):
    """How an exercise is going, for the top of the screen."""

    figure: str
    aside: str = ""


@dataclass
class DrillScore:
    right: int = 0
    asked: int = 0
    log: list[bool] = field(default_factory=list)  # each mark is added to it

    def mark(self, right: bool) -> None:
        self.log.append(right)
        self.asked += 1
        if right:
            self.right += 1

    def status(self, remaining: int) -> DrillStatus:
        to_go = f"{remaining} to go"
        if not self.asked:
            return DrillStatus(to_go)
        return DrillStatus(str(self), f" · {to_go}" if remaining else "")

    def result(self, seconds: float) -> Result:
        return Result(self.right, self.asked, seconds)

    def __str__(self) -> str:
        return f"{self.right} of {self.asked} right"


class Exercise(ABC):
    """One run of a drill. A front end runs its preparations, and puts its prompts until it is over."""

    def __init__(self, trainer: Trainer, title: str) -> None:
        self.trainer = trainer
        self.title = title
        self.score = DrillScore(log=trainer.profile.drill_answers)

    @property
    @abstractmethod
    def status(self) -> DrillStatus: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    def preparation(self) -> Preparation | None:
        """The next piece of work that the coming prompts need. It may run on another thread, one piece at a time."""
        return None

    @abstractmethod
    def ask(self) -> Prompt | None:
        """The prompt to put now, or None if it is not yet prepared."""

    @abstractmethod
    def finish(self) -> list[str]:
        """Record the result, and say how it went. The first line is a heading."""


class QueuedExercise(Exercise, Generic[QuestionT]):
    """An exercise that works through a `Drill`, which its first preparation makes."""

    drill: Drill[QuestionT] | None = None

    @property
    def status(self) -> DrillStatus:
        return self.score.status(len(self.drill.queue)) if self.drill else DrillStatus("")

    @property
    def over(self) -> bool:
        return self.drill is not None and not self.drill.queue
