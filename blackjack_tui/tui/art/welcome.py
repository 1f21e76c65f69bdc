"""A new player's ways to begin, on the felt: the lesson, the deal in the betting circle, and the climb."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.keys import CLIMB_KEY, LESSON_KEY
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.session.notes import Offer
from blackjack_tui.tui.art.canvas import BOLD, MARK, UNDERLINE, Canvas, Run, length
from blackjack_tui.tui.art.chips import draw_stack
from blackjack_tui.tui.art.floor_plan import floor_plan
from blackjack_tui.tui.art.look import GOLD, INK, PAPER
from blackjack_tui.tui.art.showcase import show_hand

_SIDES = {LESSON_KEY: -1, CLIMB_KEY: 1}  # of the betting circle
_FURTHEST = 44  # columns from the middle
_WORD_ROWS = 3  # above a picture
_TALLEST_PICTURE = 9
_RISING_STAKES = (5_00, 25_00 * 2, 100_00 * 3, 500_00 + 100_00 * 4)


def draw_welcome(canvas: Canvas, offers: Sequence[Offer], hovered: object) -> None:
    """Draw each offer as a button with its picture. Its hotspot is the offer itself."""
    plan = floor_plan(canvas.width, canvas.height)
    reach = min(_FURTHEST, canvas.width * 3 // 10 + 1)
    width = reach * 3 // 4
    rows = min(_TALLEST_PICTURE, plan.scale.own.height - _WORD_ROWS + min(1, plan.scale.chips))
    for offer in offers:
        side = _SIDES.get(offer.key, 0)
        about = canvas.width // 2 + side * reach
        _draw_button(canvas, offer, about, plan.hands_row, hovered=offer == hovered)
        if side:
            room = Region(about - width // 2, plan.hands_row + _WORD_ROWS, width, rows)
            canvas.centre(plan.hands_row + 1, Run(offer.more, canvas.look.felt_text), about=about)
            canvas.hotspot(room.x, plan.hands_row, width, _WORD_ROWS + rows, offer)
            if offer.key == LESSON_KEY:
                show_hand(canvas, parse_cards("AS KH"), room)
            else:
                _draw_rising_stakes(canvas, room)


def _draw_button(canvas: Canvas, offer: Offer, about: int, y: int, *, hovered: bool) -> None:
    flags = BOLD | MARK | (UNDERLINE if hovered else 0)
    run = Run(f" {offer.key_name} {offer.words} ", INK, flags, PAPER if hovered else GOLD)
    x = canvas.centre(y, run, about=about)
    canvas.hotspot(x, y, length([run]), 1, offer)


def _draw_rising_stakes(canvas: Canvas, room: Region) -> None:
    chip = 5 if room.width < 32 else 7
    stakes = _RISING_STAKES[-((room.width + 1) // (chip + 1)) :]
    left = room.x + (room.width + 1 - len(stakes) * (chip + 1)) // 2
    bottom = room.bottom - 1 - (room.height > 5)
    for place, cents in enumerate(stakes):
        draw_stack(canvas, left + place * (chip + 1), bottom, cents, chip, room.height)
