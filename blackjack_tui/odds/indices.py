"""Index plays: the counts at which the best play changes, and what knowing each one is worth.

Six average shoes are solved, from a little under the lowest count to a little over the highest, and each action's value
is interpolated between them. They are full-sized, so that dealing the hand weighs on them as it does on the chart. An
index is rounded to the nearest whole count, because the table rounds the count down.

- A surrender, double or split is compared with the best other play, over the row's two-card hands.
- Standing is compared with hitting, over the row's hands of any length, weighted by how often they occur. Where the
  chart doubles or surrenders, those are the hands of three cards or more.
- A pair's other plays are compared only where the pair would make them. Unsplit 5,5 is left to hard 10.

A play's worth is its gain in flat bets for each round. It is summed over the counts at which the index departs from
the chart: how often the count occurs, times how often the decision comes up (split hands aside), times the difference
between the two plays' values.

An unbalanced system's index is the running count from which the play gains most, summed over every depth up to the cut
card. A play that turns only at a running count which hardly ever comes is left out.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import HIT_OR_STAND, Action
from blackjack_tui.engine.counting import System
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.payouts import INSURANCE_CLAIM_UNITS, INSURANCE_PREMIUM_UNITS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import UPS, pips_of
from blackjack_tui.odds.cells import (
    LETTER_OF,
    LETTERS,
    RUNNING_COUNTS,
    WHOLE_COUNTS,
    Cell,
    Departure,
    IndexPlay,
    Indices,
)
from blackjack_tui.odds.chart import column
from blackjack_tui.odds.frequencies import count_chances, hand_chances
from blackjack_tui.odds.openings import PLAIN_DECK, ROW_HANDS, Openings, solve_openings
from blackjack_tui.odds.packing import PIPS, Floats
from blackjack_tui.odds.running_counts import balanced_tags, joint_chances
from blackjack_tui.progress import Progress, in_parts, part_of, watched

LOWEST = -6
HIGHEST = 8

_SHOES_SOLVED = 6
_COUNTS = np.linspace(-19.95, 19.95, 400)  # the true counts at which plays are compared
_LEAST_RUNNING_WORTH = 1e-8  # bets a round: a play worth less turns at a running count that hardly ever comes

Curves = Mapping[Action, Floats]  # each action's value at each of _COUNTS


@dataclass(frozen=True, slots=True)
class _Solved:
    """One shoe against one up card."""

    shoe: Floats  # without the up card
    openings: Openings
    unsplit: Floats  # [hand, figure]: the true count with that hand dealt, the value of hitting it, and of standing


class _Change(NamedTuple):
    """A true count at which the best play of a hand changes."""

    play: IndexPlay  # without its worth
    upward: bool  # the chart is left at or above the index, and not below it
    gain: Floats  # of leaving the chart, at each of _COUNTS
    comes_up: Floats  # the chance at each of _COUNTS that a round has this decision


def compute_indices(rules: Rules, system: System, progress: Progress | None = None) -> Indices:
    """Every play that changes at a true count from LOWEST to HIGHEST. An unbalanced system gets running counts."""
    plays = sorted(_every_play(rules, system, progress), key=lambda play: -play.worth)
    if system.balanced:
        return Indices(_insurance_index(rules.decks, balanced_tags(system)), tuple(plays))
    return Indices(_best_running_index(_insurance(rules, system)), tuple(plays))


def compute_departures(
    rules: Rules, system: System, progress: Progress | None = None
) -> tuple[Departure, dict[IndexPlay, Departure]]:
    """What insurance gains at each count, and what each index play does."""
    return _insurance(rules, system), _every_play(rules, system, progress)


def _insurance(rules: Rules, system: System) -> Departure:
    tag = balanced_tags(system)
    shoes = np.array([average_shoe(rules.decks, tag, count) for count in _COUNTS])
    aces = shoes[:, 0] / shoes.sum(axis=1)
    at_zero, per_count = _tens_under_an_ace(rules.decks, tag)
    insured = aces * (INSURANCE_CLAIM_UNITS * (at_zero + per_count * _COUNTS) - INSURANCE_PREMIUM_UNITS)
    if system.balanced:
        return _departure(True, count_chances(rules, tag, _COUNTS) * insured)
    return _running_departure(True, joint_chances(rules, system, _COUNTS) @ insured)


def _every_play(rules: Rules, system: System, progress: Progress | None) -> dict[IndexPlay, Departure]:
    tag = balanced_tags(system)
    changes = _every_change(rules, tag, progress)
    if system.balanced:
        at_count = count_chances(rules, tag, _COUNTS)
        return dict(_by_true_count(change, at_count) for change in changes)
    chances = joint_chances(rules, system, _COUNTS)
    found = (_by_running_count(change, chances) for change in changes)
    return {play: departure for play, departure in found if play.worth > _LEAST_RUNNING_WORTH}


def _every_change(rules: Rules, tag: Floats, progress: Progress | None) -> Iterator[_Change]:
    if rules.house_rules:
        raise BlackjackError(f"There are no index plays for a table with {' '.join(rules.house_rules)}.")
    # The three cards on the table move the count, so solve a little past both ends.
    margin = 3 * np.abs(tag).max() / rules.decks
    counts = np.linspace(LOWEST - margin, HIGHEST + margin, _SHOES_SOLVED)

    for up, part in in_parts(UPS, progress):
        shoes = [average_shoe(rules.decks, tag, count) for count in counts]
        solved = [_solve(rules, pips_of(up), shoe, tag) for shoe in watched(shoes, part_of(part, 0, 0.85))]
        yield from _column_changes(rules, up, tag, solved)


def average_shoe(decks: int, tags: Floats, true_count: float) -> Floats:
    """As many cards as a full shoe, each value thinned in proportion to its tag, until one is used up."""
    per_count = tags / (PLAIN_DECK @ tags**2)
    true_count = min(max(true_count, 1 / per_count.min()), 1 / per_count.max())
    shoe: Floats = np.maximum(decks * PLAIN_DECK * (1 - true_count * per_count), 0)
    return shoe


def _true_counts(unseen: Floats, tags: Floats) -> Floats:
    counts: Floats = -52 * (unseen @ tags) / unseen.sum(axis=-1)
    return counts


def _insurance_index(decks: int, tags: Floats) -> int:
    """The true count at which enough of the unseen cards are tens for insurance to break even."""
    at_zero, per_count = _tens_under_an_ace(decks, tags)
    return round((INSURANCE_PREMIUM_UNITS / INSURANCE_CLAIM_UNITS - at_zero) / per_count)


def _tens_under_an_ace(decks: int, tags: Floats) -> tuple[float, float]:
    """Their share of the unseen cards at a count of 0, and its rise per count. It is linear, so two shoes fix it."""
    unseen = np.array([average_shoe(decks, tags, count) for count in (0, 1)]) - (PIPS == 1)
    counts = _true_counts(unseen, tags)
    tens = unseen[:, 9] / unseen.sum(axis=1)
    per_count = float((tens[1] - tens[0]) / (counts[1] - counts[0]))
    return float(tens[0] - per_count * counts[0]), per_count


def _solve(rules: Rules, up: int, shoe: Floats, tags: Floats) -> _Solved:
    openings, solution = solve_openings(rules, up, shoe)
    shoe = shoe - (up == PIPS)
    hands = np.flatnonzero(solution.graph.start_of == 0)
    counts = _true_counts(shoe - solution.graph.gone[:, hands].T, tags)
    played = solution.played[hands]
    return _Solved(
        shoe, openings, np.column_stack([counts, solution.hit(hands) / played, solution.stand(hands) / played])
    )


def _column_changes(rules: Rules, up: str, tags: Floats, solved: list[_Solved]) -> Iterator[_Change]:
    cells = column(rules, up)
    chances = hand_chances(rules, pips_of(up), cells)
    unsplit = np.array([one.unsplit for one in solved])
    for row, cell in cells.items():
        curves = _opening_curves(ROW_HANDS[row], tuple(cell.values), tags, solved)
        for index, below, above in _changes(curves):
            as_hard_10 = row == "P5" and Action.SPLIT not in (below, above)
            on_any_cards = row in chances and below in HIT_OR_STAND and above in HIT_OR_STAND
            if not (as_hard_10 or on_any_cards):
                play = IndexPlay(row, up, index, LETTER_OF[above], LETTER_OF[below], 0)
                yield _found(cell, curves, play, np.full_like(_COUNTS, cell.chance))
        if row not in chances:
            continue

        # Hit or stand is a question for longer hands too, and for those alone where two cards double or surrender.
        opening, drawn = chances[row]
        hands = drawn if cell.code[0] in "DR" and drawn.any() else drawn + opening
        nothing_better = np.maximum(curves[Action.HIT], curves[Action.STAND]) >= np.max([*curves.values()], axis=0)
        comes_up = drawn.sum() + cell.chance * nothing_better
        curves = _curves(HIT_OR_STAND, hands / hands.sum() @ unsplit)
        for index, below, above in _changes(curves):
            yield _found(cell, curves, IndexPlay(row, up, index, LETTER_OF[above], LETTER_OF[below], 0), comes_up)


def _opening_curves(
    hands: list[tuple[int, int]], actions: tuple[Action, ...], tags: Floats, solved: list[_Solved]
) -> Curves:
    """The values of a row's two-card hands, weighted by their chances."""
    dealt = np.array([np.bincount(hand, minlength=11)[1:] for hand in hands])
    counts = _true_counts(np.array([one.shoe for one in solved])[:, None] - dealt, tags)
    values = [[[one.openings[hand].values[action] for action in actions] for hand in hands] for one in solved]
    chances = np.array([solved[len(solved) // 2].openings[hand].chance for hand in hands])
    return _curves(actions, chances / chances.sum() @ np.dstack([counts, values]))


def _curves(actions: tuple[Action, ...], points: Floats) -> Curves:
    """Curves through points, each of which is a true count and then each action's value.

    Between two points a curve is the cubic that has the slope found at each. Past the ends it goes on straight.
    """
    counts = points[:, 0]
    values = points[:, 1:].T
    slopes = np.gradient(values, counts, axis=1, edge_order=2)
    inside = _COUNTS.clip(counts[0], counts[-1])
    left = counts[1:-1].searchsorted(inside)
    right = left + 1
    past_left = _COUNTS - counts[left]
    past_right = _COUNTS - counts[right]
    share = (inside - counts[left]) / (counts[right] - counts[left])
    from_left = (1 - share) ** 2 * (values[:, left] * (1 + 2 * share) + slopes[:, left] * past_left)
    from_right = share**2 * (values[:, right] * (3 - 2 * share) + slopes[:, right] * past_right)
    return dict(zip(actions, from_left + from_right, strict=True))


def _changes(curves: Curves) -> Iterator[tuple[int, Action, Action]]:
    """Each index in range at which the best of these actions changes, with the best below it and the best from it."""
    # A crossing rounds to a whole number if the best plays half a count to either side of that number differ.
    halves = np.arange(LOWEST - 0.5, HIGHEST + 1)
    actions = list(curves)
    best = np.argmax([np.interp(halves, _COUNTS, curve) for curve in curves.values()], axis=0).tolist()
    for index, (below, above) in enumerate(pairwise(best), LOWEST):
        if below != above:
            yield index, actions[below], actions[above]


def _found(cell: Cell, curves: Curves, play: IndexPlay, comes_up: Floats) -> _Change:
    above = LETTERS[play.above]
    below = LETTERS[play.below]
    upward = not cell.values[above] > cell.values[below]
    gain = curves[above] - curves[below] if upward else curves[below] - curves[above]
    return _Change(play, upward, gain, comes_up)


def _by_true_count(change: _Change, at_count: Floats) -> tuple[IndexPlay, Departure]:
    """Its worth is the gain per round at the counts where it departs from the chart's choice between the two plays."""
    play, upward, gain, comes_up = change
    chances = comes_up * at_count
    worth = float(chances @ (np.maximum(gain, 0) * ((play.index <= _COUNTS) == upward)))
    return play._replace(worth=worth), _departure(upward, chances * gain)


def _by_running_count(change: _Change, chances: Floats) -> tuple[IndexPlay, Departure]:
    """The same play, turning at the running count where it starts to pay. `chances` are the `joint_chances`."""
    departure = _running_departure(change.upward, chances @ (change.comes_up * change.gain))
    index = _best_running_index(departure)
    return change.play._replace(index=index, worth=departure.worth(index, lambda _: 1), running=True), departure


def _best_running_index(departure: Departure) -> int:
    return max(RUNNING_COUNTS, key=lambda index: departure.worth(index, lambda _: 1))


def _running_departure(upward: bool, gains: Floats) -> Departure:
    return Departure(upward, tuple(gains.tolist()), running=True)


def _departure(upward: bool, gains: Floats) -> Departure:
    """From the gain at each of _COUNTS. The table floors the count."""
    return Departure(upward, tuple(gains.reshape(len(WHOLE_COUNTS), -1).sum(axis=1).tolist()))
