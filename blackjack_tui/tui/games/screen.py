"""The front page: the games with something to aim for, the tables of free play, and the simplest games."""

from dataclasses import replace
from itertools import chain

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.keys import CLIMB_KEY, DAILY_KEY, LESSON_KEY, TOUR_KEY
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Options
from blackjack_tui.session.session import Session
from blackjack_tui.tui.games.game_card import Blurb, GameCard
from blackjack_tui.tui.games.statuses import game_statuses
from blackjack_tui.tui.page import QUIT, Page, back

# By the id of each row, which the stylesheet gives its height. The cards of a row share its width.
_ROWS = {
    "goals": (
        Blurb("climb", CLIMB_KEY, "The climb", "Pick favours, and climb eight rooms.", "open('climb')"),
        Blurb("daily", DAILY_KEY, "The daily twenty", "The same hands for everyone.", "open('daily')"),
        Blurb("tour", TOUR_KEY, "The tour", "Short lessons at eight tables.", "open('tour')"),
    ),
    "free-play": (
        Blurb(Game.CASINO, "1", "Casino", "Your rules, your chips, a coach.", "play_for_chips"),
        Blurb(HouseGame.SPANISH, "s", "Spanish 21", "No 10s, but your 21 always wins.", "play_for_chips('spanish')"),
        Blurb(HouseGame.FREE_BET, "b", "Free Bet", "Double and split on the house.", "play_for_chips('free-bet')"),
    ),
    "simple": (
        Blurb("lesson", LESSON_KEY, "A first hand", "Learn in two minutes.", "open('first_hand')"),
        Blurb(Game.DUEL, "2", "Duel", "No chips. Aces are 11.", f"play('{Game.DUEL}')"),
        Blurb(Game.SOLO, "3", "Solo", "No dealer. Aces are 1.", f"play('{Game.SOLO}')"),
    ),
}
_BLURBS = tuple(chain.from_iterable(_ROWS.values()))


class GamesScreen(Page):
    CSS_PATH = "games.tcss"
    # With priority, so that a key typed ahead goes to the table that is chosen.
    BINDINGS = [
        Binding("enter", "play", "Play", priority=True, tooltip="Go to this game"),
        Binding("space", "play", show=False, priority=True),
        *(Binding(blurb.key, f"app.{blurb.action}", show=False, priority=True) for blurb in _BLURBS),
        # The initials of those three are taken at the table, but not here.
        *(Binding(blurb.id[0], f"app.{blurb.action}", show=False, priority=True) for blurb in _ROWS["goals"]),
        Binding("left", "move(-1)", show=False, priority=True),
        Binding("right", "move(1)", show=False, priority=True),
        Binding("up", "change_row(-1)", show=False, priority=True),
        Binding("down", "change_row(1)", show=False, priority=True),
        *back("g"),
        QUIT,
    ]

    def __init__(self, session: Session[FreePlay], playing: str) -> None:
        super().__init__(session.profile, "Games")
        self.session = session
        house_game = session.options.house_game if playing == Game.CASINO else None
        self.playing = house_game or Game(playing)
        self.rows = [[GameCard(blurb) for blurb in blurbs] for blurbs in _ROWS.values()]
        self.top_bar.about = "You can switch at any time, and nothing is lost"

    @property
    def options(self) -> Options:
        """The page keeps the player's own felt, so that a house game's stands out on its card."""
        return replace(self.profile.options, rules=STRIP)

    def compose_body(self) -> ComposeResult:
        yield Vertical(*(Horizontal(*cards, id=row) for row, cards in zip(_ROWS, self.rows, strict=True)), id="games")

    def on_mount(self) -> None:
        self.set_focus(self.get_widget_by_id(self.playing))

    def on_screen_resume(self) -> None:
        now = game_statuses(self.session, self.playing)
        for card in chain.from_iterable(self.rows):
            card.status = now[card.blurb.id]

    @property
    def place(self) -> tuple[int, int]:
        """The row and the column of the card that has the focus."""
        for row, cards in enumerate(self.rows):
            if isinstance(self.focused, GameCard) and self.focused in cards:
                return row, cards.index(self.focused)
        return 0, 0

    def action_move(self, step: int) -> None:
        row, column = self.place
        self.set_focus(self.rows[row][(column + step) % len(self.rows[row])])

    def action_change_row(self, step: int) -> None:
        """Go to the card that lies over or under the middle of this one."""
        row, column = self.place
        across = (column + 0.5) / len(self.rows[row])
        cards = self.rows[(row + step) % len(self.rows)]
        self.set_focus(cards[int(across * len(cards))])

    async def action_play(self) -> None:
        row, column = self.place
        await self.app.run_action(self.rows[row][column].blurb.action)

    def on_game_card_game_chosen(self, message: GameCard.GameChosen) -> None:
        self.app.call_later(self.app.run_action, message.blurb.action)  # not here: it may close this screen
