"""A seed for something that is saved, and dealt again from it."""

from random import Random

_BITS = 48


def new_seed(given: int | None = None, purpose: str = "") -> int:
    """By chance, unless a seed was `given` to the sitting. Then each purpose always gets the same one."""
    return Random(None if given is None else f"{given} {purpose}").getrandbits(_BITS)
