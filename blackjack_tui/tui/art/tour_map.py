"""The tour's map: an island of countries, a road through them, and a landmark at each stop."""

from functools import lru_cache
from math import sin
from random import Random
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.profile.options import Decor
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, UNDERLINE, Canvas, Run, shortened
from blackjack_tui.tui.art.landmarks import PIGMENTS, SEA, WAVE, landmark_of
from blackjack_tui.tui.art.look import GOLD, INK, PAPER, WON, Colours, Look, blend
from blackjack_tui.tui.art.sixteen import BLACK, GREY, SILVER
from blackjack_tui.tui.art.stars import star_runs
from blackjack_tui.tui.art.tour_plan import TourPlan

_SAND = "#d9c38a"
_PLATE = "#1c1c1c"
_BEACH_PIXELS = 1.3
_SCENERY_TRIES = 60  # in each country


class MapStop(NamedTuple):
    decor: Decor
    title: str
    stars: tuple[bool, ...]
    is_open: bool
    prompt: str = ""  # a word for the stop to go to next


def draw_map(canvas: Canvas, places: tuple[MapStop, ...], chosen: int, hovered: object) -> None:
    """Draw the map. Each plot is a hotspot, named by its stop's place in the tour."""
    plan = TourPlan.fitting(canvas.width, canvas.height, len(places))
    canvas.cover_with(_country(plan, canvas.look, places))
    for number, place in enumerate(places):
        plot = plan.plot(number)
        x, y = plan.gate(number)
        canvas.hotspot(*plot, number)
        if place.is_open or plan.large:
            canvas.centre(y, *_sign(place, canvas.look), about=x)
        name = f"{number + 1} {place.title}"
        if number == chosen:
            name = f"▸ {name} ◂" if len(name) + 4 <= plot.width else f"▸{name}"
            run = Run(shortened(name, plot.width), INK, BOLD | MARK, GOLD)
        else:
            flags = (BOLD if place.is_open else FADE) | (UNDERLINE if number == hovered else 0)
            name = f" {name} " if len(name) + 2 <= plot.width else shortened(name, plot.width)
            run = Run(name, PAPER if place.is_open else SILVER, flags, GREY if number == hovered else _PLATE)
        canvas.centre(y + 1, run, about=x)


def _sign(place: MapStop, look: Look) -> list[Run]:
    if not place.is_open:
        return [Run(" closed ", SILVER, FADE, _PLATE)]
    stars = [run._replace(on=_PLATE) for run in star_runs(place.stars, look, GOLD, SILVER)]
    word = [Run(f"{place.prompt} ", WON, BOLD, _PLATE)] if place.prompt else []
    return [Run(" ", PAPER, on=_PLATE), *stars, Run(" ", PAPER, on=_PLATE), *word]


@lru_cache(maxsize=2)
def _country(plan: TourPlan, look: Look, places: tuple[MapStop, ...]) -> Canvas:
    """All that stays the same as the player looks from stop to stop."""
    canvas = Canvas(plan.width, plan.height, look, look.panel if look.line_art else BLACK)
    if look.line_art:
        _draw_in_lines(canvas, plan, places)
        return canvas
    roads = [plan.road(number) for number in range(len(places) - 1)]
    if look.colours is not Colours.SIXTEEN:
        ground = _draw_ground(canvas, plan, places)
        _scatter_scenery(canvas, plan, places, ground, {point for road in roads for point in road})
    for road, place in zip(roads, places[1:], strict=True):
        colour = GOLD if place.is_open else _misted(_SAND, look)
        for step, (x, y) in enumerate(road):
            if place.is_open or not plan.large or step % 4 < 2:
                canvas.pixels(x, y, ["#"], {"#": colour})
    for number, place in enumerate(places):
        picture, site = _landmark(plan, number, place)
        canvas.pixels(site.x, site.y, picture, _pigments(look, lit=place.is_open))
    return canvas


