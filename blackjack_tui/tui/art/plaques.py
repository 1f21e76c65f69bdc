"""A house game's own words on the felt: its pay tables at the sides, and the card that introduces it."""

from collections.abc import Sequence
from textwrap import wrap

from blackjack_tui.coaching.table_words import Plaque
from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run
from blackjack_tui.tui.art.floor_plan import FloorPlan, Span, floor_plan

_NARROW = 16  # columns
_BROAD = 23
_NARROWEST_INTRODUCTION = 64


def draw_plaques(canvas: Canvas, plan: FloorPlan, words: Span, plaques: Sequence[Plaque], bare: Canvas) -> None:
    """Print one on each side, level with the words or else with the hands, unless something lies on either."""
    if not plaques:
        return
    beside_words = words.left - plan.margin > _BROAD
    width = _BROAD if beside_words else _NARROW
    top = plan.words_row if beside_words else plan.hands_row
    rows = range(top, top + len(plaques[0].lines) + (4 if beside_words else 2))
    left = max(plan.margin, plan.felt_at(rows[-1]).left)
    spans = Span(left, left + width), Span(plan.width - left - width, plan.width - left)
    if all(canvas.matches(bare, rows, slice(*span)) for span in spans):
        for plaque, span in zip(plaques, spans, strict=False):
            _draw_plaque(canvas, plaque, span, rows)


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
    """Draw a card with a game's name and its sentences: where the dealer's cards go, or over her too if need be."""
    look = canvas.look
    plan = floor_plan(canvas.width, canvas.height)
    name, *sentences = introduction
    span = plan.dealers_cards
    rows = range(plan.dealer_row, plan.dealer_row + plan.scale.dealer.height)
    if span.width < _NARROWEST_INTRODUCTION:
        span = Span(plan.margin, plan.width - plan.margin)
        rows = range(plan.words_row)
    wrapped = [wrap(sentence, span.width - 6, break_on_hyphens=False) for sentence in sentences]
    spare = len(rows) - 2 - sum(map(len, wrapped))
    gap = int(spare >= len(wrapped) - 1)
    canvas.fill(span.left, rows.start, span.width, len(rows), look.panel)
    canvas.frame(span.left, rows.start, span.width, len(rows), look.accent)
    canvas.centre(rows.start, Run(f" How {name} differs ", look.accent, BOLD), about=span.centre)
    y = rows.start + 1 + (spare - gap * (len(wrapped) - 1) + 1) // 2
    for lines in wrapped:
        canvas.write(span.left + 2, y, "★", look.accent)
        for row, line in enumerate(lines, y):
            canvas.write(span.left + 4, row, line, look.text)
        y += len(lines) + gap
