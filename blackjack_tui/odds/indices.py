"""Index plays: the true counts at which the best play changes, and what knowing each one is worth."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import LETTER_OF, UPS, Cell, IndexPlay, Indices, pips_of
from blackjack_tui.odds.chart import column
from blackjack_tui.odds.graph import small_graph
from blackjack_tui.odds.openings import NO_CARDS, ROW_HANDS, Openings, full_shoe, solve_openings
from blackjack_tui.odds.packing import PIPS, Floats
from blackjack_tui.odds.solution import Solution

LOWEST, HIGHEST = -6, 8

_SHOES_SOLVED = 7
_STEP = 0.1
_COUNTS = np.arange(-20 + _STEP / 2, 20, _STEP)  # the true counts at which plays are compared
_DEPTHS = 20  # points between the shuffle and the cut card at which the spread of the count is taken

Curves = Mapping[Action, Floats]  # each action's value at each of _COUNTS


def average_shoe(decks: int, tags: Sequence[float], true_count: float) -> tuple[float, ...]:
    """Two thirds of a shoe, each value thinned in proportion to its tag. The count stops where a value is used up."""
    return tuple((2 / 3 * _thinned(decks, np.array(tags, dtype=np.float64), true_count)).tolist())


def compute_indices(rules: Rules, tags: Sequence[float], progress: Callable[[float], None] | None = None) -> Indices:
    """Every index from LOWEST to HIGHEST for a balanced count. `progress` hears 0 to 1, and may raise to cancel."""
    report = progress or (lambda done: None)
    report(0.0)
    tag = np.array(tags, dtype=np.float64)
    # The three cards on the table move the count, so solve a little past both ends.
    margin = 0.5 + 3 * np.abs(tag).max() / rules.decks
    counts = np.linspace(LOWEST - margin, HIGHEST + margin, _SHOES_SOLVED)
    shoes = np.array([_thinned(rules.decks, tag, count) for count in counts])
    count_chances = _count_chances(rules, tag)

    plays: list[IndexPlay] = []
    for done, up in enumerate(UPS):
        solved = []
        for shoe in shoes:
            solved.append(solve_openings(rules, pips_of(up), shoe))
            report((done + len(solved) / (len(shoes) + 1)) / len(UPS))
        cells = column(rules, up)
        drawn = _drawn_chances(rules, pips_of(up), cells)
        for row, cell in cells.items():
            curves = _curves(ROW_HANDS[row], list(cell.values), shoes - (pips_of(up) == PIPS), tag, solved)
            plays += _plays(up, row, cell, curves, cell.chance * count_chances, drawn[row] * count_chances)
    report(1.0)
    return Indices(_insurance_index(rules.decks, tag), tuple(sorted(plays, key=lambda play: -play.worth)))


def _thinned(decks: int, tag: Floats, true_count: float) -> Floats:
    """As many cards as a full shoe, in the average proportions at this true count."""
    per_count = tag / (full_shoe(1) @ tag**2)
    true_count = min(max(true_count, 1 / per_count.min()), 1 / per_count.max())
    shoe: Floats = np.maximum(full_shoe(decks) * (1 - true_count * per_count), 0)
    return shoe


def _true_counts(unseen: Floats, tag: Floats) -> Floats:
    counts: Floats = -52 * (unseen @ tag) / unseen.sum(axis=1)
    return counts


def _insurance_index(decks: int, tag: Floats) -> int:
    """Where a third of the unseen cards are tens. Their share is linear in the count, so two shoes fix it."""
    unseen = np.array([_thinned(decks, tag, count) for count in (0, 1)]) - (PIPS == 1)
    counts, tens = _true_counts(unseen, tag), unseen[:, 9] / unseen.sum(axis=1)
    return round(float(counts[0] + (1 / 3 - tens[0]) * (counts[1] - counts[0]) / (tens[1] - tens[0])))


def _count_chances(rules: Rules, tag: Floats) -> Floats:
    """How often each of _COUNTS occurs: a normal curve at each depth, averaged from the shuffle to the cut card."""
    cards = 52 * rules.decks
    dealt = (np.arange(_DEPTHS) + 0.5) / _DEPTHS * cards * rules.penetration / 100
    spread = np.sqrt(52 * (full_shoe(1) @ tag**2) * dealt / ((cards - 1) * (cards - dealt)))
    density = np.exp(-0.5 * (_COUNTS[:, None] / spread) ** 2) / (spread * np.sqrt(2 * np.pi))
    chances: Floats = density.mean(axis=1) * _STEP
    return chances


def _drawn_chances(rules: Rules, up: int, cells: Mapping[str, Cell]) -> dict[str, float]:
    """How often in a round from a full shoe an unsplit hand is hit into each row."""
    graph, shoe = small_graph((NO_CARDS,)), full_shoe(rules.decks)
    solution = Solution(rules, up, shoe - (up == PIPS), graph)
    every_hand, cards, empty = np.arange(graph.size), graph.gone.sum(axis=0), graph.first[NO_CARDS]
    hits = (cards < 2) | ((cards > 2) & (solution.hit(every_hand) > solution.stand(every_hand)))
    for row, cell in cells.items():
        for first, second in ROW_HANDS[row]:
            hits[graph.after[second - 1, graph.after[first - 1, empty]]] = cell.code == "H"

    reached = np.zeros(graph.size + 1)
    reached[empty] = shoe[up - 1] / shoe.sum()
    for _, hands in graph.levels:
        onward = solution.next_card[:, hands] * reached[hands] * hits[hands]
        reached += np.bincount(graph.after[:, hands].ravel(), onward.ravel(), len(reached))
    played = reached[:-1] * solution.played * (cards > 2)

    drawn: dict[str, float] = defaultdict(float)
    for kind, is_kind in (("H", graph.total == graph.hard), ("S", graph.total > graph.hard)):
        by_total = np.bincount(graph.total, played * is_kind).tolist()
        drawn.update({f"{kind}{total}": chance for total, chance in enumerate(by_total)})
    return drawn


def _curves(
    hands: list[tuple[int, int]], actions: list[Action], shoes: Floats, tag: Floats, solved: list[Openings]
) -> Curves:
    """The values averaged over a row's hands: straight lines between the solved shoes, and on past the ends."""
    curves = []
    for hand in hands:
        counts = _true_counts(shoes - (hand[0] == PIPS) - (hand[1] == PIPS), tag)
        values = np.array([[openings[hand].values[action] for openings in solved] for action in actions])
        line = counts[1:-1].searchsorted(_COUNTS)
        slopes = np.diff(values) / np.diff(counts)
        curves.append(values.take(line, axis=1) + slopes.take(line, axis=1) * (_COUNTS - counts[line]))
    chances = np.array([solved[len(solved) // 2][hand].chance for hand in hands])
    return dict(zip(actions, np.einsum("h,hac->ac", chances / chances.sum(), curves), strict=True))


def _plays(up: str, row: str, cell: Cell, curves: Curves, opening: Floats, drawn: Floats) -> Iterator[IndexPlay]:
    """A cell's indices. `opening` and `drawn`: how often it comes up at each count, on two cards and on more."""

    def play(index: int, below: Action, above: Action, comes_up: Floats) -> IndexPlay:
        chart_plays_above = cell.values[above] > cell.values[below]
        departs = (index > _COUNTS) if chart_plays_above else (index <= _COUNTS)
        gain = (curves[above] - curves[below]) * (-1 if chart_plays_above else 1)
        worth = float(comes_up @ (np.maximum(gain, 0) * departs))
        return IndexPlay(row, up, index, LETTER_OF[above], LETTER_OF[below], worth)

    hit_or_stand = {action: curves[action] for action in (Action.HIT, Action.STAND)}
    for index, below, above in _changes(curves):
        as_hard_10 = row == "P5" and Action.SPLIT not in (below, above)
        any_length = row[0] != "P" and {below, above} == set(hit_or_stand)
        if not (as_hard_10 or any_length):
            yield play(index, below, above, opening)
    if row[0] != "P":
        nothing_better = np.max([*hit_or_stand.values()], axis=0) >= np.max([*curves.values()], axis=0)
        for change in _changes(hit_or_stand):
            yield play(*change, drawn + opening * nothing_better)


def _changes(curves: Curves) -> Iterator[tuple[int, Action, Action]]:
    """Each index in range at which the best of these actions changes, with the best below it and the best from it."""
    # A crossing rounds to a whole number if the best plays half a count to either side of that number differ.
    halves = np.arange(LOWEST - 0.5, HIGHEST + 1)
    actions = list(curves)
    best = np.argmax([np.interp(halves, _COUNTS, curve) for curve in curves.values()], axis=0).tolist()
    for index, (below, above) in enumerate(pairwise(best), LOWEST):
        if below != above:
            yield index, actions[below], actions[above]
