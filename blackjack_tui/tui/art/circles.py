"""The player's betting circles, between rounds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.chips import chips_for, draw_circle, draw_stack
from blackjack_tui.tui.art.floor_plan import FloorPlan, Span
from blackjack_tui.tui.art.labels import plate
from blackjack_tui.tui.art.look import Look


class SideSize(NamedTuple):
    width: int
    rows: int


_SMALL_SIDE = SideSize(9, 4)  # the least that holds a chip
_ROOM_TO_FLANK = 35  # columns for a box


class Circle(NamedTuple):
    box: int = 0
    side: SideBet | None = None  # None is the main bet's


class BetLayout(NamedTuple):
    """The bets that are being made up, as the circles show them."""

    cents: Sequence[int]
    side_cents: Sequence[Mapping[SideBet, int]]  # for each box
    chosen: Circle
    edges: Mapping[SideBet, float]  # of the side bets on offer, in per cent


def draw_circles(canvas: Canvas, plan: FloorPlan, span: Span, layout: BetLayout, hovered: object) -> None:
    """The side bets' circles flank their box's if they are two and there is room, or else are smaller and above it."""
    room = span.width // len(layout.cents)
    sides = len(layout.edges)
    flanked = sides == 2 and room >= _ROOM_TO_FLANK
    room = min(room, 64 if flanked else 3 * plan.scale.own.width)
    side = _side_size(room, plan) if flanked else SideSize(min(9, _odd(room // max(2, sides))), 3)
    above = sides > 0 and not flanked
    top = plan.hands_row - 1 + side.rows + (plan.scale.rail > 1) if above else plan.hands_row
    bottom = plan.label_row + plan.scale.chips // 2
    width = _odd(min(room - 2 * side.width - 4 if flanked else room - 1, 2 * (bottom - top) + 7, 31))
    rows = min(bottom - top, max(4, width * 2 // 5))
    y = top if above else top + (bottom - top - rows) // 2
    offset = (width + side.width) // 2 + 1 if flanked else (side.width + 1) // 2
    side_y = y + max(0, rows - side.rows) // 3 if flanked else y - side.rows
    for box in range(len(layout.cents)):
        about = span.centre + room * (2 * box + 1 - len(layout.cents)) // 2
        _draw_main(canvas, layout, Circle(box), hovered, about, y, width, rows)
        for place, bet in enumerate(layout.edges):
            side_x = about + offset * (2 * place + 1 - sides)
            _draw_side(canvas, layout, Circle(box, bet), hovered, side_x, side_y, side)


def _side_size(room: int, plan: FloorPlan) -> SideSize:
    if room >= 60 and plan.scale.rail == 3:
        return SideSize(13, 6)
    return SideSize(11, 5) if room >= 45 else _SMALL_SIDE


def _chip_width(circle_width: int) -> int:
    if circle_width < 17:
        return 5
    return 7 if circle_width < 25 else 9


def _odd(width: int) -> int:
    return width - 1 + width % 2


def _amount(cents: int, look: Look, *, chosen: bool) -> Run:
    return plate(f" {dollars(cents)} ", look, lit=chosen)


def _draw_main(
    canvas: Canvas, layout: BetLayout, circle: Circle, hovered: object, about: int, y: int, width: int, rows: int
) -> None:
    look = canvas.look
    cents = layout.cents[circle.box]
    chosen = circle == layout.chosen
    draw_circle(canvas, about, y, width, rows, lit=chosen, hovered=circle == hovered)
    chip = _chip_width(width)
    height = max(1, rows - 3)
    chips = chips_for(cents)
    stacks = [chips]
    if len(chips) > height and width >= 2 * chip + 5:
        half = (len(chips) + 1) // 2
        stacks = [chips[:half], chips[half:]]
    bottom = y + (rows + min(height, len(stacks[0])) + 1) // 2 - 1
    for place, stack in enumerate(stacks):
        draw_stack(
            canvas, about + 1 - (chip + 1) * len(stacks) // 2 + (chip + 1) * place, bottom, sum(stack), chip, height
        )
    canvas.centre(y + rows, _amount(cents, look, chosen=chosen), about=about)
    canvas.hotspot(about - width // 2, y, width, rows + 1, circle)


def _draw_side(
    canvas: Canvas, layout: BetLayout, circle: Circle, hovered: object, about: int, y: int, size: SideSize
) -> None:
    """Draw a side bet's circle: its name, and once it is staked the amount, with the chips if they fit."""
    assert circle.side
    look = canvas.look
    chosen = circle == layout.chosen
    width, rows = size
    cents = layout.side_cents[circle.box].get(circle.side, 0)
    name_row = y + (1 if cents else (rows - 1) // 2)
    felt = canvas.background_at(about, name_row)  # the name breaks a ring that is no wider than it
    draw_circle(canvas, about, y, width, rows, lit=chosen, hovered=circle == hovered)
    colour, flags = (look.print, BOLD | MARK) if chosen else (look.felt_text, 0)
    canvas.centre(name_row, Run(circle.side.upper(), colour, flags, felt), about=about)
    amount_row = y + rows - 1
    if cents and rows >= _SMALL_SIDE.rows:
        draw_stack(canvas, about - 2, y + rows - 2, cents, 5, rows - 3)
        amount_row += 1
    if cents:
        canvas.centre(amount_row, _amount(cents, look, chosen=chosen), about=about)
    canvas.hotspot(about - width // 2, y, width, amount_row + 1 - y, circle)
