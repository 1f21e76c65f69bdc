"""A set of cards packed into one integer, five bits for each value, so that adding two sets is adding two numbers."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool]

BITS = 5
MOST_ALIKE = (1 << BITS) - 1
PIPS: Ints = np.arange(1, 11, dtype=np.int64)
ONE_CARD: Ints = 1 << BITS * (PIPS - 1)  # for each value, Aces first: the set that holds just one such card


def unpack(sets: Ints) -> Ints:
    """How many cards of each value (rows, Aces first) each set (columns) holds."""
    return sets >> BITS * (PIPS[:, None] - 1) & MOST_ALIKE
