"""The picture that stands for the climb: eight towers that rise like stairs into a night sky."""

from itertools import pairwise
from random import Random

from textual.geometry import Region

from blackjack_tui.engine.money import dollars
from blackjack_tui.modes.climb.chips import CHIP_CENTS, FIRST_CHIPS
from blackjack_tui.modes.climb.favours import FAVOURS
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.tui.art import sixteen
from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run
from blackjack_tui.tui.art.look import PAPER, Colours, Look, blend
from blackjack_tui.tui.climb.favour_cards import gold
from blackjack_tui.tui.climb.sprites import draw_sprite

_NIGHT = "#10132e"
_DUSK = "#57306b"
_WALLS = ("#3f8f4a", "#7f9a38", "#2a8f8a", "#7a4fd0", "#2f74c0", "#c9573f", "#c9853a", "#e0b040")
_WALLS_IN_16 = (sixteen.GREEN, sixteen.CYAN, sixteen.BLUE, sixteen.MAGENTA, sixteen.RED, sixteen.BROWN)
_CLIMBER = (".e.", "rrr", "w.w")
_CROWN = ("y.y.y", "yyyyy")
_IN_THE_SKY = ("seven", "natural", "colour", "doubled")  # the keys of favours
_CELLS_TO_A_STAR = 45


def night(look: Look) -> str:
    return sixteen.BLACK if look.colours is Colours.SIXTEEN else _NIGHT


def draw_sky(canvas: Canvas, region: Region, glow: str = _DUSK) -> None:
    """Stars, on a night that turns to `glow` at its foot if there are colours enough."""
    look = canvas.look
    for row, y in enumerate(region.line_range):
        colour = blend(_NIGHT, glow, (row / region.height) ** 2) if look.shaded else night(look)
        canvas.fill(region.x, y, region.width, 1, colour)
    chance = Random(0)
    for _ in range(region.area // _CELLS_TO_A_STAR):
        x = chance.choice(region.column_range)
        y = chance.choice(region.line_range)
        canvas.write(x, y, "·", sixteen.SILVER, FADE)


def draw_climb_emblem(canvas: Canvas, rooms_made: int = 0) -> None:
    """Fill a canvas. A climber stands on the tower that comes after those made, and theirs have their lights on."""
    if canvas.width < 3 * len(CLIMB_ROOMS) or canvas.height < 4:
        return
    look = canvas.look
    draw_sky(canvas, Region(0, 0, canvas.width, canvas.height))
    count = len(CLIMB_ROOMS)
    edges = [place * canvas.width // count for place in range(count + 1)]
    foot = 2 * canvas.height
    tallest = foot - 4
    roofs = [foot - 2 - (tallest - 2) * place // (count - 1) for place in range(count)]
    for place, (left, right) in enumerate(pairwise(edges)):
        _draw_tower(canvas, place, left, right - left, roofs[place], lit=place < rooms_made)
    here = min(rooms_made, count - 1)
    middle = (edges[here] + edges[here + 1]) // 2
    if look.line_art:
        canvas.write(middle, roofs[here] // 2 - 1, "@", PAPER, BOLD)
    else:
        canvas.pixels(middle - 1, roofs[here] - 3, _CLIMBER, {"e": "#ffcf9e", "r": "#ee4540", "w": PAPER})
        if here < count - 1:
            canvas.pixels(min(canvas.width - 5, (edges[-2] + edges[-1]) // 2 - 2), 2, _CROWN, {"y": gold(look)})
    _draw_promise(canvas, edges, roofs)


def _draw_tower(canvas: Canvas, place: int, x: int, width: int, roof: int, *, lit: bool) -> None:
    """`roof` counts pixels from the top."""
    look = canvas.look
    if look.line_art:
        canvas.write(x, roof // 2, "=" * width, gold(look), BOLD)
        for y in range(roof // 2 + 1, canvas.height):
            canvas.write(x, y, "|" + ("#" if lit else ":") * (width - 1), gold(look) if lit else sixteen.SILVER)
        return
    wall = _WALLS_IN_16[place % len(_WALLS_IN_16)] if look.colours is Colours.SIXTEEN else _WALLS[place]
    chance = Random(place)
    rows = ["r" * width]
    for floor in range(2 * canvas.height - roof - 1):
        panes = ("y" if lit or chance.random() < 0.25 else "k" for _ in range((width - 1) // 2))
        rows.append(("".join(f"w{pane}" for pane in panes) if floor % 2 else "").ljust(width, "w"))
    pigments = {"r": blend(wall, PAPER, 0.5), "w": wall, "k": blend(wall, _NIGHT, 0.6), "y": sixteen.YELLOW}
    canvas.pixels(x, roof, rows, pigments)


def _draw_promise(canvas: Canvas, edges: list[int], roofs: list[int]) -> None:
    """From what to what, and as many favours as the sky has room for."""
    first = dollars(FIRST_CHIPS * CHIP_CENTS * CLIMB_ROOMS[0].chip_dollars)
    last = dollars(CLIMB_ROOMS[-1].goal_cents * CLIMB_ROOMS[-1].chip_dollars)
    y = int(canvas.height >= 10)
    canvas.runs(1 + y, y, Run(f"{first} to ", PAPER, BOLD), Run(last, gold(canvas.look), BOLD))
    rows = 8 if canvas.height >= 20 and canvas.width >= 56 else 4
    for place, key in enumerate(_IN_THE_SKY):
        x = 1 + place * (2 * rows + 1)
        roof = min((roof for left, roof in zip(edges, roofs, strict=False) if left < x + 2 * rows), default=0)
        if 2 * (y + 1 + rows) < roof:
            draw_sprite(canvas, x, y + 1, FAVOURS[key], rows)
