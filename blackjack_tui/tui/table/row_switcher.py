"""Shows one of several rows of buttons."""

from textual.reactive import var
from textual.widget import Widget


class RowSwitcher(Widget):
    """It scrolls to the row. A ContentSwitcher would have Textual lay the screen out again at every deal."""

    current: var[Widget | None] = var(None, init=False)

    def watch_current(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        if self.current in self.children:
            self.scroll_y = self.children.index(self.current) * self.outer_size.height

    def watch_virtual_size(self) -> None:
        self.on_resize()
