"""Beside the calendar: the streak, and the chosen day's table."""

from blackjack_tui.coaching.table_words import rules_that_matter
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.daily.deal import ROUNDS, table_on
from blackjack_tui.modes.daily.diary import WHY_WITHHELD, DayStatus
from blackjack_tui.modes.daily.words import long_date
from blackjack_tui.tui.art.canvas import BOLD, Canvas
from blackjack_tui.tui.daily.figures import BOLD_ROWS, draw_figure
from blackjack_tui.tui.daily.month import DayView
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar


class _DayPicture(Picture):
    view: RedrawVar[DayView | None] = RedrawVar(None)


class Streak(_DayPicture):
    def paint(self, canvas: Canvas) -> None:
        if not (view := self.view):
            return
        look = canvas.look
        diary = view.diary
        streak = diary.streak(view.today)
        if look.line_art:
            canvas.write(0, 1, f"Streak: {counted(streak, 'day')}", look.accent, BOLD)
            x = 0
        else:
            width = 6 * len(str(streak))
            x = width + 1
            draw_figure(canvas, width // 2 - 1, 0, BOLD_ROWS, streak, look.accent if streak else look.dead)
            canvas.write(x, 1, "day streak", look.accent, BOLD)
        canvas.write(x, 2, f"best {diary.best_streak}", look.faint)
        if scores := diary.scores.values():
            canvas.write(x, 3, f"average {sum(scores) / len(scores):.1f}", look.faint)


class DayCard(_DayPicture):
    def paint(self, canvas: Canvas) -> None:
        if not (view := self.view):
            return
        look = canvas.look
        table = table_on(view.day)
        canvas.write(0, 0, "─" * canvas.width, look.hover)
        canvas.write(0, 1, long_date(view.day), look.faint)
        rules = rules_that_matter(table.rules)
        if view.status is not DayStatus.TO_COME:
            canvas.write(0, 2, table.name, look.accent, BOLD)
            for y, rule in enumerate(rules, 3):
                canvas.write(0, y, rule, look.text)
        canvas.paragraph(0, 4 + len(rules), canvas.width, _invitation(view), look.info)


def _invitation(view: DayView) -> str:
    match view.status:
        case DayStatus.TO_COME:
            return "This day has yet to come."
        case DayStatus.TO_PLAY:
            return "One try. Score each round that you play without a mistake, win or lose."
        case DayStatus.UNDER_WAY:
            return f"Your try is waiting at round {view.diary.reached[view.day]} of {ROUNDS}."
        case DayStatus.SCORED:
            more = " There are twenty more tomorrow." if view.day == view.today else ""
            return f"You scored {view.diary.scores[view.day]} of {ROUNDS}.{more}"
        case DayStatus.WITHHELD:
            return WHY_WITHHELD
        case DayStatus.PRACTICE:
            return "This day is open for practice, which changes no score or streak."
