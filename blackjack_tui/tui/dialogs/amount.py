"""A question that takes an amount of money."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from blackjack_tui.engine.errors import LONGEST_LINE, BlackjackError
from blackjack_tui.engine.money import dollars, parse_buy_in
from blackjack_tui.tui.widgets.form_button import FormButton


class AmountInput(Input):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        """No amount has these letters, so they keep their jobs."""
        return key not in ("y", "n", "q") and super().check_consume_key(key, character)


class AskAmount(ModalScreen[int | None]):
    """Gives cents. Enter answers only once something has been typed, since it may be meant for the screen beneath."""

    CSS_PATH = ["../forms.tcss", "dialogs.tcss"]
    BINDINGS = [
        Binding("y", "answer(True)", priority=True),
        Binding("n,escape", "answer(False)", priority=True),
        Binding("q", "app.quit", priority=True),
    ]

    def __init__(self, question: str, cents: int, yes: str, no: str) -> None:
        super().__init__()
        self.question, self.offered, self.yes, self.no = question, dollars(cents), yes, no
        self.entry = AmountInput(self.offered, max_length=LONGEST_LINE, compact=True)
        self.problem = Static(classes="problem", markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(self.question, markup=False)
            yield Horizontal(Static("Amount"), self.entry, classes="amount")
            yield self.problem
            yield Horizontal(FormButton(self.yes, "Y", id="yes"), FormButton(self.no, "N", id="no"), classes="answers")

    def on_input_changed(self) -> None:
        self.problem.update()

    def on_input_submitted(self, message: Input.Submitted) -> None:
        if message.value != self.offered:
            self.action_answer(True)

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self.action_answer(message.button.id == "yes")

    def action_answer(self, yes: bool) -> None:
        if not self.is_active:
            return
        try:
            self.dismiss(parse_buy_in(self.entry.value) if yes else None)
        except BlackjackError as refusal:
            self.problem.update(str(refusal))
