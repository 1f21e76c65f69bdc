"""The head of a daily twenty's result: the score written large, a mark for each round, and the streak."""

from blackjack_tui.modes.daily.deal import ROUNDS
from blackjack_tui.modes.daily.mode import DailyTwenty
from blackjack_tui.modes.daily.review import verdict
from blackjack_tui.tui.art.canvas import BOLD, MARK, UNDERLINE, Canvas, Run
from blackjack_tui.tui.art.look import GOLD, INK, LOST, PAPER
from blackjack_tui.tui.daily.figures import BOLD_ROWS, draw_figure, figure
from blackjack_tui.tui.daily.round_picture import RoundPicture
from blackjack_tui.tui.page import VAST, WIDE
from blackjack_tui.tui.widgets.picture import RedrawVar

_IN_A_GROUP = 5  # marks, as in the line to copy
_BETWEEN_GROUPS = 2  # columns
_OUT_OF = f"/ {ROUNDS}"
_STREAK_WIDTH = 24


class Banner(RoundPicture):
    winnings = RedrawVar("")

    def __init__(self, twenty: DailyTwenty) -> None:
        super().__init__()
        self.marks = twenty.marks
        self.score = twenty.score
        self.streak = 0 if twenty.practice else twenty.daily.streak
        self.best_streak = twenty.daily.diary.best_streak
        self.streak_words = twenty.streak_words

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        rows = (canvas.height - 1) // BOLD_ROWS * BOLD_ROWS
        vast = canvas.width >= VAST and rows > 2 * BOLD_ROWS
        mark_width = 4 if vast else 2
        words_width = ROUNDS * mark_width + ROUNDS // _IN_A_GROUP * _BETWEEN_GROUPS - 1
        score_width = (2 if look.line_art else len(figure(self.score, rows)[0])) + len(_OUT_OF) + 1
        score_width = max(score_width, 13)
        large_streak = bool(self.streak) and canvas.width >= WIDE and not look.line_art
        gap = 3 if canvas.width < WIDE else 6
        width = score_width + gap + words_width + (gap + _STREAK_WIDTH if large_streak else 0)
        x = (canvas.width - width + 1) // 2
        self._draw_score(canvas, x, score_width, rows)

        x += score_width + gap
        mark_height = 3 if vast else 1
        y = (canvas.height - mark_height - (3 if large_streak else 5)) // 2 - large_streak
        canvas.write(x, y, verdict(self.score), look.print, BOLD)
        self._draw_marks(canvas, x + (not vast), y + 2, mark_width, mark_height)
        y += mark_height + 3
        if large_streak:
            self._draw_streak(canvas, x + words_width + gap + _STREAK_WIDTH // 2, rows - BOLD_ROWS)
        else:
            y = canvas.paragraph(x, y, words_width, self.streak_words, look.felt_text, BOLD)
        for row, sentence in enumerate(self.winnings.replace(". ", ".\n").splitlines(), y):
            canvas.write(x, row, sentence, look.felt_faint)

    def _draw_score(self, canvas: Canvas, x: int, width: int, rows: int) -> None:
        colour = canvas.look.print
        if canvas.look.line_art:
            y = canvas.height // 2
            canvas.frame(x, y - 2, width, 5, colour, BOLD)
            canvas.centre(y, Run(f"{self.score} {_OUT_OF}", colour, BOLD), about=x + width // 2)
            return
        top = canvas.height - rows  # in pixels, which are half a row high
        canvas.pixels(x, top, figure(self.score, rows), {"#": colour})
        canvas.right(x + width, top // 2 + rows - 1, Run(_OUT_OF, colour, BOLD))

    def _draw_marks(self, canvas: Canvas, left: int, y: int, width: int, height: int) -> None:
        """A tile for each round. A tall one is a little card, with the round's number."""
        last_ground = None
        for place, right in enumerate(self.marks):
            number = place + 1
            x = left + place * width + place // _IN_A_GROUP * _BETWEEN_GROUPS
            colour, ground = (INK, GOLD if all(self.marks) else PAPER) if right else (PAPER, LOST)
            flags = BOLD | (0 if right else MARK) | (UNDERLINE if number == self.hovered else 0)
            canvas.fill(x, y, width - 1, height, ground, flags & MARK)
            if height > 1:
                canvas.write(x, y, str(number), colour, flags & MARK)
            elif not canvas.look.line_art:  # half a cell on each side. The next tile takes the other half
                canvas.write(x - 1, y, "▐", ground, on=last_ground if place % _IN_A_GROUP else None)
                canvas.write(x + 1, y, "▌", ground)
            last_ground = ground
            canvas.write(x + (width - 1) // 2, y + height // 2, "✓" if right else "✗", colour, flags)
            canvas.hotspot(x, y, width, height, number)

    def _draw_streak(self, canvas: Canvas, about: int, rows: int) -> None:
        look = canvas.look
        if len(figure(self.streak, rows)[0]) > _STREAK_WIDTH:
            rows = BOLD_ROWS
        y = (canvas.height - rows - 2) // 2
        draw_figure(canvas, about, y, rows, self.streak, look.felt_text)
        days = "day" if self.streak == 1 else "days in a row"
        canvas.centre(y + rows + 1, Run(days, look.felt_text, BOLD), about=about)
        if self.streak < self.best_streak:
            aside = f"your best is {self.best_streak}"
        else:
            aside = "a streak begins" if self.streak == 1 else "your best yet"
        canvas.centre(y + rows + 2, Run(aside, look.felt_faint), about=about)
