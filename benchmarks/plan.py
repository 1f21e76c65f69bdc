"""Measures the planner's simulation: `python benchmarks/plan.py [speed] [memory] [agreement] [tactics]`, or all four.

With `against=FOLDER`, `tactics` also times one box in another checkout, such as the last release.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the program sets it
sys.path.insert(0, str(Path(__file__).parents[1]))

from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.odds.indices import compute_indices
from blackjack_tui.planning.simulation.running import MOST_CORES, simulate
from blackjack_tui.planning.simulation.sums import Sums
from blackjack_tui.planning.survey import Table
from tests.helpers import reference
from tests.planning.known_plans import figures, misses, table_of

RUNS = 5
RAMPS = {"2:2 3:4 4:6 5:8": "2:2 3:4 4:6 5:8", "flat": ""}
HI_LO = SYSTEMS["hi-lo"]
ROOT = Path(__file__).parents[1]
ONE_BOX = "1:2 2:4 3:8 4:12"
TACTICS = {"one box": ONE_BOX, "two boxes": "1:2 2:2x3 3:2x6 4:2x9", "leaving": f"leave -2 {ONE_BOX}"}


def run(table: Table, batches: int, cores: int | None = None, seed: int = 1) -> Sums:
    with closing(simulate(table, seed, cores=cores)) as running:
        return next(islice(running, batches - 1, None))


def speed() -> None:
    """On one core, with the making of the tables."""
    indices = compute_indices(STRIP, HI_LO)
    table = Table(STRIP, HI_LO, 0, indices._replace(plays=indices.plays[:20]))
    imports, times = [], []
    with tempfile.TemporaryDirectory() as bytecode:
        # Without bytecode an import takes several times as long, which would flatter every figure.
        env = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(RUNS + 1):
            started = perf_counter()
            subprocess.run([sys.executable, "-c", "import numpy"], env=env, check=True)
            imported = perf_counter()
            sums = run(table, 4, cores=1)
            imports.append(imported - started)
            times.append(perf_counter() - imported)
    unit, seconds, survey = median(imports[1:]), median(times[1:]), sums.survey()
    print(f"One import: {unit * 1000:.0f} ms. Dealt: {survey.rounds / seconds / 1e6:.1f} million rounds a second.")
    for name, ramp in RAMPS.items():
        _, sd, error = figures(survey, ramp)
        worth = (sd / error) ** 2
        print(
            f"{name}: a round is worth {worth / survey.rounds:.0f} played out. "
            f"{worth / seconds / 1e6:.0f} million a second, {worth / seconds * unit / 1e6:.1f} million an import."
        )


def memory() -> None:
    """At a table with about the most counts. Nothing grows with the number of batches."""
    run(Table(Rules.parse("8D DAS PEN90"), SYSTEMS["omega-2"]), 10, MOST_CORES)
    own, worker = (
        resource.getrusage(whose).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        for whose in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    )
    total = own + (MOST_CORES - 1) * worker
    print(f"Peak MiB: {own:.0f} here, {worker:.0f} in a worker, at most {total:.0f} on {MOST_CORES} cores.")


def agreement() -> None:
    print("The worst differences from the reference, as shares of their tolerances:")
    for row in reference("plans.csv"):
        table = table_of(row)
        survey = run(table, 16 * (1 + table.others)).survey()
        found = ", ".join(f"{name} {miss:.2f}" for name, miss in misses(row, survey).items())
        print(f"{row['rules']} {row['indices']}, {survey.rounds / 1e6:.0f} million rounds: {found}")


def cpu_seconds_of_plan(checkout: Path, ramp: str, home: str) -> tuple[float, float]:
    """Of the whole command with its workers, and the precision that it reached."""
    flags = ["--ramp", ramp, "--indices", "i18", "--precision", "300m", "--seed", "1", "--json"]
    env = os.environ | {"BLACKJACK_TUI_HOME": home, "PYTHONPYCACHEPREFIX": home, "PYTHONDONTWRITEBYTECODE": ""}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.check_output([sys.executable, "-m", "blackjack_tui", "plan", *flags], cwd=checkout, env=env)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    plan = json.loads(printed)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, (plan["sd"] / plan["win_error"]) ** 2


def tactics() -> None:
    """The command at one precision. With two boxes or leaving, that includes simulating the plan without them."""
    cases = {name: (ROOT, ramp) for name, ramp in TACTICS.items()}
    for argument in sys.argv:
        if argument.startswith("against="):
            cases["one box, in the other checkout"] = (Path(argument.removeprefix("against=")), ONE_BOX)
    with tempfile.TemporaryDirectory() as homes:
        runs = [
            {
                name: cpu_seconds_of_plan(checkout, ramp, f"{homes}/{checkout.name}")
                for name, (checkout, ramp) in cases.items()
            }
            for _ in range(RUNS + 1)
        ][1:]  # the first only makes the bytecode
    seconds = {name: median(each[name][0] for each in runs) for name in cases}
    for name, taken in seconds.items():
        reached = runs[0][name][1] / 1e6
        print(
            f"{name}: {taken:.2f} CPU seconds, {taken / seconds['one box']:.2f} of one box, to {reached:.0f} million."
        )


if __name__ == "__main__":
    for measure in (memory, speed, agreement, tactics):
        if measure.__name__ in sys.argv or not sys.argv[1:]:
            measure()
