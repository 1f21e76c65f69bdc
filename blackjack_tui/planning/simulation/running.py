"""Running a simulation for as long as it is wanted, on the machine's cores."""

import os
from collections.abc import Generator
from contextlib import ExitStack, suppress
from itertools import cycle

from blackjack_tui.planning.simulation.batches import deal_batch
from blackjack_tui.planning.simulation.sums import Sums
from blackjack_tui.planning.simulation.table_arrays import to_arrays
from blackjack_tui.planning.simulation.worker import Worker
from blackjack_tui.planning.survey import Table
from blackjack_tui.progress import Progress

MOST_CORES = 3  # each has its own NumPy, and all of them together must fit in 300 MiB
_DEALT_ALONE = 2  # batches. They are often enough, and a worker takes as long as one to start.


def simulate(
    table: Table, seed: int, *, so_far: Sums | None = None, cores: int | None = None, progress: Progress | None = None
) -> Generator[Sums, None, None]:
    """Ever sharper sums, one batch more each time, until it is closed. They follow from the table and seed alone.

    `so_far` must come from the same table, and is carried on if it has the same seed. There is no end to measure
    against, so `progress` only hears of the step in hand: it is there to cancel by.
    """
    arrays = to_arrays(table, progress)
    sums = so_far if so_far and so_far.seed == seed else None

    def with_next(worker: Worker | None) -> Sums:
        batch = worker.next_batch(progress) if worker else None
        batch = batch or deal_batch(arrays, seed, sums.batches if sums else 0, progress)
        return sums.plus(batch) if sums else batch

    for _ in range(_DEALT_ALONE):
        sums = with_next(None)
        yield sums

    assert sums
    cores = min(cores or _cores_free(), MOST_CORES)
    with ExitStack() as running:
        turns: list[Worker | None] = [None] * cores  # this process deals the batches that no worker does
        for turn in range(1, cores):
            with suppress(OSError):
                worker = Worker(arrays, seed, sums.batches + turn, cores)
                turns[turn] = worker
                running.callback(worker.stop)
        for whose in cycle(turns):
            sums = with_next(whose)
            yield sums


def _cores_free() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
