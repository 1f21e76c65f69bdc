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
from blackjack_tui.planning.alternatives import PRECISION_SHARE
from blackjack_tui.planning.draft import Draft, PlannedTable
from blackjack_tui.planning.plan import Plan, Stakes
from blackjack_tui.planning.planner import Planner
from blackjack_tui.planning.survey import STAY_ON_ONE_BOX, USUAL_PRECISION, Survey, Table, Tactics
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
    tactics: Tactics = STAY_ON_ONE_BOX

    @classmethod
    def of(cls, venue: PlannedTable, table: NamedTable | None, draft: Draft, options: Options) -> "SurveyTarget":
        """A saved table's indices hold for as long as its rules do."""
        system = table.counting if table else draft.system
        if not draft.counts:
            return cls(venue, system, None)
        if draft.aces and system.ace_weight:
            system = system.with_aces()
        if table and table.rules.for_odds == venue.rules.for_odds:
            return cls(venue, system, table.indices)
        return cls(venue, system, options.index_choice(venue.rules, system))

    def playing(self, tactics: Tactics) -> "SurveyTarget":
        return self._replace(tactics=tactics)


class SurveyJob(NamedTuple):
    target: SurveyTarget
    stakes: Stakes  # whose win is to be precise
    aside: bool = False  # it is not for a plan on show, so it comes later and is less precise


class SimulationRunner(Widget):
    """Runs surveys in the background. It draws nothing: it is a widget so that its work ends with its screen."""

    @dataclass
    class Surveyed(Message):
        target: SurveyTarget
        survey: Survey
        final: bool = False  # it is as precise as was asked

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

    def start(self, jobs: list[SurveyJob]) -> None:
        self.busy = True
        self.finished = False
        self._survey(jobs)

    def stop(self) -> None:
        self.workers.cancel_node(self)
        self.busy = False
        self._tell("" if self.finished else "stopped")

    def aim_higher(self) -> None:
        self.precision = min(HIGHEST_PRECISION, _SHARPER * self.precision)

    def _tell(self, words: str, share: float | None = None) -> None:
        self.post_message(self.Progressed(SimulationStatus(words, share)))

    @work(exclusive=True)
    async def _survey(self, jobs: list[SurveyJob]) -> None:
        self._tell("dealing", 0)
        await self.screen.wait_for_refresh()
        for aside in (False, True):
            alike = [job for job in jobs if job.aside is aside]
            for share in [1 / _FIRST_LOOK, 1] if len(alike) > 1 else [1]:
                for job in alike:
                    await self._run(job, share)
        self.busy = False
        self.finished = True
        self._tell("")

    async def _run(self, job: SurveyJob, share: float) -> None:
        venue, system, choice, tactics = job.target
        find = partial(self.planner.table_for, venue.rules, system, venue.others, choice)
        table = await in_background(find, partial(self._tell, "finding the index plays"))
        doing = "trying other ramps" if job.aside else "sharpening"
        await in_background(partial(self._sharpen, job, table.playing(tactics), share), partial(self._tell, doing))

    def _sharpen(self, job: SurveyJob, table: Table, share: float, progress: Progress) -> None:
        """Survey a table to a share of the job's precision, on another thread.

        Each report of progress is also a chance to stop.
        """
        precision = self.precision * (PRECISION_SHARE if job.aside else 1)
        reached = 0.0

        def share_done(survey: Survey) -> float:
            return min(1, Plan.of(survey, job.stakes).precision / precision)

        surveys = self.planner.surveys(
            table, lambda survey: share_done(survey) >= share, progress=lambda _: progress(reached)
        )
        with self._simulating, closing(surveys):
            progress(reached)
            for survey in surveys:
                reached = share_done(survey)
                progress(reached)
                self.post_message(self.Surveyed(job.target, survey, final=reached >= 1))
