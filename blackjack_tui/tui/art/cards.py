"""Playing cards."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from blackjack_tui.engine.cards import Card, Rank
from blackjack_tui.tui.art import figures, glyphs
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.look import INK, PAPER, Colours, Look, Motif, blend


class Size(NamedTuple):
    width: int
    height: int


TINY = Size(2, 2)
SMALL = Size(5, 4)
MEDIUM = Size(9, 7)
LARGE = Size(13, 9)
HUGE = Size(17, 13)
_EDGE = "#4d4b46"
_DULL_PAPER = "#c4c0b4"
_COURT = "#f7ecc9"


def draw_card(
    canvas: Canvas, x: int, y: int, card: Card | None, size: Size, *, showing: int | None = None, trim: int = 0
) -> None:
    """Draw a card, or a card's back for None. `showing` is how many columns the next card will leave uncovered."""
    look = canvas.look
    overlaps = canvas.background_at(x + trim, y) == PAPER
    if size.height <= SMALL.height:  # which look the same however they are covered
        showing = None
    canvas.paste(x, y, _face(card, size, look, showing) if card else _back(size, look), trim)
    if overlaps and size != TINY and not look.line_art:
        canvas.upright(x + trim, y, size.height, "▎", (_EDGE, PAPER, 0))


def draw_parting(canvas: Canvas, x: int, y: int, card: Card | None) -> None:
    """Shave the right side of a tiny card, so that it stands apart from one that touches it."""
    canvas.upright(x + TINY.width - 1, y, TINY.height, "▊", (PAPER if card else canvas.look.back, _EDGE, 0))


def draw_shadow(canvas: Canvas, x: int, y: int, width: int, size: Size) -> None:
    if size.height >= LARGE.height and canvas.look.shaded:
        canvas.write(x + 1, y + size.height, "▀" * (width - 1), canvas.look.shade)


def tab(card: Card | None, look: Look, *, suited: bool = True) -> Run:
    """A card in a line of text."""
    if not card:
        return Run("?", PAPER, BOLD, look.back)
    return Run(f"{card.rank}{card.suit.symbol}" if suited else card.rank, look.suit(card.suit), BOLD, PAPER)


def packed(tabs: Sequence[Run]) -> list[Run]:
    """Cards in a line of text with no room between them. Every other one is duller, or they would read as a number."""
    return [
        run._replace(flags=BOLD | MARK, on=_DULL_PAPER) if place % 2 and run.on == PAPER else run
        for place, run in enumerate(tabs)
    ]


def _blank(size: Size, look: Look) -> Canvas:
    sprite = Canvas(*size, look, PAPER)
    if look.line_art and size != TINY:
        sprite.frame(0, 0, *size, INK)
    return sprite


@lru_cache(maxsize=32)
def _back(size: Size, look: Look) -> Canvas:
    sprite = _blank(size, look)
    inner = size.width - 2
    if size == TINY:
        for row, pattern in enumerate(("/\\", "\\/") if look.line_art else ("♦ ", " ♦")):
            sprite.write(0, row, pattern, look.back_pattern, MARK, look.back)
        return sprite
    if look.motif:
        _repeat_motif(sprite, look.motif)
        return sprite
    for row in range(1, size.height - 1):
        if look.line_art:
            sprite.write(1, row, ("/\\" * inner)[row % 2 :][:inner], look.back)
        else:
            sprite.write(1, row, (" ♦" * inner)[(row + 1) % 2 :][:inner], look.back_pattern, on=look.back)
    if not look.line_art:
        sprite.write(1, 0, "▀" * inner, PAPER, on=look.back)
        sprite.write(1, size.height - 1, "▀" * inner, look.back)
    return sprite


def _repeat_motif(sprite: Canvas, motif: Motif) -> None:
    look = sprite.look
    inner = sprite.width - 2
    if look.line_art:
        for row, line in enumerate(_tiled(motif.lines, inner, sprite.height - 2), 1):
            sprite.write(1, row, line, look.back)
        return
    midway = look.back if look.colours is Colours.SIXTEEN else blend(look.back, look.back_pattern, 0.42)
    pigments = {"b": look.back, "p": look.back_pattern, "m": midway}
    sprite.pixels(1, 1, _tiled(motif.pixels, inner, 2 * sprite.height - 2), pigments)


