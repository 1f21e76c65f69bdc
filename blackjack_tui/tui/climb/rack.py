"""The favours held, beside the felt. Those that the hand would set off are lit."""

from collections.abc import Hashable
from enum import Enum, auto
from functools import lru_cache
from math import ceil, prod
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.geometry import Region

from blackjack_tui.modes.climb.favours import FAVOURS, Favour
from blackjack_tui.tui.art import sixteen
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run, shortened
from blackjack_tui.tui.art.look import INK, PAPER, Colours, Look, blend
from blackjack_tui.tui.climb.favour_cards import card_colour, draw_card_edge, draw_rays, gold
from blackjack_tui.tui.climb.sprites import draw_sprite
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import RedrawVar

PLACES = 8
_FEWEST_PLACES = 3
_FLASH_STEPS = 4  # few, so that every step of a flash is drawn once and kept
_LEAST_CARD_WIDTH = 16
_LEAST_CARD_HEIGHT = 6
_PICTURE_ROWS = 4
_PICTURE_COLUMNS = 2 * _PICTURE_ROWS


class RackView(NamedTuple):
    favours: tuple[Favour, ...] = ()
    lit: frozenset[str] = frozenset()  # the keys of those that the hand sets off now
    waiting: frozenset[str] = frozenset()  # and of those that depend on how she ends
    flashing: str | None = None  # the one that is being counted
    flash: float = 0  # from 1, falling to 0

    def multiplier(self, keys: frozenset[str]) -> int:
        return prod(favour.times for favour in self.favours if favour.key in keys)


class Glow(Enum):
    UNLIT = auto()
    STEADY = auto()  # it has no multiplier, and is always at work
    WAITING = auto()
    LIT = auto()


class Rack(ClickablePicture):
    """Two columns of cards, or where there is little room one column, whose cards shrink as more are held."""

    view = RedrawVar(RackView())

    def paint(self, canvas: Canvas) -> None:
        draw_rack(canvas, self.view)

    def explain(self, part: Hashable) -> Content | None:
        return favour_tooltip(part)

    def clicked(self, part: Hashable, event: events.Click) -> None:
        """A click explains a favour too, for terminals that do not say where the pointer is."""
        self.tooltip = self.explain(part)


def favour_tooltip(part: Hashable) -> Content | None:
    """A favour's name and sentence, if a part of a picture is its key."""
    if not isinstance(part, str):
        return None
    favour = FAVOURS[part]
    return Content.assemble((favour.name, "bold"), "\n", favour.words)


def draw_rack(canvas: Canvas, view: RackView) -> None:
    _draw_multiplier(canvas, view)
    for place, region in enumerate(_places(canvas.width, canvas.height, len(view.favours))):
        if place >= len(view.favours):
            canvas.paste(region.x, region.y, _empty_place(region.width, region.height, canvas.look))
            continue
        favour = view.favours[place]
        flash = ceil(view.flash * _FLASH_STEPS) if favour.key == view.flashing else 0
        glow = Glow.LIT if flash else _glow(favour, view)
        canvas.paste(region.x, region.y, rack_card(favour, region.width, region.height, canvas.look, glow, flash))
        canvas.hotspot(*region, favour.key)


def _glow(favour: Favour, view: RackView) -> Glow:
    if favour.key in view.lit:
        return Glow.LIT
    if favour.key in view.waiting:
        return Glow.WAITING
    return Glow.STEADY if favour.times == 1 else Glow.UNLIT


