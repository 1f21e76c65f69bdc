"""A trip's likely range: a fan that opens from zero, with the loss of the bankroll marked beneath it."""

import math
from bisect import bisect
from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run, filled_to
from blackjack_tui.tui.art.look import Look, blend

_MIDDLE_HALF = 0.41  # of the width of the middle 90%
_NEAR_ENOUGH = 1.6  # times the plot's height: a bankroll any deeper is marked at the foot, and not to scale
_ROWS_TO_A_TICK = 3
_COLUMNS_TO_A_TICK = 9


class Range(NamedTuple):
    """In cents: the middle result, and the ends of the middle 90%."""

    low: float
    middle: float
    high: float


class _Frame(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    low: float
    high: float

    def depth(self, cents: float) -> float:
        """An amount's row, from the top of the canvas. The extremes are mid-way down the first row and the last."""
        return self.y + 0.5 + (self.high - cents) / (self.high - self.low) * (self.height - 1)


def money(cents: float) -> str:
    """An amount to three figures, for an axis."""
    for size, letter in ((1e14, "T"), (1e11, "B"), (1e8, "M"), (1e5, "K")):
        if abs(cents) >= max(size * 0.9995, 1e6):
            return f"{'-' if cents < 0 else '+'}${abs(cents) / size:.3g}{letter}"
    return dollars(round(cents, -3 if abs(cents) >= 1e5 else -2), signed=True)


def draw_fan(
    canvas: Canvas, after: Callable[[float], Range], hours: float, bankroll_cents: int, beside: Sequence[Range] = ()
) -> None:
    """`after` gives the range after a share of the trip. The scale has room for those that it is shown `beside`."""
    look = canvas.look
    width = canvas.width - 17
    if width < 4 or canvas.height < 7:
        return
    ranges = [after((column + 1) / width) for column in range(width)]
    ranges = [Range(*(max(cents, -bankroll_cents) for cents in each)) for each in ranges]
    low = max(-bankroll_cents, min(0, *(each.low for each in (*ranges, *beside))))
    high = max(DOLLAR_CENTS, *(each.high for each in (*ranges, *beside)))
    to_scale = high + bankroll_cents <= _NEAR_ENOUGH * (high - low)
    foot = canvas.height - 3
    frame = _Frame(9, 1, width, foot if to_scale else foot - 1, -bankroll_cents if to_scale else low, high)

    _draw_axes(canvas, frame, hours)
    if look.shaded:
        _draw_shades(canvas, frame, ranges)
    else:
        _draw_outline(canvas, frame, ranges)
    _draw_level(canvas, frame, int(frame.depth(0)), look.faint)
    _draw_level(canvas, frame, foot, look.bad)
    words = " the bankroll " if to_scale else " ↓ the bankroll, far below "
    canvas.write(frame.x + 1, foot, words[: frame.width - 1], look.bad, 0, look.panel)
    canvas.right(frame.x - 1, foot, Run(money(-bankroll_cents).rjust(8), look.bad))
    for cents in (ranges[-1].low, ranges[-1].high, ranges[-1].middle):
        colour = look.accent if cents == ranges[-1].middle else look.gain(cents)
        canvas.write(frame.x + width + 1, int(frame.depth(cents)), money(cents).ljust(7), colour, BOLD)
    _draw_key(canvas, frame.x)


def _shade(look: Look, cents: float, *, inner: bool = False) -> str:
    """The colour of the middle 90% of trips or, if `inner`, of the middle half."""
    return blend(look.panel, look.gain(cents), 0.5 if inner else 0.25)


def _draw_shades(canvas: Canvas, frame: _Frame, ranges: list[Range]) -> None:
    """Each column is a stack of colours, whose edges are drawn to an eighth of a cell."""
    look = canvas.look
    zero = int(frame.depth(0)) + 0.5  # level with its tick
    shades = {(side, inner): _shade(look, side, inner=inner) for side in (1, -1) for inner in (False, True)}
    for x, each in enumerate(ranges, frame.x):
        bottom, middle, top = map(frame.depth, each)
        half = (middle - top) * _MIDDLE_HALF
        edges = sorted(edge for edge in (top, middle - half, zero, middle + half, bottom) if top <= edge <= bottom)
        inside = (shades[1 if upper < zero else -1, middle - half <= upper < middle + half] for upper in edges[:-1])
        colours = [look.panel, *inside, look.panel]
        for y in range(int(top), int(bottom) + 1):
            first = bisect(edges, y)
            last = bisect(edges, y + 1)
            above = colours[first]
            below = colours[last]
            if y == int(middle):
                upper, lower = (look.accent, below) if middle - y < 0.5 else (above, look.accent)
                canvas.write(x, y, "▀", upper, 0, lower)
            elif first == last:
                canvas.write(x, y, " ", above, 0, above)
            else:
                place = first if y < middle else last - 1
                edge = edges[place]
                if y == int(zero):  # a cell has two colours, and neither may cross to the wrong side of zero
                    above, below = colours[place : place + 2]
                canvas.write(x, y, filled_to(round(8 * (y + 1 - edge))), below, 0, above)


def _draw_outline(canvas: Canvas, frame: _Frame, ranges: list[Range]) -> None:
    for x, each in enumerate(ranges, frame.x):
        bottom, middle, top = (int(frame.depth(cents)) for cents in each)
        for y in range(top, bottom + 1):
            canvas.write(x, y, "░", canvas.look.gain(frame.depth(0) - y))
        canvas.write(x, middle, "━", canvas.look.accent, BOLD)


def _draw_level(canvas: Canvas, frame: _Frame, y: int, colour: str) -> None:
    """A line across, which passes behind the fan."""
    for x in range(frame.x, frame.x + frame.width):
        if canvas.chars[y][x] == " " and canvas.background_at(x, y) == canvas.look.panel:
            canvas.write(x, y, "─", colour)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def _draw_axes(canvas: Canvas, frame: _Frame, hours: float) -> None:
    look = canvas.look
    base = canvas.height - 2
    for y in range(frame.y, base):
        canvas.write(frame.x - 1, y, "│", look.dead, FADE)
    canvas.write(frame.x - 1, base, "└" + "─" * frame.width, look.dead, FADE)
    step = _round_step(max(DOLLAR_CENTS, (frame.high - frame.low) * _ROWS_TO_A_TICK / (frame.height + 4)))
    for tick in range(math.ceil(frame.low / step), math.floor(frame.high / step) + 1):
        y = int(frame.depth(tick * step))
        canvas.right(frame.x - 1, y, Run(money(tick * step), look.faint))
        canvas.write(frame.x - 1, y, "┤", look.dead, FADE)
    step = _round_step(hours * _COLUMNS_TO_A_TICK / (frame.width + _COLUMNS_TO_A_TICK))
    for tick in range(math.floor(hours / step + 1e-9) + 1):
        x = frame.x - 1 + round(tick * step / hours * frame.width)
        canvas.write(x, base, "┬" if tick else "└", look.dead, FADE)
        canvas.centre(base + 1, Run(f"{tick * step:,g}", look.faint), about=x)
    canvas.write(frame.x + frame.width + 2, base, "hours", look.faint)


def _draw_key(canvas: Canvas, x: int) -> None:
    look = canvas.look
    runs = [Run("━━", look.accent, BOLD), Run(" median  ", look.faint)]
    if look.shaded:
        half = " half of all trips  " if canvas.width > 64 else " half  "
        runs += [Run("██", _shade(look, 1, inner=True)), Run(half, look.faint)]
    wide = Run("██", _shade(look, 1)) if look.shaded else Run("░░", look.good)
    canvas.runs(x, 0, *runs, wide, Run(" 9 trips in 10", look.faint))
