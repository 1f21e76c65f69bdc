"""The two rows under the felt, where the table and the coach speak."""

from collections.abc import Hashable, Iterable, Sequence
from textwrap import wrap
from typing import NamedTuple

from textual import events
from textual.geometry import clamp

from blackjack_tui.session.notes import Note, Offer, Priority
from blackjack_tui.tui.art.canvas import BOLD, UNDERLINE, Canvas, Run, length, shortened
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import RedrawVar

_WIDEST_GAP = 4  # columns between two offers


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
    """Two rows of notes. The second goes to a second note, else the offers or prices, else more of the first."""

    notes: RedrawVar[tuple[Note, ...]] = RedrawVar(())
    prices: RedrawVar[tuple[Price, ...]] = RedrawVar(())
    offers: RedrawVar[tuple[Offer, ...] | None] = RedrawVar(None)  # while it is empty, their row is kept for them

    def clicked(self, part: Hashable, event: events.Click) -> None:
        """A click on an offer is its key."""
        self.app.simulate_key(str(part))

    def ground(self, look: Look) -> str:
        return look.floor

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        if len(self.notes) > 1:
            for y, note in enumerate(self.notes):
                _draw_note(canvas, y, note)
        elif self.offers is not None and self._leaves_a_row(canvas.width):
            for note in self.notes:
                _draw_note(canvas, 0, note)
            self._draw_offers(canvas, self.offers)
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

    def _leaves_a_row(self, width: int) -> bool:
        """Whether the note that is showing can do without the second row."""
        return all(
            (note.priority is Priority.FILLER and self.offers) or (not note.more and len(str(note)) < width)
            for note in self.notes
        )

    def _draw_offers(self, canvas: Canvas, offers: Sequence[Offer]) -> None:
        look = canvas.look
        shown = {
            offer.key: [
                Run(f"{offer.key_name} ", look.accent, BOLD),
                Run(offer.words, look.text, UNDERLINE if offer.key == self.hovered else 0),
            ]
            for offer in offers
        }
        spare = canvas.width - sum(map(length, shown.values()))
        gaps = max(1, len(shown) - 1)
        gap = clamp(spare // gaps, 1, _WIDEST_GAP)
        x = (spare - gap * (len(shown) - 1)) // 2
        for key, runs in shown.items():
            canvas.runs(x, 1, *runs)
            canvas.hotspot(x, 1, length(runs), 1, key)
            x += length(runs) + gap


def _draw_note(canvas: Canvas, y: int, note: Note) -> None:
    lead = f"{note.lead}  " if note.lead and note.text else note.lead
    text = shortened(note.text, canvas.width - len(lead))
    canvas.centre(y, Run(lead, canvas.look.accent, BOLD), Run(text, canvas.look.text))
