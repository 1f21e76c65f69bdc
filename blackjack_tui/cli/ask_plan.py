"""`plan`: simulating a table until the answer is sharp enough. It works while another copy is playing."""

import json
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from functools import partial
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from blackjack_tui.cli.plan_question import PlanFlags, PlanQuestion, read_question
from blackjack_tui.cli.plan_view import described, show_plan
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.planning import words
from blackjack_tui.planning.alternatives import PRECISION_SHARE, Alternative, Tactic, TacticWorth, alternatives
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.planner import Planner
from blackjack_tui.planning.suggest import best_tactics
from blackjack_tui.planning.survey import STAY_ON_ONE_BOX, Survey, Table, Tactics
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import StorageError, explained
from blackjack_tui.storage.location import saved_file

ShowProgress = Callable[[str, float], None]  # what is being done, and how much of it is

_INTERRUPTED = 130  # the exit status that a shell gives for Ctrl+C
_ROUNDS_TO_WAIT_FOR_A_BET = 1_000_000


class _PlanFindings(NamedTuple):
    table: Table
    survey: Survey
    worths: tuple[TacticWorth, ...] = ()


def plan(flags: dict[str, Any], as_json: bool) -> None:
    """Simulate the table that the flags describe, and print the plan. After Ctrl+C it gives what is known so far."""
    question = read_question(PlanFlags(**flags))
    found: _PlanFindings | None = None
    stopped = False
    try:
        with _planner() as planner, _reporting() as report, closing(_sharpen(planner, question, report)) as surveys:
            for each in surveys:
                found = each
    except KeyboardInterrupt:
        stopped = True
    if found:
        _print(question, found, as_json=as_json)
    if stopped:
        print("Stopped early: these figures are less precise than you asked." if found else "Stopped.", file=sys.stderr)
        sys.exit(_INTERRUPTED)


def _sharpen(planner: Planner, question: PlanQuestion, report: ShowProgress) -> Generator[_PlanFindings, None, None]:
    """Ever better answers: first the plan itself, and then what each of its tactics is worth."""
    seated = question.rules, question.system, question.others
    table = planner.table_for(*seated, question.choice, lambda done: report("Working out the indices", done))
    stakes = question.stakes
    surveyed: dict[Tactics, Survey] = {}

    def surveys(tactics: Tactics, share_done: Callable[[Survey], float]) -> Generator[Survey, None, None]:
        if tactics in surveyed and share_done(surveyed[tactics]) >= 1:
            yield surveyed[tactics]
            return
        run = planner.surveys(table.playing(tactics), lambda survey: share_done(survey) >= 1, question.seed)
        with closing(run):
            for survey in run:
                surveyed[tactics] = survey
                yield survey

    def plan_done(precision: float, survey: Survey) -> float:
        answer = question.answer(survey)
        if not answer.played:
            return survey.rounds / _ROUNDS_TO_WAIT_FOR_A_BET
        report(f"Simulating: {words.about(answer.win_per_hour_cents)} an hour", answer.precision / precision)
        return answer.precision / precision

    def worth_done(answer: Plan, alternative: Alternative, survey: Survey) -> float:
        done = TacticWorth.of(answer, alternative, survey).share_done(question.precision)
        report("Simulating one box" if alternative.without is Tactic.SECOND_BOX else "Simulating staying", done)
        return done

    report("Simulating", 0)
    tactics = STAY_ON_ONE_BOX if question.spread else Tactics.of(stakes.ramp)
    if question.spread and question.spread.boxes > 1:
        *_, on_one_box = surveys(tactics, partial(plan_done, PRECISION_SHARE * question.precision))
        tactics = best_tactics(on_one_box, question.spread, stakes.unit_cents, stakes.limits)
    with closing(surveys(tactics, partial(plan_done, question.precision))) as run:
        for survey in run:
            yield _PlanFindings(table, survey)
    answer = question.answer(survey)
    worths: list[TacticWorth] = []
    for alternative in alternatives(answer.stakes) if answer.played else ():
        *_, other = surveys(alternative.tactics, partial(worth_done, answer, alternative))
        worths.append(TacticWorth.of(answer, alternative, other))
        yield _PlanFindings(table, survey, tuple(worths))


def _print(question: PlanQuestion, found: _PlanFindings, *, as_json: bool) -> None:
    answer = question.answer(found.survey)
    if not answer.played and question.spread:
        raise BlackjackError("--spread: no count favours the player at this table, so the best ramp never bets.")
    if not answer.played:
        raise BlackjackError(f"--ramp: {words.NEVER_BETS}")
    if as_json:
        print(json.dumps(described(answer, found.worths), allow_nan=False))
    else:
        show_plan(found.table, answer, found.worths, question.hint)


@contextmanager
def _planner() -> Iterator[Planner]:
    """A planner on the saved file. If that cannot be used, the plan is still made, but is not kept."""
    with ExitStack() as opened:
        try:
            with explained(path := saved_file()):
                profile = Profile(opened.enter_context(closing(Database(path, to_read=path.exists()))))
        except StorageError as problem:
            print(f"This plan will not be kept. {problem}", file=sys.stderr)
            profile = Profile(opened.enter_context(closing(Database())))
        yield Planner(profile)


@contextmanager
def _reporting() -> Iterator[ShowProgress]:
    """A bar on standard error, if that is a terminal."""
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TextColumn("Ctrl+C stops")
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task("", total=1)
    with bar if sys.stderr.isatty() else nullcontext():
        yield lambda doing, done: bar.update(task, description=doing, completed=min(1, done))
