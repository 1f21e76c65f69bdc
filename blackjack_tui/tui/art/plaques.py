"""A house game's own words on the felt: its pay tables at the sides, and the card that introduces it."""

from collections.abc import Sequence
from textwrap import wrap

from blackjack_tui.coaching.table_words import Plaque
from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run
from blackjack_tui.tui.art.floor_plan import FloorPlan, Span, floor_plan

_NARROW = 16  # columns
_BROAD = 23
_WIDEST_INTRODUCTION = 102  # at which no sentence is wrapped


def draw_plaques(canvas: Canvas, plan: FloorPlan, words: Span, plaques: Sequence[Plaque], bare: Canvas) -> None:
    """Print one on each side, level with the words or else with the hands, unless something is lying there."""
    beside_words = words.left - plan.margin > _BROAD
    width = _BROAD if beside_words else _NARROW
    top = plan.figures_row + 4 if beside_words else plan.hands_row
    for on_right, plaque in enumerate(plaques):
        rows = range(top, top + len(plaque.lines) + (4 if beside_words else 2))
        left = max(plan.margin, plan.felt_at(rows[-1]).left)
        x = plan.width - left - width if on_right else left
        if canvas.matches(bare, rows, slice(x, x + width)):
            _draw_plaque(canvas, plaque, Span(x, x + width), rows)


def _draw_plaque(canvas: Canvas, plaque: Plaque, span: Span, rows: range) -> None:
    look = canvas.look
    margin = 3 if span.width == _BROAD else 2
    canvas.frame(span.left, rows.start, span.width, len(rows), look.felt_faint, FADE)
    canvas.centre(rows.start, Run(f" {plaque.title} ", look.print, BOLD), about=span.centre)
    for y, (name, pays) in enumerate(plaque.lines, rows.start + margin - 1):
        if pays:
            canvas.write(span.left + margin, y, name, look.felt_faint)
            canvas.right(span.right - margin, y, Run(pays, look.print, BOLD))
        else:
            canvas.centre(y, Run(name, look.felt_faint), about=span.centre)


def draw_introduction(canvas: Canvas, introduction: Sequence[str]) -> None:
    """Draw a card above the felt's printing, with a game's name and then its sentences."""
    look = canvas.look
    plan = floor_plan(canvas.width, canvas.height)
    name, *sentences = introduction
    width = min(_WIDEST_INTRODUCTION, canvas.width - 2 * plan.margin)
    wrapped = [wrap(sentence, width - 7, break_on_hyphens=False) for sentence in sentences]
    least = sum(map(len, wrapped)) + 2
    height = max(least, min(least + 4, plan.words_row - plan.props_row))
    gap = int(height == least + 4)
    x = (canvas.width - width) // 2
    top = max(plan.props_row, (plan.words_row - height) // 2)
    canvas.fill(x, top, width, height, look.panel)
    canvas.frame(x, top, width, height, look.accent)
    canvas.centre(top, Run(f" How {name} differs ", look.accent, BOLD))
    y = top + 1 + (1 if gap else (height - least) // 2)
    for lines in wrapped:
        canvas.write(x + 2, y, "★", look.accent)
        for row, line in enumerate(lines, y):
            canvas.write(x + 4, row, line, look.text)
        y += len(lines) + gap
