"""Questions asked over another screen."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from blackjack_tui.engine.errors import LINE_TOO_LONG, LONGEST_LINE, BlackjackError
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.controls import Key, draw_buttons
from blackjack_tui.tui.screens.drawing import Drawing, Pressed
from blackjack_tui.tui.screens.page import Host, key_name


class OldDialog(ModalScreen[None]):
    CSS_PATH = "old.tcss"

    def __init__(self, question: str, answers: list[Key]) -> None:
        """Escape gives the last answer."""
        super().__init__()
        self.question, self.answers = question, answers

    @property
    def host(self) -> Host:
        return Host(self.app)

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog"):
            yield Static(self.question, markup=False, id="question")
            yield from self.compose_field()
            yield Drawing("answers", self._paint, lambda: self.host.look, "panel")

    def compose_field(self) -> ComposeResult:
        yield from ()

    def _paint(self, canvas: Canvas) -> None:
        draw_buttons(canvas, self.answers, 0, 1, canvas.look.bar)

    def on_key(self, event: events.Key) -> None:
        self.on_pressed(Pressed(key_name(event)))

    def on_pressed(self, message: Pressed) -> None:
        key = self.answers[-1].key if message.key == "escape" else message.key
        action = next((answer.action for answer in self.answers if answer.key == key), None)
        if self.is_active and action:
            with self.host.saving():
                action()
        elif key == "q":
            self.host.leave()

    def closing(self, then: Callable[[], object] | None = None) -> Callable[[], None]:
        def close() -> None:
            self.app.pop_screen()
            if then:
                then()

        return close


class Notice(OldDialog):
    def __init__(self, text: str) -> None:
        super().__init__(text, [Key("enter", "OK", self.closing(), main=True)])


class Confirm(OldDialog):
    def __init__(
        self,
        question: str,
        yes_label: str,
        no_label: str,
        *,
        yes: Callable[[], object] | None = None,
        no: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(question, [Key("y", yes_label, self.closing(yes)), Key("n", no_label, self.closing(no))])


class Prompt(OldDialog):
    """Asks for text until `accept` takes it without raising BlackjackError."""

    def __init__(self, question: str, text: str, accept: Callable[[str], object]) -> None:
        super().__init__(
            question, [Key("enter", "OK", self._offer, main=True), Key("escape", "Cancel", self.closing())]
        )
        self.field = Input(text)
        self.problem = Static(markup=False, id="problem")
        self.accept = accept

    def compose_field(self) -> ComposeResult:
        yield self.field
        yield self.problem

    def _offer(self) -> None:
        try:
            if len(self.field.value) > LONGEST_LINE:
                raise BlackjackError(LINE_TOO_LONG)
            self.accept(self.field.value)
        except BlackjackError as error:
            self.problem.update(str(error))
        else:
            self.app.pop_screen()