def _places(width: int, height: int, held: int) -> list[Region]:
    room = height - 1
    fits_cards = width > 2 * (_LEAST_CARD_WIDTH + 1) and room >= _LEAST_CARD_HEIGHT * PLACES // 2
    columns = 2 if fits_cards else 1
    rows = PLACES // columns if fits_cards else max(held, _FEWEST_PLACES)
    pitch = (width - 1) // columns
    tall = max(1, room // rows)
    top = 1 + (room > tall * rows)
    return [
        Region(1 + column * pitch, top + row * tall, pitch - 1, tall)
        for row in range(rows)
        for column in range(columns)
    ]


def _draw_multiplier(canvas: Canvas, view: RackView) -> None:
    look = canvas.look
    now = view.multiplier(view.lit)
    most = view.multiplier(view.lit | view.waiting)
    if now > 1:
        maybe = f" or ×{most:,}" if most > now else ""
        words = f"×{now:,}{maybe}"
        if len(words) + len("Pays ") <= canvas.width - 2:
            words = f"Pays {words}"
        canvas.write(1, 0, words.center(canvas.width - 2), INK, BOLD | MARK, gold(look))
    elif most > 1:
        canvas.centre(0, Run(f"Could pay ×{most:,}", look.accent, BOLD))
    else:
        canvas.centre(0, Run("Your favours", look.faint, FADE))


@lru_cache(maxsize=4)
def _empty_place(width: int, height: int, look: Look) -> Canvas:
    place = Canvas(width, height, look, look.panel)
    colour = look.dead if look.colours is Colours.SIXTEEN else look.hover
    if height > 2:
        place.frame(0, 0, width, height, colour, FADE)
    else:
        place.write(1, 0, "· " * (width // 2 - 1), colour, FADE)
    return place


@lru_cache(maxsize=128)
def rack_card(favour: Favour, width: int, height: int, look: Look, glow: Glow, flash: int = 0) -> Canvas:
    """A small card on a canvas of its own, which is shared and must not be drawn on."""
    colour = card_colour(favour, look)
    bright = gold(look)
    if glow is Glow.UNLIT:
        colour = blend(colour, sixteen.BLACK, 0.55)
    if flash:
        colour = blend(colour, PAPER, 0.8 * flash / _FLASH_STEPS)
        bright = blend(bright, sixteen.WHITE, flash / _FLASH_STEPS)
    card = Canvas(width, height, look, colour)
    times = f"×{favour.times}" if favour.times > 1 else "★"
    if glow is Glow.WAITING:
        times += "?"
    label = {
        Glow.UNLIT: Run("", sixteen.SILVER, FADE),
        Glow.STEADY: Run("", PAPER),
        Glow.WAITING: Run("", bright, BOLD),
        Glow.LIT: Run("", INK, BOLD | MARK, bright),
    }[glow]
    if height < _LEAST_CARD_HEIGHT:
        _draw_entry(card, favour, times, label, is_flashing=flash > 0)
    else:
        _draw_card(card, favour, times, label, glow)
    return card


def _draw_entry(card: Canvas, favour: Favour, times: str, label: Run, *, is_flashing: bool) -> None:
    """Its multiplier, its name and when it pays, beside its picture if that fits."""
    if label.on:
        card.fill(0, 0, card.width, card.height, label.on, label.flags)
    heading = label._replace(flags=label.flags | BOLD * (label.flags != FADE))
    brief = label._replace(text=favour.brief, flags=label.flags & ~BOLD)
    y = (card.height - 1) // 2
    if card.height >= _PICTURE_ROWS:
        card.fill(0, 0, _PICTURE_COLUMNS, card.height, card_colour(favour, card.look))
        draw_sprite(card, 0, 0, favour, _PICTURE_ROWS, dim=label.flags == FADE)
        x = min(_PICTURE_COLUMNS + 1, card.width - len(favour.name))
        card.runs(x, y - 1, heading._replace(text=favour.name))
        card.runs(x, y, brief)
        card.runs(x, y + 1, heading._replace(text=times))
    else:
        card.runs(0, y, heading._replace(text=f"{times:>4} {favour.name}"))
        card.runs(5, y + 1, brief)
    if label.on:
        card.right(card.width - 1, y + 1, label._replace(text="★★★" if is_flashing else "★"))


def _draw_card(card: Canvas, favour: Favour, times: str, label: Run, glow: Glow) -> None:
    """Its picture, with its multiplier and when it pays on the right, and its name along the foot."""
    look = card.look
    colour = card.inks[0][0][1]
    window = Region(1, 1, card.width - 2, card.height - 2)
    rows = 8 if window.height >= 8 and window.width >= 16 else 4
    y = window.y + (window.height - rows) // 2
    has_side = window.width - 2 * rows >= 8
    x = window.x + (window.width - 2 * rows - 9 * has_side + 1) // 2
    if glow is Glow.LIT:
        draw_rays(card, window, (x + rows, y + rows // 2), colour, 0.5)
    draw_sprite(card, x, y, favour, rows, dim=glow is Glow.UNLIT)
    if glow in (Glow.LIT, Glow.WAITING):
        edge = label.on or label.colour
    else:
        edge = sixteen.GREY if look.colours is Colours.SIXTEEN else blend(colour, PAPER, 0.2)
    if glow is Glow.LIT:
        draw_card_edge(card, edge, heavy=True)
    else:
        card.frame(0, 0, card.width, card.height, edge, label.flags)
    card.centre(card.height - 1, label._replace(text=f" {shortened(favour.name, card.width - 4)} "))
    if has_side:
        middle = (x + 2 * rows + window.right + 1) // 2
        card.centre(y + rows // 2 - 1, label._replace(text=f" {times} "), about=middle)
        words = label._replace(text=favour.brief)
        card.centre(y + rows // 2, words, about=min(middle, window.right - (len(favour.brief) + 1) // 2))
    else:
        card.centre(0, label._replace(text=f" {times} {favour.brief} "))
