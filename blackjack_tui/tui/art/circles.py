"""The player's betting circles, between rounds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.chips import chips_for, draw_circle, draw_stack
from blackjack_tui.tui.art.floor_plan import FloorPlan, Span
from blackjack_tui.tui.art.look import GOLD, INK

_SIDE_ROWS = 3


class Circle(NamedTuple):
    box: int = 0
    side: SideBet | None = None  # None is the main bet's


class Layout(NamedTuple):
    """The bets that are being made up."""

    cents: Sequence[int]
    side_cents: Sequence[Mapping[SideBet, int]]  # for each box
    chosen: Circle
    edges: Mapping[SideBet, float]  # of the side bets on offer, in per cent


def draw_circles(canvas: Canvas, plan: FloorPlan, span: Span, layout: Layout, hovered: object) -> None:
    room = min(span.width // len(layout.cents), 3 * plan.scale.own.width)
    top = plan.hands_row - 1 + _SIDE_ROWS + (plan.scale.rail > 1) if layout.edges else plan.hands_row
    bottom = plan.label_row + plan.scale.chips // 2
    width = min(room - 1, 2 * (bottom - top) + 7, 31)
    width -= 1 - width % 2
    rows = min(bottom - top, max(4, width * 2 // 5))
    y = top if layout.edges else top + (bottom - top - rows) // 2
    for box in range(len(layout.cents)):
        about = span.centre + room * (2 * box + 1 - len(layout.cents)) // 2
        _draw_main(canvas, layout, Circle(box), hovered, about, y, width, rows)
        side_width = min(13, room // 2)
        for place, side in enumerate(layout.edges):
            offset = (side_width + (room > 2 * side_width)) // 2 + max(0, min(room // 2 - side_width - 1, 3))
            _draw_side(
                canvas, layout, Circle(box, side), hovered, about + offset * (2 * place - 1), y - _SIDE_ROWS, side_width
            )


def _draw_main(
    canvas: Canvas, layout: Layout, circle: Circle, hovered: object, about: int, y: int, width: int, rows: int
) -> None:
    look, cents, chosen = canvas.look, layout.cents[circle.box], circle == layout.chosen
    draw_circle(canvas, about, y, width, rows, lit=chosen, hovered=circle == hovered)
    chip, height = 5 if width < 17 else 7 if width < 25 else 9, max(1, rows - 3)
    chips = chips_for(cents)
    stacks = (
        [chips]
        if len(chips) <= height or width < 2 * chip + 5
        else [chips[: (len(chips) + 1) // 2], chips[(len(chips) + 1) // 2 :]]
    )
    bottom = y + (rows + min(height, len(stacks[0])) + 1) // 2 - 1
    for place, stack in enumerate(stacks):
        draw_stack(
            canvas, about + 1 - (chip + 1) * len(stacks) // 2 + (chip + 1) * place, bottom, sum(stack), chip, height
        )
    amount = f" {dollars(cents)} "
    label = Run(amount, INK, BOLD | MARK, GOLD) if chosen else Run(amount, look.shade_text, BOLD, look.shade)
    canvas.centre(y + rows, label, about=about)
    canvas.hotspot(about - width // 2, y, width, rows + 1, circle)


def _draw_side(canvas: Canvas, layout: Layout, circle: Circle, hovered: object, about: int, y: int, width: int) -> None:
    assert circle.side
    look, chosen = canvas.look, circle == layout.chosen
    cents = layout.side_cents[circle.box].get(circle.side, 0)
    draw_circle(canvas, about, y, width, _SIDE_ROWS, lit=chosen, hovered=circle == hovered, outline=True)
    name = circle.side.upper()
    if cents:
        text = f"{name} {dollars(cents)}"
        if len(text) > width - 2:
            text = dollars(cents)
            canvas.centre(y, Run(name, look.felt_faint), about=about)
        canvas.centre(y + 1, Run(text, INK, BOLD | MARK, GOLD), about=about)
    else:
        canvas.centre(y + 1, Run(name, look.print, BOLD | MARK) if chosen else Run(name, look.felt_faint), about=about)
    canvas.hotspot(about - width // 2, y, width, _SIDE_ROWS, circle)
