"""What a mode has to say to the player, as plain data that either front end can show."""

from enum import IntEnum, auto
from typing import NamedTuple


class Priority(IntEnum):
    """How pressing a note is, the most pressing first."""

    WARNING = auto()
    LESSON = auto()  # it needs both rows, so is said alone or not at all
    QUESTION = auto()
    RESULT = auto()
    ADVICE = auto()
    CORRECTION = auto()
    REMARK = auto()
    PROMPT = auto()
    PRAISE = auto()
    FILLER = auto()  # said only when there is nothing else


class Note(NamedTuple):
    """A line or two from the table or the coach."""

    lead: str  # a word or two of heading
    text: str
    more: str = ""  # for the second row, if it is free
    priority: Priority = Priority.REMARK

    def __str__(self) -> str:
        return " ".join(part for part in (self.lead, self.text, self.more) if part)


class Offer(NamedTuple):
    """Something to play, and the key that starts it."""

    key: str
    words: str
    more: str = ""  # for where there is a second row

    @property
    def key_name(self) -> str:
        return self.key.title() if len(self.key) > 1 else self.key


class Aim(NamedTuple):
    """Something to achieve before a game ends."""

    mark: str  # ★ once it is met, ☆ until then, ✗ if it is lost
    words: str
    figure: str = ""


class ModeProgress(NamedTuple):
    """How far a game with an end has got."""

    title: str
    place: str  # round 17 of 25
    share: float
    aims: tuple[Aim, ...] = ()


class CountQuestion(NamedTuple):
    """A request between rounds for the running count, or for the Aces seen, with its right answer."""

    answer: float
    words: str = "What is the running count?"
    asks_aces: bool = False
    aces_next: int | None = None  # the Aces seen, if they are to be asked for after this

    @classmethod
    def of_aces(cls, seen: int) -> "CountQuestion":
        return cls(seen, "How many Aces have come out?", asks_aces=True)

    @property
    def follow_up(self) -> "CountQuestion | None":
        """The question that comes straight after this one."""
        return None if self.aces_next is None else CountQuestion.of_aces(self.aces_next)
