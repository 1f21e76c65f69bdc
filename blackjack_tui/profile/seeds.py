"""A seed for something that is saved, and dealt again from it."""

from random import Random

_BITS = 48


def new_seed(given: int | None = None, purpose: str = "") -> int:
    """A seed by chance, unless the run was `given` one. Then each purpose always gets the same one."""
    return Random(None if given is None else f"{given} {purpose}").getrandbits(_BITS)
