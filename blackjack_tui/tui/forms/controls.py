"""Textual's menu, switch and input, one row high and for the left mouse button only."""

from collections.abc import Mapping
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList, Switch

from blackjack_tui.tui.widgets.pressable import Pressable
from blackjack_tui.tui.widgets.text_field import TextField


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


class Entry(TextField):
    """The line in which a field's value is typed."""

    BINDINGS = [
        Binding("enter", "submit", "Save", tooltip="Keep what you have typed"),
        Binding("escape", "cancel", "Cancel", tooltip="Go back to what it was"),
    ]

    class Cancelled(Message):
        pass

    def action_cancel(self) -> None:
        self.post_message(self.Cancelled())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.stop()  # the stepper beneath is not being pressed
