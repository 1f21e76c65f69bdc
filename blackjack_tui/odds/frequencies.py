"""How often true counts and long hands come up: the weights that rank the index plays."""

from collections.abc import Mapping

import numpy as np

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Kind, kind_of
from blackjack_tui.odds.cells import Cell
from blackjack_tui.odds.graph import small_graph
from blackjack_tui.odds.openings import NO_CARDS, PLAIN_DECK, ROW_HANDS, full_shoe
from blackjack_tui.odds.packing import PIPS, Floats
from blackjack_tui.odds.solution import Solution

_DEPTHS = 20  # points between the shuffle and the cut card at which the spread of the count is taken


def count_chances(rules: Rules, tags: Floats, counts: Floats) -> Floats:
    """How often each of these evenly spaced true counts occurs: a normal curve at each depth, averaged."""
    cards = 52 * rules.decks
    dealt = (np.arange(_DEPTHS) + 0.5) / _DEPTHS * cards * rules.penetration / 100
    spread = np.sqrt(52 * (PLAIN_DECK @ tags**2) * dealt / ((cards - 1) * (cards - dealt)))
    density = np.exp(-0.5 * (counts[:, None] / spread) ** 2) / (spread * np.sqrt(2 * np.pi))
    chances: Floats = density.mean(axis=1) * (counts[1] - counts[0])
    return chances


def hand_chances(rules: Rules, up: int, cells: Mapping[str, Cell]) -> dict[str, tuple[Floats, Floats]]:
    """For each hard and soft row, how often a round from a full shoe opens with each of its hands, and hits into each.

    The hands are those that grow from NO_CARDS, in a graph's order.
    """
    graph = small_graph((NO_CARDS,))
    shoe = full_shoe(rules)
    solution = Solution(rules, up, shoe - (up == PIPS), graph)
    every_hand = np.arange(graph.size)
    cards = graph.gone.sum(axis=0)
    empty = graph.first[NO_CARDS]
    hits = (cards < 2) | ((cards > 2) & (solution.hit(every_hand) > solution.stand(every_hand)))
    places = {row: [graph.after[b - 1, graph.after[a - 1, empty]] for a, b in ROW_HANDS[row]] for row in cells}
    for row, cell in cells.items():
        hits[places[row]] = cell.code == "H"

    reached = np.zeros(graph.size + 1)
    reached[empty] = shoe[up - 1] / shoe.sum()
    for _, hands in graph.levels:
        onward = solution.next_card[:, hands] * reached[hands] * hits[hands]
        reached += np.bincount(graph.after[:, hands].ravel(), onward.ravel(), len(reached))
    played = reached[:-1] * solution.played

    chances = {}
    for row in (row for row in cells if kind_of(row) is not Kind.PAIR):
        opening = np.zeros(graph.size)
        opening[places[row]] = played[places[row]]
        in_row = (graph.total == int(row[1:])) & ((graph.total > graph.hard) == (kind_of(row) is Kind.SOFT))
        chances[row] = opening, played * (in_row & (cards > 2))
    return chances
