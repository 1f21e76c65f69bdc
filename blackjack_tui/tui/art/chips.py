"""Chips, and the circles that they stand in."""

from functools import cache, lru_cache
from math import dist

from textual.color import Color, rgb_to_lab

from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run
from blackjack_tui.tui.art.look import INK, PAPER, Colours, Look, blend
from blackjack_tui.tui.art.sixteen import BLACK, BRIGHT_GREEN, BRIGHT_RED

# By its value in cents: each chip's colour, and the colour of what is printed on it.
CHIPS = {
    1_00: ("#e8e8e2", "#23409a"),
    5_00: ("#d8303c", PAPER),
    25_00: ("#3fd070", INK),
    100_00: ("#26262b", PAPER),
    500_00: ("#9a3fd0", PAPER),
    1_000_00: ("#f2c230", INK),
    5_000_00: ("#e8752c", INK),
    25_000_00: ("#3f8fe0", INK),
    100_000_00: ("#e86aa8", INK),
}
_LARGEST_SHOWN_ALONE = 100_00
_CLEARLY_DIFFERENT = 50  # the distance between two colours in CIELAB
_EDGES = {5: ("c|c|c", "cc|cc"), 7: ("c|ccc|c", "cc|c|cc"), 9: ("c|cc|cc|c", "cc|ccc|cc")}


def chips_for(cents: int) -> list[int]:
    """The largest chips that make up an amount."""
    chips: list[int] = []
    for chip in reversed(CHIPS):
        count, cents = divmod(cents, chip)
        chips += [chip] * count
    return chips


@cache
def _difference(one: str, other: str) -> float:
    return dist(*(rgb_to_lab(Color.parse(colour)) for colour in (one, other)))


def _alike(one: str, other: str) -> bool:
    return _difference(one, other) < _CLEARLY_DIFFERENT


@cache
def _pigments(chip: int, colours: Colours, felt: str) -> dict[str, str]:
    """A chip's colour, its spots, and its underside, which is a pale or dark band if the felt is like the chip."""
    colour, printed = CHIPS[chip]
    spots = printed if chip == 1_00 else PAPER
    underside = blend(colour, "#000000", 0.3)
    if colours is Colours.SIXTEEN:  # red and green are felts too
        colour = {5_00: BRIGHT_RED, 25_00: BRIGHT_GREEN}.get(chip, colour)
        underside = BLACK
    if _alike(colour, felt):
        bands = blend(colour, PAPER, 0.58), blend(colour, INK, 0.65)
        underside = max(bands, key=lambda band: _difference(band, felt))
    return {"c": colour, "|": spots, "d": underside}


def chip_on_edge(cents: int, look: Look) -> list[Run]:
    """The largest chip of an amount, for a line of text."""
    pigments = _pigments((chips_for(cents) or [min(CHIPS)])[0], look.colours, look.felt)
    if look.line_art:
        return [Run("(=)", look.felt_text)]
    edge = "dcd" if _alike(pigments["c"], look.felt) else "c|c"
    return [Run("▆", pigments[letter]) for letter in edge]


def draw_stack(canvas: Canvas, x: int, bottom: int, cents: int, width: int, rows: int) -> None:
    """Chips seen from the side, standing on the row `bottom`. They are drawn thinner when there are many."""
    chips = chips_for(cents) or ([min(CHIPS)] if cents else [])
    if len(chips) == 1 and chips[0] > _LARGEST_SHOWN_ALONE:  # a large amount should not look like a small one
        smaller = max(chip for chip in CHIPS if chip < chips[0])
        chips = [smaller] * (chips[0] // smaller)
    look = canvas.look
    if look.line_art:
        for level, chip in enumerate(chips[:rows]):
            colour, printed = CHIPS[chip]
            canvas.write(x, bottom - level, f"({'=' * (width - 2)})", printed, BOLD, colour)
        return
    if chips and look.shaded:
        canvas.pixels(x + 1, 2 * bottom + 2, ["s" * width], {"s": look.shade})
    underside = "d" * width
    thickness = 2 if len(chips) <= rows else 1
    y = 2 * bottom + 2
    for level, chip in enumerate(chips[: 2 * rows]):
        y -= thickness
        if thickness == 2:
            picture = [_EDGES[width][level % 2], underside]
        else:  # edges and undersides take turns, with an edge on top
            picture = [_EDGES[width][0] if (len(chips) - level) % 2 else underside]
        canvas.pixels(x, y, picture, _pigments(chip, look.colours, look.felt))


@lru_cache(maxsize=32)
def _ring(width: int, height: int) -> list[str]:
    def inside(x: int, y: int, margin: float) -> bool:
        across = (2 * x + 1 - width) / (width - 2 * margin)
        down = (2 * y + 1 - height) / (height - 2 * margin)
        return bool(abs(across) ** 2.2 + abs(down) ** 2.2 <= 1)

    return [
        "".join("#" if inside(x, y, 0) and not inside(x, y, 1) else "." for x in range(width)) for y in range(height)
    ]


def draw_circle(canvas: Canvas, about: int, y: int, width: int, rows: int, *, lit: bool, hovered: bool = False) -> None:
    look = canvas.look
    x = about - width // 2
    if not (lit or hovered):
        colour = look.line
    elif look.colours is Colours.SIXTEEN:
        colour = look.accent if lit and look.dark else PAPER
    else:
        colour = look.print if lit else look.felt_text
    if look.line_art:
        canvas.frame(x, y, width, rows, colour, BOLD if lit or hovered else FADE)
    else:
        canvas.pixels(x, 2 * y, _ring(width, 2 * rows), {"#": colour})
