"""Don Schlesinger's Illustrious 18 and Fab 4, as commonly quoted: Hi-Lo, for a shoe game with S17."""

from blackjack_tui.engine.rulebook import Surrender
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Kind
from blackjack_tui.odds.cells import IndexPlay, Indices

PUBLISHED_SYSTEM = "hi-lo"
FEWEST_DECKS_IN_A_SHOE = 4
INSURANCE_INDEX = 3  # the first of the eighteen

# No worth is given: that depends on the table.
ILLUSTRIOUS_18 = (
    IndexPlay("H16", "T", 0, "S", "H", 0),
    IndexPlay("H15", "T", 4, "S", "H", 0),
    IndexPlay("PT", "5", 5, "P", "S", 0),
    IndexPlay("PT", "6", 4, "P", "S", 0),
    IndexPlay("H10", "T", 4, "D", "H", 0),
    IndexPlay("H12", "3", 2, "S", "H", 0),
    IndexPlay("H12", "2", 3, "S", "H", 0),
    IndexPlay("H11", "A", 1, "D", "H", 0),
    IndexPlay("H9", "2", 1, "D", "H", 0),
    IndexPlay("H10", "A", 4, "D", "H", 0),
    IndexPlay("H9", "7", 3, "D", "H", 0),
    IndexPlay("H16", "9", 5, "S", "H", 0),
    IndexPlay("H13", "2", -1, "S", "H", 0),
    IndexPlay("H12", "4", 0, "S", "H", 0),
    IndexPlay("H12", "5", -2, "S", "H", 0),
    IndexPlay("H12", "6", -1, "S", "H", 0),
    IndexPlay("H13", "3", -2, "S", "H", 0),
)
FAB_4 = (
    IndexPlay("H14", "T", 3, "R", "H", 0),
    IndexPlay("H15", "T", 0, "R", "H", 0),
    IndexPlay("H15", "9", 2, "R", "H", 0),
    IndexPlay("H15", "A", 1, "R", "H", 0),
)


def is_published_game(rules: Rules) -> bool:
    """Whether the numbers are for this table: a shoe, whose dealer stands on soft 17 and checks for blackjack."""
    return rules.decks >= FEWEST_DECKS_IN_A_SHOE and not rules.hits_soft_17 and rules.peek


def published_indices(rules: Rules) -> Indices:
    """The published plays that this table allows. Their numbers are right only where `is_published_game`."""
    return Indices(INSURANCE_INDEX, tuple(play for play in ILLUSTRIOUS_18 + FAB_4 if _is_allowed(play, rules)))


def _is_allowed(play: IndexPlay, rules: Rules) -> bool:
    if play.above == "R":
        return rules.surrender is not Surrender.NONE
    if play.above == "D":
        total = int(play.row.removeprefix(Kind.HARD))
        return rules.double_from is None or total >= rules.double_from
    return True
