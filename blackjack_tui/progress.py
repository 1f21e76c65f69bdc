"""Watching long work, and leaving it."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")

# Hears how much is done, from 0 to 1, several times a second. It may raise, to cancel the work.
Progress = Callable[[float], None]


def tell(progress: Progress | None, done: float) -> None:
    if progress:
        progress(done)


def part_of(progress: Progress | None, start: float, end: float) -> Progress:
    """For a piece of work that takes the whole from `start` to `end`."""
    return lambda done: tell(progress, min(end, start + done * (end - start)))


def watched(steps: Collection[T], progress: Progress | None) -> Iterator[T]:
    """Short steps of about equal length, with word of how far they have got."""
    for done, step in enumerate(steps):
        tell(progress, done / len(steps))
        yield step
    tell(progress, 1)


def in_parts(steps: Collection[T], progress: Progress | None) -> Iterator[tuple[T, Progress]]:
    """Long steps of about equal length, each with its own part of the progress."""
    for done, step in enumerate(watched(steps, progress)):
        yield step, part_of(progress, done / len(steps), (done + 1) / len(steps))
