"""Shows one of several rows of buttons."""

from textual.reactive import var
from textual.widget import Widget


class RowSwitcher(Widget):
    """Shows a row by scrolling to it. A ContentSwitcher would have Textual lay the screen out at every deal."""

    current: var[Widget | None] = var(None, init=False)

    def __init__(self, first: Widget, *others: Widget) -> None:
        """The others are mounted after the first frame. Textual's `Lazy` raises if the app is left before that."""
        super().__init__(first)
        self._others = others

    def on_mount(self) -> None:
        self.call_after_refresh(self._mount_others)

    def _mount_others(self) -> None:
        if self.is_attached:
            self.mount_all(self._others)

    def watch_current(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        if self.current in self.children:
            self.scroll_y = self.children.index(self.current) * self.outer_size.height

    def watch_virtual_size(self) -> None:
        self.on_resize()
