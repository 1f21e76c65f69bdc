"""What shows while the odds are being worked out."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Label, ProgressBar


class Waiting(Vertical):
    """Some words over a progress bar, in the middle of the room that it is given."""

    def __init__(self, words: str) -> None:
        super().__init__()
        self.words = Label(words, markup=False)
        self.bar = ProgressBar(total=1, show_eta=False)

    def compose(self) -> ComposeResult:
        yield self.words
        yield self.bar

    def show_progress(self, share: float) -> None:
        self.bar.update(progress=share)
