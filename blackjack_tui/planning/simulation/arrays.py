"""What the simulation's arrays hold. A card is its pips less one: 0 is an Ace, and 9 any ten-value card."""

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import DECK_COUNTS

Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]

VALUES = 10
ACE = 0
TEN = 9
TENTHS = 10  # results are whole tenths of the bet, so that every payout is exact
CHANCES = np.array(DECK_COUNTS) / 52  # of each card, from an infinite deck