def _landmark(plan: TourPlan, number: int, place: MapStop) -> tuple[list[str], Region]:
    """The rows of a stop's landmark, and where they go, in pixels."""
    landmark = landmark_of(place.decor)
    x, y = plan.gate(number)
    rows = (landmark.large if plan.large else landmark.small).split()
    return rows, Region(x - len(rows[0]) // 2, 2 * y - len(rows), len(rows[0]), len(rows))


def _misted(colour: str, look: Look) -> str:
    """A colour as it looks before its stop is open."""
    grey = "#" + f"{sum(bytes.fromhex(colour[1:])) // 3:02x}" * 3
    if look.colours is Colours.SIXTEEN:
        return GREY if grey < SILVER else SILVER
    return blend(blend(colour, grey, 0.3 if look.shaded else 1), "#1c1c1c" if look.dark else "#d0d0d0", 0.45)


def _pigments(look: Look, *, lit: bool) -> dict[str, str]:
    pigments = PIGMENTS | {"k": GREY, "G": "#00aa00"} if look.colours is Colours.SIXTEEN else PIGMENTS
    return pigments if lit else {letter: _misted(colour, look) for letter, colour in pigments.items()}


def _draw_ground(canvas: Canvas, plan: TourPlan, places: tuple[MapStop, ...]) -> list[list[int | None]]:
    """Draw the land and the sea, and return whose country each pixel is in. The open sea is nobody's."""
    look = canvas.look
    land = plan.land
    grounds = [landmark_of(place.decor).ground for place in places]
    colours = [
        each if place.is_open or each == SEA else _misted(each, look)
        for each, place in zip(grounds, places, strict=True)
    ]
    beaches = [_SAND if place.is_open else _misted(_SAND, look) for place in places]
    reach = min(3, plan.height / 12)
    owners = []
    dips = [reach * _wander(x / 1.5) / 2 for x in range(plan.width)]
    for row in range(2 * plan.height):
        drift = reach * _wander(row)
        line: list[int | None] = []
        for column, dip in enumerate(dips):
            x = column + drift
            y = row / 2 + dip
            number = plan.place_at(x, y)
            inland = _inland(land, x, y) if land.y else plan.width
            if inland <= 0 or grounds[number] == SEA:
                colour = SEA
            else:
                colour = colours[number] if inland > _BEACH_PIXELS else beaches[number]
            canvas.pixels(column, row, ["#"], {"#": colour})
            line.append(number if inland > _BEACH_PIXELS else None)
        owners.append(line)
    return owners


def _wander(along: float) -> float:
    """A smooth wobble between -1 and 1, which is never the same for long."""
    return 0.6 * sin(along / 4.3) + 0.4 * sin(along / 1.9 + 1)


def _inland(land: Region, x: float, y: float) -> float:
    """How many pixels from the shore, whose corners are round."""
    radius = 12
    across = min(x - land.x, land.right - x) + 2
    down = 2 * min(y - land.y, land.bottom - y) + 2
    if across < radius and down < radius:
        return radius - abs(complex(radius - across, radius - down))
    return min(across, down)


def _scatter_scenery(
    canvas: Canvas,
    plan: TourPlan,
    places: tuple[MapStop, ...],
    owners: list[list[int | None]],
    roads: set[tuple[int, int]],
) -> None:
    """Draw scenery wherever it is wholly in its own country, and clear of everything else."""
    rng = Random(21)
    taken = []
    for number, place in enumerate(places):
        x, y = plan.gate(number)
        taken += [_landmark(plan, number, place)[1], Region(x - 11, 2 * y, 22, 4)]
    for _ in range(_SCENERY_TRIES * len(places)):
        x = rng.randrange(plan.width)
        y = rng.randrange(2 * plan.height)
        owner = owners[y][x]
        rows = (WAVE if owner is None else rng.choice(landmark_of(places[owner].decor).scenery)).split()
        site = Region(x, y, len(rows[0]), len(rows)).grow((1, 1, 1, 1))
        if any(map(site.overlaps, taken)) or not Region(0, 0, plan.width, 2 * plan.height).contains_region(site):
            continue
        points = [(column, row) for column in site.column_range for row in site.line_range]
        if roads.isdisjoint(points) and all(owners[row][column] == owner for column, row in points):
            pigments = _pigments(canvas.look, lit=owner is None or places[owner].is_open)
            canvas.pixels(x, y, rows, pigments | {"b": blend(SEA, PIGMENTS["b"], 0.4)})
            taken.append(site.grow((1, 2, 1, 2)))


def _draw_in_lines(canvas: Canvas, plan: TourPlan, places: tuple[MapStop, ...]) -> None:
    look = canvas.look
    for number, place in enumerate(places):
        colour, flags = (look.text, BOLD) if place.is_open else (look.dead, FADE)
        for x, y in plan.road(number - 1) if number else ():
            canvas.write(x, y // 2, "o" if place.is_open else "·", look.accent if place.is_open else colour, flags)
        x, y = plan.gate(number)
        lines = landmark_of(place.decor).lines
        for row, line in enumerate(lines, y - len(lines)):
            canvas.centre(row, Run(line, colour, flags), about=x)
