"""The widget that shows a canvas."""

from functools import lru_cache
from itertools import compress, count, groupby, pairwise
from operator import ne
from typing import TypeVar

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, UNDERLINE, Canvas, Ink
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.ascii import in_ascii
from blackjack_tui.tui.themes import look_of

T = TypeVar("T")


class RedrawVar(var[T]):
    """A reactive value of a picture, which is redrawn whenever the value changes."""

    def __init__(self, default: T) -> None:
        super().__init__(default, init=False)

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        setattr(owner, f"watch_{name}", lambda picture: picture.redraw())


class OnFelt:
    """Mixed in before a picture's base class, to draw it on the colour of the felt."""

    def ground(self, look: Look) -> str:
        return look.felt


class Picture(Widget):
    """A subclass paints a canvas, and calls `redraw` when what it shows has changed. Only changed rows are sent.

    It has no padding or border, so it goes by `outer_size`: asking for `size` can make Textual lay the screen out.
    """

    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    def ground(self, look: Look) -> str:
        """The colour beneath the drawing."""
        return look.panel

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        old = self._canvas
        if old and (old.width, old.height) == self.outer_size and old.look is look_of(self):
            return old
        self._strips.clear()
        self._canvas = self._painted(look_of(self))
        return self._canvas

    def redraw(self) -> None:
        old = self._canvas
        if not old:
            return
        if (old.width, old.height) != self.outer_size or old.look is not look_of(self):
            self._canvas = None
            self.refresh()
            return
        new = self._painted(old.look)
        self._canvas = new
        if rows := [y for y in range(new.height) if old.chars[y] != new.chars[y] or old.inks[y] != new.inks[y]]:
            for y in rows:
                self._strips.pop(y, None)
            self.refresh(*(Region(0, run[0], new.width, len(run)) for run in _runs(rows)))

    def _painted(self, look: Look) -> Canvas:
        canvas = Canvas(*self.outer_size, look, self.ground(look))
        self.paint(canvas)
        return canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        """Every cell already has its style, so Textual's styling pass, with its borders and padding, is skipped."""
        canvas = self.canvas
        rows = crop.line_range
        for y in rows:
            if y not in self._strips:
                self._strips[y] = _strip(canvas, y)
        left, right = crop.column_span
        if (left, right) == (0, canvas.width):
            return [self._strips[y] for y in rows]
        return [self._strips[y].crop(left, right) for y in rows]


def _runs(rows: list[int]) -> list[list[int]]:
    """Group the rows into runs that follow each other."""
    return [[y for _, y in run] for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0])]


def _strip(canvas: Canvas, y: int) -> Strip:
    if y >= canvas.height or not canvas.width:
        return Strip.blank(canvas.width)
    text = "".join(canvas.chars[y])
    return _inked(in_ascii(text) if canvas.look.ascii else text, tuple(canvas.inks[y]), canvas.look.colourless)


@lru_cache(maxsize=512)
def _inked(text: str, inks: tuple[Ink, ...], colourless: bool) -> Strip:
    """A strip keeps what Textual works out from it, so a row that comes back costs almost nothing."""
    edges = [0, *compress(count(1), map(ne, inks, inks[1:])), len(inks)]  # where the ink changes
    return Strip([_segment(text[start:end], inks[start], colourless) for start, end in pairwise(edges)], len(inks))


@lru_cache(maxsize=4096)
def _segment(text: str, ink: Ink, colourless: bool) -> Segment:
    _, background, flags = ink
    if text.isspace() and not (flags or colourless):
        return Segment(text, _ground(background))
    return Segment(text, _style(ink, colourless))


@lru_cache(maxsize=256)
def _ground(colour: str) -> Style:
    """Blank cells need no colour for their text, which halves what is sent for them."""
    return Style(bgcolor=colour)


@lru_cache(maxsize=2048)
def _style(ink: Ink, colourless: bool) -> Style:
    colour, background, flags = ink
    bold = bool(flags & BOLD)
    underline = bool(flags & UNDERLINE)
    if colourless:
        return Style(bold=bold, underline=underline, reverse=bool(flags & MARK), dim=bool(flags & FADE))
    return Style(color=colour, bgcolor=background, bold=bold, underline=underline)
