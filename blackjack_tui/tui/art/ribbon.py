"""The ribbon that unrolls over the printing on the felt, with its words as large as the table has room for."""

from collections.abc import Sequence

from blackjack_tui.tui.art.backdrop import backdrop
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.floor_plan import FloorPlan, Span
from blackjack_tui.tui.art.glyphs import BOLD_LETTERS, SLIM_LETTERS, spelled
from blackjack_tui.tui.art.look import GOLD, INK, blend

_TAIL = 3  # columns
_BESIDE_LETTERS = 2  # columns, at the least


def draw_ribbon(
    canvas: Canvas, plan: FloorPlan, span: Span, wordings: Sequence[str], size: int, progress: float, colour: str = GOLD
) -> None:
    """Draw a ribbon that unrolls from the middle. Any wording after the first is only for the sake of large letters."""
    unprinted = backdrop(plan, canvas.look)
    room = _room_for_letters(plan)
    for row in {*range(plan.words_row, plan.words_row + plan.scale.words), *(y // 2 for y in room)}:
        canvas.restore(unprinted, row, span.left, span.right)
    unrolled = min(1, 5 * progress)
    if not canvas.look.line_art and (letters := _largest_letters(wordings, span, room)):
        height = min(len(room), len(letters) + 4)
        height -= (height - len(letters)) % 2
        top = room.start + (len(room) - height) // 2
        width = round(min(span.width - 2 * _TAIL, len(letters[0]) + 8 + 4 * size) * unrolled)
        _draw_cloth(canvas, span.centre, top, width, height, colour)
        if width >= len(letters[0]):
            canvas.pixels(span.centre - len(letters[0]) // 2, top + (height - len(letters)) // 2, letters, {"#": INK})
        return
    words = " ".join(wordings[0]) if wordings[0].isalpha() else wordings[0]
    stars = " ".join("★" * size) if progress >= 1 or int(progress * 8) % 2 else " ".join("·" * size)
    text = f"{stars}   {words}   {stars}"
    tailed = plan.scale.words > 1 and not canvas.look.line_art
    widest = min(span.width, max(len(text), span.width - 2 * _TAIL)) if tailed else span.width
    width = round(min(widest, len(text) + 12 * size) * unrolled)
    canvas.fill(span.centre - width // 2, plan.words_row, width, 1, colour, MARK)
    if tailed:
        _draw_cloth(canvas, span.centre, 2 * plan.words_row - 1, width, 4, colour)
    if width >= len(text):
        canvas.centre(plan.words_row, Run(text, INK, BOLD | MARK, colour), about=span.centre)


def _room_for_letters(plan: FloorPlan) -> range:
    """The rows of pixels between the dealer's cards and the words above the player's. A small table has none."""
    if plan.scale.words < 3:
        return range(0)
    top = max(2 * (plan.dealer_row + plan.scale.dealer.height) + 1, 2 * (plan.words_row - 1))
    return range(top, 2 * min(plan.hands_row - 1, plan.words_row + plan.scale.words + 1))


def _largest_letters(wordings: Sequence[str], span: Span, room: range) -> list[str]:
    for font in (BOLD_LETTERS, SLIM_LETTERS):
        for words in wordings:
            letters = spelled(words, font) if set(words) <= font.keys() else []
            if 0 < len(letters) <= len(room) - 2 and len(letters[0]) <= span.width - 2 * (_TAIL + _BESIDE_LETTERS):
                return letters
    return []


def _draw_cloth(canvas: Canvas, about: int, top: int, width: int, height: int, colour: str) -> None:
    """The ribbon and its two notched tails. `top` and `height` are in pixels."""
    left = about - width // 2
    canvas.pixels(left, top, ["#" * width] * height, {"#": colour})
    rows = max(4, height - 3)
    tail = [("#" * max(1, _TAIL - min(row, rows - 1 - row))).rjust(_TAIL, ".") for row in range(rows)]
    pigments = {"#": blend(colour, INK, 0.25)}
    y = top + max(1, height - rows - 1)
    canvas.pixels(left - _TAIL, y, tail, pigments)
    canvas.pixels(left + width, y, [row[::-1] for row in tail], pigments)
