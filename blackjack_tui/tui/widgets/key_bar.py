"""The bar of keys at the foot of every page. The stock Footer remounts its keys whenever a binding changes."""

from collections.abc import Hashable
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.geometry import clamp
from textual.screen import Screen

from blackjack_tui.tui.art.canvas import BOLD, MARK, UNDERLINE, Canvas, Run
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import RedrawVar

IF_THERE_IS_ROOM = "if-there-is-room"  # the id of a binding that is left out of a bar too narrow for every key
_KEY_NAMES = {"escape": "Esc", "space": "Space", "enter": "Enter", "tab": "Tab"}


class ShownKey(NamedTuple):
    key: str
    name: str
    label: str
    tooltip: str
    optional: bool

    @property
    def width(self) -> int:
        return len(self.name) + 1 + len(self.label)


class KeyBar(ClickablePicture):
    """The screen's live bindings, then the app's if there is room. A click on one is its key."""

    keys: RedrawVar[tuple[ShownKey, ...]] = RedrawVar(())

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self.read_bindings, immediate=True)
        self.read_bindings(self.screen)

    def read_bindings(self, screen: Screen[object]) -> None:
        self.keys = tuple(
            ShownKey(
                key,
                _KEY_NAMES.get(key) or self.app.get_key_display(binding),
                binding.description,
                tooltip,
                optional=binding.id == IF_THERE_IS_ROOM,
            )
            for key, (_, binding, enabled, tooltip) in screen.active_bindings.items()
            if enabled and binding.show and binding.description
        )

    def ground(self, look: Look) -> str:
        return look.bar

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        keys = list(self.keys)
        x = 1
        if sum(key.width + 2 for key in keys) > canvas.width:
            keys = [key for key in keys if key.key != self.app.COMMAND_PALETTE_BINDING]
        if sum(key.width + 1 for key in keys) > canvas.width:
            keys = [key for key in keys if not key.optional]
        spare = canvas.width - 2 - sum(key.width for key in keys)
        gaps = max(1, len(keys) - 1)
        gap = clamp(spare // gaps, 1, 3)
        for key in keys:
            runs = [Run(key.name, look.accent, BOLD), Run(f" {key.label}", look.faint)]
            if key == self.pressed:
                runs = [Run(f"{key.name} {key.label}", look.bar, BOLD | MARK, look.accent)]
            elif key == self.hovered:
                runs = [Run(key.name, look.accent, BOLD), Run(" ", look.text), Run(key.label, look.text, UNDERLINE)]
            canvas.runs(x, 0, *runs)
            canvas.hotspot(x, 0, key.width, 1, key)
            x += key.width + gap

    def explain(self, part: Hashable) -> Content | None:
        return Content(part.tooltip) if isinstance(part, ShownKey) and part.tooltip else None

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, ShownKey)
        if active := self.screen.active_bindings.get(part.key):
            self.app.call_later(self.app.run_action, active.binding.action, active.node)
