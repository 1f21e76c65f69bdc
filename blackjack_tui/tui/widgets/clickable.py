"""A picture with parts that answer to the mouse."""

from collections.abc import Hashable

from textual import events
from textual.content import Content

from blackjack_tui.tui.pointer import Pointer
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar

LEFT_BUTTON = 1
RIGHT_BUTTON = 3


class ClickablePicture(Picture):
    """`paint` marks each part with `Canvas.hotspot`, and draws the `hovered` and the `pressed` one differently.

    Textual sends `Click` for any mouse button, and for a drag that stays inside one widget. Here a part is clicked
    only if the button goes down and up on it, and only if the player aimed at it: see `Pointer`.
    """

    hovered: RedrawVar[Hashable] = RedrawVar(None)
    pressed: RedrawVar[Hashable] = RedrawVar(None)
    _aimed_at: Hashable = None

    def clicked(self, part: Hashable, event: events.Click) -> None:
        raise NotImplementedError

    def right_clicked(self, part: Hashable) -> None:
        """Answer the right mouse button. It does nothing unless a subclass has a use for it."""

    def explain(self, part: Hashable) -> Content | None:
        """The part's tooltip."""
        return None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        Pointer.of(self.app).move(event)
        self.hovered = self.canvas.hotspot_at(event.x, event.y)
        self.tooltip = self.explain(self.hovered)

    def on_leave(self) -> None:
        self.hovered = None
        self.pressed = None

    def on_hide(self) -> None:
        self.hovered = None
        self.pressed = None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        part = self.canvas.hotspot_at(event.x, event.y)
        aimed = Pointer.of(self.app).press(event, self.identify(part))
        self._aimed_at = part if aimed else None
        self.tooltip = None
        if event.button == LEFT_BUTTON:
            self.pressed = self._aimed_at

    def identify(self, part: Hashable) -> Hashable:
        """What makes a second click one on the same control."""
        return self, part

    def on_mouse_up(self) -> None:
        self.pressed = None

    def on_click(self, event: events.Click) -> None:
        part = self._aimed_at
        self._aimed_at = None
        if part is None or part != self.canvas.hotspot_at(event.x, event.y):
            return
        event.stop()
        if event.button == LEFT_BUTTON:
            self.clicked(part, event)
        elif event.button == RIGHT_BUTTON:
            self.right_clicked(part)
