"""The odds of a spot: on its own shoe, a full one, or any other."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.values import action_values, dealer_outcomes, insurance_value

_TIE = 1e-9


class SpotOdds(NamedTuple):
    unseen: tuple[float, ...]
    values: dict[Action, float]  # with plays that the player cannot afford
    dealer: dict[str, float]

    def best(self, among: Collection[Action]) -> Action:
        return max(among, key=self.values.__getitem__)

    def as_good_as(self, play: Action, among: Collection[Action]) -> set[Action]:
        return {action for action in among if self.values[action] >= self.values[play] - _TIE}

    def as_good_as_best(self, among: Collection[Action]) -> set[Action]:
        return self.as_good_as(self.best(among), among)


def spot_odds(spot: Spot, unseen: tuple[float, ...]) -> SpotOdds:
    if spot.offer is Action.INSURANCE:
        return SpotOdds(unseen, {Action.INSURANCE: insurance_value(unseen), Action.DECLINE: 0.0}, {})
    if spot.offer:
        return SpotOdds(unseen, {Action.EVEN_MONEY: 1.0, Action.DECLINE: 1.5 * (1 - unseen[9] / sum(unseen))}, {})
    pips = tuple(sorted(card.pips for card in spot.hand))
    return _solved(spot.rules, pips, spot.up.pips, unseen, spot.plays, spot.hands_in_box)


def full_shoe_odds(spot: Spot) -> SpotOdds:
    """As if only this hand and the up card had been dealt."""
    left = unseen_counts(spot.rules.decks, (*spot.hand, spot.up))
    return spot_odds(spot, tuple(max(0, count) for count in left))


@lru_cache(maxsize=512)
def _solved(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    unseen: tuple[float, ...],
    plays: tuple[Action, ...],
    hands_in_box: int,
) -> SpotOdds:
    values = action_values(rules, hand, up, unseen, plays, hands_in_box)
    return SpotOdds(unseen, values, dealer_outcomes(rules, up, unseen))
