"""The control for how many index plays to learn."""

from dataclasses import dataclass

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Button, Label

from blackjack_tui.tui.widgets.form_button import FormButton


class HowMany(Horizontal, can_focus=True):
    BINDINGS = [
        Binding("left", "step(-1)", "Lower", tooltip="Learn one play fewer"),
        Binding("right", "step(1)", "Higher", tooltip="Learn one play more"),
        Binding("down,pagedown,end", "app.focus_next", show=False),
    ]

    @dataclass
    class Stepped(Message):
        step: int

    def __init__(self) -> None:
        super().__init__()
        self.figure = Label(id="learned")

    def compose(self) -> ComposeResult:
        yield Label("How many to learn", classes="caption")
        fewer = FormButton("◂", id="fewer", tooltip="Learn one play fewer")
        more = FormButton("▸", id="more", tooltip="Learn one play more")
        fewer.can_focus = more.can_focus = False
        yield from (fewer, self.figure, more)

    def show(self, learned: int, plays: int) -> None:
        self.figure.update(f"{learned} of {plays}", layout=False)

    def on_button_pressed(self, message: Button.Pressed) -> None:
        message.stop()
        self.action_step(1 if message.button.id == "more" else -1)

    def action_step(self, step: int) -> None:
        self.post_message(self.Stepped(step))
