"""Everything that needs the odds. These calls block, so the full-screen table makes them from a worker thread."""

import threading
from collections.abc import Callable
from dataclasses import astuple, replace

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import Cell, IndexPlay, Indices, RemovalEffects
from blackjack_tui.sitting.player import Player
from blackjack_tui.storage import decisions, lessons
from blackjack_tui.training.advice import Advice, Standard, situation_of
from blackjack_tui.training.counting import SYSTEMS, System
from blackjack_tui.training.index_plays import with_own


class LeftError(Exception):
    """The player left while a long calculation was running."""


class Advisor:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.database = player.database
        self.progress = 0.0  # of the index calculation
        self.leaving = threading.Event()
        self._computing = threading.Lock()

    def advise(self, spot: Spot, standard: str | None = None, system: str | None = None) -> Advice:
        """By the player's present standard, unless another is named."""
        from blackjack_tui.training import coach

        options = self.player.options
        name, counting = standard or options.standard, SYSTEMS[system or options.system]
        if name != "indices" or not counting.balanced:
            return coach.advise(spot, Standard("perfect" if name == "perfect" else "basic"))
        return coach.advise(spot, Standard(name, counting, self.learned_indices(spot.rules, counting)))

    def grade_all(self) -> None:
        """Grade each decision that has no grade yet, whenever it was made."""
        while not self.leaving.is_set() and (made := decisions.next_ungraded(self.database)):
            advice = self.advise(made.spot, made.standard, made.system)
            relearn = self._relearning(advice, made.action)
            with self.database.transaction(write=True):
                if decisions.save_grade(self.database, made, advice.grade(made.action)) and relearn:
                    relearn()

    def _relearning(self, advice: Advice, action: Action) -> Callable[[], None] | None:
        """For a mistake that the chart would have prevented, the write that puts its cell in the drill queue."""
        if action in advice.right or action is advice.chart or advice.spot.offer:
            return None
        from blackjack_tui.odds.chart import column
        from blackjack_tui.training.schedule import Lesson, reviewed

        situation = situation_of(advice.spot)
        row, up = situation.split()
        cell = column(advice.spot.rules, up).get(row)
        if not cell:
            return None
        lesson = reviewed(
            lessons.load(self.database, situation, cell.code, Lesson.from_saved), False, self.player.clock()
        )
        return lambda: lessons.save(self.database, situation, cell.code, lesson.saved, lesson.owed)

    def chart(self, rules: Rules) -> dict[str, Cell]:
        """Every cell, by its situation: `H16 T`."""
        from blackjack_tui.odds.chart import chart

        return {f"{row} {up}": cell for row, cells in chart(rules).items() for up, cell in cells.items()}

    def house_edge(self, rules: Rules) -> float:
        from blackjack_tui.odds.chart import house_edge

        return house_edge(rules)

    def removal_effects(self, rules: Rules) -> RemovalEffects:
        key = f"effects {replace(rules, penetration=75)}"
        effects = self.database.get(key, lambda saved: RemovalEffects(saved["base"], tuple(saved["slopes"])))
        if not effects:
            from blackjack_tui.odds.chart import removal_effects

            effects = removal_effects(rules)
            self.database.put(key, effects._asdict())
        return effects

    def indices(self, rules: Rules, system: System) -> Indices:
        """Computed once for each set of rules and system, and then kept in the file."""
        key = f"indices {system.name} {rules}"
        with self._computing:
            indices = self.database.get(
                key, lambda saved: Indices(saved[0], tuple(IndexPlay(*row) for row in saved[1]))
            )
            if not indices:
                from blackjack_tui.odds.indices import compute_indices

                self.progress = 0
                indices = compute_indices(rules, system.tags, self._report)
                self.database.put(key, astuple(indices))
            return indices

    def learned_indices(self, rules: Rules, system: System) -> Indices:
        options = self.player.options
        return with_own(self.indices(rules, system), options.own_indices.get(system.name, {}), options.indices_learned)

    def _report(self, progress: float) -> None:
        if self.leaving.is_set():
            raise LeftError
        self.progress = progress
