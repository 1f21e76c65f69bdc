"""Every hand that the rules can tell apart, numbered, with where each card and each play takes it."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.planning.simulation.arrays import VALUES

CARDS = DECK[:VALUES]  # one of each value
STANDING = range(16, 22)  # 16 stands for any total under 17


class HandEnd(IntEnum):
    """The hands that are over have the lowest numbers."""

    STOOD = 0  # and one for each of STANDING
    DOUBLED = STOOD + len(STANDING)  # likewise
    BUST = DOUBLED + len(STANDING)
    DOUBLED_BUST = BUST + 1
    SURRENDERED = BUST + 2  # from here on, only a box's one hand can end so
    BLACKJACK = BUST + 3
    EVEN_MONEY = BUST + 4


# Next come the single cards that a split leaves: while the box has room for another hand, and once it is full.
SPLIT = HandEnd.EVEN_MONEY + 1
SPLIT_FULL = SPLIT + VALUES
OPEN = SPLIT_FULL + VALUES  # then all the other hands


class HeldHand(NamedTuple):
    """One hand that stands for all of its kind."""

    hand: Hand
    hands_in_box: int
    doubled: bool = False  # and waiting for its card


class Hands:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.held = [
            HeldHand(Hand([card]), hands) for hands in (2, rules.most_hands) for card in CARDS
        ]  # from SPLIT on
        self._numbers: dict[object, int] = {}
        self.opening = np.array([[self._number(Hand([first, second]), 1) for second in CARDS] for first in CARDS])
        after = [[end] * VALUES for end in range(SPLIT)]
        for held in self.held:  # which grows as new hands are met
            after.append([self._drawn(held, held.hand.plus(card)) for card in CARDS])
            if len(held.hand) == 2 and not held.doubled:
                self.played(held, Action.DOUBLE)
        self.after = np.array(after)  # [hand, card]

    def played(self, held: HeldHand, action: Action) -> int:
        """The hand after this play, and before any card that it calls for."""
        hand = held.hand
        match action:
            case Action.HIT:
                return self._number(hand, held.hands_in_box)
            case Action.DOUBLE:
                return self._listed((hand.hard, hand.soft), held._replace(doubled=True))
            case Action.SPLIT:
                return SPLIT + hand.cards[0].pips - 1
            case Action.SURRENDER:
                return HandEnd.SURRENDERED
        return _ended(hand)

    def _drawn(self, held: HeldHand, hand: Hand) -> int:
        return _ended(hand, doubled=True) if held.doubled else self._number(hand, held.hands_in_box)

    def _number(self, hand: Hand, hands_in_box: int) -> int:
        if hand.natural and hands_in_box == 1:
            return HandEnd.BLACKJACK
        plays = self.rules.plays(hand, 10, hands_in_box)
        if len(plays) < 2:
            return _ended(hand)
        return self._listed((hand.hard, hand.soft, hand.pair, len(hand) == 2, plays), HeldHand(hand, hands_in_box))

    def _listed(self, kind: object, held: HeldHand) -> int:
        if kind not in self._numbers:
            self._numbers[kind] = SPLIT + len(self.held)
            self.held.append(held)
        return self._numbers[kind]


def _ended(hand: Hand, *, doubled: bool = False) -> int:
    if hand.bust:
        return HandEnd.DOUBLED_BUST if doubled else HandEnd.BUST
    return (HandEnd.DOUBLED if doubled else HandEnd.STOOD) + max(0, hand.total - STANDING.start)
