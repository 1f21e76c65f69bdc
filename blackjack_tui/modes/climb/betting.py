"""The bet that is just enough to make a room."""

from math import ceil, prod
from typing import NamedTuple

from blackjack_tui.modes.climb.table import ClimbTable


class EnoughBet(NamedTuple):
    bet: int  # chips
    words: str  # what it takes for that bet to reach the goal


def sure_multiplier(table: ClimbTable) -> int:
    """What every win of the next hand is multiplied by, whatever its cards."""
    unconditional = (favour for favour in table.terms.favours if not (favour.hand or favour.showdown))
    return prod(favour.times for favour in unconditional if table.hands_left <= (favour.last_hands or table.hands_left))


def multiplier_needed(table: ClimbTable, bet: int) -> int:
    """The least whole multiplier with which a win of this bet reaches the goal."""
    return ceil((table.room.goal_cents - table.bankroll_cents) / (bet * table.limits.minimum_cents))


def just_enough(table: ClimbTable) -> EnoughBet:
    """The least bet that reaches the goal with any win or, if that is too dear, with the smallest favour that will."""
    short = multiplier_needed(table, 1)
    sure = sure_multiplier(table)
    if (bet := ceil(short / sure)) <= table.whole_chips:
        return EnoughBet(bet, "Any win reaches the goal.")
    conditional = [favour for favour in table.terms.favours if favour.hand or favour.showdown]
    for favour in sorted(conditional, key=lambda favour: favour.times):
        if (bet := ceil(short / (sure * favour.times))) <= table.whole_chips:
            return EnoughBet(bet, f"A win with {favour.name} reaches the goal.")
    needed = multiplier_needed(table, table.whole_chips)
    return EnoughBet(table.whole_chips, f"Even all in, it takes a x{needed} win to reach the goal at once.")
