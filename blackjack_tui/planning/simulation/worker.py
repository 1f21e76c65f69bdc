"""Dealing batches on another core.

A worker is a plain child process, which reads its task from one pipe and writes its batches to another. It shares no
terminal, lock or thread with the program, and when the program goes, however it goes, the broken pipe ends it.
"""

import os
import pickle
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import count

from blackjack_tui.planning.simulation.batches import deal_batch
from blackjack_tui.planning.simulation.sums import Sums
from blackjack_tui.planning.simulation.table_arrays import TableArrays
from blackjack_tui.progress import Progress, tell

_PATIENCE = 0.02  # seconds between reports of progress


class Worker:
    def __init__(self, arrays: TableArrays, seed: int, first: int, step: int) -> None:
        """Start on the batches from `first` on, `step` apart. It runs ahead for as long as the pipe has room."""
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # so that Ctrl+C is the program's alone
        )
        self._pipes = ThreadPoolExecutor(1)  # they block, and the caller must stay free to cancel
        self._pipes.submit(self._send, (arrays, seed, first, step))

    def next_batch(self, progress: Progress | None) -> Sums | None:
        """None if the worker has died."""
        assert self.process.stdout
        batch: Future[Sums] = self._pipes.submit(pickle.load, self.process.stdout)
        while wait([batch], _PATIENCE).not_done:
            tell(progress, 1)
        return None if batch.exception() else batch.result()

    def stop(self) -> None:
        assert self.process.stdout
        self.process.kill()
        self._pipes.shutdown()
        self.process.stdout.close()
        self.process.wait()

    def _send(self, task: object) -> None:
        assert self.process.stdin
        with self.process.stdin as pipe:
            pickle.dump(task, pipe)


def _work() -> None:
    arrays, seed, first, step = pickle.load(sys.stdin.buffer)
    for number in count(first, step):
        pickle.dump(deal_batch(arrays, seed, number), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _work()
