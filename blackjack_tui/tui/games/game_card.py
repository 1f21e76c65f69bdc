"""One game, as a card to pick."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import Static

from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.widgets.picture import OnFelt, Picture, RedrawVar
from blackjack_tui.tui.widgets.pressable import Pressable

Drawing = Callable[[Canvas], None]


class Blurb(NamedTuple):
    id: str
    key: str
    title: str
    about: str
    action: str  # the app's


class GameStatus(NamedTuple):
    """How far the player has got with a game."""

    words: str
    drawing: Drawing


class Emblem(OnFelt, Picture):
    drawing: RedrawVar[Drawing | None] = RedrawVar(None)

    def paint(self, canvas: Canvas) -> None:
        if self.drawing:
            self.drawing(canvas)


class GameCard(Pressable, Vertical, can_focus=True):
    status: var[GameStatus | None] = var(None, init=False)

    @dataclass
    class GameChosen(Message):
        blurb: Blurb

    def __init__(self, blurb: Blurb) -> None:
        super().__init__(id=blurb.id)
        self.blurb = blurb
        self.emblem = Emblem()
        self.border_title = f"{blurb.key} {blurb.title}"
        self.tooltip = f"Click, or press {blurb.key}"

    def compose(self) -> ComposeResult:
        yield self.emblem
        yield Static(self.blurb.about, classes="about")

    def watch_status(self, status: GameStatus) -> None:
        self.border_subtitle = Content(status.words) or None
        self.emblem.drawing = status.drawing

    def on_click(self, event: events.Click) -> None:
        if self.aimed:
            self.post_message(self.GameChosen(self.blurb))
