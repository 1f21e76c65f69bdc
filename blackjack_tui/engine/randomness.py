"""Where shuffles come from."""

from random import Random, SystemRandom
from typing import Any

from blackjack_tui.engine.errors import BlackjackError


class Unseeded(SystemRandom):
    """The operating system's randomness. Unlike SystemRandom it can be copied, and so can a game that holds it."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Unseeded, ()


def source_of(rng: Random | None) -> Random:
    if rng is None or type(rng) is SystemRandom:
        return Unseeded()
    if isinstance(rng, type) or not hasattr(rng, "shuffle"):
        raise BlackjackError(f"rng is a random.Random, such as Random(42), or None. It cannot be {type(rng).__name__}.")
    return rng
