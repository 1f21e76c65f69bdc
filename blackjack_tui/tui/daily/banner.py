"""The score of a daily twenty, written large."""

from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.daily.deal import ROUNDS
from blackjack_tui.modes.daily.mode import DailyTwenty
from blackjack_tui.modes.daily.review import verdict
from blackjack_tui.tui.art.canvas import BOLD, Canvas
from blackjack_tui.tui.daily.figures import BOLD_ROWS, draw_figure
from blackjack_tui.tui.widgets.picture import OnFelt, Picture, RedrawVar

_WIDTH = 74
_WORDS_COLUMN = 20


class Banner(OnFelt, Picture):
    winnings = RedrawVar("The coach is playing the same cards…")

    def __init__(self, twenty: DailyTwenty) -> None:
        super().__init__()
        self.score = twenty.score
        streak = twenty.daily.streak
        best = twenty.daily.diary.best_streak
        self.streak_words = (
            "Practice changes no score or streak."
            if twenty.practice
            else f"Streak: {counted(streak, 'day')}. Best: {counted(best, 'day')}."
        )

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        x = (canvas.width - _WIDTH) // 2
        y = (canvas.height - BOLD_ROWS + 1) // 2
        if look.line_art:
            canvas.frame(x, y, 15, 3, look.print)
            canvas.write(x + 4, y + 1, f"{self.score:2} / {ROUNDS}", look.print, BOLD)
        else:
            draw_figure(
                canvas, x + 6, (canvas.height - BOLD_ROWS) // 2, canvas.height % 2 + BOLD_ROWS, self.score, look.print
            )
            canvas.write(x + 13, y + 2, f"/ {ROUNDS}", look.print, BOLD)
        canvas.write(x + _WORDS_COLUMN, y, verdict(self.score), look.print, BOLD)
        canvas.write(x + _WORDS_COLUMN, y + 1, self.winnings, look.felt_text)
        canvas.write(x + _WORDS_COLUMN, y + 2, self.streak_words, look.felt_faint)
