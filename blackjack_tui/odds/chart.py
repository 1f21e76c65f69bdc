"""Basic strategy from a full shoe: the chart, the house edge, and how the edge moves as cards leave."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import ROWS, UPS, Kind, kind_of, pips_of
from blackjack_tui.odds.cells import LETTER_OF, Cell, RemovalEffects
from blackjack_tui.odds.openings import ROW_HANDS, Opening, expected_return, full_shoe, solve_openings
from blackjack_tui.progress import Progress, in_parts, part_of, watched

# So small a part of a card changes next to no play, so the effect of removing it is that under basic strategy.
_SLIVER = 0.01
_ALL_PIPS = range(1, 11)


class _ChartColumn(NamedTuple):
    cells: Mapping[str, Cell]
    expected_return: float  # this up card's part of a round's


def column(rules: Rules, up: str) -> Mapping[str, Cell]:
    """The cell of each of ROWS against one of UPS."""
    return _solve_column(rules.for_odds, up).cells


def chart(rules: Rules, progress: Progress | None = None) -> dict[str, dict[str, Cell]]:
    columns = {up: column(rules, up) for up in watched(UPS, progress)}
    return {row: {up: columns[up][row] for up in UPS} for row in ROWS}


def house_edge(rules: Rules, progress: Progress | None = None) -> float:
    """In per cent of the bet, with the best play for the exact cards and no insurance."""
    rules = rules.for_odds
    return -100 * sum(_solve_column(rules, up).expected_return for up in watched(UPS, progress))


def removal_effects(rules: Rules, progress: Progress | None = None) -> RemovalEffects:
    """A round returns about base + sum(slope * (share of the unseen cards - share of a full shoe)) per unit bet."""
    base = -house_edge(rules, part_of(progress, 0, 0.2)) / 100
    # Resplits are most of the work and next to none of the slope.
    slopes = _slopes(replace(rules.for_odds, most_hands=2), part_of(progress, 0.2, 1))
    return RemovalEffects(base, slopes)


@lru_cache(maxsize=16 * len(UPS))
def _solve_column(rules: Rules, up: str) -> _ChartColumn:
    openings, _ = solve_openings(rules, pips_of(up), full_shoe(rules.decks))
    cells = {row: _cell(row, [openings[hand] for hand in ROW_HANDS[row]]) for row in ROWS}
    return _ChartColumn(MappingProxyType(cells), expected_return(rules, openings))


def _cell(row: str, openings: list[Opening]) -> Cell:
    chances = [opening.chance * opening.played for opening in openings]
    shares = [(chance / sum(chances), opening.values) for chance, opening in zip(chances, openings, strict=True)]
    values = {
        action: sum(share * values[action] for share, values in shares)
        for action in openings[0].values
        if action is not Action.SPLIT or kind_of(row) is Kind.PAIR
    }
    best, *others = sorted(values, key=values.__getitem__, reverse=True)
    code = LETTER_OF[best]
    if best is Action.DOUBLE:
        code += LETTER_OF[next(other for other in others if other in (Action.HIT, Action.STAND))].lower()
    elif best is Action.SURRENDER:
        code += LETTER_OF[next(other for other in others if other is not Action.DOUBLE)].lower()
    return Cell(code, MappingProxyType(values), sum(chances))


@lru_cache(maxsize=16 * len(_ALL_PIPS) ** 2)
def _return_without(rules: Rules, removed: int, up: int) -> float:
    """One up card's part of a round's expected return, with a sliver of one value out of the shoe."""
    shoe = full_shoe(rules.decks)
    shoe[removed - 1] -= _SLIVER
    openings, _ = solve_openings(rules, up, shoe)
    return expected_return(rules, openings)


def _slopes(rules: Rules, progress: Progress) -> tuple[float, ...]:
    def round_return(removed: int, part: Progress) -> float:
        return sum(_return_without(rules, removed, up) for up in watched(_ALL_PIPS, part))

    full = full_shoe(rules.decks)
    returns = np.array([round_return(removed, part) for removed, part in in_parts(_ALL_PIPS, progress)])
    # Shares add up to 1, so only the differences between slopes matter: measure each from the average card.
    effects = returns - np.average(returns, weights=full)
    return tuple((-effects * (full.sum() - _SLIVER) / _SLIVER).tolist())
