"""Choosing among the three games."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from blackjack_tui.engine.game import Game
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.tui.games.game_card import GameCard
from blackjack_tui.tui.page import QUIT, Page, back


class GamesScreen(Page):
    CSS_PATH = "games.tcss"
    # With priority, so that a key typed ahead goes to the table that is chosen.
    BINDINGS = [
        Binding("enter", "play", "Play", priority=True, tooltip="Go to this game's table"),
        Binding("space", "play", show=False, priority=True),
        *(
            Binding(str(number), f"app.play('{game}')", show=False, priority=True)
            for number, game in enumerate(Game, 1)
        ),
        Binding("left,up", "app.focus_previous", show=False, priority=True),
        Binding("right,down", "app.focus_next", show=False, priority=True),
        *back("g"),
        QUIT,
    ]

    def __init__(self, sitting: Sitting, playing: str) -> None:
        super().__init__(sitting, "Games")
        self.playing = Game(playing)
        self.top_bar.about = "You can switch at any time, and nothing is lost"

    def compose_body(self) -> ComposeResult:
        with Horizontal(id="games"):
            for number, game in enumerate(Game, 1):
                yield GameCard(game, number, playing=game is self.playing)

    def on_mount(self) -> None:
        self.set_focus(self.get_widget_by_id(self.playing))

    async def action_play(self) -> None:
        if isinstance(self.focused, GameCard):
            await self.app.run_action(f"play('{self.focused.game}')")

    def on_game_card_chosen(self, message: GameCard.Chosen) -> None:
        self.app.call_later(self.app.run_action, f"play('{message.game}')")  # not here: it closes this screen
