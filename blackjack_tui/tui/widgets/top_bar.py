"""The bar at the top of every page."""

from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run, drawable, length, shortened
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar


class TopBar(Picture):
    """A heading and a few words about the page; on the right a badge, a figure and an aside."""

    about = RedrawVar("")
    badge = RedrawVar("")
    figure = RedrawVar("")
    aside = RedrawVar("")

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def ground(self, look: Look) -> str:
        return look.bar

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        right = [Run(self.figure, look.accent, BOLD), Run(self.aside, look.faint)]
        if self.badge:
            right = [Run(f" {self.badge} ", look.bar, BOLD | MARK, look.info), Run("  ", look.bar), *right]
        x = canvas.runs(1, 0, Run("* " if look.ascii else "♠ ", look.accent), Run(self.heading, look.accent, BOLD)) + 2
        room = canvas.width - x - length(right) - 3
        canvas.write(x, 0, shortened(drawable(self.about, room), room), look.faint)
        canvas.right(canvas.width - 1, 0, *right)
