"""Times the odds, in units of `python -c "import numpy"` measured in the same run: `python benchmarks/odds.py`.

Each figure is CPU time, in a fresh process. Cold includes building the tables of dealer finishes and player hands.
Warm has those tables, but no cached answer.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from statistics import fmean, median
from time import process_time

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the program sets it

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.seats import Seat
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.odds import chart
from blackjack_tui.odds.decisions import decision_odds
from blackjack_tui.odds.indices import compute_indices
from blackjack_tui.odds.values import action_values

RUNS = 5
GAMES = ("spanish", "free-bet")  # each is measured against strip
HI_LO = SYSTEMS["hi-lo"]
PART_DEALT = (14, 13, 16, 15, 12, 17, 15, 14, 16, 59)


def seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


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
                hand, started = [card.pips for card in decision.hand], process_time()
                values = action_values(
                    rules, hand, decision.up.pips, decision.unseen, decision.legal, decision.hands_in_box
                )
                times.append(process_time() - started)
                played.play(max(values, key=values.__getitem__))
            shoe.discards += played.dealt
    return times[0], median(times)


def full_solve(preset: str) -> tuple[float, float]:
    rules = Rules.parse(preset)
    return cold_and_warm(lambda: (chart.chart(rules), chart.house_edge(rules)))


def fresh_hands(preset: str) -> tuple[float, float]:
    """Advice on the first two cards of 200 shoes. Cold is the first of the process, and warm the mean of the rest."""
    rules, times = Rules.parse(preset), []
    for seed in range(200):
        played = Round(rules, Shoe.shuffled(rules, Random(seed)), 100_000).deal([Seat(10_00)])
        if not played.finished and not played.decision.offer:
            times.append(seconds(partial(decision_odds, played.decision, played.decision.unseen)))
    return times[0], fmean(times[1:])


FIGURES: dict[str, Callable[[], tuple[float, float]]] = {
    "median decision": median_decision,
    "2,2 v 2": lambda: cold_and_warm(lambda: action_values(STRIP, (2, 2), 2, PART_DEALT, PLAYS)),
    "A,A v 2, RSA HSA": lambda: cold_and_warm(
        lambda: action_values(replace(STRIP, resplit_aces=True, hit_split_aces=True), (1, 1), 2, PART_DEALT, PLAYS)
    ),
    **{f"{preset}: solve": partial(full_solve, preset) for preset in ("strip", *GAMES)},
    **{f"{preset}: advice": partial(fresh_hands, preset) for preset in ("strip", *GAMES)},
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
            before = children_seconds()
            python("-c", "import numpy")
            imports.append(children_seconds() - before)
            for name in FIGURES:
                runs[name].append(json.loads(python(__file__, name)))

    unit, cold_times, warm_times = median(imports), {}, {}
    print(f"{STRIP}, medians of {RUNS} runs. One import: {unit * 1000:.0f} ms")
    print(f"{'':20}{'cold ms':>9}{'imports':>9}{'warm ms':>9}{'imports':>9}{'peak MiB':>10}")
    for name, figures in runs.items():
        cold, warm, peak = map(median, zip(*figures, strict=True))
        cold_times[name] = cold
        warm_times[name] = warm
        print(f"{name:20}{cold * 1000:9.1f}{cold / unit:9.3f}{warm * 1000:9.1f}{warm / unit:9.3f}{peak:10.0f}")
    print(f"The indices take {warm_times['Hi-Lo indices'] / warm_times['strip: solve']:.1f} chart solves.")
    for figure, game in product(("solve", "advice"), GAMES):
        name, strip = f"{game}: {figure}", f"strip: {figure}"
        cold, warm = cold_times[name] / cold_times[strip], warm_times[name] / warm_times[strip]
        print(f"{name} takes {cold:.1f} times strip's cold, and {warm:.1f} warm. The target is 4.")


def children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def peak_mib() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps([*FIGURES[sys.argv[1]](), peak_mib()]))
    else:
        main()
