"""Every two-card hand that a round can open with, valued against one up card in a single solution."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import DECK_COUNTS, unseen_counts
from blackjack_tui.engine.payouts import hand_net_units
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import row_of
from blackjack_tui.odds.bonus import BONUS_PIPS, KnownSuits, card_needed, mean_pay, opening_suits
from blackjack_tui.odds.graph import Graph, Start
from blackjack_tui.odds.packing import PIPS, Floats, Ints
from blackjack_tui.odds.solution import Solution
from blackjack_tui.odds.splits import split_starts, split_value, two_cards
from blackjack_tui.odds.stakes import OWN_BET, Stake

HANDS = tuple(combinations_with_replacement(range(1, 11), 2))
NATURAL = (1, 10)
NO_CARDS = Start()
PLAIN_DECK: Floats = np.array(DECK_COUNTS, dtype=np.float64)

# Each row's hands. Pairs are left out of the hard rows, but for two tens, the only hard 20.
ROW_HANDS: dict[str, list[tuple[int, int]]] = {"H20": [(10, 10)]}
for _hand in HANDS:
    if _hand != NATURAL:
        ROW_HANDS.setdefault(row_of(two_cards(*_hand)), []).append(_hand)

Values = Mapping[Action, float]


class SuitedOpening(NamedTuple):
    suits: KnownSuits
    share: float  # of the hands of those pips
    values: Values


@dataclass(frozen=True, slots=True)
class Opening:
    chance: float  # that this up card and these two cards are dealt
    blackjack: float  # the chance, then, of a dealer blackjack
    played: float  # the chance, then, that the peek does not end the round
    values: Values  # of each legal action, after the peek; none for a natural
    by_suits: tuple[SuitedOpening, ...] = ()  # where a bonus hangs on them; `values` is then their mean

    @property
    def best_value(self) -> float:
        if self.by_suits:
            return sum(suited.share * max(suited.values.values()) for suited in self.by_suits)
        return max(self.values.values())


Openings = Mapping[tuple[int, int], Opening]


def full_shoe(rules: Rules) -> Floats:
    return np.array(unseen_counts(rules), dtype=np.float64)


def mean_values(weighted: Iterable[tuple[float, Values]]) -> dict[Action, float]:
    """The mean value of each action of the first hand, over hands that have these weights."""
    hands = list(weighted)
    total = sum(weight for weight, _ in hands)
    return {action: sum(weight / total * values[action] for weight, values in hands) for action in hands[0][1]}


def solve_openings(rules: Rules, up: int, shoe: Floats) -> tuple[Openings, Solution]:
    """Each of HANDS, dealt from a shoe that still holds the up card too, and the solution that they were read from."""
    graph = _graph((NO_CARDS, *chain.from_iterable(_splits(rules, 1))))
    solution = Solution(rules, up, shoe - (up == PIPS), graph)
    return read_openings(solution, shoe[up - 1] / shoe.sum()), solution


def read_openings(solution: Solution, up_chance: float, stake: Stake = OWN_BET, hands_in_box: int = 1) -> Openings:
    """Each of HANDS with this stake on it, and with the plays that it has among so many hands in its box."""
    rules = solution.rules
    graph = solution.graph
    first, second = np.array(HANDS).T - 1
    one_card = graph.after[first, graph.first[NO_CARDS]]
    hands = graph.after[second, one_card]
    chances = solution.next_card[first, graph.first[NO_CARDS]] * solution.next_card[second, one_card]
    chances *= np.where(first == second, 1, 2) * up_chance
    splits = _splits(rules, hands_in_box)
    split = np.array([split_value(solution, starts, stake).value for starts in splits])
    unsettled = {
        Action.HIT: solution.hit(hands, stake),
        Action.STAND: solution.stand(hands, stake),
        Action.DOUBLE: solution.double(hands, stake),
        Action.SPLIT: split[first],
    }
    values = {action: solution.settled(each, hands, stake).tolist() for action, each in unsettled.items()}
    values[Action.SURRENDER] = [hand_net_units(rules, Outcome.SURRENDER)] * len(HANDS)

    figures = np.column_stack([chances, solution.blackjack[hands], solution.played[hands]]).tolist()
    openings = {
        hand: Opening(chance, blackjack, share, {action: values[action][place] for action in legal})
        for place, (hand, legal, (chance, blackjack, share)) in enumerate(
            zip(HANDS, _legal(rules, solution.up == 1, hands_in_box), figures, strict=True)
        )
    }
    if rules.bonus:
        for hand in combinations_with_replacement(BONUS_PIPS, 2):
            number = hands[HANDS.index(hand)]
            openings[hand] = _by_suits(solution, openings[hand], hand, number, stake, splits[hand[0] - 1])
    return openings


def expected_return(rules: Rules, openings: Openings) -> float:
    """What the rounds with this up card add to the return on a unit bet, with the best play and no insurance."""
    blackjack_pays = hand_net_units(rules, Outcome.BLACKJACK)
    result = 0.0
    for hand, opening in openings.items():
        if hand == NATURAL:
            result += opening.chance * (1 if rules.twenty_one_wins else 1 - opening.blackjack) * blackjack_pays
        else:
            result += opening.chance * (opening.played * opening.best_value - (1 - opening.played))
    return result


def hit_with_bonus(solution: Solution, hand: tuple[int, ...], number: Ints, stake: Stake, suits: KnownSuits) -> Floats:
    """The value of hitting the hand of this number in the graph, with any 6-7-8 or 7-7-7 that it is one card from."""
    value = solution.hit(number, stake)
    if needed := card_needed(hand):
        return value + (mean_pay(suits, hand) - 1) * solution.wins_by_drawing(np.array(needed), number)
    return value


def _by_suits(
    solution: Solution, opening: Opening, hand: tuple[int, int], number: Ints, stake: Stake, starts: tuple[Start, ...]
) -> Opening:
    """An opening of 6s, 7s and 8s, with its bonuses."""
    by_suits = []
    for suits, share in opening_suits(solution.rules, hand):
        unsettled = {Action.HIT: hit_with_bonus(solution, hand, number, stake, suits)}
        if Action.SPLIT in opening.values:
            unsettled[Action.SPLIT] = np.array(split_value(solution, starts, stake, suits).value)
        values = {action: float(solution.settled(value, number, stake)) for action, value in unsettled.items()}
        by_suits.append(SuitedOpening(suits, share, {**opening.values, **values}))
    mean = mean_values((suited.share, suited.values) for suited in by_suits)
    return replace(opening, values=mean, by_suits=tuple(by_suits))


@lru_cache(maxsize=8)
def _splits(rules: Rules, hands_in_box: int) -> list[tuple[Start, ...]]:
    return [split_starts(rules, pair, hands_in_box, gone=(pair, pair)) for pair in range(1, 11)]


@lru_cache(maxsize=3)
def _graph(starts: tuple[Start, ...]) -> Graph:
    return Graph(starts)


@lru_cache(maxsize=8)
def _legal(rules: Rules, against_ace: bool, hands_in_box: int) -> list[tuple[Action, ...]]:
    # With the higher card first, only two Aces are taken for a split Ace.
    return [rules.plays(two_cards(high, low), 1 if against_ace else 2, hands_in_box) for low, high in HANDS]
