"""A topic's words."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Static

from blackjack_tui.tui.help.topics import Passage, Term


class Glossary(VerticalGroup):
    """Terms in one column, and their meanings in another."""

    def __init__(self, terms: Sequence[Term]) -> None:
        super().__init__()
        self.terms = terms

    def compose(self) -> ComposeResult:
        width = max(len(term.name) for term in self.terms)
        for term in self.terms:
            name = Static(term.name, classes="heading", markup=False)
            name.styles.width = width
            yield HorizontalGroup(name, Static(term.meaning, classes="meaning", markup=False))


class Article(VerticalGroup):
    def __init__(self, passages: Sequence[Passage]) -> None:
        super().__init__()
        self.passages = passages

    def compose(self) -> ComposeResult:
        for passage in self.passages:
            yield Static(passage, markup=False) if isinstance(passage, str) else Glossary(passage)
