"""Plan's three pages: one at a time, or all together where there is room."""

from asyncio import Lock

from textual.app import ComposeResult
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import TabPane

from blackjack_tui.tui.widgets.pages import Pages


def _has_room_for_all(window: Size) -> bool:
    return window.width >= 170 and window.height >= 48


class PlanPages(Pages):
    """Building every page takes as long as starting the program, so one that is out of sight waits to be shown."""

    together = var(False, init=False, toggle_class="-together")

    def __init__(self) -> None:
        super().__init__()
        self._waiting: dict[TabPane, Widget] = {}
        self._building = Lock()

    def panes(self, pages: dict[str, Widget], window: Size) -> ComposeResult:
        for number, (title, page) in enumerate(pages.items(), 1):
            at_once = [page] if number == 1 or _has_room_for_all(window) else []
            pane = TabPane(f"{number} {title}", *at_once, id=title.lower())
            pane.border_title = f"{number} {title}"
            if not at_once:
                self._waiting[pane] = page
            yield pane

    async def build(self) -> None:
        async with self._building:
            for pane in self.showing:
                if pane in self._waiting:
                    await pane.mount(self._waiting[pane])
                    del self._waiting[pane]

    @property
    def built(self) -> bool:
        """Whether every page that is showing has its widgets."""
        return not any(self.shows(pane.id) for pane in self._waiting)

    def fit(self, window: Size) -> None:
        self.together = _has_room_for_all(window)

    def watch_together(self) -> None:
        for pane in self.query(TabPane):
            pane.display = self.shows(pane.id)

    def shows(self, page: str | None) -> bool:
        return self.together or page == self.active

    @property
    def showing(self) -> list[TabPane]:
        return [pane for pane in self.query(TabPane) if self.shows(pane.id)]

    def open(self, number: int) -> TabPane:
        if not self.together:
            self.turn_to(number)
        return self.query(TabPane)[number - 1]

    def on_tab_pane_focused(self, message: TabPane.Focused) -> None:
        if self.together:
            message.prevent_default()
