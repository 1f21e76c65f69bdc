"""Some words, with their name in the margin."""

from textual.containers import Horizontal
from textual.widgets import Static


class NamedLine(Horizontal):
    def __init__(self, name: str, words: str, aside: str = "") -> None:
        super().__init__(
            Static(name, classes="name heading"),
            Static(words, classes="words", markup=False),
            Static(aside, classes="aside faint"),
        )
