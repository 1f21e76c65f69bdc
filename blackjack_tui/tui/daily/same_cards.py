"""One round on the felt, as the player played it and as the coach would have."""

from textual.geometry import Region

from blackjack_tui.engine.hand import Hand
from blackjack_tui.modes.daily.review import Playthrough, RoundReview
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, shortened
from blackjack_tui.tui.art.cards import HUGE, Size, tab
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import fan, spread_out
from blackjack_tui.tui.art.showcase import SIZES
from blackjack_tui.tui.widgets.picture import OnFelt, Picture, RedrawVar

_TIGHT_STEP = 3  # columns of a covered card, enough for its rank and suit
_ROOMY_ROWS = 20
_WORD_ROWS = 2  # over and under the cards


class SameCards(OnFelt, Picture):
    played: RedrawVar[RoundReview | None] = RedrawVar(None)

    def paint(self, canvas: Canvas) -> None:
        if self.played:
            draw_round(canvas, self.played)


def draw_round(canvas: Canvas, played: RoundReview) -> None:
    margin = 1 if canvas.height < _ROOMY_ROWS else 2
    width = canvas.width - 2 * margin
    lines = {"You": played.yours} if played.alike else {"You": played.yours, "Coach": played.by_coach}
    comment = _comment(played, in_full=margin > 1)
    y = canvas.paragraph(margin, margin - 1, width, comment, canvas.look.felt_text) + margin - 1
    height = (canvas.height - y) // len(lines)
    size = next((size for size in SIZES if all(_fits(each, size, width, height) for each in lines.values())), None)
    for place, (who, line) in enumerate(lines.items()):
        _draw_line(canvas, who, line, Region(margin, y + place * height, width, height), size)


def _comment(played: RoundReview, *, in_full: bool) -> str:
    if not played.misses:
        return "Just as the coach plays." if played.alike else "The coach plays it otherwise, but both are right."
    first, *others = played.misses
    more = f" (+{len(others)} more)" if others else ""
    return f"{first.words} {first.reason}{more}" if in_full else f"{first.words}{more}"


def _widths(line: Playthrough, size: Size) -> list[int]:
    """The least width for each hand, with the dealer's last."""
    return [max(9, spread_out(hand.cards, size, _TIGHT_STEP).width) + 1 for hand in (*line.hands, line.dealer)]


def _fits(line: Playthrough, size: Size, width: int, height: int) -> bool:
    rows = size.height + _WORD_ROWS + 2 * (size == HUGE)  # the largest cards need some felt around them
    return rows <= height and sum(_widths(line, size)) <= width + 1


def _draw_line(canvas: Canvas, who: str, line: Playthrough, room: Region, size: Size | None) -> None:
    """Draw one playthrough of the round. Without a size of card that fits, its hands are listed."""
    look = canvas.look
    spare = room.height - _WORD_ROWS - size.height if size else 0
    y = room.y + max(0, spare - 1) // 2
    canvas.fill(room.x, y, room.width, 1, look.shade)
    plays = shortened(line.plays, room.width - len(who) - len(line.result) - 2)
    canvas.runs(room.x, y, Run(f"{who} ", look.shade_text, BOLD), Run(plays, look.shade_text))
    canvas.right(room.right, y, Run(line.result, look.shade_text, BOLD))
    named = [*((hand, _total(hand)) for hand in line.hands), (line.dealer, f"dealer {line.dealer.total}")]
    if not size:
        step = 2 if 2 * len(named) < room.height else 1
        for place, (hand, name) in enumerate(named, 1):
            row = y + step * place
            x = room.x
            suited = 4 * len(hand) + len(name) <= room.width
            for card in hand:
                x = canvas.runs(x, row, tab(card, look, suited=suited)) + 1
            canvas.right(room.right, row, Run(name, look.felt_text, 0, look.felt))
        return
    x = room.x
    y = y + 1 + (spare > 0)
    widths = _widths(line, size)
    extra = (room.width + 1 - sum(widths)) // len(widths)
    for (hand, name), width in zip(named, widths, strict=True):
        spread = fan(hand.cards, size, width - 1 + 2 * extra // 3, x + (width - 1 + extra) // 2)
        draw_fan(canvas, spread, y, hand.cards)
        canvas.centre(y + size.height, Run(f" {name} ", look.felt_text, 0, look.felt), about=spread.centre)
        x += width + extra


def _total(hand: Hand) -> str:
    return f"{hand.total}, bust" if hand.bust else hand.label
