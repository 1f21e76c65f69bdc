"""Duel and Solo, which are played without money."""

from random import Random

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.simple import Duel, SimpleGame, Solo
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.simple_games import load_duel, load_solo, save_duel, save_solo


class SimpleGames:
    def __init__(self, database: Database, setup: Setup, rng: Random | None) -> None:
        self._database = database
        self.duel = load_duel(database, Duel(rng=rng, cards=setup.cards_for(Game.DUEL)))
        self.solo = load_solo(database, Solo(rng=rng, cards=setup.cards_for(Game.SOLO)))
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
            save_duel(self._database, self.duel)
        else:
            save_solo(self._database, self.solo)
