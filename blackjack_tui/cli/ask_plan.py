"""`plan`: simulating a table until the answer is sharp enough. It works while another copy is playing."""

import json
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from blackjack_tui.cli.plan_question import PlanFlags, PlanQuestion, read_question
from blackjack_tui.cli.plan_view import described, show_plan
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.planning import words
from blackjack_tui.planning.planner import Planner
from blackjack_tui.planning.survey import Survey, Table
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import StorageError, explained
from blackjack_tui.storage.location import saved_file

ShowProgress = Callable[[str, float], None]  # what is being done, and how much of it is

_INTERRUPTED = 130  # the exit status that a shell gives for Ctrl+C
_ROUNDS_TO_WAIT_FOR_A_BET = 1_000_000


def plan(flags: dict[str, Any], as_json: bool) -> None:
    """Simulate the table that the flags describe, and print the plan. After Ctrl+C it gives what is known so far."""
    question = read_question(PlanFlags(**flags))
    found: tuple[Table, Survey] | None = None
    stopped = False
    try:
        with _planner() as planner, _reporting() as report, closing(_sharpen(planner, question, report)) as surveys:
            for each in surveys:
                found = each
    except KeyboardInterrupt:
        stopped = True
    if found:
        _print(question, *found, as_json=as_json)
    if stopped:
        print("Stopped early: these figures are less precise than you asked." if found else "Stopped.", file=sys.stderr)
        sys.exit(_INTERRUPTED)


def _sharpen(
    planner: Planner, question: PlanQuestion, report: ShowProgress
) -> Generator[tuple[Table, Survey], None, None]:
    def enough(survey: Survey) -> bool:
        answer = question.answer(survey)
        if not answer.played:
            return survey.rounds >= _ROUNDS_TO_WAIT_FOR_A_BET
        report(f"Simulating: {words.about(answer.win_per_hour_cents)} an hour", answer.precision / question.precision)
        return answer.precision >= question.precision

    seated = question.rules, question.system, question.others
    table = planner.table_for(*seated, question.choice, lambda done: report("Working out the indices", done))
    report("Simulating", 0)
    with closing(planner.surveys(table, enough, question.seed)) as surveys:
        for survey in surveys:
            yield table, survey


def _print(question: PlanQuestion, table: Table, survey: Survey, *, as_json: bool) -> None:
    answer = question.answer(survey)
    if not answer.played and question.spread:
        raise BlackjackError("--spread: no count favours the player at this table, so the best ramp never bets.")
    if not answer.played:
        raise BlackjackError(f"--ramp: {words.NEVER_BETS}")
    if as_json:
        print(json.dumps(described(survey, answer), allow_nan=False))
    else:
        show_plan(table, survey, answer, question.hint)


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
