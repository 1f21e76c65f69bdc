"""The odds of a decision: on its own shoe, a full one, or any other."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.decision import Decision, unseen_suits
from blackjack_tui.engine.payouts import INSURANCE_CLAIM_UNITS, INSURANCE_PREMIUM_UNITS, hand_net_units
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds import solver
from blackjack_tui.odds.bonus import BONUS_PIPS, KnownSuits, card_needed, reaches_for_bonus
from blackjack_tui.odds.cells import Suiting, TooFewCards
from blackjack_tui.odds.stakes import BUTTON, OWN_BET, Stake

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
    """Values are per unit of all that the hand held before any double: the player's own bet, or its button."""
    if decision.offer is Action.INSURANCE:
        return DecisionOdds(unseen, {Action.INSURANCE: insurance_value(unseen), Action.DECLINE: 0.0}, {})
    if decision.offer:
        taken = hand_net_units(decision.rules, Outcome.EVEN_MONEY)
        declined = hand_net_units(decision.rules, Outcome.BLACKJACK) * (1 - unseen[9] / sum(unseen))
        return DecisionOdds(unseen, {Action.EVEN_MONEY: taken, Action.DECLINE: declined}, {})
    pips = tuple(sorted(card.pips for card in decision.hand))
    plays = decision.plays
    suits = _known_suits(decision) if reaches_for_bonus(decision.rules, pips, plays) else None
    stakes = _stakes(decision)
    return _solved(decision.rules, pips, decision.up.pips, unseen, plays, decision.hands_in_box, *stakes, suits)


def suit_matters(decision: Decision, pips: int, *, in_hand: bool) -> bool:
    """Whether the suit of a card of so many pips, in the hand or else among those seen, could change a value.

    For a card that is not in the hand, the hand's own suits are taken to be right.
    """
    hand = [card.pips for card in decision.hand]
    if pips not in BONUS_PIPS or not reaches_for_bonus(decision.rules, hand, decision.plays):
        return False
    if in_hand or reaches_for_bonus(decision.rules, hand, set(decision.plays) - {Action.HIT}):
        # A split pair of 6s or 8s draws on its own rank only to split again.
        resplits = decision.hands_in_box + 1 < decision.rules.most_hands
        return in_hand or pips != hand[0] or pips == card_needed(hand) or resplits
    return pips == card_needed(hand) and Suiting.SUITED.fits(decision.hand)


def insurance_value(unseen: Sequence[float]) -> float:
    """The value of insuring, per unit of the main bet."""
    if sum(unseen) <= 0:
        raise TooFewCards
    return float(INSURANCE_CLAIM_UNITS * unseen[9] / sum(unseen) - INSURANCE_PREMIUM_UNITS)


def full_shoe_odds(decision: Decision) -> DecisionOdds:
    """As if only this hand and the up card had been dealt."""
    left = unseen_counts(decision.rules, (*decision.hand, decision.up))
    return decision_odds(decision._replace(unseen_suits=()), tuple(max(0, count) for count in left))


def _known_suits(decision: Decision) -> KnownSuits:
    """A decision that does not give its unseen suits is taken to be from a full shoe."""
    unseen = decision.unseen_suits or unseen_suits(decision.rules, (*decision.hand, decision.up))
    at_least_0 = tuple(tuple(max(0, count) for count in counts) for counts in unseen)
    return KnownSuits(tuple(card.suit for card in decision.hand), at_least_0)


def _stakes(decision: Decision) -> tuple[Stake, Stake | None]:
    """The hand's stake before any double, and after it if there has been one."""
    if not decision.doubled:
        return (BUTTON if decision.button_cents else OWN_BET), None
    before = OWN_BET if decision.rescue_cents else BUTTON
    return before, Stake(decision.bet_cents // decision.unit_cents, decision.button_cents // decision.unit_cents)


@lru_cache(maxsize=512)
def _solved(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    unseen: tuple[float, ...],
    plays: tuple[Action, ...],
    hands_in_box: int,
    stake: Stake,
    doubled_to: Stake | None,
    suits: KnownSuits | None,
) -> DecisionOdds:
    values = solver.action_values(
        rules, hand, up, unseen, plays, hands_in_box, stake=stake, doubled_to=doubled_to, suits=suits
    )
    return DecisionOdds(unseen, values, solver.dealer_outcomes(rules, up, unseen))
