"""Runs the simulation for the tables that Plan shows, and says what it has found so far."""

import asyncio
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from threading import Lock
from typing import NamedTuple

from textual import work
from textual.message import Message
from textual.widget import Widget

from blackjack_tui.engine.counting import System
from blackjack_tui.planning.draft import Draft, PlannedTable
from blackjack_tui.planning.plan import Plan, Stakes
from blackjack_tui.planning.planner import Planner
from blackjack_tui.planning.survey import USUAL_PRECISION, Survey, Table
from blackjack_tui.profile.named_table import NamedTable
from blackjack_tui.profile.options import Options
from blackjack_tui.progress import Progress
from blackjack_tui.reading.amounts import HIGHEST_PRECISION
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.plan.summary import SimulationStatus

_FIRST_LOOK = 20  # each of two tables is taken to this fraction of the precision, before either is finished
_SHARPER = 10  # times the precision, when more is asked for


class SurveyTarget(NamedTuple):
    """A table to survey, before its indices are known."""

    venue: PlannedTable
    system: System
    choice: IndexChoice | None

    @classmethod
    def of(cls, venue: PlannedTable, table: NamedTable | None, draft: Draft, options: Options) -> "SurveyTarget":
        """A saved table's indices hold for as long as its rules do."""
        system = table.counting if table else draft.system
        if not draft.counts:
            return cls(venue, system, None)
        if table and table.rules.for_odds == venue.rules.for_odds:
            return cls(venue, system, table.indices)
        return cls(venue, system, options.index_choice(venue.rules, system))


class SimulationRunner(Widget):
    """Runs surveys in the background. It draws nothing: it is a widget so that its work ends with its screen."""

    @dataclass
    class Surveyed(Message):
        target: SurveyTarget
        survey: Survey

    @dataclass
    class Progressed(Message):
        status: SimulationStatus

    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self.planner = planner
        self.precision = USUAL_PRECISION
        self.busy = False
        self.finished = False
        self._simulating = Lock()  # held by a thread until it has saved what it found

    async def on_unmount(self) -> None:
        """Go only once the simulation has stopped and saved, since a thread outlives its cancelled worker."""
        self.workers.cancel_node(self)
        await asyncio.to_thread(self._wait_for_the_simulation)

    def _wait_for_the_simulation(self) -> None:
        with self._simulating:
            pass

    def start(self, targets: list[SurveyTarget], stakes: Stakes) -> None:
        self.busy = True
        self.finished = False
        self._survey(targets, stakes)

    def stop(self) -> None:
        self.workers.cancel_node(self)
        self.busy = False
        self._tell("" if self.finished else "stopped")

    def aim_higher(self) -> None:
        self.precision = min(HIGHEST_PRECISION, _SHARPER * self.precision)

    def _tell(self, words: str, share: float | None = None) -> None:
        self.post_message(self.Progressed(SimulationStatus(words, share)))

    @work(exclusive=True)
    async def _survey(self, targets: list[SurveyTarget], stakes: Stakes) -> None:
        self._tell("dealing", 0)
        await self.screen.wait_for_refresh()
        precisions = [self.precision / _FIRST_LOOK, self.precision] if len(targets) > 1 else [self.precision]
        for precision in precisions:
            for target in targets:
                find = partial(
                    self.planner.table_for, target.venue.rules, target.system, target.venue.others, target.choice
                )
                table = await in_background(find, partial(self._tell, "finding the index plays"))
                await in_background(partial(self._sharpen, target, table, stakes, precision), self._sharpened)
        self.busy = False
        self.finished = True
        self._tell("")

    def _sharpened(self, share: float) -> None:
        self._tell("sharpening", share)

    def _sharpen(
        self, target: SurveyTarget, table: Table, stakes: Stakes, precision: float, progress: Progress
    ) -> None:
        """Survey a table until it is precise enough, on another thread.

        Each report of progress is also a chance to stop.
        """
        reached = 0.0

        def enough(survey: Survey) -> bool:
            return Plan.of(survey, stakes).precision >= precision

        surveys = self.planner.surveys(table, enough, progress=lambda _: progress(reached))
        with self._simulating, closing(surveys):
            progress(reached)
            for survey in surveys:
                reached = min(1, Plan.of(survey, stakes).precision / self.precision)
                progress(reached)
                self.post_message(self.Surveyed(target, survey))
