"""What a house game says of itself, until the player has been dealt a round of it."""

from blackjack_tui.engine.rules import Rules
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.slots import Lifetime, Slot

INTRODUCED = Slot("house games played", list[HouseGame], Lifetime.FOREVER)

_SENTENCES = {
    HouseGame.SPANISH: (
        "The 10s are out of every deck, though Jacks, Queens and Kings stay.",
        "In return your 21 always wins, with a bonus for 6-7-8, 7-7-7 or five cards or more.",
        "You may double on any number of cards, and rescue a bad double by giving up your first bet.",
    ),
    HouseGame.FREE_BET: (
        "The house pays for your double on a hard 9, 10 or 11, and for your split of any pair but tens.",
        "Its button wins like your own chips, and costs nothing if it loses.",
        "In return the dealer does not bust on 22: it pushes your hand.",
    ),
}


class Introductions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._played = INTRODUCED.load_if_sound(database) or []
        self._unsaved = False

    def due(self, rules: Rules) -> tuple[str, ...]:
        """The game's name and its three sentences, if these are the rules of a game that is new to the player."""
        game = HouseGame.of(rules)
        return (game.label, *_SENTENCES[game]) if game and game not in self._played else ()

    def round_dealt(self, rules: Rules) -> None:
        game = HouseGame.of(rules)
        if game and game not in self._played:
            self._played.append(game)
            self._unsaved = True

    def save(self) -> None:
        if self._unsaved:
            INTRODUCED.save(self._database, self._played)
            self._unsaved = False
