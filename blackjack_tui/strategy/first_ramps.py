"""The ramp that each system starts with, until the player sets their own."""

from blackjack_tui.engine.counting import System
from blackjack_tui.strategy.ramps import Ramp

_UNITS_BY_HI_LO_COUNT = {2: 2, 3: 4, 4: 6, 5: 8}


def first_ramp(system: System, decks: int) -> Ramp:
    """A spread of 1 to 8, whose steps come at about the same edges in every system."""
    scale = system.running_scale(decks)
    steps = {
        scale.at_true_count(count) if scale else count * system.level: units
        for count, units in _UNITS_BY_HI_LO_COUNT.items()
    }
    return Ramp.parse(" ".join(f"{count}:{units}" for count, units in steps.items()))
