"""Times the odds, in units of `python -c "import numpy"` measured in the same run: `python benchmarks/odds.py`.

Each figure comes from a fresh process. Cold includes building the tables of dealer finishes and player hands. Warm has
those tables, but no cached answer.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from random import Random
from statistics import median
from time import perf_counter

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the program sets it

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.engine.seats import Seat
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.odds import chart
from blackjack_tui.odds.indices import compute_indices
from blackjack_tui.odds.values import action_values

RUNS = 5
HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
PART_DEALT = (14, 13, 16, 15, 12, 17, 15, 14, 16, 59)


def seconds(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return perf_counter() - started


def cold_and_warm(work: Callable[[], object]) -> tuple[float, float]:
    cold = seconds(work)
    chart._solve_column.cache_clear()
    chart._return_without.cache_clear()
    return cold, seconds(work)


def median_decision() -> tuple[float, float]:
    """Three shoes of best play. Cold is the first decision of the process."""
    rules, times = STRIP, []
    for seed in range(3):
        shoe = Shoe.shuffled(rules, Random(seed))
        while not shoe.spent:
            played = Round(rules, shoe, 100_000).deal([Seat(10_00)])
            while not played.finished:
                decision = played.decision
                if decision.offer:
                    played.play(Action.DECLINE)
                    continue
                hand, started = [card.pips for card in decision.hand], perf_counter()
                values = action_values(
                    rules, hand, decision.up.pips, decision.unseen, decision.legal, decision.hands_in_box
                )
                times.append(perf_counter() - started)
                played.play(max(values, key=values.__getitem__))
            shoe.discards += played.dealt
    return times[0], median(times)


FIGURES: dict[str, Callable[[], tuple[float, float]]] = {
    "median decision": median_decision,
    "2,2 v 2": lambda: cold_and_warm(lambda: action_values(STRIP, (2, 2), 2, PART_DEALT, PLAYS)),
    "A,A v 2, RSA HSA": lambda: cold_and_warm(
        lambda: action_values(replace(STRIP, resplit_aces=True, hit_split_aces=True), (1, 1), 2, PART_DEALT, PLAYS)
    ),
    "chart and edge": lambda: cold_and_warm(lambda: (chart.chart(STRIP), chart.house_edge(STRIP))),
    "effects of removal": lambda: cold_and_warm(lambda: chart.removal_effects(STRIP)),
    "Hi-Lo indices": lambda: cold_and_warm(lambda: compute_indices(STRIP, HI_LO)),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as bytecode:
        # Without bytecode an import takes several times as long, which would flatter every figure.
        env = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}

        def python(*arguments: str) -> bytes:
            return subprocess.run([sys.executable, *arguments], env=env, check=True, stdout=subprocess.PIPE).stdout

        python("-c", "import numpy")
        imports, runs = [], {name: [] for name in FIGURES}
        for _ in range(RUNS):
            for name in FIGURES:
                imports.append(seconds(lambda: python("-c", "import numpy")))
                runs[name].append(json.loads(python(__file__, name)))

    unit, warm_times = median(imports), {}
    print(f"{STRIP}, medians of {RUNS} runs. One import: {unit * 1000:.0f} ms")
    print(f"{'':20}{'cold ms':>9}{'imports':>9}{'warm ms':>9}{'imports':>9}{'peak MiB':>10}")
    for name, figures in runs.items():
        cold, warm, peak = map(median, zip(*figures, strict=True))
        warm_times[name] = warm
        print(f"{name:20}{cold * 1000:9.1f}{cold / unit:9.3f}{warm * 1000:9.1f}{warm / unit:9.3f}{peak:10.0f}")
    print(f"The indices take {warm_times['Hi-Lo indices'] / warm_times['chart and edge']:.1f} chart solves.")


def peak_mib() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps([*FIGURES[sys.argv[1]](), peak_mib()]))
    else:
        main()
