"""Basic strategy from a full shoe: the chart, the house edge, and how the edge moves as cards leave."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import ROWS, UPS, pips_of
from blackjack_tui.odds.cells import Cell, RemovalEffects
from blackjack_tui.odds.graph import small_graph
from blackjack_tui.odds.notes import code_of, row_values, totals_to_rescue, with_notes
from blackjack_tui.odds.openings import NO_CARDS, ROW_HANDS, Openings, expected_return, full_shoe, solve_openings
from blackjack_tui.odds.packing import PIPS
from blackjack_tui.odds.solution import Solution
from blackjack_tui.odds.stakes import BUTTON, OWN_BET, Stake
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


def rescue_totals(rules: Rules, up: str, *, on_button: bool = False) -> tuple[int, ...]:
    """The totals from 12 to 20, hard or soft, on which to rescue a paid double. A lower total is played as 12.

    A free double is never rescued. `on_button` is for a hand that had only a button on it before the double.
    """
    return _rescue_totals(rules.for_odds, pips_of(up), BUTTON if on_button else OWN_BET) if rules.rescue else ()


def house_edge(rules: Rules, progress: Progress | None = None) -> float:
    """In per cent of the bet, with the best play for the exact cards and no insurance."""
    rules = rules.for_odds
    return -100 * sum(_solve_column(rules, up).expected_return for up in watched(UPS, progress))


def removal_effects(rules: Rules, progress: Progress | None = None) -> RemovalEffects:
    """A round returns about base + sum(slope * (share of the unseen cards - share of a full shoe)) per unit bet."""
    base = -house_edge(rules, part_of(progress, 0, 0.2)) / 100
    # Resplits are most of the work and, unless they are free, next to none of the slope.
    simpler = rules if rules.free_split else replace(rules, most_hands=2)
    return RemovalEffects(base, _slopes(simpler.for_odds, part_of(progress, 0.2, 1)))


@lru_cache(maxsize=16 * len(UPS))
def _solve_column(rules: Rules, up: str) -> _ChartColumn:
    openings, solution = solve_openings(rules, pips_of(up), full_shoe(rules))
    cells = with_notes({row: _cell(row, openings) for row in ROWS}, openings, solution)
    return _ChartColumn(MappingProxyType(cells), expected_return(rules, openings))


def _cell(row: str, openings: Openings) -> Cell:
    values = row_values(row, openings)
    chance = sum(openings[hand].chance * openings[hand].played for hand in ROW_HANDS[row])
    return Cell(code_of(values), MappingProxyType(values), chance)


@lru_cache(maxsize=4 * len(UPS))
def _rescue_totals(rules: Rules, up: int, stake: Stake) -> tuple[int, ...]:
    shoe = full_shoe(rules) - (up == PIPS)
    return totals_to_rescue(Solution(rules, up, shoe, small_graph((NO_CARDS,))), stake)


@lru_cache(maxsize=16 * len(_ALL_PIPS) ** 2)
def _return_without(rules: Rules, removed: int, up: int) -> float:
    """One up card's part of a round's expected return, with a sliver of one value out of the shoe."""
    shoe = full_shoe(rules)
    shoe[removed - 1] -= _SLIVER
    openings, _ = solve_openings(rules, up, shoe)
    return expected_return(rules, openings)


def _slopes(rules: Rules, progress: Progress) -> tuple[float, ...]:
    def round_return(removed: int, part: Progress) -> float:
        return sum(_return_without(rules, removed, up) for up in watched(_ALL_PIPS, part))

    full = full_shoe(rules)
    returns = np.array([round_return(removed, part) for removed, part in in_parts(_ALL_PIPS, progress)])
    # Shares add up to 1, so only the differences between slopes matter: measure each from the average card.
    effects = returns - np.average(returns, weights=full)
    return tuple((-effects * (full.sum() - _SLIVER) / _SLIVER).tolist())
