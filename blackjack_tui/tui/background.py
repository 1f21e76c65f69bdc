"""Running the odds on another thread, from a Textual worker."""

import asyncio
from collections.abc import Callable
from threading import Event
from typing import TypeVar

from blackjack_tui.progress import Progress

T = TypeVar("T")


class _AbandonedError(Exception):
    """Nobody is waiting for the answer any more."""


async def in_background(calculate: Callable[[Progress], T], show_progress: Progress | None = None) -> T:
    """Await a blocking calculation. Cancelling the worker stops it, the next time that it reports its progress."""
    loop, abandoned = asyncio.get_running_loop(), Event()

    def show(share: float) -> None:
        if show_progress and not abandoned.is_set():
            show_progress(share)

    def report(share: float) -> None:
        if abandoned.is_set():
            raise _AbandonedError
        if show_progress:
            loop.call_soon_threadsafe(show, share)

    try:
        return await asyncio.to_thread(calculate, report)
    finally:
        abandoned.set()
