"""The shelf: every favour as a picture, found or not, and the best climbs."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual import events
from textual.geometry import Region
from textual.message import Message

from blackjack_tui.engine.money import dollars
from blackjack_tui.modes.climb.favours import FAVOURS, PRIZE_FAVOURS, Favour
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS, PRIZE_ROOMS
from blackjack_tui.modes.climb.saved import SavedClimb, Shelf
from blackjack_tui.modes.climb.words import how_far
from blackjack_tui.tui.art import sixteen
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, UNDERLINE, Canvas, Run, shortened
from blackjack_tui.tui.art.look import INK, PAPER, Colours, Look, blend
from blackjack_tui.tui.climb.favour_cards import card_colour, draw_favour_card, gold
from blackjack_tui.tui.climb.sprites import draw_sprite
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import RedrawVar

SHELVED = tuple(FAVOURS.values())
_LONGEST_NAME = max(len(favour.name) for favour in SHELVED)
_PADLOCK = (".ss.", "s..s", "yyyy", "yyyy")
_LEAST_WIDTH_FOR_A_CARD = 112


class ShelfPlace(Enum):
    """How far a player has got with a favour."""

    FOUND = auto()
    NOT_FOUND = auto()  # it may be offered, but has never been taken
    LOCKED = auto()


def standing_of(favour: Favour, shelf: Shelf) -> ShelfPlace:
    if favour.key in shelf.found or favour in PRIZE_FAVOURS[: shelf.won]:
        return ShelfPlace.FOUND
    return ShelfPlace.LOCKED if favour in PRIZE_FAVOURS else ShelfPlace.NOT_FOUND


def describe_favour(favour: Favour, shelf: Shelf) -> tuple[str, str]:
    """A name and a sentence, which give nothing away until the favour has been found."""
    standing = standing_of(favour, shelf)
    if standing is ShelfPlace.FOUND:
        return favour.name, favour.words
    if standing is ShelfPlace.NOT_FOUND:
        return "Not yet found", "Take it when it is offered, and it joins your shelf."
    rooms = f"{', '.join(map(str, PRIZE_ROOMS[:-1]))} or {PRIZE_ROOMS[-1]}"
    away = PRIZE_FAVOURS.index(favour) - shelf.won + 1
    if away == 1:
        return "The next prize", f"Reach the goal in room {rooms} to win it."
    return f"{away} prizes away", f"Reaching the goal in room {rooms} wins a prize."


def draw_favour_tile(
    canvas: Canvas, region: Region, favour: Favour, standing: ShelfPlace = ShelfPlace.FOUND, *, chosen: bool = False
) -> None:
    """A favour's picture, over its name if there is room. It needs 8 columns by 4 rows."""
    canvas.paste(region.x, region.y, _tile(favour, region.width, region.height, canvas.look, standing, chosen))


def _sprite_rows(width: int, height: int) -> int:
    return 8 if width >= 16 and height >= 9 else 4


def _is_named(width: int, height: int) -> bool:
    return height > _sprite_rows(width, height) and width >= _LONGEST_NAME


