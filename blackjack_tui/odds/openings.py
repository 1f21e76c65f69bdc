"""Every two-card hand that a round can open with, valued against one up card in a single solution."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations_with_replacement

import numpy as np

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.payouts import hand_net_units
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import row_of
from blackjack_tui.odds.graph import Graph, Start
from blackjack_tui.odds.packing import PIPS, Floats
from blackjack_tui.odds.solution import Solution
from blackjack_tui.odds.splits import split_starts, split_values, two_cards

HANDS = tuple(combinations_with_replacement(range(1, 11), 2))
NATURAL = (1, 10)
NO_CARDS = Start()

# Each row's hands. Pairs are left out of the hard rows, but for two tens, the only hard 20.
ROW_HANDS: dict[str, list[tuple[int, int]]] = {"H20": [(10, 10)]}
for _hand in HANDS:
    if _hand != NATURAL:
        ROW_HANDS.setdefault(row_of(two_cards(*_hand)), []).append(_hand)


@dataclass(frozen=True, slots=True)
class Opening:
    chance: float  # that this up card and these two cards are dealt
    blackjack: float  # the chance, then, of a dealer blackjack
    played: float  # the chance, then, that the peek does not end the round
    values: Mapping[Action, float]  # of each legal action, after the peek; none for a natural


Openings = Mapping[tuple[int, int], Opening]


def full_shoe(decks: int) -> Floats:
    return np.array(unseen_counts(Rules(decks)), dtype=np.float64)


def solve_openings(rules: Rules, up: int, shoe: Floats) -> tuple[Openings, Solution]:
    """Each of HANDS, dealt from a shoe that still holds the up card too, and the solution that they were read from."""
    graph = _graph((NO_CARDS, *chain.from_iterable(_splits(rules))))
    solution = Solution(rules, up, shoe - (up == PIPS), graph)

    first, second = np.array(HANDS).T - 1
    one_card = graph.after[first, graph.first[NO_CARDS]]
    hands = graph.after[second, one_card]
    chances = solution.next_card[first, graph.first[NO_CARDS]] * solution.next_card[second, one_card]
    chances *= np.where(first == second, 1, 2) * shoe[up - 1] / shoe.sum()
    played = solution.played[hands]
    values = {
        Action.HIT: (solution.hit(hands) / played).tolist(),
        Action.STAND: (solution.stand(hands) / played).tolist(),
        Action.DOUBLE: (solution.double(hands) / played).tolist(),
        Action.SURRENDER: [hand_net_units(rules, Outcome.SURRENDER)] * len(HANDS),
    }
    split = np.array([split_values(rules, solution, starts).max() for starts in _splits(rules)])
    values[Action.SPLIT] = (split[first] / played).tolist()

    figures = np.column_stack([chances, solution.blackjack[hands], played]).tolist()
    openings = {
        hand: Opening(chance, blackjack, share, {action: values[action][place] for action in legal})
        for place, (hand, legal, (chance, blackjack, share)) in enumerate(
            zip(HANDS, _legal(rules, up == 1), figures, strict=True)
        )
    }
    return openings, solution


def expected_return(rules: Rules, openings: Openings) -> float:
    """What the rounds with this up card add to the return on a unit bet, with the best play and no insurance."""
    blackjack_pays = hand_net_units(rules, Outcome.BLACKJACK)
    result = 0.0
    for hand, opening in openings.items():
        if hand == NATURAL:
            result += opening.chance * (1 - opening.blackjack) * blackjack_pays
        else:
            result += opening.chance * (opening.played * max(opening.values.values()) - (1 - opening.played))
    return result


@lru_cache(maxsize=8)
def _splits(rules: Rules) -> list[tuple[Start, ...]]:
    return [split_starts(rules, pair, gone=(pair, pair)) for pair in range(1, 11)]


@lru_cache(maxsize=3)
def _graph(starts: tuple[Start, ...]) -> Graph:
    return Graph(starts)


@lru_cache(maxsize=8)
def _legal(rules: Rules, against_ace: bool) -> list[tuple[Action, ...]]:
    return [rules.plays(two_cards(*hand), 1 if against_ace else 2) for hand in HANDS]
