"""The odds of a whole table. These calls block while they work something out."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from blackjack_tui.engine.cards import DECK_COUNTS
from blackjack_tui.engine.counting import System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import ROWS, UPS, Situation
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import LEGEND, LETTERS, Cell, Departure, Indices, RemovalEffects
from blackjack_tui.progress import Progress, tell
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.slots import Cache
from blackjack_tui.strategy.company import ChartCodes, chart_codes
from blackjack_tui.strategy.index_plays import INSURANCE_NAME, name_of
from blackjack_tui.strategy.uncounted import check_counted

_SECONDS_BETWEEN_REPORTS = 0.05  # while waiting for another thread


def _is_a_chart(codes: ChartCodes) -> bool:
    return all(codes.get(Situation(row, up)) in LEGEND for row in ROWS for up in UPS)


def _has_every_slope(effects: RemovalEffects) -> bool:
    return len(effects.slopes) == len(DECK_COUNTS)


def _are_on_the_chart(indices: Indices) -> bool:
    return all(
        play.situation.on_chart and play.up in UPS and play.above in LETTERS and play.below in LETTERS
        for play in indices.plays
    )


def _cover_every_count(gains: dict[str, Departure]) -> bool:
    return INSURANCE_NAME in gains and all(len(each.gains) == len(each.counts) for each in gains.values())


CHART = Cache("chart", dict[Situation, str], version=1, is_sound=_is_a_chart)
EFFECTS = Cache("effects", RemovalEffects, version=1, is_sound=_has_every_slope)
INDICES = Cache("indices", Indices, version=1, is_sound=_are_on_the_chart)
INDEX_GAINS = Cache("index gains", dict[str, Departure], version=1, is_sound=_cover_every_count)


class Calculator:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._computing = threading.Lock()  # one set of indices at a time
        self._share_done: dict[str, float] = {}  # of that set, by its key
        self._codes: dict[Rules, ChartCodes] = {}
        self._charting = threading.Lock()  # so that a deal waits for a worker's chart, and does not repeat it

    def chart(self, rules: Rules, progress: Progress | None = None) -> dict[Situation, Cell]:
        rows = solver.chart(rules, progress)
        return {Situation(row, up): cell for row, cells in rows.items() for up, cell in cells.items()}

    def chart_codes(self, rules: Rules, progress: Progress | None = None) -> ChartCodes:
        """What the other players go by. Computed once for each set of rules, and then kept in the file.

        Under house rules they read the chart itself, for its notes, so there it is solved afresh in each run.
        """
        if rules not in self._codes:
            with self._charting:
                key = str(rules.for_odds)
                codes = None if rules.house_rules else CHART.load(self.database, key)
                if not codes:
                    codes = chart_codes(rules, progress)
                    CHART.save(self.database, codes, key)
                self._codes[rules] = codes
        return self._codes[rules]

    def cell(self, rules: Rules, situation: Situation) -> Cell:
        """The chart's cell for a situation that is on it."""
        return solver.column(rules, situation.up)[situation.row]

    def house_edge(self, rules: Rules, progress: Progress | None = None) -> float:
        return solver.house_edge(rules, progress)

    def removal_effects(self, rules: Rules, progress: Progress | None = None) -> RemovalEffects:
        """How the edge moves as cards leave. Computed once for each set of rules, and then kept in the file."""
        key = str(rules.for_odds)
        effects = EFFECTS.load(self.database, key)
        if not effects:
            effects = solver.removal_effects(rules, progress)
            EFFECTS.save(self.database, effects, key)
        return effects

    def known_indices(self, rules: Rules, system: System) -> Indices | None:
        """The indices, or None until they have been computed. This call never waits for that."""
        return INDICES.load(self.database, _indices_key(rules, system))

    def indices(self, rules: Rules, system: System, progress: Progress | None = None) -> Indices:
        """The index plays. Computed once for each set of rules and system, and then kept in the file."""
        check_counted("index plays", rules)
        if indices := self.known_indices(rules, system):
            return indices
        key = _indices_key(rules, system)

        def report(done: float) -> None:
            self._share_done[key] = done
            tell(progress, done)

        with self._turn_to_compute(key, progress):
            indices = self.known_indices(rules, system)
            if not indices:
                indices = solver.compute_indices(rules, system, report)
                INDICES.save(self.database, indices, key)
            return indices

    def departures(self, rules: Rules, system: System, progress: Progress | None = None) -> dict[str, Departure]:
        """What each index gains at each count, by its name. Computed once, and then kept in the file."""
        check_counted("index plays", rules)
        key = _indices_key(rules, system)
        if saved := INDEX_GAINS.load(self.database, key):
            return saved
        insurance, plays = solver.compute_departures(rules, system, progress)
        departures = {INSURANCE_NAME: insurance} | {name_of(play): each for play, each in plays.items()}
        INDEX_GAINS.save(self.database, departures, key)
        return departures

    @contextmanager
    def _turn_to_compute(self, key: str, progress: Progress | None) -> Iterator[None]:
        """Wait for any other thread, passing its progress on if it is computing the same indices."""
        while not self._computing.acquire(timeout=_SECONDS_BETWEEN_REPORTS):
            tell(progress, self._share_done.get(key, 0))
        try:
            yield
        finally:
            self._share_done.clear()
            self._computing.release()


def _indices_key(rules: Rules, system: System) -> str:
    """The cache's key for a set of indices. Penetration stays in, since it changes worths and running counts."""
    return f"{system.name} {replace(rules, pitch=False, continuous=False)}"
