"""Textual's form widgets, one row high and for the left mouse button only."""

from collections.abc import Callable, Mapping
from typing import Any

from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.validation import ValidationResult, Validator
from textual.widgets import Input, Select, Switch

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.tui.widgets.form_button import FormButton
from blackjack_tui.tui.widgets.pressable import Pressable


class Menu(Pressable, Select[Any]):
    def __init__(self, choices: Mapping[Any, str], value: Any) -> None:
        super().__init__(_listed(choices), value=value, allow_blank=False, type_to_search=False, compact=True)
        self.choices = choices

    def show(self, choices: Mapping[Any, str], value: Any) -> None:
        with self.prevent(Select.Changed):
            if choices != self.choices:
                self.choices = choices
                self.set_options(_listed(choices))
            self.value = value

    def open(self) -> None:
        self.aimed = True
        self.action_show_overlay()

    def on_key(self) -> None:
        self.aimed = True

    def validate_expanded(self, expanded: bool) -> bool:
        return expanded and self.aimed


def _listed(choices: Mapping[Any, str]) -> list[tuple[Content, Any]]:
    return [(Content(label), value) for value, label in choices.items()]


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


class Entry(Input):
    BINDINGS = [
        Binding("enter", "submit", "Save", tooltip="Keep what you have typed"),
        Binding("escape", "cancel", "Cancel", tooltip="Go back to what it was"),
    ]

    class Cancelled(Message):
        pass

    def __init__(self, text: str, parse: Callable[[str], object]) -> None:
        super().__init__(text, validators=Accepted(parse), validate_on=["submitted"], max_length=200, compact=True)

    def action_cancel(self) -> None:
        self.post_message(self.Cancelled())
