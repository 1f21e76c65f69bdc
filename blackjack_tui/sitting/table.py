"""Playing. Every change is committed here, before its events are handed to a front end."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.money import BUY_IN, FIRST_BET, dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.simple import Duel, SimpleGame, Solo
from blackjack_tui.sitting.advisor import Advisor
from blackjack_tui.sitting.options import Options
from blackjack_tui.sitting.player import Player
from blackjack_tui.storage import decisions, history, table
from blackjack_tui.storage.database import Database
from blackjack_tui.training.counting import Count

GAMES = ("casino", "duel", "solo")


class Start(NamedTuple):
    """How a sitting begins, as asked for on the command line."""

    game: str = "casino"
    rules: Rules | None = None  # for this run only
    seed: int | None = None
    cards: str | None = None
    bankroll: int | None = None

    @property
    def practice(self) -> bool:
        return (self.seed, self.cards, self.bankroll) != (None, None, None)


class Sitting:
    def __init__(self, player: Player, start: Start) -> None:
        self.player = player
        self.advisor = Advisor(player)
        self.start = start
        self.rng = None if start.seed is None else Random(start.seed)
        self._run_rules = start.rules
        self._sit_down()

    def _sit_down(self) -> None:
        cards = {game: (self.start.cards or "") if game == self.start.game else "" for game in GAMES}
        with self.database.transaction(write=True):
            saved = table.load_casino(self.database, self.rng)
            self.round_id, self.bets = table.last_round(self.database)
            self.first_round = history.last_finished(self.database) + 1
        bankroll = BUY_IN if self.start.bankroll is None else self.start.bankroll
        self.casino = saved or Casino(self.rules, bankroll=bankroll, rng=self.rng, cards=cards["casino"])
        if not saved:
            table.add_buy_in(self.database, self.casino, self.casino.bankroll_cents, self.player.clock())
        self.simple: dict[str, SimpleGame] = {
            "duel": table.load_duel(self.database, Duel(rng=self.rng, cards=cards["duel"])),
            "solo": Solo(rng=self.rng, cards=cards["solo"]),
        }
        self.bets = self.bets or [FIRST_BET]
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

    def choose_rules(self, rules: Rules) -> None:
        """They reach the table at the next `set_table`."""
        self._run_rules = None
        self.player.choose(replace(self.options, rules=rules))

    def set_table(self) -> bool:
        """Between rounds, bring the table into line with the options. True if that took a new shoe."""
        if self.casino.legal:
            return False
        limits = self.casino.limits = self.options.limits
        self.bets = [limits.clamp(bet) for bet in self.bets[: self.rules.most_boxes]]
        if self.casino.rules == self.rules:
            return False
        self.casino.change_rules(self.rules)
        table.save_casino(self.database, self.casino)
        return True

    def affordable_bets(self) -> list[int]:
        """The last bets, cut down to what the player can still pay."""
        funds, limits = self.casino.bankroll_cents // 100, self.casino.limits
        bets = list(self.bets)
        while len(bets) > 1 and sum(bets) > funds:
            bets.pop()
        return [limits.clamp(min(bets[0], funds)), *bets[1:]]

    def deal(self, bets: Sequence[int]) -> list[Event]:
        self.set_table()
        unseen = self.casino.unseen
        events = self.casino.deal(*bets)
        assert self.casino.round
        self.bets, self.round_id = list(bets), self.round_id + 1
        with self.database.transaction(write=True):
            table.open_round(self.database, self.round_id, self.casino.round, unseen, self.player.clock())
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
        table.save_round(self.database, self.round_id, self.casino.round, self.player.clock())
        table.save_casino(self.database, self.casino)

    def buy_in(self) -> None:
        self.casino.buy_in()
        table.add_buy_in(self.database, self.casino, 100 * BUY_IN, self.player.clock())

    def play_simple(self, name: str, action: Action | None) -> list[Event]:
        """Take an action in `duel` or `solo`, or deal if there is none."""
        game = self.simple[name]
        events = game.play(action) if action else game.deal()
        if isinstance(game, Duel):
            table.save_duel(self.database, game)
        return events

    def ramp_bets(self) -> list[int]:
        """The bet that the ramp calls for now, then those that a half-deck misjudgement would give."""
        options, funds = self.options, self.casino.bankroll_cents // 100
        return [
            options.limits.clamp(min(funds, options.unit * options.ramp(self.casino.rules.decks).units(reading)))
            for reading in self.count.fair_readings
        ]

    def off_ramp(self, bets: Sequence[int]) -> str | None:
        """A word on bets that do not follow the ramp. Ask before dealing them."""
        if not self.options.check_bets:
            return None
        fair = self.ramp_bets()
        if all(bet in fair for bet in bets):
            return None
        return f"Your ramp called for {dollars(100 * fair[0])}: the count was {self.count}."

    def start_again(self) -> Path | None:
        """Forget everything but the options, and return where the old file was copied to."""
        copy = self.database.keep_copy(self.player.clock())
        with self.database.transaction(write=True):
            self.database.empty()
            self.player.choose(self.options)
            self.start = self.start._replace(cards=None)
            self._sit_down()
        return copy
