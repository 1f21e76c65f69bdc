"""Choosing among the three games."""

from functools import partial

from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.game import Game
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run
from blackjack_tui.tui.art.cards import MEDIUM
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import fan
from blackjack_tui.tui.screens.page import Page

_ABOUT = {
    "casino": ("AS KH", "the full game", "Bets, doubles, splits and insurance, with a coach at your elbow."),
    "duel": ("JD AC", "a simple game", "You and the dealer, for a score. An Ace is always 11."),
    "solo": ("AH 5S QD", "a simple game", "No dealer: just stay under 22. An Ace is always 1."),
}

GAMES = tuple(game.value for game in Game)


class GamesScreen(Page):
    HEADING = "Games"
    OPENED_BY = "g"
    GROUND = "felt"

    def __init__(self, sitting: Sitting, playing: str) -> None:
        super().__init__(sitting)
        self.cursor = GAMES.index(playing)

    def about(self) -> str:
        return "You can switch at any time, and nothing is lost"

    def buttons(self) -> list[Key]:
        return [Key(str(number), game, partial(self._play, game)) for number, game in enumerate(GAMES, 1)]

    def keys(self) -> list[Key]:
        return [Key("enter", "Play", lambda: self._play(GAMES[self.cursor]), main=True), *super().keys()]

    def other_key(self, key: str) -> None:
        self.cursor = (self.cursor + {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}.get(key, 0)) % len(GAMES)

    def _play(self, game: str) -> None:
        self.app.call_later(self.app.run_action, f"play('{game}')")

    def paint(self, canvas: Canvas) -> None:
        look, top = canvas.look, (canvas.height - 18) // 2
        for place, game in enumerate(GAMES):
            cards, kind, about = _ABOUT[game]
            x, chosen = canvas.width // 2 - 39 + 26 * place, place == self.cursor
            canvas.frame(x, top, 26, 18, look.print if chosen else look.line, BOLD if chosen else FADE)
            hand = parse_cards(cards)
            draw_fan(canvas, fan(hand, MEDIUM, 18, x + 13), top + 2, hand)
            canvas.centre(top + 10, Run(f"{'▸ ' * chosen}{place + 1} {game.title()}", look.print, BOLD), about=x + 13)
            canvas.centre(top + 11, Run(kind, look.felt_faint), about=x + 13)
            canvas.paragraph(x + 2, top + 13, 22, about, look.felt_text)
            canvas.hotspot(x, top, 26, 18, str(place + 1))
