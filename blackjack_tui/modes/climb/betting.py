"""The bet that is just enough to make a room."""

from math import ceil, prod
from typing import NamedTuple

from blackjack_tui.modes.climb.table import ClimbTable


class EnoughBet(NamedTuple):
    bet: int  # chips
    words: str  # what it takes for that bet to make the room


def sure_multiplier(table: ClimbTable) -> int:
    """What every win of the next hand is multiplied by, whatever its cards."""
    unconditional = (favour for favour in table.terms.favours if not (favour.hand or favour.showdown))
    return prod(favour.times for favour in unconditional if table.hands_left <= (favour.last_hands or table.hands_left))


def multiplier_needed(table: ClimbTable, bet: int) -> int:
    """The least whole multiplier with which a win of this bet makes the room."""
    return ceil((table.room.goal_cents - table.bankroll_cents) / (bet * table.limits.minimum_cents))


def just_enough(table: ClimbTable) -> EnoughBet:
    """The least bet that makes the room with any win or, if that cannot be paid, with the smallest favour that can."""
    short = multiplier_needed(table, 1)
    sure = sure_multiplier(table)
    if (bet := ceil(short / sure)) <= table.whole_chips:
        return EnoughBet(bet, "Any win makes the room.")
    conditional = [favour for favour in table.terms.favours if favour.hand or favour.showdown]
    for favour in sorted(conditional, key=lambda favour: favour.times):
        if (bet := ceil(short / (sure * favour.times))) <= table.whole_chips:
            return EnoughBet(bet, f"A win with {favour.name} makes the room.")
    needed = multiplier_needed(table, table.whole_chips)
    return EnoughBet(table.whole_chips, f"Even all in, it takes a x{needed} win to make the room at once.")
