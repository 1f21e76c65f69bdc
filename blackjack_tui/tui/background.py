"""Running the odds on another thread, from a Textual worker."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import Any, TypeVar

from blackjack_tui.progress import Progress

T = TypeVar("T")

# Not asyncio's default pool: on Windows, Textual's timers wait in that one, and long work would stall them.
_THREADS = ThreadPoolExecutor(max_workers=8, thread_name_prefix="background")
# Each calculation that a thread still has, with the event that abandons it.
_unfinished: dict[asyncio.Future[Any], Event] = {}


class _AbandonedError(Exception):
    """Nobody is waiting for the answer any more."""


async def in_background(calculate: Callable[[Progress], T], show_progress: Progress | None = None) -> T:
    """Await a blocking calculation. Cancelling the worker stops it, the next time that it reports its progress."""
    loop = asyncio.get_running_loop()
    abandoned = Event()

    def show(share: float) -> None:
        if show_progress and not abandoned.is_set():
            show_progress(share)

    def report(share: float) -> None:
        if abandoned.is_set():
            raise _AbandonedError
        if show_progress:
            loop.call_soon_threadsafe(show, share)

    def run() -> T:
        if abandoned.is_set():
            raise _AbandonedError
        return calculate(report)

    calculation = loop.run_in_executor(_THREADS, run)
    _unfinished[calculation] = abandoned
    calculation.add_done_callback(_forget)
    try:
        return await asyncio.shield(calculation)  # so that it counts as unfinished until its thread lets go
    except _AbandonedError:
        raise asyncio.CancelledError from None
    finally:
        abandoned.set()


def _forget(calculation: asyncio.Future[Any]) -> None:
    del _unfinished[calculation]
    if not calculation.cancelled():
        calculation.exception()  # if nobody read it, asyncio would print it over the table


async def stop_background_work() -> None:
    """Abandon every calculation, and wait until no thread is still at work on one."""
    while _unfinished:
        for abandoned in _unfinished.values():
            abandoned.set()
        await asyncio.gather(*_unfinished, return_exceptions=True)
