"""The front page: three games with something to aim for, above the three that never end."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid

from blackjack_tui.engine.game import Game
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.session.session import Session
from blackjack_tui.tui.games.game_card import Blurb, GameCard
from blackjack_tui.tui.games.statuses import game_statuses
from blackjack_tui.tui.page import QUIT, Page, back

_COLUMNS = 3
_BLURBS = (
    Blurb("tour", "t", "The tour", "Eight tables, each with a lesson.", "open('tour')"),
    Blurb("daily", "d", "The daily twenty", "The same hands for all, one try a day.", "open('daily')"),
    Blurb("lesson", "f", "A first hand", "Never played? Learn in two minutes.", "open('first_hand')"),
    Blurb(Game.CASINO, "1", "Casino", "Free play: your rules, your chips, a coach.", f"play('{Game.CASINO}')"),
    Blurb(Game.DUEL, "2", "Duel", "A simple game, for a score. An Ace is 11.", f"play('{Game.DUEL}')"),
    Blurb(Game.SOLO, "3", "Solo", "No dealer: just stay under 22. An Ace is 1.", f"play('{Game.SOLO}')"),
)


class GamesScreen(Page):
    CSS_PATH = "games.tcss"
    # With priority, so that a key typed ahead goes to the table that is chosen.
    BINDINGS = [
        Binding("enter", "play", "Play", priority=True, tooltip="Go to this game"),
        Binding("space", "play", show=False, priority=True),
        *(Binding(blurb.key, f"app.{blurb.action}", show=False, priority=True) for blurb in _BLURBS),
        Binding("left", "move(-1)", show=False, priority=True),
        Binding("right", "move(1)", show=False, priority=True),
        Binding("up,down", "change_row", show=False, priority=True),
        *back("g"),
        QUIT,
    ]

    def __init__(self, session: Session[FreePlay], playing: str) -> None:
        super().__init__(session.profile, "Games")
        self.session = session
        self.playing = Game(playing)
        self.cards = [GameCard(blurb) for blurb in _BLURBS]
        self.top_bar.about = "You can switch at any time, and nothing is lost"

    def compose_body(self) -> ComposeResult:
        yield Grid(*self.cards, id="games")

    def on_mount(self) -> None:
        self.set_focus(self.get_widget_by_id(self.playing))

    def on_screen_resume(self) -> None:
        now = game_statuses(self.session, self.playing)
        for card in self.cards:
            card.status = now[card.blurb.id]

    @property
    def place(self) -> int:
        return self.cards.index(self.focused) if isinstance(self.focused, GameCard) else 0

    def action_move(self, step: int) -> None:
        row, column = divmod(self.place, _COLUMNS)
        self.set_focus(self.cards[row * _COLUMNS + (column + step) % _COLUMNS])

    def action_change_row(self) -> None:
        self.set_focus(self.cards[(self.place + _COLUMNS) % len(self.cards)])

    async def action_play(self) -> None:
        await self.app.run_action(self.cards[self.place].blurb.action)

    def on_game_card_game_chosen(self, message: GameCard.GameChosen) -> None:
        self.app.call_later(self.app.run_action, message.blurb.action)  # not here: it may close this screen
