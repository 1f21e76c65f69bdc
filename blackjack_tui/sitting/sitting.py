"""Playing. Every change is committed here, before its events are handed to a front end."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple, Unpack

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import BUY_IN_CENTS, FIRST_BET_CENTS, bettable, dollars, to_dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.simple import Duel, SimpleGame, Solo
from blackjack_tui.odds.cells import IndexPlay
from blackjack_tui.sitting.calculator import Calculator
from blackjack_tui.sitting.coach import Coach
from blackjack_tui.sitting.options import OptionChanges, Options
from blackjack_tui.sitting.player import Player
from blackjack_tui.storage import decisions, games, history
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.history import PastRound
from blackjack_tui.strategy.counting import Count
from blackjack_tui.strategy.index_plays import name_of


class Setup(NamedTuple):
    """How a sitting begins, as asked for on the command line."""

    game: Game = Game.CASINO
    rules: Rules | None = None  # for this run only
    seed: int | None = None
    cards: str | None = None
    bankroll: int | None = None  # whole dollars

    @property
    def practice(self) -> bool:
        return (self.seed, self.cards, self.bankroll) != (None, None, None)

    def cards_for(self, game: Game) -> str:
        return self.cards if self.cards and game is self.game else ""


class Sitting:
    def __init__(self, player: Player, setup: Setup) -> None:
        self.player = player
        self.calculator = Calculator(player)
        self.coach = Coach(player, self.calculator)
        self.setup = setup
        self.rng = None if setup.seed is None else Random(setup.seed)
        self._run_rules = setup.rules
        self._sit_down()

    def _sit_down(self) -> None:
        with self.database.transaction(write=True):
            saved = games.load_casino(self.database, self.rng)
            last = history.latest(self.database)
            self.round_id, self.bets_cents = (last.id, last.bets_cents) if last else (0, [FIRST_BET_CENTS])
            self.first_round = history.last_finished(self.database) + 1
        bankroll = to_dollars(BUY_IN_CENTS) if self.setup.bankroll is None else self.setup.bankroll
        self.casino = saved or Casino(
            self.rules, bankroll=bankroll, rng=self.rng, cards=self.setup.cards_for(Game.CASINO)
        )
        if not saved:
            games.add_buy_in(self.database, self.casino, self.casino.bankroll_cents, self.player.clock())
        self.simple: dict[Game, SimpleGame] = {
            Game.DUEL: games.load_duel(self.database, Duel(rng=self.rng, cards=self.setup.cards_for(Game.DUEL))),
            Game.SOLO: Solo(rng=self.rng, cards=self.setup.cards_for(Game.SOLO)),
        }
        self.casino.limits = self.options.limits
        self.set_table()

    @property
    def database(self) -> Database:
        return self.player.database

    @property
    def options(self) -> Options:
        return self.player.options

    @property
    def practice(self) -> bool:
        return self.database.path is None

    @property
    def rules(self) -> Rules:
        """The rules of the next round. An open round keeps its own."""
        return self._run_rules or self.options.rules

    @property
    def count(self) -> Count:
        return self.options.counting.count(self.casino.rules.decks, self.casino.unseen)

    def choose(self, **changes: Unpack[OptionChanges]) -> None:
        """Change some options, and save them. Rules and limits reach the table at the next `set_table`."""
        self.player.choose(replace(self.options, **changes))
        if "rules" in changes:
            self._run_rules = None

    def choose_rules(self, rules: Rules) -> None:
        self.choose(rules=rules)

    def learn(self, play: IndexPlay) -> None:
        """Tick an index play, for the rules that the table is playing by."""
        options, rules = self.options, self.casino.rules
        choice = options.index_choice(rules, options.counting).with_tick(name_of(play))
        self.player.choose(options.with_index_choice(rules, options.counting, choice))

    def last_round(self) -> PastRound | None:
        """The latest round that was finished, in this sitting or an earlier one."""
        return next(history.oldest_first(self.database, last=1), None)

    def events_of(self, past: PastRound) -> list[Event]:
        return history.events_of(self.database, past.id)

    def set_table(self) -> bool:
        """Between rounds, bring the table into line with the options. True if that took a new shoe."""
        if self.casino.legal:
            return False
        limits = self.casino.limits = self.options.limits
        self.bets_cents = [limits.clamp(bet) for bet in self.bets_cents[: self.rules.most_boxes]]
        if self.casino.rules == self.rules:
            return False
        self.casino.change_rules(self.rules)
        games.save_casino(self.database, self.casino)
        return True

    def affordable_bets(self) -> list[int]:
        """The last bets, in cents, cut down to what the player can still pay."""
        funds, limits = bettable(self.casino.bankroll_cents), self.casino.limits
        bets = list(self.bets_cents)
        while len(bets) > 1 and sum(bets) > funds:
            bets.pop()
        return [limits.clamp(min(bets[0], funds)), *bets[1:]]

    def deal(self, bets_cents: Sequence[int]) -> list[Event]:
        self.set_table()
        unseen = self.casino.unseen
        events = self.casino.start_round(bets_cents)
        assert self.casino.round
        self.bets_cents, self.round_id = list(bets_cents), self.round_id + 1
        with self.database.transaction(write=True):
            games.open_round(self.database, self.round_id, self.casino.round, unseen, self.player.clock())
            self._save()
        return events

    def play(self, action: Action) -> list[Event]:
        played = self.casino.open_round
        spot = played.spot if played else None
        events = self.casino.play(action)
        assert played and spot
        number, options = len(played.actions) - 1, self.options
        with self.database.transaction(write=True):
            made = decisions.Decision(self.round_id, number, spot, action, options.standard, options.system)
            decisions.add(self.database, made)
            self._save()
        return events

    def _save(self) -> None:
        assert self.casino.round
        games.save_round(self.database, self.round_id, self.casino.round, self.player.clock())
        games.save_casino(self.database, self.casino)

    def buy_in(self) -> None:
        self.casino.buy_in()
        games.add_buy_in(self.database, self.casino, BUY_IN_CENTS, self.player.clock())

    def deal_simple(self, game: Game) -> list[Event]:
        events = self.simple[game].deal()
        self._save_simple(game)
        return events

    def play_simple(self, game: Game, action: Action) -> list[Event]:
        events = self.simple[game].play(action)
        self._save_simple(game)
        return events

    def _save_simple(self, game: Game) -> None:
        """Solo keeps nothing."""
        if isinstance(duel := self.simple[game], Duel):
            games.save_duel(self.database, duel)

    def ramp_bets(self) -> list[int]:
        """The bet that the ramp calls for now, in cents, then those that a half-deck misjudgement would give."""
        options, funds = self.options, bettable(self.casino.bankroll_cents)
        return [
            options.limits.clamp(min(funds, options.unit_cents * options.ramp(self.casino.rules.decks).units(reading)))
            for reading in self.count.fair_readings
        ]

    def off_ramp(self, bets_cents: Sequence[int]) -> str | None:
        """A word on bets that do not follow the ramp. Ask before dealing them."""
        if not self.options.check_bets:
            return None
        fair = self.ramp_bets()
        if all(bet in fair for bet in bets_cents):
            return None
        return f"Your ramp called for {dollars(fair[0])}: the count was {self.count}."

    def start_again(self) -> Path | None:
        """Forget everything but the options, and return where the old file was copied to."""
        copy = self.database.keep_copy(self.player.clock())
        with self.database.transaction(write=True):
            self.database.empty()
            self.player.choose(self.options)
            self.setup = self.setup._replace(cards=None)
            self._sit_down()
        return copy
