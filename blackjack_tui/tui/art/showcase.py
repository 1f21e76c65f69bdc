"""A hand on show, away from the table."""

from textual.geometry import Region

from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.cards import HUGE, LARGE, MEDIUM, SMALL
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import Cards, fan

SIZES = (HUGE, LARGE, MEDIUM, SMALL)
_SHOWING = 3  # columns of a covered card, enough for its rank and suit


def show_hand(canvas: Canvas, cards: Cards, room: Region) -> None:
    """Draw a hand in the middle of a region, in the largest cards that fit it."""
    covered = _SHOWING * (len(cards) - 1)
    size = next((each for each in SIZES if each.height <= room.height and each.width + covered <= room.width), SMALL)
    spread = fan(cards, size, room.width, room.x + room.width // 2)
    draw_fan(canvas, spread, room.y + (room.height - size.height) // 2, cards)
