"""A month laid out on the felt. A day that has been played lies face up, with its score."""

from calendar import Calendar, day_abbr, monthrange
from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from textwrap import wrap
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region
from textual.message import Message

from blackjack_tui.modes.daily.deal import ROUNDS, table_on
from blackjack_tui.modes.daily.diary import DayStatus, Diary
from blackjack_tui.modes.daily.words import long_date
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, UNDERLINE, Canvas, Run
from blackjack_tui.tui.art.look import GOLD, INK, PAPER, blend
from blackjack_tui.tui.daily.figures import SLIM_ROWS, draw_figure
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import OnFelt, RedrawVar

_WEEK = 7
_HEADING_ROWS = 2  # the days of the week, and the top of the cursor
_LARGEST_TILE = 20, 9
_LEAST_WIDTH_FOR_SLIM = 8
_LEAST_WIDTH_FOR_BOLD = 13


class DayView(NamedTuple):
    """The chosen day, and all that is known of the others."""

    day: date
    today: date
    diary: Diary
    practice_game: bool = False

    @property
    def status(self) -> DayStatus:
        return self.diary.status(self.day, self.today, practice_game=self.practice_game)

    @property
    def last_day(self) -> date:
        """The latest day that can be chosen. It is past today only if the clock has gone back."""
        return max([self.today, *self.diary.scores, *self.diary.reached])


class Month(OnFelt, ClickablePicture, can_focus=True):
    BINDINGS = [
        Binding("left", "move(-1)", show=False),
        Binding("right", "move(1)", show=False),
        Binding("up", "move(-7)", show=False),
        Binding("down", "move(7)", show=False),
    ]

    view: RedrawVar[DayView | None] = RedrawVar(None)

    @dataclass
    class DayChosen(Message):
        day: date

    def paint(self, canvas: Canvas) -> None:
        if not (view := self.view):
            return
        look = canvas.look
        weeks = Calendar().monthdayscalendar(view.day.year, view.day.month)
        across = min(_LARGEST_TILE[0], (canvas.width - 1) // _WEEK)
        down = min(_LARGEST_TILE[1], (canvas.height - _HEADING_ROWS) // len(weeks))
        left = (canvas.width - _WEEK * across + 1) // 2
        spare = canvas.height - _HEADING_ROWS - down * len(weeks)
        top = _HEADING_ROWS + min(spare // 2, 1)
        for column, name in enumerate(day_abbr):
            canvas.centre(top - 2, Run(name, look.felt_faint), about=left + column * across + (across - 1) // 2)
        for row, week in enumerate(weeks):
            for column, number in enumerate(week):
                if number:
                    tile = Region(left + column * across, top + row * down, across - 1, down - 1)
                    self._draw_day(canvas, view, view.day.replace(day=number), tile)

    def _draw_day(self, canvas: Canvas, view: DayView, day: date, tile: Region) -> None:
        look = canvas.look
        status = view.diary.status(day, view.today)
        score = view.diary.scores.get(day)
        if status is DayStatus.TO_COME:
            canvas.write(tile.x + 1, tile.y, str(day.day), look.line, FADE)
            return
        colour = look.shade_text
        ground = look.shade
        flags = 0
        if score is not None:
            colour = INK
            ground = GOLD if score == ROUNDS else PAPER
            flags = MARK
        elif status is not DayStatus.PRACTICE:
            colour = PAPER
            ground = look.back
        canvas.fill(*tile, ground, flags)
        canvas.write(tile.x + 1, tile.y, str(day.day), colour, flags | (UNDERLINE if day == self.hovered else 0))
        if score is not None:
            _draw_score(canvas, tile, score)
        elif status is DayStatus.UNDER_WAY or day == view.today:
            _caption(canvas, tile, Run("today" if day == view.today else "begun", colour, BOLD))
        elif tile.height > SLIM_ROWS and tile.width >= _LEAST_WIDTH_FOR_BOLD:
            name = wrap(table_on(day).name, tile.width - 2)
            for y, words in enumerate(name, tile.bottom - len(name)):
                canvas.write(
                    tile.x + 1, y, words, blend(look.shade, look.shade_text, 0.55) if look.shaded else colour, FADE
                )
        canvas.hotspot(*tile, day)
        if day == view.day:
            canvas.frame(*tile.grow((1, 1, 1, 1)), look.print, BOLD)

    def explain(self, part: Hashable) -> Content | None:
        return Content(f"{long_date(part)}: {table_on(part).name}") if isinstance(part, date) else None

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, date)
        self._choose(part.toordinal())

    def on_mouse_scroll_up(self) -> None:
        self.turn(-1)

    def on_mouse_scroll_down(self) -> None:
        self.turn(1)

    def action_move(self, days: int) -> None:
        if self.view:
            self._choose(self.view.day.toordinal() + days)

    def turn(self, months: int) -> None:
        if self.view:
            day = self.view.day
            year, month = divmod(12 * day.year + day.month - 1 + months, 12)
            if date.min.year <= year <= date.max.year:
                self._choose(date(year, month + 1, min(day.day, monthrange(year, month + 1)[1])).toordinal())

    def _choose(self, ordinal: int) -> None:
        assert self.view
        self.view = self.view._replace(day=date.fromordinal(max(1, min(ordinal, self.view.last_day.toordinal()))))
        self.post_message(self.DayChosen(self.view.day))


def _draw_score(canvas: Canvas, tile: Region, score: int) -> None:
    if score == ROUNDS:
        canvas.write(tile.right - 2, tile.y, "★", INK, MARK)
    if tile.height <= SLIM_ROWS or canvas.look.line_art or tile.width < _LEAST_WIDTH_FOR_SLIM:
        _caption(canvas, tile, Run(f"{score}/{ROUNDS}", INK, BOLD | MARK))
    else:
        rows = tile.height - 1 if tile.width >= _LEAST_WIDTH_FOR_BOLD else SLIM_ROWS
        draw_figure(canvas, tile.x + tile.width // 2, tile.y + 1, rows, score, INK)


def _caption(canvas: Canvas, tile: Region, words: Run) -> None:
    canvas.centre(tile.y + tile.height // 2, words, about=tile.x + tile.width // 2)
