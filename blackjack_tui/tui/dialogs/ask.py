"""Questions that take a typed answer: a name, or an amount of money."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import BUY_IN_CENTS, Limits, dollars
from blackjack_tui.profile.named_table import LONGEST_NAME
from blackjack_tui.reading.amounts import parse_buy_in
from blackjack_tui.tui.widgets.form_button import FormButton
from blackjack_tui.tui.widgets.text_field import TextField

Answer = TypeVar("Answer")


class Ask(ModalScreen[Answer | None]):
    """A question with a line to type in.

    `read` turns the text into the answer, or raises BlackjackError with the reason.
    """

    CSS_PATH = ["../forms.tcss", "dialogs.tcss"]
    BINDINGS = [Binding("escape", "answer(False)")]

    def __init__(self, question: str, label: str, entry: Input, read: Callable[[str], Answer]) -> None:
        super().__init__()
        self.question = question
        self.label = label
        self.entry = entry
        self.read = read
        self.problem = Static(classes="problem", markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(self.question, markup=False)
            yield Horizontal(Static(self.label), self.entry, classes="entry")
            yield self.problem
            with Horizontal(classes="answers"):
                yield from self.compose_answers()

    def compose_answers(self) -> ComposeResult:
        yield FormButton("Save", "Enter", id="yes", main=True)
        yield FormButton("Cancel", "Esc", id="no")

    def on_input_changed(self) -> None:
        self.problem.update()

    def on_input_submitted(self, message: Input.Submitted) -> None:
        self.action_answer(True)

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self.action_answer(message.button.id == "yes")

    def action_answer(self, yes: bool) -> None:
        if not self.is_active:
            return
        try:
            self.dismiss(self.read(self.entry.value) if yes else None)
        except BlackjackError as refusal:
            self.problem.update(str(refusal))
            self.set_focus(self.entry)


class AskName(Ask[str]):
    def __init__(self, question: str, name: str, checked: Callable[[str], str]) -> None:
        entry = TextField(name, f"Up to {LONGEST_NAME} characters", compact=True)
        super().__init__(question, "Name", entry, checked)


class AmountInput(TextField):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        """No amount has these letters, so they keep their jobs."""
        return key not in ("y", "n", "q") and super().check_consume_key(key, character)


class AskAmount(Ask[int]):
    """Asks for an amount that covers a bet within the limits, and gives it in cents."""

    BINDINGS = [
        Binding("y", "answer(True)", priority=True),
        Binding("n,escape", "answer(False)", priority=True),
        Binding("q", "app.quit", priority=True),
    ]

    def __init__(self, question: str, limits: Limits, yes: str, no: str) -> None:
        self.offered = dollars(max(BUY_IN_CENTS, limits.minimum_cents))
        self.yes = yes
        self.no = no
        entry = AmountInput(self.offered, compact=True)
        super().__init__(question, "Amount", entry, partial(parse_buy_in, limits=limits))

    def compose_answers(self) -> ComposeResult:
        yield FormButton(self.yes, "Y", id="yes")
        yield FormButton(self.no, "N", id="no")

    def on_input_submitted(self, message: Input.Submitted) -> None:
        """Until something has been typed, an Enter may be meant for the screen beneath."""
        if message.value == self.offered:
            message.prevent_default()
