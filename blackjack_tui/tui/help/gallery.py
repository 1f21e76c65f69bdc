"""Example hands on the felt."""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Region

from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.cards import SMALL, Size
from blackjack_tui.tui.art.showcase import SIZES, show_hand
from blackjack_tui.tui.help.topics import Example
from blackjack_tui.tui.widgets.picture import OnFelt, Picture, RedrawVar

_FEWEST = 3
_NARROWEST = 20  # columns, for the words beneath a hand
_FAN_AND_GAP = 10  # columns that a hand needs beyond one card's
_WORDS_AND_GAP = 3  # rows


class Gallery(OnFelt, Picture):
    """As many example hands as fit, in the largest cards that leave room for a few."""

    examples: RedrawVar[Sequence[Example]] = RedrawVar(())

    def grid_for(self, card: Size) -> tuple[int, int]:
        columns = self.size.width // max(_NARROWEST, card.width + _FAN_AND_GAP)
        return columns, self.size.height // (card.height + _WORDS_AND_GAP)

    def paint(self, canvas: Canvas) -> None:
        grids = {size: self.grid_for(size) for size in SIZES}
        card = next((size for size, (columns, rows) in grids.items() if columns * rows >= _FEWEST), SMALL)
        columns, rows = grids[card]
        shown = self.examples[: columns * rows]
        if not shown:
            return
        rows = ceil(len(shown) / columns)
        width = canvas.width // columns
        height = canvas.height // rows
        for place, example in enumerate(shown):
            row, column = divmod(place, columns)
            x = column * width
            y = row * height + (height - card.height - 1) // 2
            show_hand(canvas, parse_cards(example.cards), Region(x + 1, y, width - 2, card.height))
            middle = x + width // 2
            below = y + card.height
            canvas.centre(below, Run(example.name, canvas.look.print, BOLD), about=middle)
            canvas.centre(below + 1, Run(example.remark, canvas.look.felt_text), about=middle)
