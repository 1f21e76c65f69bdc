"""One game, as a card to pick."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import Static

from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.game import Game
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.art.showcase import show_hand
from blackjack_tui.tui.widgets.picture import Picture
from blackjack_tui.tui.widgets.pressable import Pressable


class Blurb(NamedTuple):
    cards: str
    kind: str
    about: str


_BLURBS = {
    Game.CASINO: Blurb("AS KH", "the full game", "Bets, doubles, splits and insurance, with a coach at your elbow."),
    Game.DUEL: Blurb("JD AC", "a simple game", "You and the dealer, for a score. An Ace is always 11."),
    Game.SOLO: Blurb("AH 5S QD", "a simple game", "No dealer: just stay under 22. An Ace is always 1."),
}


class Emblem(Picture):
    def __init__(self, cards: str) -> None:
        super().__init__()
        self.cards = parse_cards(cards)

    def ground(self, look: Look) -> str:
        return look.felt

    def paint(self, canvas: Canvas) -> None:
        show_hand(canvas, self.cards, self.size.region.shrink((1, 1, 1, 1)))


class GameCard(Pressable, Vertical, can_focus=True):
    @dataclass
    class Chosen(Message):
        game: Game

    def __init__(self, game: Game, number: int, *, playing: bool) -> None:
        super().__init__(id=game.value)
        self.game, self.number = game, number
        self.tooltip = f"Go back to {game.title()}" if playing else f"Play {game.title()}"
        if playing:
            self.border_subtitle = "playing"

    def compose(self) -> ComposeResult:
        blurb = _BLURBS[self.game]
        yield Emblem(blurb.cards)
        yield Static(f"{self.number} {self.game.title()}", classes="name")
        yield Static(blurb.kind, classes="kind")
        yield Static(blurb.about, classes="about")

    def on_click(self, event: events.Click) -> None:
        if self.aimed:
            self.post_message(self.Chosen(self.game))
