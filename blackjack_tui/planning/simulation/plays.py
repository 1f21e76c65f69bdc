"""What the player and the others do with each hand, asked of the same strategy that coaches and seats them."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.seats import Manner
from blackjack_tui.engine.situation import letter_of, row_of
from blackjack_tui.odds.cells import Indices
from blackjack_tui.planning.simulation.arrays import VALUES, Ints
from blackjack_tui.planning.simulation.hands import CARDS, OPEN, SPLIT, Hands, HeldHand
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.company import ChartCodes, play_as
from blackjack_tui.strategy.index_plays import ChartPlay, play_at


class Plays(NamedTuple):
    played: Ints  # [count, hand, up]: the hand after its play. One that has no choice stays as it is.
    lowest: int = 0  # the first count. No play changes below it, or above the last.

    @property
    def by_count(self) -> bool:
        return len(self.played) > 1

    def layers(self, counts: Ints) -> Ints:
        return np.clip(counts - self.lowest, 0, len(self.played) - 1)


def player_plays(hands: Hands, indices: Indices | None) -> Plays:
    every = indices.plays if indices else ()
    numbers = [play.index for play in every]
    lowest = min(numbers, default=1) - 1
    highest = max(numbers, default=0)
    played = _unchanged(hands, highest - lowest + 1)
    for number, up, held, decision in _decisions(hands):
        rows = (row_of(decision.hand), row_of(decision.hand, may_split=False))
        letter = letter_of(decision.up.pips)
        by_chart = _remembered()
        for count in sorted({lowest, *(play.index for play in every if play.up == letter and play.row in rows)}):
            action = play_at(decision, indices, count, by_chart) if indices else chart_play(decision, decision.legal)
            played[count - lowest :, number, up] = hands.played(held, action)
    return Plays(played, lowest)


def steady_plays(hands: Hands, codes: ChartCodes) -> Plays:
    played = _unchanged(hands, 1)
    for number, up, held, decision in _decisions(hands):
        played[0, number, up] = hands.played(held, play_as(Manner.STEADY, decision, codes))
    return Plays(played)


def _remembered() -> ChartPlay:
    """The chart's play for one decision, which is asked for again and again."""
    answers: dict[tuple[Action, ...], Action] = {}

    def by_chart(decision: Decision, among: Collection[Action]) -> Action:
        if (choices := tuple(among)) not in answers:
            answers[choices] = chart_play(decision, choices)
        return answers[choices]

    return by_chart


def _unchanged(hands: Hands, counts: int) -> Ints:
    return np.tile(np.arange(len(hands.after))[:, None], (counts, 1, VALUES))


def _decisions(hands: Hands) -> Iterator[tuple[int, int, HeldHand, Decision]]:
    rules = hands.rules
    unseen = unseen_counts(rules)
    for number, held in enumerate(hands.held[OPEN - SPLIT :], OPEN):
        for up, card in enumerate(() if held.doubled else CARDS):
            legal = rules.plays(held.hand, card.pips, held.hands_in_box)
            yield number, up, held, Decision(rules, held.hand, card, legal, unseen, 0, held.hands_in_box)