@lru_cache(maxsize=128)
def _tile(favour: Favour, width: int, height: int, look: Look, standing: ShelfPlace, chosen: bool) -> Canvas:
    found = standing is ShelfPlace.FOUND
    in_16 = look.colours is Colours.SIXTEEN
    ground = card_colour(favour, look)
    if not found and not in_16:
        ground = blend(ground, "#30343c", 0.75) if standing is ShelfPlace.NOT_FOUND else "#1b1d24"
    if chosen and not (in_16 or look.line_art):
        ground = blend(ground, gold(look), 0.45)
    tile = Canvas(width, height, look, ground)
    rows = _sprite_rows(width, height)
    named = _is_named(width, height)
    x = width // 2 - rows
    y = (height - named - rows) // 2
    if found:
        draw_sprite(tile, x, y, favour, rows)
    elif look.line_art or (width == 2 * rows and standing is ShelfPlace.NOT_FOUND):  # or they run together
        tile.frame(x + rows - 3, y + rows // 2 - 2, 6, 3, sixteen.SILVER, FADE)
        tile.centre(y + rows // 2 - 1, Run("??" if standing is ShelfPlace.NOT_FOUND else "o=", sixteen.SILVER, FADE))
    else:
        if standing is ShelfPlace.NOT_FOUND or rows > 4:  # a padlock would hide a small one
            draw_sprite(tile, x, y, favour, rows)
        shadow = blend(ground, sixteen.BLACK, 0.7) if standing is ShelfPlace.NOT_FOUND else blend(ground, PAPER, 0.1)
        _cast_shadow(tile, ground, sixteen.GREY if in_16 else shadow)
        if standing is ShelfPlace.LOCKED:
            brass = sixteen.BROWN if in_16 else "#9c8345"
            tile.pixels(width // 2 - 2, 2 * y + rows - 2, _PADLOCK, {"s": sixteen.SILVER, "y": brass})
    if named:
        name = {ShelfPlace.FOUND: favour.name, ShelfPlace.NOT_FOUND: "?", ShelfPlace.LOCKED: "locked"}[standing]
        label = Run(name.center(width), PAPER if found else sixteen.SILVER, 0, blend(ground, sixteen.BLACK, 0.45))
        tile.runs(0, height - 1, Run(label.text, INK, BOLD | MARK, gold(look)) if chosen else label)
    elif chosen:
        for column, arrow in ((0, "▸"), (width - 1, "◂")):
            tile.write(column, height - 1, arrow, INK, BOLD | MARK, gold(look))
    return tile


def _cast_shadow(tile: Canvas, ground: str, shadow: str) -> None:
    """Turn all that is drawn on a ground into a silhouette."""
    tile.inks = [
        [(ground if upper == ground else shadow, ground if lower == ground else shadow, 0) for upper, lower, _ in row]
        for row in tile.inks
    ]


class ShelfGrid(NamedTuple):
    columns: int
    pitch: int  # columns from one tile to the next
    tall: int

    @classmethod
    def fitting(cls, width: int, height: int) -> "ShelfGrid":
        """The grid with the largest pictures, and with names if it can have them."""
        grids = [cls(columns, width // columns, height // ceil(len(SHELVED) / columns)) for columns in (9, 7, 13)]
        return max(grids, key=lambda grid: grid.merit)

    @property
    def tile(self) -> tuple[int, int]:
        """A tile's width and height, less the gap to the next where one can be spared."""
        return self.pitch - (self.pitch not in (8, _LONGEST_NAME, 16)), self.tall - (self.tall not in (4, 5, 9))

    @property
    def merit(self) -> tuple[bool, int, bool]:
        return self.pitch >= 8 and self.tall >= 4, _sprite_rows(*self.tile), _is_named(*self.tile)


@dataclass
class ShelfPartChosen(Message):
    """The pointer has gone to a favour, or to one of the best climbs."""

    part: Favour | SavedClimb


class _ShelfPicture(ClickablePicture):
    shelf = RedrawVar(Shelf())
    chosen: RedrawVar[Favour | SavedClimb] = RedrawVar(SHELVED[0])

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._choose(self.canvas.hotspot_at(event.x, event.y))

    def clicked(self, part: Hashable, event: events.Click) -> None:
        self._choose(part)

    def _choose(self, part: Hashable) -> None:
        if isinstance(part, Favour | SavedClimb) and part != self.chosen:
            self.post_message(ShelfPartChosen(part))


class FavourShelf(_ShelfPicture):
    """All the favours. The chosen one is on a card beside them or, in a narrow window, in words beneath."""

    @property
    def _card_width(self) -> int:
        width = self.outer_size.width
        return max(26, width // 6) if width >= _LEAST_WIDTH_FOR_A_CARD and self.outer_size.height >= 15 else 0

    @property
    def _room(self) -> Region:
        """Where the tiles go: under the heading, and beside the card or over the words."""
        width, height = self.outer_size
        if self._card_width:
            return Region(1, 1, width - self._card_width - 2, height - 1)
        return Region(0, 1, width, height - 3)

    @property
    def grid(self) -> ShelfGrid:
        return ShelfGrid.fitting(*self._room.size)

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        room = self._room
        grid = self.grid
        if grid.tall < 4:
            return
        left = room.x + (room.width - grid.columns * grid.pitch + 1) // 2
        standings = [standing_of(favour, self.shelf) for favour in SHELVED]
        count = f"  {standings.count(ShelfPlace.FOUND)} of {len(SHELVED)} favours found"
        canvas.runs(left, 0, Run("Your shelf", look.accent, BOLD), Run(count, look.faint))
        keys = self.chosen.favours if isinstance(self.chosen, SavedClimb) else (self.chosen.key,)
        for place, (favour, standing) in enumerate(zip(SHELVED, standings, strict=True)):
            row, column = divmod(place, grid.columns)
            tile = Region(left + column * grid.pitch, room.y + row * grid.tall, *grid.tile)
            draw_favour_tile(canvas, tile, favour, standing, chosen=favour.key in keys)
            canvas.hotspot(*tile, favour)
        name, words = self._caption
        if self._card_width:
            height = ceil(len(SHELVED) / grid.columns - 1) * grid.tall + grid.tile[1]
            self._draw_card(canvas, Region(room.right, 1, self._card_width, height), name, words)
        else:
            canvas.paragraph(left, room.bottom, canvas.width - left - 1, f"{name}: {words}", look.text)
            canvas.write(left, room.bottom, f"{name}:", look.accent, BOLD)

    @property
    def _caption(self) -> tuple[str, str]:
        chosen = self.chosen
        if isinstance(chosen, SavedClimb):
            return f"Climb {chosen.route.number}", ", ".join(
                FAVOURS[key].name for key in chosen.favours
            ) or "No favours"
        return describe_favour(chosen, self.shelf)

    def _draw_card(self, canvas: Canvas, region: Region, name: str, words: str) -> None:
        look = canvas.look
        chosen = self.chosen
        y = region.y + 2
        if isinstance(chosen, Favour):
            standing = standing_of(chosen, self.shelf)
            if standing is ShelfPlace.FOUND:
                draw_favour_card(canvas, region, chosen, chosen=True)
                return
            window = Region(region.x + 1, region.y + 1, region.width - 2, region.height - 8)
            draw_favour_tile(canvas, window, chosen, standing)
            y = window.bottom + 1
        canvas.frame(*region, look.faint)
        canvas.write(region.x + 2, y, name, look.accent, BOLD)
        canvas.paragraph(region.x + 2, y + 1, region.width - 4, words, look.text)


class BestClimbs(_ShelfPicture):
    """The highest scores, each with its favours: as pictures where there is room, and otherwise as their colours."""

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        shelf = self.shelf
        tally = f"  {shelf.tops} of {shelf.climbs} to the top" if shelf.climbs else ""
        canvas.runs(0, 0, Run("Best climbs", look.accent, BOLD), Run(tally, look.faint))
        if not shelf.best:
            canvas.paragraph(0, 1, canvas.width, "None yet. A climb scores all that you bank on the way.", look.faint)
            return
        rows = (canvas.height - 1) // len(shelf.best)
        pictured = rows >= 4 and canvas.width >= 14 + 8 * len(CLIMB_ROOMS)
        tall = 4 if pictured else max(1, min(rows, 3))
        for place, climb in enumerate(shelf.best):
            region = Region(0, 1 + place * tall, canvas.width, tall)
            self._draw_climb(canvas, region, climb)
            canvas.hotspot(*region, climb)

    def _draw_climb(self, canvas: Canvas, region: Region, climb: SavedClimb) -> None:
        look = canvas.look
        y = region.y
        flags = BOLD | UNDERLINE * (climb == self.chosen)
        score = Run(dollars(climb.score_cents), look.accent if climb.reached_top else look.text, flags)
        level = climb.route.level_number
        favours = [FAVOURS[key] for key in climb.favours]
        if region.height == 4:
            canvas.runs(0, y + 1, score)
            canvas.write(0, y + 2, how_far(climb), look.text)
            canvas.write(0, y + 3, f"level {level}", look.faint)
            for place, favour in enumerate(favours):
                draw_favour_tile(canvas, Region(13 + 8 * place, y, 8, 4), favour)
            return
        canvas.right(10, y, score)
        if region.height == 1:
            reached = "the top" if climb.reached_top else f"room {climb.rooms_made + 1}"
            x = canvas.runs(11, y, Run(reached.ljust(8), look.text), Run(f"L{level} ", look.faint))
            canvas.runs(x, y, *(Run("★", PAPER, 0, card_colour(favour, look)) for favour in favours))
            return
        canvas.runs(12, y, Run(how_far(climb), look.text), Run(f", level {level}", look.faint))
        names = ", ".join(favour.name for favour in favours)
        canvas.write(2, y + 1, shortened(names, region.width - 3), look.faint)
