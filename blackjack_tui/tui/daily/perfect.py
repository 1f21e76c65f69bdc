"""What takes the place of the mistakes, on a day that has none."""

from random import Random

from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.look import GOLD, INK, PAPER
from blackjack_tui.tui.art.stars import draw_star
from blackjack_tui.tui.widgets.picture import OnFelt, Picture, RedrawVar

_WORDS = "A PERFECT DAY"
_CELLS_TO_A_SPARK = 22
_SMALL_STAR = 5  # rows
_LARGE_STAR = 9
_RIBBON_ROWS = 3


class PerfectDay(OnFelt, Picture):
    """Stars over a ribbon, in a shower of gold."""

    fallen = RedrawVar(1.0)  # how much of the shower has come down

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        rows = _LARGE_STAR if canvas.height >= 2 * _LARGE_STAR else _SMALL_STAR
        pitch = 2 * rows + 6
        reach = min(2, (canvas.width // pitch - 1) // 2)  # the stars on each side of the middle one
        droop = min(2, max(0, canvas.height - rows - _RIBBON_ROWS - 4) // 4)
        top = (canvas.height - rows - reach * droop - _RIBBON_ROWS) // 2
        bare = Canvas(canvas.width, canvas.height, look, look.felt)
        for place in range(-reach, reach + 1):
            draw_star(canvas, canvas.width // 2 + place * pitch, top + abs(place) * droop, rows, earned=True)

        y = top + rows + reach * droop + 2
        words = f"★   {' '.join(_WORDS)}   ★".center(min(3 * pitch, canvas.width - 8))
        if not look.line_art:
            canvas.pixels((canvas.width - len(words)) // 2, 2 * y - 1, ["#" * len(words)] * 4, {"#": GOLD})
        canvas.centre(y, Run(words, INK, BOLD | MARK, GOLD))
        self._draw_shower(canvas, bare)

    def _draw_shower(self, canvas: Canvas, bare: Canvas) -> None:
        """The sparks fall only where the `bare` felt shows, and come to rest in the same places every time."""
        chance = Random(0)
        for number in range(canvas.width * canvas.height // _CELLS_TO_A_SPARK):
            x = chance.randrange(canvas.width)
            y = int(canvas.height * (chance.random() - (1 - self.fallen) * chance.uniform(1, 2)))
            if y >= 0 and canvas.matches(bare, range(y, y + 1), slice(max(0, x - 1), x + 2)):
                canvas.write(x, y, "★*●·"[number % 4], canvas.look.print if number % 3 else PAPER, BOLD)
