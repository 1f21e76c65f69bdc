"""The panel beside a wide table."""

from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.panel import draw_panel
from blackjack_tui.tui.art.panel_view import PanelView
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar


class CoachPanel(Picture):
    view = RedrawVar(PanelView())

    def paint(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.view)
