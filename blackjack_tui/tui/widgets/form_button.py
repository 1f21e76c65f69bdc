"""The stock button, for forms and dialogs."""

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Button

from blackjack_tui.tui.widgets.pressable import Pressable


class FormButton(Pressable, Button):
    """A button for the left mouse button only, and no late click. The `main` one is the one to press next."""

    BINDINGS = [Binding("space", "press", show=False)]

    def __init__(self, label: str, key: str = "", *, id: str, main: bool = False, tooltip: str | None = None) -> None:
        text = Content(f"{key} {label}".strip())
        super().__init__(text if main else text.stylize("$accent", 0, len(key)), id=id, tooltip=tooltip)
        self.set_class(main, "-main")
        self.active_effect_duration = 0  # or it would drop a second, quick press


class KeyedButton(FormButton, can_focus=False):
    """A button that never takes the focus, because its screen or its row has a key for it."""
