"""Plan's three pages: one at a time, or all together where there is room."""

from textual.geometry import Size
from textual.reactive import var
from textual.widgets import TabPane

from blackjack_tui.tui.widgets.pages import Pages

_ROOM_FOR_ALL = Size(170, 48)


class PlanPages(Pages):
    together = var(False, init=False, toggle_class="-together")

    def fit(self, window: Size) -> None:
        self.together = window.width >= _ROOM_FOR_ALL.width and window.height >= _ROOM_FOR_ALL.height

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
