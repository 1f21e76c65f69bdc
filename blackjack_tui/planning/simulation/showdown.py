"""The dealer's hands and the player's finished boxes, numbered, with what each box wins against each finish."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.payouts import hand_net_cents, showdown
from blackjack_tui.engine.rules import Rules
from blackjack_tui.planning.simulation.arrays import TENTHS, VALUES, Flags, Ints
from blackjack_tui.planning.simulation.hands import CARDS, SPLIT, STANDING, HandEnd

# Her hands: first her finishes, then her up card alone, then those on which she draws.
_TOTALS = range(17, 22)
_A_BUST_TOTAL = 26
BUST = len(_TOTALS)
NATURAL = BUST + 1
UP = NATURAL + 1


class Boxes(NamedTuple):
    """A box is all its finished hands together. Box 0 has none yet, and box `1 + end` has that one."""

    joined: Ints  # [box, end]: the box with one more hand
    wins: Ints  # [box, her finish], in tenths
    waiting: Flags  # on her total
    face_down: Flags  # under PITCH: its one hand has stood, and has not been shown


def dealer_hands(rules: Rules) -> Ints:
    """[her hand, card]: her next hand."""
    hands = [Hand([card]) for card in CARDS]
    numbers: dict[tuple[int, bool], int] = {}

    def number(hand: Hand) -> int:
        if not rules.dealer_hits(hand):
            return NATURAL if hand.natural else BUST if hand.bust else _TOTALS.index(hand.total)
        if (hand.hard, hand.soft) not in numbers:
            numbers[hand.hard, hand.soft] = UP + len(hands)
            hands.append(hand)
        return numbers[hand.hard, hand.soft]

    finished = [[finish] * VALUES for finish in range(UP)]
    return np.array(finished + [[number(hand.plus(card)) for card in CARDS] for hand in hands])  # `hands` grows


def finished_boxes(rules: Rules) -> Boxes:
    ends = _wins_by_end(rules)
    wins = np.vstack([np.zeros(UP, np.intp), ends])
    numbers = {row: box for box, row in enumerate(map(tuple, wins.tolist()))}
    joined = {(0, end): 1 + end for end in range(SPLIT)}
    rows = wins.tolist()
    newest = range(1, 1 + HandEnd.SURRENDERED)
    for _ in range(rules.most_hands - 1):
        known = len(rows)
        for box in newest:
            for end, row in enumerate((ends[: HandEnd.SURRENDERED] + rows[box]).tolist()):
                joined[box, end] = numbers.setdefault(tuple(row), len(rows))
                if joined[box, end] == len(rows):
                    rows.append(row)
        newest = range(known, len(rows))
    table = np.zeros((len(rows), SPLIT), np.intp)
    table[tuple(zip(*joined, strict=True))] = list(joined.values())
    wins = np.array(rows)
    waiting = wins[:, BUST] != wins[:, _TOTALS.index(21)]
    face_down = waiting & (wins[:, NATURAL] == -TENTHS)
    if rules.original_bets_only:
        wins[:, NATURAL] = np.maximum(wins[:, NATURAL], -TENTHS)
    return Boxes(table, wins, waiting, face_down)


def _wins_by_end(rules: Rules) -> Ints:
    """[end, her finish]: what one hand wins, in tenths of its first bet."""

    def pays(outcome: Outcome, bets: int = 1) -> int:
        return hand_net_cents(rules, outcome, bets * TENTHS)

    wins = np.empty((SPLIT, UP), np.intp)
    for place, total in enumerate(STANDING):
        outcomes = [showdown(total, dealer_total) for dealer_total in (*_TOTALS, _A_BUST_TOTAL)]
        outcomes.append(Outcome.LOSE)  # to her natural
        wins[HandEnd.STOOD + place] = [pays(outcome) for outcome in outcomes]
        wins[HandEnd.DOUBLED + place] = [pays(outcome, bets=2) for outcome in outcomes]
    wins[HandEnd.BUST] = pays(Outcome.BUST)
    wins[HandEnd.DOUBLED_BUST] = pays(Outcome.BUST, bets=2)
    wins[HandEnd.SURRENDERED] = pays(Outcome.SURRENDER)
    wins[HandEnd.EVEN_MONEY] = pays(Outcome.EVEN_MONEY)
    wins[HandEnd.BLACKJACK] = pays(Outcome.BLACKJACK)
    wins[HandEnd.BLACKJACK, NATURAL] = pays(Outcome.PUSH)
    return wins
