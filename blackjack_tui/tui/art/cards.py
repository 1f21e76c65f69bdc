"""Playing cards."""

from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.cards import Card, Rank
from blackjack_tui.tui.art import figures
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.look import INK, PAPER, Look


class Size(NamedTuple):
    width: int
    height: int


SMALL, MEDIUM, LARGE, HUGE = Size(5, 4), Size(9, 7), Size(13, 9), Size(17, 13)
_EDGE = "#a9a69c"
_COURT = "#f7ecc9"


def draw_card(
    canvas: Canvas, x: int, y: int, card: Card | None, size: Size, *, showing: int | None = None, trim: int = 0
) -> None:
    """Face down if there is no card. `showing` is how many columns the next card will leave uncovered."""
    look = canvas.look
    overlaps = canvas.background_at(x + trim, y) == PAPER
    canvas.paste(x, y, _face(card, size, look, showing) if card else _back(size, look), trim)
    if overlaps and not look.line_art:
        for row in range(y, y + size.height):
            canvas.write(x + trim, row, "▏", _EDGE, on=PAPER)


def draw_shadow(canvas: Canvas, x: int, y: int, width: int, size: Size) -> None:
    if size.height >= LARGE.height and not canvas.look.line_art:
        canvas.write(x + 1, y + size.height, "▀" * (width - 1), canvas.look.shade)


def tab(card: Card, look: Look) -> Run:
    """A card in a line of text."""
    return Run(f"{card.rank}{card.suit.symbol}", look.suit(card.suit), BOLD, PAPER)


def _blank(size: Size, look: Look) -> Canvas:
    sprite = Canvas(*size, look, PAPER)
    if look.line_art:
        sprite.frame(0, 0, *size, INK)
    return sprite


@lru_cache(maxsize=16)
def _back(size: Size, look: Look) -> Canvas:
    sprite = _blank(size, look)
    inner = size.width - 2
    for row in range(1, size.height - 1):
        if look.line_art:
            sprite.write(1, row, ("/\\" * inner)[row % 2 :][:inner], look.back)
        else:
            sprite.write(1, row, (" ♦" * inner)[(row + 1) % 2 :][:inner], look.back_pattern, on=look.back)
    if not look.line_art:
        sprite.write(1, 0, "▀" * inner, PAPER, on=look.back)
        sprite.write(1, size.height - 1, "▀" * inner, look.back)
    return sprite


@lru_cache(maxsize=128)
def _face(card: Card, size: Size, look: Look, showing: int | None) -> Canvas:
    sprite, colour, suit = _blank(size, look), look.suit(card.suit), card.suit.symbol
    top = int(look.line_art and size == SMALL)
    if size == SMALL or (showing and showing < 4):
        sprite.write(1, top, card.rank, colour, BOLD)
        sprite.write(1, top + 1, suit, colour, BOLD)
        if size == SMALL and not look.line_art:
            sprite.write(3, 3, suit, colour)
        return sprite
    sprite.write(1, 0, card.rank + suit, colour, BOLD)
    sprite.right(size.width - 1, size.height - 1, Run(suit + card.rank, colour, BOLD))
    if card.rank in figures.LINE_COURTS:
        _court(sprite, card, size)
    elif card.rank is Rank.ACE and not (look.line_art or showing):
        picture = (figures.SMALL_ACES if size == MEDIUM else figures.LARGE_ACES)[card.suit]
        _pixels(sprite, picture, {"r": colour, ".": PAPER})
    else:
        margin = 2 if size == HUGE else 1
        span = size.height - 1 - 2 * margin
        for across, down in figures.PIPS[card.pips]:
            row = margin + span // 2 + round((down - 0.5) * span * 0.999)
            sprite.write(size.width // 2 + across * (size.width // 4), row, suit, colour, BOLD)
    return sprite


def _court(sprite: Canvas, card: Card, size: Size) -> None:
    colour = sprite.look.suit(card.suit)
    if sprite.look.line_art:
        for row, line in enumerate(figures.LINE_COURTS[card.rank], (size.height - 3) // 2):
            sprite.centre(row, Run(line.replace("*", card.suit.symbol), colour))
        return
    picture = {MEDIUM: figures.SMALL_COURTS, LARGE: figures.LARGE_COURTS, HUGE: figures.HUGE_COURTS}[size][card.rank]
    _pixels(sprite, picture, figures.PIGMENTS | {"r": colour, ".": _COURT})


def _pixels(sprite: Canvas, picture: str, pigments: dict[str, str]) -> None:
    rows = [half + half[-2::-1] for half in picture.split()]
    left, top = (sprite.width - len(rows[0])) // 2, (sprite.height - len(rows) // 2) // 2
    for y, (uppers, lowers) in enumerate(zip(rows[::2], rows[1::2], strict=True), top):
        for x, (upper, lower) in enumerate(zip(uppers, lowers, strict=True), left):
            sprite.write(x, y, " " if upper == lower else "▀", pigments[upper], on=pigments[lower])
