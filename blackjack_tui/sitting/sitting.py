"""Playing. Every change is committed here, before its events are handed to a front end."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Unpack, cast

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event, ShoeShuffled
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import BUY_IN_CENTS, FIRST_BET_CENTS, dollars, to_dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Manner, check_seats
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.simple import Duel, SimpleGame, Solo
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import IndexPlay
from blackjack_tui.odds.side_bets import side_bet_edge
from blackjack_tui.progress import Progress
from blackjack_tui.sitting import stakes
from blackjack_tui.sitting.calculator import Calculator
from blackjack_tui.sitting.coach import Coach
from blackjack_tui.sitting.count_keeper import CountKeeper, ramp_bets
from blackjack_tui.sitting.options import OptionChanges, Options
from blackjack_tui.sitting.player import Player
from blackjack_tui.sitting.seating import Seating, unseated_note
from blackjack_tui.sitting.setup import Setup
from blackjack_tui.sitting.stakes import SideStakes
from blackjack_tui.sitting.tables import MyTables
from blackjack_tui.storage import decisions, games, history
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.history import PastRound
from blackjack_tui.storage.records import NO_TABLE
from blackjack_tui.storage.slots import Lifetime, erase
from blackjack_tui.strategy.company import play_as
from blackjack_tui.strategy.counting import Count, signed
from blackjack_tui.strategy.index_plays import name_of


class Sitting:
    def __init__(self, player: Player, setup: Setup) -> None:
        self.player = player
        self.calculator = Calculator(player)
        self.coach = Coach(player, self.calculator)
        self._count_keeper = CountKeeper(self.calculator)
        self.setup = setup
        self.rng = None if setup.seed is None else Random(setup.seed)
        self.rounds_dealt = 0  # in this sitting, watched ones too
        self._for_this_run = setup.for_this_run
        if setup.others:
            check_seats(self.rules, setup.others)
        self._sit_down(to_dollars(BUY_IN_CENTS) if setup.bankroll is None else setup.bankroll)

    def _sit_down(self, bankroll: int) -> None:
        """`bankroll` is the dollars to begin with, if there is no saved game."""
        with self.database.transaction(write=True):
            saved = games.load_casino(self.database, self.rng)
            last = history.latest(self.database)
            self.round_id, self.bets_cents = (last.id, last.bets_cents) if last else (0, [FIRST_BET_CENTS])
            self.side_bets: list[SideStakes] = last.side_stakes if last else [{}]  # the last ones, for each box
            self._seating = Seating(self.database, self.setup.seed)
            self.first_round = history.last_finished(self.database) + 1
        self.casino = saved or Casino(
            self.rules, bankroll=bankroll, rng=self.rng, cards=self.setup.cards_for(Game.CASINO)
        )
        if not saved:
            games.add_buy_in(self.database, self.casino, self.casino.bankroll_cents, self.player.clock())
        self.simple: dict[Game, SimpleGame] = {
            Game.DUEL: games.load_duel(self.database, Duel(rng=self.rng, cards=self.setup.cards_for(Game.DUEL))),
            Game.SOLO: Solo(rng=self.rng, cards=self.setup.cards_for(Game.SOLO)),
        }
        self.casino.limits, self.casino.strategy = self.options.limits, self._play_for_another
        self.set_table()

    @property
    def database(self) -> Database:
        return self.player.database

    @property
    def options(self) -> Options:
        return self.player.options

    @property
    def in_force(self) -> Options:
        """The options, with whatever was asked for on the command line."""
        return replace(self.options, **self._for_this_run)

    @property
    def practice(self) -> bool:
        return self.database.path is None

    @property
    def rules(self) -> Rules:
        """The rules of the next round. An open round keeps its own."""
        return self._for_this_run.get("rules", self.options.rules)

    @property
    def side_bets_offered(self) -> bool:
        return self._for_this_run.get("side_bets", self.options.side_bets)

    @property
    def company_note(self) -> str | None:
        """Says so, if the rules have too few seats for all the other players who were chosen."""
        return unseated_note(self.in_force)

    @property
    def countable(self) -> bool:
        """Under a continuous shuffler there is no count to ask for, or to bet by."""
        return not self.casino.rules.continuous

    @property
    def count(self) -> Count:
        return self.options.counting.count(self.casino.rules.decks, self.casino.unseen)

    def choose(self, **changes: Unpack[OptionChanges]) -> None:
        """Change some options, and save them. Rules, limits and company reach the table at the next `set_table`."""
        self.player.choose(replace(self.options, **changes))
        still = {name: value for name, value in self._for_this_run.items() if name not in changes}
        self._for_this_run = cast(OptionChanges, still)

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
        casino, options = self.casino, self.in_force
        if casino.legal:
            return False
        self._follow_minimum(options.limits.minimum_cents)
        casino.limits = options.limits
        if new_shoe := casino.rules != options.rules:
            casino.change_rules(options.rules)
        if (new_company := self._seating.is_due(casino, options)) or new_shoe:
            with self.database.transaction(write=True):
                if new_company:
                    self._seating.seat(casino, options)
                games.save_casino(self.database, casino)
        self._fit_bets()
        return new_shoe

    def _follow_minimum(self, new_cents: int) -> None:
        """A bet that was left at the table's minimum moves with it."""
        old_cents = self.casino.limits.minimum_cents
        self.bets_cents = [new_cents if bet == old_cents else bet for bet in self.bets_cents]

    def _fit_bets(self) -> None:
        casino = self.casino
        self.bets_cents = [casino.limits.clamp(bet) for bet in self.bets_cents[: casino.most_boxes]]
        self.side_bets = stakes.beside(self.bets_cents, self.side_bets if self.side_bets_offered else ())

    def prepare_company(self, progress: Progress | None = None) -> None:
        """Work out the chart that the others play by, if it is not known yet. Otherwise their first play does."""
        if self.casino.company.others:
            self.calculator.chart_codes(self.casino.rules, progress)

    def _play_for_another(self, manner: Manner, spot: Spot) -> Action:
        return play_as(manner, spot, self.calculator.chart_codes(spot.rules))

    def affordable_bets(self) -> list[int]:
        """The last bets, in cents, cut down to what the player can still pay."""
        return stakes.affordable_bets(self.casino, self.bets_cents)

    def affordable_side_bets(self) -> list[SideStakes]:
        """Those of the last side bets that can be paid for as well, for each of the `affordable_bets`."""
        return stakes.affordable_side_bets(self.casino, self.affordable_bets(), self.side_bets)

    def side_bet_edge(self, bet: SideBet) -> float:
        """The house's edge, in per cent, for the cards that are unseen now."""
        return side_bet_edge(bet, self.casino.rules.decks, self.casino.seen)

    def deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]] = ()) -> list[Event]:
        """`side_bets` is empty, or holds the stakes in cents for each box."""
        self.set_table()
        if any(side_bets) and not self.side_bets_offered:
            raise BlackjackError("Side bets are off. Turn them on in the options, or start with --side-bets.")
        unseen = self.casino.unseen
        edges = {bet: self.side_bet_edge(bet) for bet in SideBet if any(bet in box for box in side_bets)}
        counted = self._count_keeper.before_deal(self.casino, self.count, bets_cents)
        table = MyTables(self.player).in_use(self.in_force)
        events = self.casino.start_round(bets_cents, side_bets)
        played = self.casino.round
        assert played
        expected_cents = -sum(each.stake_cents * edges[each.bet] / 100 for each in played.side_bets)
        self.bets_cents, self.side_bets = list(bets_cents), stakes.beside(bets_cents, side_bets)
        self.round_id, self.rounds_dealt = self.round_id + 1, self.rounds_dealt + 1
        with self.database.transaction(write=True):
            now, table_id = self.player.clock(), table.id if table else NO_TABLE
            games.open_round(self.database, self.round_id, played, unseen, expected_cents, now, counted, table_id)
            self._save_round(events)
        return events

    def watch(self) -> list[Event]:
        """Sit a round out. It moves the shoe, but is none of the player's rounds."""
        self.set_table()
        events = self.casino.watch()
        self.rounds_dealt += 1
        self._save_casino(events)
        return events

    def play(self, action: Action) -> list[Event]:
        played = self.casino.open_round
        spot = played.spot if played else None
        events = self.casino.play(action)
        assert played and spot
        number, options = len(played.actions) - 1, self.options
        with self.database.transaction(write=True):
            made = decisions.Decision(self.round_id, number, spot, action, options.standard, options.system)
            decisions.add(self.database, made._replace(has_index=self._count_keeper.has_index(spot)))
            self._save_round(events)
        return events

    def _save_round(self, events: Sequence[Event]) -> None:
        assert self.casino.round
        games.save_round(self.database, self.round_id, self.casino.round, self.player.clock())
        self._save_casino(events)

    def _save_casino(self, events: Sequence[Event]) -> None:
        shoe_ended = isinstance(events[-1], ShoeShuffled) and not events[-1].continuous
        if shoe_ended:
            self._seating.between_shoes(self.casino, len(self.bets_cents))
        games.save_casino(self.database, self.casino)

    def buy_in(self, cents: int = BUY_IN_CENTS) -> None:
        self.casino.buy_in(cents=cents)
        games.add_buy_in(self.database, self.casino, cents, self.player.clock())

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
        """The ramp's bet now, in cents, then those that a half-deck misjudgement would give. 0 is to sit out."""
        return ramp_bets(self.options, self.casino, self.count)

    def off_ramp(self, bets_cents: Sequence[int]) -> str | None:
        """A word on bets that do not follow the ramp. Ask before dealing them."""
        if not (self.options.check_bets and self.countable):
            return None
        fair = self.ramp_bets()
        if all(bet in fair for bet in bets_cents):
            return None
        called, count = f"Your ramp called for {dollars(fair[0]) if fair[0] else 'sitting out'}", self.count
        if self.options.count_questions:  # the running count is not given away
            return f"{called}: the true count was {signed(count.true)}." if count.balanced else f"{called}."
        return f"{called}: the count was {count}."

    def keep_answer(self, running: float) -> None:
        """The player was asked for the running count between rounds, and gave this."""
        self._count_keeper.keep_answer(self.casino, self.count, running)

    def start_again(self, bankroll_cents: int = BUY_IN_CENTS, *, keep_training: bool = False) -> Path | None:
        """Forget the bankroll, its history and, unless it is kept, training. Returns where the old file's copy is."""
        copy = self.database.keep_copy(self.player.clock())
        with self.database.transaction(write=True):
            erase(self.database, Lifetime.BANKROLL)
            if not keep_training:
                erase(self.database, Lifetime.TRAINING)
            self.setup = self.setup._replace(cards=None)
            self._sit_down(to_dollars(bankroll_cents))
        return copy
