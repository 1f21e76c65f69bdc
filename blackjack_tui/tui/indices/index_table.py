"""The list of index plays: one row for insurance, and one for each play."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.coordinate import Coordinate
from textual.message import Message
from textual.reactive import var
from textual.widgets import DataTable

from blackjack_tui.odds.cells import LETTERS, Indices
from blackjack_tui.sitting.options import Options
from blackjack_tui.strategy.counting import signed
from blackjack_tui.strategy.index_plays import INSURANCE_NAME, name_of
from blackjack_tui.tui.pointer import Pointer
from blackjack_tui.tui.themes import look_of
from blackjack_tui.tui.widgets.clickable import LEFT_BUTTON

# Each column's heading and width. Those marked True share the rest of the room.
_COLUMNS = (
    ("", 1, False),
    ("", 3, False),
    ("Hand", 13, True),
    ("At or above", 11, True),
    ("Below", 9, True),
    ("", 1, False),
    ("Index".center(11), 11, False),
    ("", 1, False),
)
_STEP_OF_COLUMN = {5: -1, 7: 1}


class IndexRow(NamedTuple):
    name: str  # under which the player's own index is saved
    rank: str
    hand: str
    above: str
    below: str
    computed: int
    own: int | None
    learned: bool
    worth: float | None = None

    @property
    def in_use(self) -> int:
        return self.computed if self.own is None else self.own

    @property
    def explanation(self) -> str:
        worth = "" if self.worth is None else f" It gains {10_000 * self.worth:.2f} bets in 10,000 rounds."
        return f"Computed: {signed(self.computed)}.{worth} Change it to the index that you already know."


def index_rows(computed: Indices, options: Options) -> tuple[IndexRow, ...]:
    own = options.own_indices.get(options.system, {})
    insurance = IndexRow(
        INSURANCE_NAME, "", "insurance", "take it", "decline", computed.insurance, own.get(INSURANCE_NAME), learned=True
    )
    plays = (
        IndexRow(
            name=name_of(play),
            rank=str(rank),
            hand=play.situation.name,
            above=LETTERS[play.above],
            below=LETTERS[play.below],
            computed=play.index,
            own=own.get(name_of(play)),
            learned=rank <= options.indices_learned,
            worth=play.worth,
        )
        for rank, play in enumerate(computed.plays, 1)
    )
    return insurance, *plays


class IndexTable(DataTable[Text]):
    BINDINGS = [
        Binding("left", "step(-1)", "Lower", tooltip="Lower this play's index"),
        Binding("right", "step(1)", "Higher", tooltip="Raise this play's index"),
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]

    plays: var[tuple[IndexRow, ...]] = var((), init=False)
    _aimed = False

    @dataclass
    class Stepped(Message):
        name: str
        step: int

    def __init__(self) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")

    @property
    def highlighted(self) -> IndexRow:
        return self.plays[self.cursor_row]

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._fill())

    def on_resize(self) -> None:
        self._fill()

    def watch_plays(self, old: tuple[IndexRow, ...], new: tuple[IndexRow, ...]) -> None:
        if len(old) != len(new):
            self._fill()
            return
        for place, (before, play) in enumerate(zip(old, new, strict=True)):
            if play != before:
                for column, cell in enumerate(self._cells(play)):
                    self.update_cell_at(Coordinate(place, column), cell)

    def _fill(self) -> None:
        cursor = self.cursor_row
        self.clear(columns=True)
        spare = max(0, self.size.width - 1 - sum(width + 2 * self.cell_padding for _, width, _ in _COLUMNS))
        share = spare // sum(grows for _, _, grows in _COLUMNS)
        for heading, width, grows in _COLUMNS:
            self.add_column(heading, width=width + share if grows else width)
        self.add_rows(map(self._cells, self.plays))
        self.move_cursor(row=cursor)

    def _cells(self, play: IndexRow) -> list[Text]:
        look, yours = look_of(self), play.in_use != play.computed
        ink = look.text if play.learned else look.faint
        index = f"{signed(play.in_use)} (yours)" if yours else signed(play.in_use)
        return [
            Text("✓" if play.learned else "", look.good),
            Text(play.rank, look.faint, justify="right"),
            *(Text(words, ink) for words in (play.hand, play.above, play.below)),
            Text("◂", look.faint),
            Text(index, look.accent if yours else ink, justify="center"),
            Text("▸", look.faint),
        ]

    def action_step(self, step: int) -> None:
        self.post_message(self.Stepped(self.highlighted.name, step))

    def action_cursor_up(self) -> None:
        if self.cursor_row:
            super().action_cursor_up()
        else:
            self.screen.focus_previous()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._aimed = Pointer.of(self.app).press(event, self) and event.button == LEFT_BUTTON

    def on_click(self, event: events.Click) -> None:
        cell = event.style.meta
        if not self._aimed:
            event.prevent_default()
        elif cell.get("row", -1) >= 0 and (step := _STEP_OF_COLUMN.get(cell["column"])):
            self.post_message(self.Stepped(self.plays[cell["row"]].name, step))
