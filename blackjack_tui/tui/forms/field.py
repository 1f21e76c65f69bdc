"""What a form knows about one of its fields. Nothing here draws."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

Subject = TypeVar("Subject")  # what a form edits, such as the options
Change = TypeVar("Change")  # what an edit gives the form's screen to apply
Value = TypeVar("Value")


@dataclass(frozen=True)
class Choices(Generic[Subject, Change]):
    """The values that a field offers with their labels, the one that it has, and what choosing one changes."""

    offered: Callable[[Subject], Mapping[Any, str]]
    current: Callable[[Subject], Any]
    chosen: Callable[[Subject, Any], Change]

    def text(self, subject: Subject) -> str:
        return self.offered(subject)[self.current(subject)]

    def stepped(self, subject: Subject, step: int) -> Change:
        return self.chosen(subject, cycled(self.offered(subject), self.current(subject), step))


@dataclass(frozen=True)
class Field(Generic[Subject, Change]):
    """One line of a form. Whatever makes a change may refuse, by raising BlackjackError with the reason."""

    name: str  # the id of its row
    label: str
    about: str | Callable[[Subject], str]
    _: KW_ONLY
    text: Callable[[Subject], str]
    typed: Callable[[Subject, str], Change] | None = None
    stepped: Callable[[Subject, int], Change] | None = None
    choices: Choices[Subject, Change] | None = None
    summary: Callable[[Subject], str] | None = None  # what shows until it is opened, if that is not its text
    action: str = ""  # the screen's action that it runs, if it is a button

    def explain(self, subject: Subject) -> str:
        return self.about if isinstance(self.about, str) else self.about(subject)


def choice_field(
    name: str, label: str, about: str | Callable[[Subject], str], choices: Choices[Subject, Change]
) -> Field[Subject, Change]:
    """A field that shows the label of its value, and steps round its choices."""
    return Field(name, label, about, text=choices.text, stepped=choices.stepped, choices=choices)


def cycled(values: Iterable[Value], current: Value | None, step: int) -> Value:
    """The value after or before `current`, wrapping round. If it is not among them, the first or the last."""
    ring = list(values)
    for place, value in enumerate(ring):
        if value == current:
            return ring[(place + step) % len(ring)]
    return ring[0] if step > 0 else ring[-1]


def next_number(numbers: Sequence[float], current: float, step: int) -> float:
    """The nearest of the numbers above or below `current`, or `current` itself if there is none."""
    if step > 0:
        return min((number for number in numbers if number > current), default=current)
    return max((number for number in numbers if number < current), default=current)
