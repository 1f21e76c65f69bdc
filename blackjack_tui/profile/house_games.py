"""Spanish 21 and Free Bet: the games that have a table of their own beside the player's."""

from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.rules import Rules


class HouseGame(Labelled):
    """The value is the name of the game's preset."""

    SPANISH = "spanish", "Spanish 21"
    FREE_BET = "free-bet", "Free Bet"

    @classmethod
    def of(cls, rules: Rules) -> "HouseGame | None":
        """The game whose house rules are all in force, whatever the decks and the other rules."""
        in_force = set(rules.house_rules)
        return next((game for game in cls if in_force >= _HOUSE_RULES[game]), None)

    @property
    def usual_rules(self) -> Rules:
        return Rules.parse(self.value)


_HOUSE_RULES = {game: set(game.usual_rules.house_rules) for game in HouseGame}
