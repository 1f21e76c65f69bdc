"""A question that takes a table's name."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from blackjack_tui.engine.errors import LONGEST_LINE, BlackjackError
from blackjack_tui.sitting.named_table import LONGEST_NAME
from blackjack_tui.tui.widgets.form_button import FormButton


class AskName(ModalScreen[str | None]):
    """`checked` gives the name to keep, or raises BlackjackError with the reason."""

    CSS_PATH = ["../forms.tcss", "../dialogs/dialogs.tcss", "tables.tcss"]
    BINDINGS = [Binding("escape", "answer(False)")]

    def __init__(self, question: str, name: str, checked: Callable[[str], str]) -> None:
        super().__init__()
        self.question, self.checked = question, checked
        hint = f"Up to {LONGEST_NAME} characters"
        self.entry = Input(name, hint, max_length=LONGEST_LINE, compact=True)
        self.problem = Static(classes="problem", markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(self.question, markup=False)
            yield self.entry
            yield self.problem
            with Horizontal(classes="answers"):
                yield FormButton("Save", "Enter", id="yes", main=True)
                yield FormButton("Cancel", "Esc", id="no")

    def on_input_changed(self) -> None:
        self.problem.update()

    def on_input_submitted(self) -> None:
        self.action_answer(True)

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self.action_answer(message.button.id == "yes")

    def action_answer(self, yes: bool) -> None:
        if not self.is_active:
            return
        try:
            self.dismiss(self.checked(self.entry.value) if yes else None)
        except BlackjackError as refusal:
            self.problem.update(str(refusal))
            self.set_focus(self.entry)
