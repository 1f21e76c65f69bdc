"""Duel and Solo, which are played without money. Only the duel is saved."""

from random import Random

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.simple import Duel, SimpleGame, Solo
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.storage import games
from blackjack_tui.storage.database import Database


class SimpleGames:
    def __init__(self, database: Database, setup: Setup, rng: Random | None) -> None:
        self._database = database
        self.duel = games.load_duel(database, Duel(rng=rng, cards=setup.cards_for(Game.DUEL)))
        self.solo = Solo(rng=rng, cards=setup.cards_for(Game.SOLO))
        self.played: set[Game] = set()  # since the program started

    def __getitem__(self, game: Game) -> SimpleGame:
        return self.duel if game is Game.DUEL else self.solo

    def deal(self, game: Game) -> list[Event]:
        events = self[game].deal()
        self._save(game)
        return events

    def play(self, game: Game, action: Action) -> list[Event]:
        events = self[game].play(action)
        self._save(game)
        return events

    def _save(self, game: Game) -> None:
        self.played.add(game)
        if game is Game.DUEL:
            games.save_duel(self._database, self.duel)
