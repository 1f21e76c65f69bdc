"""Why a play is not allowed, in words for the player."""

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.rulebook import Surrender


def why_not(action: Action, decision: Decision) -> str:
    """The reason why an action is not among the decision's legal ones."""
    rules = decision.rules
    split = decision.hands_in_box > 1
    if decision.offer:
        return f"First say yes or no to {decision.offer}."
    if action in decision.plays:
        return f"You cannot afford to {action}: it takes a second bet."
    if action in (Action.INSURANCE, Action.EVEN_MONEY, Action.DECLINE):
        return "No insurance or even money is on offer."
    if decision.doubled:
        return "A doubled hand takes no more cards: stand, or rescue it."
    if action is Action.SURRENDER:
        if rules.surrender is Surrender.NONE:
            return "This table has no surrender."
        if len(decision.hand) > 2 or split:
            return "You can surrender only as the first decision on an unsplit hand."
        return "This table has no surrender against an Ace."
    if action is Action.SPLIT:
        if not decision.hand.pair:
            return "You can split only two cards of equal value."
        if decision.hands_in_box == rules.most_hands:
            return f"A hand splits into {rules.most_hands} hands at most."
        return "This table does not resplit Aces."
    if Action.HIT not in decision.plays:
        return "A split Ace gets only one card."
    if len(decision.hand) > 2 and not rules.double_any_cards:
        return "You can double only on two cards."
    if split and not rules.double_after_split:
        return "This table has no doubling after a split."
    totals = "11" if rules.double_from == 11 else f"{rules.double_from} to 11"
    return f"This table doubles only on hard {totals}."
