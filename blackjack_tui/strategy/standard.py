"""The standards by which a player may choose to be graded."""

from blackjack_tui.engine.counting import System
from blackjack_tui.engine.labelled import Labelled


class Standard(Labelled):
    """What a play is judged by."""

    BASIC = "basic", "Basic strategy"
    PERFECT = "perfect", "Perfect play"
    INDICES = "indices", "Basic strategy plus indices"

    def needs_indices(self, system: System) -> bool:
        """Whether grading takes indices. An unbalanced count has none, so it goes by the chart alone."""
        return self is Standard.INDICES and system.balanced
