"""What a widget needs in order to take the left mouse button only, and no late click."""

from textual import events
from textual.widget import Widget

from blackjack_tui.tui.pointer import Pointer
from blackjack_tui.tui.widgets.clickable import LEFT_BUTTON


class Pressable:
    """Mixed in before a widget's class. It has the class `-pressed` while the button is down."""

    aimed = False
    """Whether the latest press was one to act on."""

    def on_mouse_down(self, event: events.MouseDown) -> None:
        assert isinstance(self, Widget)
        self.aimed = Pointer.of(self.app).press(event, self) and event.button == LEFT_BUTTON
        self.set_class(self.aimed and self.looks_pressed(event), "-pressed")

    def looks_pressed(self, event: events.MouseDown) -> bool:
        """Whether a press at this place shows."""
        return True

    def on_mouse_up(self) -> None:
        assert isinstance(self, Widget)
        self.remove_class("-pressed")

    on_leave = on_mouse_up

    def on_click(self, event: events.Click) -> None:
        if not self.aimed:
            event.prevent_default()
