"""A notice, and a question with two answers."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from blackjack_tui.tui.widgets.form_button import FormButton

_STYLESHEETS = ["../forms.tcss", "dialogs.tcss"]


class Notice(ModalScreen[None]):
    CSS_PATH = [*_STYLESHEETS]
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [Binding("enter,space,escape,question_mark", "close"), Binding("q", "app.quit")]

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield VerticalScroll(Static(self.text, markup=False))
            yield Horizontal(FormButton("OK", "Enter", id="ok", main=True), classes="answers")

    @on(Button.Pressed)
    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()


class Confirm(ModalScreen[bool]):
    """No answer has the focus at first, so that an Enter meant for the screen beneath does nothing."""

    CSS_PATH = [*_STYLESHEETS]
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("y", "answer(True)"),
        Binding("n,escape", "answer(False)"),
        Binding("left", "focus_answer('yes')"),
        Binding("right", "focus_answer('no')"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, question: str, yes: str, no: str) -> None:
        super().__init__()
        self.question = question
        self.yes = yes
        self.no = no

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(self.question, markup=False)
            yield Horizontal(FormButton(self.yes, "Y", id="yes"), FormButton(self.no, "N", id="no"), classes="answers")

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self.action_answer(message.button.id == "yes")

    def action_focus_answer(self, answer: str) -> None:
        self.set_focus(self.get_widget_by_id(answer))

    def action_answer(self, yes: bool) -> None:
        if self.is_active:
            self.dismiss(yes)
