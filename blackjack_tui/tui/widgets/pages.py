"""Numbered pages, whose names sit in the top bar."""

from textual import events
from textual.binding import Binding
from textual.widgets import Tab, TabbedContent, TabPane, Tabs

from blackjack_tui.tui.pointer import Pointer
from blackjack_tui.tui.widgets.clickable import LEFT_BUTTON


def page_keys(pages: int) -> list[Binding]:
    """A digit's binding for each page, for a screen whose `action_page` calls `Pages.turn_to`."""
    return [Binding(str(number), f"page({number})", show=False) for number in range(1, pages + 1)]


class Pages(TabbedContent):
    """The tabs never take the focus from a page, and answer to the left mouse button only."""

    _aimed = False

    def on_mount(self) -> None:
        tabs = self.query_one(Tabs)
        tabs.can_focus = False
        tabs.disable_messages(Tab.Clicked)  # it does not say which button was clicked

    def turn_to(self, number: int) -> None:
        """Show a page. Pages are numbered from 1, and wrap round."""
        panes = self.query(TabPane)
        wanted = panes[(number - 1) % len(panes)].id or ""
        if wanted != self.active:
            self.screen.set_focus(None)  # TabbedContent would turn back to whichever page holds the focus
            self.active = wanted

    @property
    def number(self) -> int:
        return [pane.id for pane in self.query(TabPane)].index(self.active) + 1

    def on_tab_pane_focused(self, message: TabPane.Focused) -> None:
        if not message.tab_pane.has_focus_within:  # old news, overtaken by a key that turned the page
            message.prevent_default()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        tab, _ = self.screen.get_widget_at(*event.screen_offset)
        if isinstance(tab, Tab):
            self._aimed = Pointer.of(self.app).press(event, tab) and event.button == LEFT_BUTTON
            tab.set_class(self._aimed, "-pressed")

    def on_mouse_up(self) -> None:
        self.query("Tab.-pressed").remove_class("-pressed")

    on_leave = on_mouse_up

    def on_click(self, event: events.Click) -> None:
        if isinstance(tab := event.widget, Tab) and self._aimed:
            self.turn_to(list(self.query(Tab)).index(tab) + 1)
