"""The table's buttons. They never take the focus, and are repainted rather than restyled.

With the stock Button, a key takes about half as long again.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message

from blackjack_tui.tui.art.buttons import EDGES, ButtonState, draw_button
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import RedrawVar


class TableButton(ClickablePicture):
    spare = False  # it may be left out of a row that has no room for it
    label = RedrawVar("")
    live = RedrawVar(True)

    @dataclass
    class Pressed(Message):
        """A button that has no action of its own was clicked."""

        button: "TableButton"
        doubled: bool  # this is the second half of a double click

        @property
        def control(self) -> "TableButton":
            return self.button

    def __init__(
        self, label: str, key: str = "", *, id: str, main: bool = False, action: str = "", hint: str = ""
    ) -> None:
        """The `main` button is the one to press next. With an `action` of the screen's, it runs that."""
        super().__init__(id=id)
        self.set_reactive(TableButton.label, label)
        self.key = key
        self.main = main
        self.action = action
        self.hint = hint
        self._longest = len(label)

    def change(self, label: str, *, live: bool) -> None:
        """Set the label and whether the button can be pressed, with one repaint."""
        if (label, live) != (self.label, self.live):
            self.set_reactive(TableButton.label, label)
            self.set_reactive(TableButton.live, live)
            self.redraw()

    def keep_room_for(self, label: str) -> None:
        """Have the row leave room for a label that may come, so that no button moves when it does."""
        if len(label) != self._longest:
            self._longest = len(label)
            self.refresh(layout=True)

    def least_width(self, height: int) -> int:
        """The columns for the key and the label, with margins of half a cell."""
        return self._longest + EDGES + (len(self.key) + 1 if self.key else 0)

    @property
    def state(self) -> ButtonState:
        if not self.live:
            return ButtonState.DEAD
        if self.pressed:
            return ButtonState.PRESSED
        return ButtonState.HOVERED if self.hovered else ButtonState.READY

    def ground(self, look: Look) -> str:
        return look.floor

    def paint(self, canvas: Canvas) -> None:
        self.draw(canvas)
        if self.live:
            canvas.hotspot(0, 0, canvas.width, canvas.height, True)

    def draw(self, canvas: Canvas) -> None:
        draw_button(canvas, self.key, self.label, self.state, main=self.main)

    def identify(self, part: Hashable) -> Hashable:
        return self

    def explain(self, part: Hashable) -> Content | None:
        return Content(self.hint) if self.hint else None

    def clicked(self, part: Hashable, event: events.Click) -> None:
        if self.action:
            self.app.call_later(self.app.run_action, self.action, self.screen)
        else:
            self.post_message(self.Pressed(self, event.chain > 1))
