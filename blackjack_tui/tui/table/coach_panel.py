"""The panel beside a wide table."""

from textual.reactive import var

from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.panel import draw_panel
from blackjack_tui.tui.art.panel_view import PanelView
from blackjack_tui.tui.widgets.picture import Picture


class CoachPanel(Picture):
    view = var(PanelView(), init=False)

    def watch_view(self) -> None:
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.view)
