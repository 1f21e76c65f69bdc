"""Textual's form widgets, one row high and for the left mouse button only."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from textual import events, on
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.validation import ValidationResult, Validator
from textual.widget import Widget
from textual.widgets import OptionList, Switch

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.tui.widgets.form_button import FormButton
from blackjack_tui.tui.widgets.pressable import Pressable
from blackjack_tui.tui.widgets.text_field import TextField

_ARROW = 3  # columns


class Stepper(Pressable, Widget):
    """A value between two arrows. It stands in for Select: a page of those takes three times too long to open."""

    text = reactive("")
    pointed: reactive[int | None] = reactive(None)
    """The step under the pointer: -1 and 1 are the arrows, and 0 is the value."""

    @dataclass
    class Clicked(Message):
        step: int

    def render(self) -> Content:
        value = f" {self.text}".ljust(self.size.width - 2 * _ARROW - 2)
        parts = {-1: (" ◂ ", "$faint"), 0: (f"{value}▼ ", "$foreground"), 1: (" ▸ ", "$faint")}
        return Content.assemble(
            *(
                (text, "$foreground on $hover underline" if step == self.pointed else style)
                for step, (text, style) in parts.items()
            )
        )

    def _step_at(self, x: int) -> int:
        return -1 if x < _ARROW else 1 if x >= self.size.width - _ARROW else 0

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.pointed = self._step_at(event.x) if event.widget is self else None

    @on(events.Leave)
    def forget_pointer(self) -> None:
        self.pointed = None

    def on_click(self, event: events.Click) -> None:
        if self.aimed and event.widget is self:
            self.post_message(self.Clicked(self._step_at(event.x)))


class Menu(Pressable, OptionList):
    """The list that drops from a stepper, for as long as it has the focus."""

    BINDINGS = [
        Binding("enter", "select", "Choose", tooltip="Take the one that is marked"),
        Binding("space", "select", show=False),
        Binding("escape", "close", "Cancel", tooltip="Leave it as it was"),
    ]

    @dataclass
    class Closed(Message):
        menu: "Menu"

    def action_close(self) -> None:
        self.post_message(self.Closed(self))

    def on_blur(self) -> None:
        self.action_close()


class Lever(Pressable, Switch, can_focus=False):
    """A switch that says where it stands, so that it needs no colour."""

    def __init__(self, labels: Mapping[bool, str], value: bool) -> None:
        super().__init__(value, animate=False)
        self.labels = labels

    def render(self) -> Content:
        knob = ("━━●", "$success") if self.value else ("●──", "$faint")
        return Content.assemble(knob, " ", self.labels[self.value])


class RowButton(FormButton, can_focus=False):
    """Its row has the focus for it."""


class Accepted(Validator):
    """Text is valid unless the game refuses it."""

    def __init__(self, parse: Callable[[str], object]) -> None:
        super().__init__()
        self.parse = parse

    def validate(self, value: str) -> ValidationResult:
        try:
            self.parse(value)
        except BlackjackError as error:
            return self.failure(str(error))
        return self.success()


class Entry(TextField):
    BINDINGS = [
        Binding("enter", "submit", "Save", tooltip="Keep what you have typed"),
        Binding("escape", "cancel", "Cancel", tooltip="Go back to what it was"),
    ]

    class Cancelled(Message):
        pass

    def __init__(self, text: str, parse: Callable[[str], object]) -> None:
        super().__init__(text, validators=Accepted(parse), validate_on=["submitted"], compact=True)

    def action_cancel(self) -> None:
        self.post_message(self.Cancelled())
