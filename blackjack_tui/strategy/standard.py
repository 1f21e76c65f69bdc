"""The standards by which a player may choose to be graded."""

from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.rules import Rules


class Standard(Labelled):
    """What a play is judged by."""

    BASIC = "basic", "Basic strategy"
    PERFECT = "perfect", "Perfect play"
    INDICES = "indices", "Basic strategy plus indices"

    def at(self, rules: Rules) -> "Standard":
        """The standard that holds at a table. House rules have no indices, so there basic strategy stands in."""
        return Standard.BASIC if self is Standard.INDICES and rules.house_rules else self

    def needs_indices(self, rules: Rules) -> bool:
        """Whether grading takes indices at this table."""
        return self.at(rules) is Standard.INDICES
