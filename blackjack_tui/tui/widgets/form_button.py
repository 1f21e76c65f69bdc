"""The stock button, for forms and dialogs."""

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Button

from blackjack_tui.tui.pointer import Pointer
from blackjack_tui.tui.widgets.clickable import LEFT_BUTTON


class FormButton(Button):
    """It takes the left mouse button only, and no late click. The `main` one is the one to press next."""

    BINDINGS = [Binding("space", "press", show=False)]

    _aimed = False

    def __init__(self, label: str, key: str = "", *, id: str, main: bool = False, tooltip: str | None = None) -> None:
        text = Content(f"{key} {label}".strip())
        super().__init__(text if main else text.stylize("$accent", 0, len(key)), id=id, tooltip=tooltip)
        self.set_class(main, "-main")
        self.active_effect_duration = 0  # or it would drop a second, quick press

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._aimed = Pointer.of(self.app).press(event, self) and event.button == LEFT_BUTTON
        self.set_class(self._aimed, "-pressed")

    def on_mouse_up(self) -> None:
        self.remove_class("-pressed")

    def on_leave(self) -> None:
        self.remove_class("-pressed")

    def on_click(self, event: events.Click) -> None:
        if not self._aimed:
            event.prevent_default()
