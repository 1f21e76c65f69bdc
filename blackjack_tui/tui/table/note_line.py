"""The two rows under the felt, where the table and the coach speak."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from textwrap import wrap
from typing import NamedTuple

from textual import events
from textual.message import Message

from blackjack_tui.session.notes import Note, Priority
from blackjack_tui.tui.art.canvas import BOLD, UNDERLINE, Canvas, Run, shortened
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import RedrawVar


class Price(NamedTuple):
    """What a play is worth, to go over its button."""

    column: int
    amount: str
    best: bool


def most_pressing(notes: Iterable[Note | None]) -> tuple[Note, ...]:
    """The most urgent notes: two at most, or a lesson alone."""
    ranked = sorted(filter(None, notes), key=lambda note: note.priority)
    if any(note.priority is Priority.LESSON for note in ranked):
        return (ranked[0],)
    without_filler = [note for note in ranked if note.priority is not Priority.FILLER]
    return tuple(without_filler or ranked)[:2]


class NoteLine(ClickablePicture):
    """Two rows of notes. The second goes to a second note, else to the prices, else to more of the first note."""

    notes: RedrawVar[tuple[Note, ...]] = RedrawVar(())
    prices: RedrawVar[tuple[Price, ...]] = RedrawVar(())

    @dataclass
    class Followed(Message):
        screen: str

    def clicked(self, part: Hashable, event: events.Click) -> None:
        self.post_message(self.Followed(str(part)))

    def ground(self, look: Look) -> str:
        return look.floor

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        if len(self.notes) > 1:
            for y, note in enumerate(self.notes):
                _draw_note(canvas, y, note, hovered=note.leads_to == self.hovered)
        elif self.prices:
            for note in self.notes:
                _draw_note(canvas, 0, note)
            for column, amount, best in self.prices:
                run = Run(f"▸ {amount}", look.accent, BOLD) if best else Run(amount, look.faint)
                canvas.centre(1, run, about=column)
        elif self.notes:
            note = self.notes[0]
            room = max(1, canvas.width - 4 - len(note.lead))
            first, *rest = wrap(note.text, room) or [""]
            _draw_note(canvas, 0 if rest or note.more else 1, note._replace(text=first))
            second = Run(" ".join(rest), look.text) if rest else Run(note.more, look.faint)
            canvas.centre(1, second._replace(text=shortened(second.text, canvas.width)))


def _draw_note(canvas: Canvas, y: int, note: Note, *, hovered: bool = False) -> None:
    lead = f"{note.lead}  " if note.lead and note.text else note.lead
    text = shortened(note.text, canvas.width - len(lead))
    x = canvas.centre(y, Run(lead, canvas.look.accent, BOLD), Run(text, canvas.look.text, UNDERLINE if hovered else 0))
    if note.leads_to:
        canvas.hotspot(x, y, len(lead + text), 1, note.leads_to)
