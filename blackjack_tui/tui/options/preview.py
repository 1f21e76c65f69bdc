"""A corner of the table, as the options would have it."""

from textual.geometry import Region

from blackjack_tui.coaching.table_words import felt_words
from blackjack_tui.profile.options import Options
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.cards import MEDIUM
from blackjack_tui.tui.art.dealer import draw_dealer
from blackjack_tui.tui.art.floor_plan import DEALER_WIDTH
from blackjack_tui.tui.art.layout import Cards
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.art.showcase import show_hand
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar

_DEALER = [*parse_cards("KC"), None]
_PLAYER = parse_cards("AS QH 10D")
_EVERY_SUIT = [*_PLAYER, *_DEALER]
_PRINT_ROWS = 2
_WIDEST = 72  # so that the dealer stays beside her cards


def _deal(canvas: Canvas, cards: Cards, room: Region) -> None:
    """Draw the cards, with the dealer beside them."""
    draw_dealer(canvas, room.x, room.y + (room.height - MEDIUM.height) // 2, MEDIUM.height)
    show_hand(canvas, cards, room.split_vertical(DEALER_WIDTH + 1)[1])


class Preview(Picture):
    """Two hands and the print between them, or one row of cards, or nothing: whichever there is room for."""

    options: RedrawVar[Options] = RedrawVar(Options())

    def ground(self, look: Look) -> str:
        return look.felt if self.size.height > MEDIUM.height else look.panel

    def paint(self, canvas: Canvas) -> None:
        room = self.size.region.shrink((1, 2, 1, 2))
        spare = max(0, room.width - _WIDEST) // 2
        room = room.shrink((0, spare, 0, spare))
        half = (room.height - _PRINT_ROWS) // 2 - 1
        if half >= MEDIUM.height:
            opposite = DEALER_WIDTH + 1 if spare else 0  # left empty, to centre her cards
            _deal(canvas, _DEALER, Region(room.x, room.y, room.width - opposite, half))
            self._print(canvas, room.y + half + 1)
            show_hand(canvas, _PLAYER, Region(room.x, room.bottom - half, room.width, half))
        elif canvas.height > MEDIUM.height:
            _deal(canvas, _EVERY_SUIT, room)

    def _print(self, canvas: Canvas, y: int) -> None:
        rules = self.options.rules
        dealer = "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on 17"
        canvas.centre(y, Run(felt_words(rules).headline, canvas.look.print, BOLD))
        canvas.centre(y + 1, Run(f"{dealer} · {self.options.limits}", canvas.look.felt_faint))
