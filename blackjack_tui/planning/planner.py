"""What a plan needs from the player's file: their table, its survey, and what their mistakes cost."""

import hashlib
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import TYPE_CHECKING, NamedTuple

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import check_seats
from blackjack_tui.lazy import lazy_function
from blackjack_tui.planning.simulation.sums import Sums
from blackjack_tui.planning.survey import Survey, Table, Tactics
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.profile.seeds import new_seed
from blackjack_tui.progress import Progress
from blackjack_tui.storage import recent
from blackjack_tui.storage.codec import LARGEST, packed
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.storage.slots import Cache
from blackjack_tui.strategy.chosen_indices import ILLUSTRIOUS_AS_PUBLISHED, IndexChoice
from blackjack_tui.strategy.published import published_indices
from blackjack_tui.strategy.uncounted import check_counted

if TYPE_CHECKING:
    from blackjack_tui.planning.simulation.running import simulate
else:
    simulate = lazy_function("blackjack_tui.planning.simulation.running", "simulate")  # it needs NumPy

SURVEY = Cache("survey", Sums, version=2, is_sound=Sums.adds_up, most_kept=16)
RECENT_ROUNDS = 1000
FEWEST_ROUNDS = 200  # from which the cost of mistakes can be told
_SECONDS_BETWEEN_SAVES = 2


class ErrorCost(NamedTuple):
    share: float  # of each bet, that mistakes lose
    rounds: int  # that it was measured over

    @property
    def too_few(self) -> bool:
        return self.rounds < FEWEST_ROUNDS


class Planner:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.database = profile.database
        self.calculator = profile.calculator

    def table_for(
        self, rules: Rules, system: System, others: int, choice: IndexChoice | None, progress: Progress | None = None
    ) -> Table:
        """The table, for one box in every round. It waits for the indices, unless the shuffle is continuous."""
        check_counted("plan", rules)
        check_seats(rules, others)
        if choice is None or rules.continuous:
            return Table(rules, system, others)
        published = choice.is_set(ILLUSTRIOUS_AS_PUBLISHED)
        listed = published_indices(rules) if published else self.calculator.indices(rules, system, progress)
        return Table(rules, system, others, choice.learned(rules, listed))

    def own_table(self, options: Options, progress: Progress | None = None) -> Table:
        """With the boxes and the leaving point of the player's own ramp."""
        rules = options.rules
        choice = options.index_choice(rules, options.counting)
        table = self.table_for(rules, options.counting, rules.others_seated(options.others), choice, progress)
        return table.playing(Tactics.of(options.ramp(rules.decks)))

    def kept(self, table: Table) -> Survey | None:
        sums = self._kept_sums(table)
        return sums.survey(table.tactics, table.others) if sums else None

    def surveys(
        self, table: Table, enough: Callable[[Survey], bool], seed: int | None = None, progress: Progress | None = None
    ) -> Generator[Survey, None, None]:
        """Sharper and sharper, until one is enough or this is closed. They start from what is kept, unless seeded."""
        sums = self._kept_sums(table) if seed is None else None
        if sums:
            survey = sums.survey(table.tactics, table.others)
            yield survey
            if enough(survey):
                return
        if seed is None:
            seed = sums.seed if sums else new_seed()
        elif abs(seed) >= LARGEST:  # it could not be read back
            seed %= LARGEST
        saved_at = self.profile.stopwatch()
        run = simulate(table, seed, so_far=sums, progress=progress)
        try:
            with closing(run):
                for sums in run:
                    survey = sums.survey(table.tactics, table.others)
                    yield survey
                    if enough(survey):
                        return
                    if self.profile.stopwatch() - saved_at >= _SECONDS_BETWEEN_SAVES:
                        self._keep(table, sums)
                        saved_at = self.profile.stopwatch()
        finally:
            if sums:
                self._keep(table, sums)

    def error_cost(self) -> ErrorCost:
        """What mistakes cost over the latest graded rounds, each counting alike whatever was bet."""
        shares = recent.shares_lost(self.database, RECENT_ROUNDS)
        return ErrorCost(sum(shares) / len(shares) if shares else 0, len(shares))

    def _kept_sums(self, table: Table) -> Sums | None:
        return SURVEY.load(self.database, _key(table))

    def _keep(self, table: Table, sums: Sums) -> None:
        """Save these sums, or sharper ones that are there, as the latest. Unsaved, they are still an answer."""
        with suppress(StorageError), self.database.transaction(write=True):
            kept = self._kept_sums(table)
            sharper = kept if kept and kept.rounds >= sums.rounds else sums
            SURVEY.save(self.database, sharper, _key(table))


def _key(table: Table) -> str:
    indices = hashlib.sha256(packed(table.indices).encode()).hexdigest()[:16] if table.indices else "none"
    system = f"{table.system.name}+aces" if table.system.counts_aces else table.system.name
    return f"{system} {table.rules.in_full} {table.others} {indices} {packed(table.tactics)}"
