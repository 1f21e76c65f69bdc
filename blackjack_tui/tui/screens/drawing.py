"""The widget that shows a canvas. It is never remounted, and repaints only the rows that changed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Ink
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.ascii import in_ascii


@dataclass
class Pressed(Message):
    """A click or a turn of the wheel, as the key that it stands for."""

    key: str
    doubled: bool = False  # the second click of a double click


class Drawing(Widget):
    ALLOW_SELECT = False

    def __init__(self, name: str, paint: Callable[[Canvas], None], look: Callable[[], Look], ground: str) -> None:
        """`ground` names the colour of the look that lies beneath the drawing."""
        super().__init__(id=name)
        self._paint, self._look, self._ground = paint, look, ground
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    def repaint(self) -> None:
        old = self._canvas
        if not (old and self.display):
            self._canvas = None
            return
        new = self._canvas = self._painted()
        if (old.width, old.height, old.look) != (new.width, new.height, new.look):
            self._strips.clear()
            self.refresh()
        elif rows := [y for y in range(new.height) if old.chars[y] != new.chars[y] or old.inks[y] != new.inks[y]]:
            for y in rows:
                self._strips.pop(y, None)
            self.refresh(*(Region(0, y, new.width, 1) for y in rows))

    def _painted(self) -> Canvas:
        look = self._look()
        canvas = Canvas(*self.size, look, getattr(look, self._ground))
        self._paint(canvas)
        return canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        """Every cell already has its style, so Textual's own styling pass is skipped."""
        if not self._canvas or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = self._painted()
            self._strips.clear()
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = _strip(self._canvas, y)
        return [self._strips[y].crop(*crop.column_span) for y in crop.line_range]

    def on_click(self, event: events.Click) -> None:
        self.post_message(
            Pressed(str((self._canvas and self._canvas.hotspot_at(event.x, event.y)) or "a click"), event.chain > 1)
        )

    def on_mouse_scroll_up(self) -> None:
        self.post_message(Pressed("up"))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(Pressed("down"))


def _strip(canvas: Canvas, y: int) -> Strip:
    if y >= canvas.height:
        return Strip.blank(canvas.width)
    text, segments, x, look = "".join(canvas.chars[y]), [], 0, canvas.look
    text = in_ascii(text) if look.ascii else text
    for ink, cells in groupby(canvas.inks[y]):
        end = x + len(list(cells))
        segments.append(Segment(text[x:end], _style(ink, look.colourless)))
        x = end
    return Strip(segments, canvas.width)


@lru_cache(maxsize=1024)
def _style(ink: Ink, colourless: bool) -> Style:
    colour, background, flags = ink
    if colourless:
        return Style(bold=bool(flags & BOLD), reverse=bool(flags & MARK), dim=bool(flags & FADE))
    return Style(color=colour, bgcolor=background, bold=bool(flags & BOLD))
