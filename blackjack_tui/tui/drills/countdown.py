"""A wait on the player's stopwatch, which can be held."""

from collections.abc import Callable


class Countdown:
    def __init__(self, stopwatch: Callable[[], float]) -> None:
        self._now = stopwatch
        self._ends_at = 0.0
        self._held_at: float | None = None

    @property
    def over(self) -> bool:
        return self._held_at is None and self._now() >= self._ends_at

    def start(self, seconds: float) -> None:
        self._ends_at = seconds + (self._now() if self._held_at is None else self._held_at)

    def hold(self, held: bool) -> None:
        if held and self._held_at is None:
            self._held_at = self._now()
        elif not held and self._held_at is not None:
            self._ends_at += self._now() - self._held_at
            self._held_at = None
