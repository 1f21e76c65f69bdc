"""The odds of a decision: on its own shoe, a full one, or any other."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.payouts import INSURANCE_CLAIM_UNITS, INSURANCE_PREMIUM_UNITS, hand_net_units
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import TooFewCards

_TIE = 1e-9


class DecisionOdds(NamedTuple):
    unseen: tuple[float, ...]
    values: dict[Action, float]  # with plays that the player cannot afford
    dealer: dict[str, float]

    def best(self, among: Collection[Action]) -> Action:
        return max(among, key=self.values.__getitem__)

    def as_good_as(self, play: Action, among: Collection[Action]) -> set[Action]:
        return {action for action in among if self.values[action] >= self.values[play] - _TIE}

    def as_good_as_best(self, among: Collection[Action]) -> set[Action]:
        return self.as_good_as(self.best(among), among)


def decision_odds(decision: Decision, unseen: tuple[float, ...]) -> DecisionOdds:
    if decision.offer is Action.INSURANCE:
        return DecisionOdds(unseen, {Action.INSURANCE: insurance_value(unseen), Action.DECLINE: 0.0}, {})
    if decision.offer:
        taken = hand_net_units(decision.rules, Outcome.EVEN_MONEY)
        declined = hand_net_units(decision.rules, Outcome.BLACKJACK) * (1 - unseen[9] / sum(unseen))
        return DecisionOdds(unseen, {Action.EVEN_MONEY: taken, Action.DECLINE: declined}, {})
    pips = tuple(sorted(card.pips for card in decision.hand))
    return _solved(decision.rules, pips, decision.up.pips, unseen, decision.plays, decision.hands_in_box)


def insurance_value(unseen: Sequence[float]) -> float:
    """The value of insuring, per unit of the main bet."""
    if sum(unseen) <= 0:
        raise TooFewCards
    return float(INSURANCE_CLAIM_UNITS * unseen[9] / sum(unseen) - INSURANCE_PREMIUM_UNITS)


def full_shoe_odds(decision: Decision) -> DecisionOdds:
    """As if only this hand and the up card had been dealt."""
    left = unseen_counts(decision.rules, (*decision.hand, decision.up))
    return decision_odds(decision, tuple(max(0, count) for count in left))


@lru_cache(maxsize=512)
def _solved(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    unseen: tuple[float, ...],
    plays: tuple[Action, ...],
    hands_in_box: int,
) -> DecisionOdds:
    values = solver.action_values(rules, hand, up, unseen, plays, hands_in_box)
    return DecisionOdds(unseen, values, solver.dealer_outcomes(rules, up, unseen))
