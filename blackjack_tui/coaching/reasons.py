"""One plain sentence on why a play is best, built from the figures behind it. Each fits one line of 80 columns."""

from collections.abc import Mapping, Sequence

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.simple import SimpleGame

# A second-best play this near in value is the real question, so the reason weighs the two against each other.
_CLOSE_CALL = {Action.HIT: 0.02, Action.STAND: 0.02, Action.DOUBLE: 0.15, Action.SPLIT: 0.25, Action.SURRENDER: 0.1}

_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "giving up",
    Action.INSURANCE: "insuring",
    Action.EVEN_MONEY: "even money",
    Action.DECLINE: "declining",
}


def doing(action: Action) -> str:
    return _DOING[action]


def compared(values: Mapping[Action, float], one: Action, other: Action) -> str:
    places = 1 if abs(values[one] - values[other]) >= 0.001 else 2
    first, second = (
        f"{'gains' if values[play] >= 0 else 'loses'} {abs(values[play]):.{places}%}" for play in (one, other)
    )
    return f"{doing(one).capitalize()} {first} of the bet; {doing(other)} {second}."


def ten_share(unseen: Sequence[float]) -> str:
    """How often the dealer's hole card is a ten: `32.7%`."""
    return f"{unseen[9] / sum(unseen):.1%}"


def _bust_chance(decision: Decision, unseen: Sequence[float]) -> float:
    """The chance that the next card busts the hand, given what the dealer's peek has ruled out of the hole."""
    possible_hole_cards = list(unseen)
    if decision.rules.peek and decision.up.pips in (1, 10):
        possible_hole_cards[10 - decision.up.pips] = 0
    busting = slice(21 - decision.hand.hard, None)
    in_the_hole = sum(possible_hole_cards[busting]) / sum(possible_hole_cards)
    return (sum(unseen[busting]) - in_the_hole) / max(1, sum(unseen) - 1)


def reason_for(
    decision: Decision,
    best: Action,
    values: Mapping[Action, float],
    unseen: Sequence[float],
    dealer: Mapping[str, float],
) -> str:
    hand = decision.hand
    if decision.offer:
        return f"She has blackjack {ten_share(unseen)} of the time; you need over 33.3%."
    second = max((action for action in values if action is not best), key=values.__getitem__)
    if best in (Action.SURRENDER, Action.SPLIT) or values[best] - values[second] < _CLOSE_CALL[second]:
        return compared(values, best, second)

    up = "Ace" if decision.up.pips == 1 else decision.up.pips
    if best is Action.DOUBLE:
        if values[best] > 0 and dealer["bust"] > 1 / 3:
            return f"You are the favourite: her {up} busts {dealer['bust']:.0%} of the time."
        return compared(values, best, second)
    you_bust = _bust_chance(decision, unseen)
    wins = dealer["bust"] + sum(dealer[str(total)] for total in range(17, hand.total))
    loses = max(0.0, 1 - wins - dealer.get(str(hand.total), 0))
    if best is Action.HIT:
        if not you_bust:
            return f"You cannot bust, and standing wins only {wins:.0%} of the time."
        return f"You bust {you_bust:.0%} of the time, but standing loses {loses:.0%}."
    if hand.total < 17:
        return f"Her {up} busts {dealer['bust']:.0%} of the time; a card busts you {you_bust:.0%}."
    if you_bust:
        return f"A card busts you {you_bust:.0%} of the time; {hand.total} wins {wins:.0%}, loses {loses:.0%}."
    return f"As it is, {hand.label} wins {wins:.0%} of the time and loses {loses:.0%}."


def bust_sentence(game: SimpleGame) -> str:
    chance = game.bust_chance
    if not chance:
        return "The next card cannot bust you: 0%."
    return f"The next card busts you {float(chance):.1%} of the time ({chance.numerator} in {chance.denominator})."