def _tiled(tile: str, width: int, height: int) -> list[str]:
    """Repeat a tile over an area, with its first column down the middle."""
    rows = islice(cycle(tile.split()), height)
    return ["".join(row[(x - width // 2) % len(row)] for x in range(width)) for row in rows]


@lru_cache(maxsize=512)
def _face(card: Card, size: Size, look: Look, showing: int | None) -> Canvas:
    sprite = _blank(size, look)
    colour = look.suit(card.suit)
    suit = card.suit.symbol
    if size == TINY:
        for row, text in enumerate((card.rank, suit)):
            sprite.write(0, row, text.ljust(2), colour, BOLD | MARK)
    elif size == SMALL or (showing and showing < len(card.rank) + 3):
        top = 1 if look.line_art and size == SMALL else 0
        sprite.write(1, top, card.rank, colour, BOLD)
        sprite.write(1, top + 1, suit, colour, BOLD)
        if size == SMALL and not look.line_art:
            sprite.write(3, 3, suit, colour)
    else:
        _picture(sprite, card, size, showing)
        sprite.write(1, 0, card.rank + suit, colour, BOLD)
    return sprite


def _picture(sprite: Canvas, card: Card, size: Size, showing: int | None) -> None:
    look = sprite.look
    colour = look.suit(card.suit)
    by_rank = card.rank.isdigit() or (card.rank is Rank.ACE and showing)  # a covered Ace's emblem would be hidden
    if by_rank and not (look.line_art or look.classic_pips):
        _bold_number(sprite, card, size, showing)
        return
    if not showing:  # or a half-covered 10 would read as a 1
        sprite.right(size.width - 1, size.height - 1, Run(card.suit.symbol + card.rank, colour, BOLD))
    if card.rank in figures.LINE_COURTS:
        _court(sprite, card, size)
    elif card.rank is Rank.ACE and not (look.line_art or showing):
        _centred(sprite, (figures.SMALL_ACES if size == MEDIUM else figures.LARGE_ACES)[card.suit], {"r": colour})
    else:
        margin = 2 if size == HUGE else 1
        span = size.height - 1 - 2 * margin
        for across, down in figures.PIPS[card.pips]:
            row = margin + span // 2 + round((down - 0.5) * span * 0.999)
            sprite.write(size.width // 2 + across * (size.width // 4), row, card.suit.symbol, colour, BOLD)


def _bold_number(sprite: Canvas, card: Card, size: Size, showing: int | None) -> None:
    """The rank and, on a large card, the suit. A covered card gets the largest rank that shows whole."""
    colour = sprite.look.suit(card.suit)
    pigments = {"#": colour, "r": colour}
    ranks = [glyphs.BOLD_FIGURES[card.rank].split(), glyphs.spelled(card.rank, glyphs.SLIM)]
    if size == HUGE:
        ranks.insert(0, glyphs.HUGE_FIGURES[card.rank].split())
    if showing:
        sprite.pixels(1, 3, next((rank for rank in ranks if len(rank[0]) + 2 <= showing), []), pigments)
        sprite.write(1, size.height - 1, card.suit.symbol, colour, BOLD)
    elif size == MEDIUM:
        sprite.pixels((size.width - len(ranks[0][0])) // 2, 3, ranks[0], pigments)
        sprite.right(size.width - 1, size.height - 1, Run(card.suit.symbol + card.rank, colour, BOLD))
    else:
        suit = glyphs.mirrored(figures.LARGE_ACES[card.suit]) if size == HUGE else glyphs.SMALL_SUITS[card.suit].split()
        sprite.pixels(1 if card.rank is Rank.TEN else 2, 3, ranks[0], pigments)
        sprite.pixels(size.width - 1 - len(suit[0]), 2 * size.height - 1 - len(suit), suit, pigments)


def _court(sprite: Canvas, card: Card, size: Size) -> None:
    look = sprite.look
    colour = look.suit(card.suit)
    if look.line_art:
        for row, line in enumerate(figures.LINE_COURTS[card.rank], (size.height - 3) // 2):
            sprite.centre(row, Run(line.replace("*", card.suit.symbol), colour))
        return
    picture = {MEDIUM: figures.SMALL_COURTS, LARGE: figures.LARGE_COURTS, HUGE: figures.HUGE_COURTS}[size][card.rank]
    pigments = figures.PIGMENTS | {"r": colour, ".": _COURT}
    _centred(sprite, picture, pigments | figures.PIGMENTS_IN_16 if look.colours is Colours.SIXTEEN else pigments)


def _centred(sprite: Canvas, picture: str, pigments: dict[str, str]) -> None:
    rows = glyphs.mirrored(picture)
    sprite.pixels((sprite.width - len(rows[0])) // 2, sprite.height - len(rows) // 2, rows, pigments)
