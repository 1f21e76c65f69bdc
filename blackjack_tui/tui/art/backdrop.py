"""What never moves: the floor, the rail, the lit felt, what is printed on it, and the people. It is drawn once."""

from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run
from blackjack_tui.tui.art.dealer import draw_dealer
from blackjack_tui.tui.art.faces import draw_face
from blackjack_tui.tui.art.floor_plan import FloorPlan, SeatArea, Span
from blackjack_tui.tui.art.look import Colours, Look, blend

_POOLS_OF_LIGHT = ((0.98, 0), (0.78, 0.3), (0.58, 0.6), (0.36, 1))  # each one's reach, and its brightness
_THREAD = 0.022  # how much lighter each step of a weave is


class Printing(NamedTuple):
    """The words on the felt. The first of `small` that fits goes under the headline, or beside it."""

    headline: str
    small: tuple[str, ...]
    row: int
    span: Span


@lru_cache(maxsize=4)
def backdrop(
    plan: FloorPlan,
    look: Look,
    printing: Printing | None = None,
    places: tuple[SeatArea, ...] = (),
    *,
    dealer: bool = False,
) -> Canvas:
    canvas = Canvas(plan.width, plan.height, look, look.felt)
    for y in range(plan.height):
        upper, lower = (_pixel_row(plan, look, 2 * y + half) for half in (0, 1))
        if look.line_art:
            upper = lower
        canvas.chars[y] = [" " if above == below else "▀" for above, below in zip(upper, lower, strict=True)]
        canvas.inks[y] = [(above, below, 0) for above, below in zip(upper, lower, strict=True)]
    if look.colourless:
        _draw_outline(canvas, plan)
    if printing:
        _print(canvas, plan, printing)
    if dealer:
        rows = plan.call_row + 1 - plan.dealer_row
        draw_dealer(canvas, plan.dealer_span.left, plan.dealer_row - 1, rows, small=plan.small_dealer)
    for number, place in enumerate(places):
        if place.has_face:
            draw_face(canvas, place, number)
    return canvas


@lru_cache(maxsize=4)
def _layers(look: Look, thickness: int) -> list[tuple[int, str]]:
    """The table's edge in layers, from the outside in: how far inside each begins, and its colour."""
    if look.colours is Colours.SIXTEEN:
        return [(0, look.rail), (thickness, look.felt)]
    if look.colours is Colours.EIGHT_BIT:  # which has no ramp of browns
        return [(0, look.rail), (thickness - 1, look.shade), (thickness, look.felt)]
    dark = blend(look.rail, "#000000", 0.4)
    bright = blend(look.rail, "#ffc890", 0.28)
    if thickness == 2:
        return [(0, look.rail), (1, bright), (2, _edge_of_felt(look))]
    shadow = blend(look.felt, "#000000", 0.42) if look.shaded else look.shade
    return [
        (0, dark),
        (1, look.rail),
        (thickness - 2, bright),
        (thickness - 1, shadow),
        (thickness, _edge_of_felt(look)),
    ]


def _edge_of_felt(look: Look) -> str:
    return blend(look.felt, "#000000", 0.13 if look.dark else 0.06) if look.shaded else look.felt


@lru_cache(maxsize=32)
def _lit(look: Look, brightness: float) -> str:
    gain = 1 + (0.27 if look.dark else 0.07) * brightness
    return "#" + bytes(min(255, round(channel * gain)) for channel in bytes.fromhex(look.felt[1:])).hex()


def _pixel_row(plan: FloorPlan, look: Look, pixel_row: int) -> list[str]:
    row = [look.floor] * plan.width
    centre = plan.width / 2

    def fill(half_width: float, colour: str) -> None:
        left = max(0, round(centre - half_width))
        row[left : plan.width - left] = [colour] * (plan.width - 2 * left)

    layers = _layers(look, 2 * plan.scale.rail)
    for inset, colour in layers:
        fill(plan.half_width(pixel_row, inset), colour)
    felt = plan.half_width(pixel_row, layers[-1][0])
    for reach, brightness in _POOLS_OF_LIGHT if look.shaded else ():
        away = (pixel_row // 2 - 0.42 * plan.height) / (0.72 * plan.height * reach)
        if abs(away) < 1:
            fill(min(felt, 0.92 * centre * reach * (1 - away * away) ** 0.5), _lit(look, brightness))
    left = max(0, round(centre - felt))
    row[left : plan.width - left] = weave(row[left : plan.width - left], look, pixel_row // 2)
    return row


def weave(felt: list[str], look: Look, y: int) -> list[str]:
    """The colours of one row of the felt, with the cloth's pattern in them. It is laid from the middle."""
    rows = look.weave.split()
    threads = rows[y % len(rows)]
    if not look.shaded or threads == "0":
        return felt
    return [_woven(colour, threads[x % len(threads)]) for x, colour in enumerate(felt, -(len(felt) // 2))]


@lru_cache(maxsize=256)
def _woven(colour: str, thread: str) -> str:
    return blend(colour, "#ffffff", _THREAD * int(thread))


def _draw_outline(canvas: Canvas, plan: FloorPlan) -> None:
    for y in range(plan.height):
        left, below = (max(0, round(plan.width / 2 - plan.half_width(2 * row, 1.5))) for row in (y, y + 1))
        stroke = "│" if below == left else "╲" + "_" * (below - left - 1)
        if left < plan.width // 2 and (below or plan.scale.rail > 1):
            canvas.write(left, y, stroke, canvas.look.line, FADE)
            canvas.right(plan.width - left, y, Run(stroke[::-1].replace("╲", "╱"), canvas.look.line, FADE))


def _print(canvas: Canvas, plan: FloorPlan, printing: Printing) -> None:
    look = canvas.look
    headline, small, y, span = printing
    if plan.scale.words == 1:
        beside = next((f" · {words}" for words in small if len(headline) + 3 + len(words) <= span.width), "")
        canvas.centre(y, Run(headline, look.print, BOLD), Run(beside, look.felt_faint), about=span.centre)
        return
    arc = plan.scale.words > 2 and span.width >= 48 and not look.line_art
    if arc:
        reach = min(plan.width // 2 - plan.margin, span.width // 2)
        for x in range(-reach, reach):
            rise = round(4 * (abs(x + 0.5) / reach) ** 4)
            canvas.pixels(span.centre + x, 2 * y + 5 - rise, ["#"], {"#": look.line})
    spaced = " ".join(headline)
    canvas.centre(y, Run(spaced if len(spaced) <= span.width else headline, look.print, BOLD), about=span.centre)
    beneath = next((words for words in small if len(words) <= (0.72 if arc else 1) * span.width), "")
    canvas.centre(y + 1, Run(beneath, look.felt_faint), about=span.centre)
