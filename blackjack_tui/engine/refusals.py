"""Why a play is not allowed, in words for the player."""

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.spot import Spot


def why_not(action: Action, spot: Spot) -> str:
    """For an action that is not among the spot's legal ones."""
    rules, split = spot.rules, spot.hands_in_box > 1
    if spot.offer:
        return f"First say yes or no to {spot.offer}."
    if action in spot.plays:
        return f"You cannot afford to {action}: it takes a second bet."
    if action in (Action.INSURANCE, Action.EVEN_MONEY, Action.DECLINE):
        return "No insurance or even money is on offer."
    if action is Action.SURRENDER:
        if rules.surrender == "NS":
            return "This table has no surrender."
        if len(spot.hand) > 2 or split:
            return "You can surrender only as the first decision on an unsplit hand."
        return "This table has no surrender against an Ace."
    if action is Action.SPLIT:
        if not spot.hand.pair:
            return "You can split only two cards of equal value."
        if spot.hands_in_box == rules.most_hands:
            return f"A box splits into {rules.most_hands} hands at most."
        return "This table does not resplit Aces."
    if Action.HIT not in spot.plays:
        return "A split Ace gets only one card."
    if len(spot.hand) > 2:
        return "You can double only on two cards."
    if split and not rules.double_after_split:
        return "This table has no doubling after a split."
    return f"This table doubles only on hard {rules.double_from} to 11."
