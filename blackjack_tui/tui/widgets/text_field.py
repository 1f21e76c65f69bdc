"""A field one row high that keeps every line of a paste."""

from rich.cells import cell_len
from rich.highlighter import Highlighter
from rich.text import Text
from textual import events
from textual.widgets import Input

_MARKS = str.maketrans({"\n": "|", "\t": " "})


class _OnOneRow(Highlighter):
    def highlight(self, text: Text) -> None:
        text.plain = text.plain.translate(_MARKS)


class TextField(Input):
    """Its `value` holds the line breaks, which it draws as bars. Textual's Input drops all but the first line."""

    def on_mount(self) -> None:
        self.highlighter = _OnOneRow()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.replace("\n".join(event.text.splitlines()).strip("\n"), *self.selection)

    def _position_to_cell(self, position: int) -> int:
        """Where the cursor is drawn. Input gives a line break no width."""
        return cell_len(self.value[:position].translate(_MARKS))
