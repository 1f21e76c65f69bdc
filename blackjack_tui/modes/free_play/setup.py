"""What the command line asks for."""

from datetime import date
from typing import NamedTuple

from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Position
from blackjack_tui.profile.options import OptionChanges


class Setup(NamedTuple):
    """How play begins, as asked for on the command line."""

    game: Game = Game.CASINO
    rules: Rules | None = None
    seed: int | None = None
    cards: str | None = None
    bankroll: int | None = None  # whole dollars
    others: int | None = None
    side_bets: bool = False
    daily: date | None = None  # the day whose daily twenty to open
    climb: bool = False  # whether to open the climb: the player's own or, with a seed, practice of that number
    climb_level: int = 1  # of a practice climb
    climb_won: int = 0  # how many prize favours are among a practice climb's offers

    @property
    def overrides(self) -> OptionChanges:
        """The options that the command line overrides. They are never saved."""
        changes = OptionChanges()
        if self.rules:
            changes |= OptionChanges(rules=self.rules, house_game=None, types_tokens=True)
        if self.others is not None:
            changes |= OptionChanges(others=self.others, mixed_company=False, position=Position.MIDDLE)
        if self.side_bets:
            changes["side_bets"] = True
        return changes

    @property
    def practice(self) -> bool:
        return self.seed is not None or self.cards is not None or self.bankroll is not None

    def cards_for(self, game: Game) -> str:
        return self.cards if self.cards and game is self.game else ""
