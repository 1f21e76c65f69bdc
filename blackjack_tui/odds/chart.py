"""Basic strategy from a full shoe: the chart, the house edge, and how the edge moves as cards leave."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType

import numpy as np

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import LETTER_OF, ROWS, UPS, Cell, RemovalEffects, pips_of
from blackjack_tui.odds.openings import ROW_HANDS, Opening, expected_return, full_shoe, solve_openings
from blackjack_tui.odds.packing import Floats

# So small a part of a card changes next to no play, so the effect of removing it is that under basic strategy.
_SLIVER = 0.01


def column(rules: Rules, up: str) -> Mapping[str, Cell]:
    """The cell of each of ROWS against one of UPS."""
    return _solve_column(_without_penetration(rules), up)[0]


def chart(rules: Rules) -> dict[str, dict[str, Cell]]:
    columns = {up: column(rules, up) for up in UPS}
    return {row: {up: columns[up][row] for up in UPS} for row in ROWS}


def house_edge(rules: Rules) -> float:
    """In per cent of the bet, with the best play for the exact cards and no insurance."""
    return -100 * sum(_solve_column(_without_penetration(rules), up)[1] for up in UPS)


def removal_effects(rules: Rules) -> RemovalEffects:
    """A round returns about base + sum(slope * (share of the unseen cards - share of a full shoe)) per unit bet."""
    # Resplits are most of the work and next to none of the slope.
    slopes = _slopes(replace(_without_penetration(rules), most_hands=2))
    return RemovalEffects(-house_edge(rules) / 100, slopes)


def _without_penetration(rules: Rules) -> Rules:
    return replace(rules, penetration=Rules().penetration)


@lru_cache(maxsize=16 * len(UPS))
def _solve_column(rules: Rules, up: str) -> tuple[Mapping[str, Cell], float]:
    """The column, and its part of a round's expected return."""
    openings, _ = solve_openings(rules, pips_of(up), full_shoe(rules.decks))
    cells = {row: _cell(row, [openings[hand] for hand in ROW_HANDS[row]]) for row in ROWS}
    return MappingProxyType(cells), expected_return(rules, openings)


def _cell(row: str, openings: list[Opening]) -> Cell:
    chances = [opening.chance * opening.played for opening in openings]
    shares = [(chance / sum(chances), opening.values) for chance, opening in zip(chances, openings, strict=True)]
    values = {
        action: sum(share * values[action] for share, values in shares)
        for action in openings[0].values
        if action is not Action.SPLIT or row[0] == "P"
    }
    best, *others = sorted(values, key=values.__getitem__, reverse=True)
    code = LETTER_OF[best]
    if best is Action.DOUBLE:
        code += LETTER_OF[next(other for other in others if other in (Action.HIT, Action.STAND))].lower()
    elif best is Action.SURRENDER:
        code += LETTER_OF[next(other for other in others if other is not Action.DOUBLE)].lower()
    return Cell(code, MappingProxyType(values), sum(chances))


@lru_cache(maxsize=16)
def _slopes(rules: Rules) -> tuple[float, ...]:
    def round_return(shoe: Floats) -> float:
        return sum(expected_return(rules, solve_openings(rules, up, shoe)[0]) for up in range(1, 11))

    full = full_shoe(rules.decks)
    returns = np.array([round_return(full - removed) for removed in _SLIVER * np.eye(10)])
    # Shares add up to 1, so only the differences between slopes matter: measure each from the average card.
    effects = returns - np.average(returns, weights=full)
    return tuple((-effects * (full.sum() - _SLIVER) / _SLIVER).tolist())
