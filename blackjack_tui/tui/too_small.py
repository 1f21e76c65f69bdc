"""What covers everything while the window is too small for the table."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.screen import ModalScreen

from blackjack_tui.tui.art.canvas import BOLD, Canvas
from blackjack_tui.tui.widgets.picture import Picture

SMALLEST = Size(80, 24)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class _Apology(Picture):
    def paint(self, canvas: Canvas) -> None:
        text = "This window is too small. The table needs {}x{}, and this is {}x{}.".format(*SMALLEST, *self.size)
        y = canvas.paragraph(1, max(0, canvas.height // 2 - 3), canvas.width - 2, text, canvas.look.accent, BOLD)
        more = "Make it larger, or press q and run blackjack-tui --plain."
        canvas.paragraph(1, y + 1, canvas.width - 2, more, canvas.look.text)


class TooSmallScreen(ModalScreen[None]):
    BINDINGS = [Binding("q", "app.quit")]

    def compose(self) -> ComposeResult:
        yield _Apology()
