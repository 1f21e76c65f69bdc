"""The list of index plays: one row for insurance, and one for each play."""

from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.coordinate import Coordinate
from textual.message import Message
from textual.reactive import var
from textual.widgets import DataTable

from blackjack_tui.engine.counting import signed
from blackjack_tui.tui.forms.stepper import ARROWS, BACK, FORWARD
from blackjack_tui.tui.indices.rows import IndexRow
from blackjack_tui.tui.themes import look_of
from blackjack_tui.tui.widgets.pressable import Pressable

# Each column's heading and width. Those marked True share the rest of the room.
_COLUMNS = (
    ("", 2, False),
    ("", 3, False),
    ("Hand", 12, True),
    ("With", 9, True),
    ("At or above", 11, True),
    ("Below", 9, True),
    ("", 1, False),
    ("Index".center(11), 11, False),
    ("", 2, False),
    ("Drill", 8, False),
)
_WORTH = ("Worth".rjust(8), 8, False)  # in place of the last column, when the list is ranked by the player's ramp
_GAP = 1  # after each column
_TICK_COLUMN = 0
_WHEN_COLUMN = 3
_STEP_OF_COLUMN = {6: BACK, 8: FORWARD}


def _shape(plays: tuple[IndexRow, ...]) -> list[tuple[str, bool]]:
    """What decides the rows and the columns. If it changes, the table is filled afresh."""
    return [(play.when, bool(play.worth)) for play in plays]


class IndexTable(Pressable, DataTable[Text]):
    BINDINGS = [
        Binding("space", "tick", "Tick", tooltip="Learn this play, or stop learning it"),
        Binding("left", "step(-1)", "Lower", tooltip="Lower this play's index"),
        Binding("right", "step(1)", "Higher", tooltip="Raise this play's index"),
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]

    plays: var[tuple[IndexRow, ...]] = var((), init=False)
    _when_in_full = False

    @dataclass
    class Ticked(Message):
        name: str

    @dataclass
    class IndexStepped(Message):
        name: str
        step: int

    def __init__(self) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable", cell_padding=0)

    @property
    def highlighted(self) -> IndexRow:
        return self.plays[self.cursor_row]

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._fill())

    def on_resize(self) -> None:
        self._fill()

    def watch_plays(self, old: tuple[IndexRow, ...], new: tuple[IndexRow, ...]) -> None:
        if _shape(old) != _shape(new):
            self._fill()
            return
        for place, (before, play) in enumerate(zip(old, new, strict=True)):
            if play != before:
                for column, cell in enumerate(self._cells(play)):
                    self.update_cell_at(Coordinate(place, column), cell)

    def _fill(self) -> None:
        cursor = self.cursor_row
        self.clear(columns=True)
        columns = (*_COLUMNS[:-1], _WORTH) if any(play.worth for play in self.plays) else _COLUMNS
        widths = [width + _GAP for _, width, _ in columns]
        spare = max(0, self.size.width - 1 - sum(widths))
        longest = max((len(play.when) for play in self.plays), default=0)
        lacking = max(0, longest + _GAP - widths[_WHEN_COLUMN])
        self._when_in_full = lacking <= spare
        if self._when_in_full:
            widths[_WHEN_COLUMN] += lacking
            spare -= lacking
        share = spare // sum(grows for _, _, grows in _COLUMNS)
        for (heading, _, grows), width in zip(columns, widths, strict=True):
            self.add_column(heading, width=width + share if grows else width)
        self.add_rows(map(self._cells, self.plays))
        self.move_cursor(row=cursor)

    def _cells(self, play: IndexRow) -> list[Text]:
        look = look_of(self)
        yours = play.in_use != play.listed
        ink = look.text if play.learned else look.faint
        index = f"{signed(play.in_use)} (yours)" if yours else signed(play.in_use)
        when = play.when if self._when_in_full else play.when.partition(",")[0]
        tones = {"mastered": look.good, "due": look.accent, "missed": look.gain(-1)}
        return [
            Text(" ✓", look.good) if play.learned else Text(" ·", look.faint),
            Text(play.rank.rjust(3), look.faint),
            Text(play.hand, ink),
            Text(when, look.faint),
            Text(play.above, ink),
            Text(play.below, ink),
            Text(ARROWS[BACK], look.faint),
            Text(index.rjust(2).center(11), look.accent if yours else ink),
            Text(ARROWS[FORWARD], look.faint),
            Text(play.worth.rjust(8), ink) if play.worth else Text(play.progress, tones.get(play.progress, look.faint)),
        ]

    def action_tick(self) -> None:
        self.post_message(self.Ticked(self.highlighted.name))

    def action_step(self, step: int) -> None:
        self.post_message(self.IndexStepped(self.highlighted.name, step))

    def action_cursor_up(self) -> None:
        if self.cursor_row:
            super().action_cursor_up()
        else:
            self.screen.focus_previous()

    def looks_pressed(self, event: events.MouseDown) -> bool:
        return False

    def on_click(self, event: events.Click) -> None:
        cell = event.style.meta
        if self.aimed and cell.get("row", -1) >= 0 and not cell.get("out_of_bounds"):
            name = self.plays[cell["row"]].name
            if cell["column"] == _TICK_COLUMN:
                self.post_message(self.Ticked(name))
            elif step := _STEP_OF_COLUMN.get(cell["column"]):
                self.post_message(self.IndexStepped(name, step))
