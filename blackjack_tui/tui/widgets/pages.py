"""Numbered pages, whose names sit in the top bar."""

from textual.binding import Binding
from textual.widgets import TabbedContent, TabPane


def page_keys(pages: int) -> list[Binding]:
    """For a screen whose `action_page` calls `Pages.turn_to`."""
    return [Binding(str(number), f"page({number})", show=False) for number in range(1, pages + 1)]


class Pages(TabbedContent):
    def turn_to(self, number: int) -> None:
        """Pages are numbered from 1, and wrap round."""
        panes = self.query(TabPane)
        self.screen.set_focus(None)  # TabbedContent would turn back to whichever page holds the focus
        self.active = panes[(number - 1) % len(panes)].id or ""

    @property
    def number(self) -> int:
        return [pane.id for pane in self.query(TabPane)].index(self.active) + 1
