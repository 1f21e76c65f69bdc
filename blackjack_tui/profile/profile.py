"""The player's file, options and clocks, which every screen and every mode shares."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any, Unpack, cast

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.money import FIRST_BET_CENTS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import Indices
from blackjack_tui.profile.calculator import Calculator
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import OptionChanges, Options
from blackjack_tui.progress import Progress
from blackjack_tui.storage import history
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.slots import Lifetime, Slot
from blackjack_tui.strategy.chosen_indices import IndexChoice

Clock = Callable[[], datetime]
Stopwatch = Callable[[], float]  # seconds, of which only differences mean anything
OPTIONS = Slot("options", dict[str, Any], Lifetime.FOREVER)


def local_time() -> datetime:
    return datetime.now().astimezone()


class Profile:
    """One player. Its `options` are the saved ones, with any that the command line overrides for this run."""

    def __init__(
        self,
        database: Database,
        clock: Clock = local_time,
        stopwatch: Stopwatch = time.monotonic,
        *,
        seed: int | None = None,
        overrides: OptionChanges | None = None,
    ) -> None:
        """With a `seed`, everything that is left to chance comes out the same way each time."""
        self.database = database
        self.clock = clock
        self.stopwatch = stopwatch
        self.seed = seed
        self.calculator = Calculator(database)
        # What has been played since the program started, for the farewell.
        self.parting_words: dict[tuple[str, bool], Callable[[], str]] = {}  # by the game, and whether it is practice
        self.drill_answers: list[bool] = []  # whether each was right
        with database.transaction():
            saved = OPTIONS.load(database)
            self._saved_options = Options() if saved is None else Options.from_saved(saved)
        self._overrides = overrides or OptionChanges()
        self.options = self._options_in_force()

    @property
    def practice(self) -> bool:
        """Whether the file is only in memory, so that nothing is kept."""
        return self.database.path is None

    @property
    def rules(self) -> Rules:
        """The rules of the player's next round. An open round keeps its own."""
        return self.options.rules

    @property
    def usual_bet_cents(self) -> int:
        """The player's last bet at their own table, by which the chart and the drills price a play."""
        last = history.latest(self.database)
        return self.options.limits.clamp(last.bets_cents[0] if last else FIRST_BET_CENTS)

    def choose(self, **changes: Unpack[OptionChanges]) -> None:
        """Change some options, and save them. An option that is chosen is no longer overridden."""
        if "rules" in changes:
            changes = self._for_this_table(changes)
        chosen = replace(self._saved_options, **changes)
        OPTIONS.save(self.database, chosen.to_saved())
        self._saved_options = chosen
        still_overridden = {name: value for name, value in self._overrides.items() if name not in changes}
        self._overrides = cast(OptionChanges, still_overridden)
        self.options = self._options_in_force()

    def _options_in_force(self) -> Options:
        options = replace(self._saved_options, **self._overrides)
        if game := options.house_game:
            return replace(options, rules=options.house_game_rules.get(game, game.usual_rules))
        return options

    def _for_this_table(self, changes: OptionChanges) -> OptionChanges:
        """Rules chosen at a house game's table are that game's. Plain blackjack leads back to the player's own."""
        rules = changes["rules"]
        if not (self.options.house_game and rules.house_rules):
            return changes | {"house_game": None}
        game = HouseGame.of(rules) or self.options.house_game
        others = cast(OptionChanges, {name: value for name, value in changes.items() if name != "rules"})
        return others | {"house_game": game, "house_game_rules": self.options.house_game_rules | {game: rules}}

    def choose_indices(self, rules: Rules, choice: IndexChoice) -> None:
        """Save which index plays the player is learning for these rules, in their present system."""
        chosen = self.options.with_index_choice(rules, self.options.counting, choice)
        self.choose(chosen_indices=chosen.chosen_indices)

    def learned_indices(self, rules: Rules, system: System, progress: Progress | None = None) -> Indices:
        """The index plays that the player has chosen to learn, with their own numbers. Blocks on the odds."""
        return self.options.learned(rules, system, self.calculator.indices(rules, system, progress))
