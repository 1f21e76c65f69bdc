"""One plain sentence on why a play is best, built from the figures behind it. Each fits one line of 80 columns."""

from collections.abc import Mapping, Sequence

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.simple import SimpleGame
from blackjack_tui.engine.spot import Spot


def reason_for(
    spot: Spot, best: Action, values: Mapping[Action, float], unseen: Sequence[float], dealer: Mapping[str, float]
) -> str:
    cards = sum(unseen)
    if spot.offer:
        return f"She has a ten {unseen[9] / cards:.1%} of the time; it pays above 33.3%."
    hand = spot.hand
    her = "her Ace" if spot.up.pips == 1 else f"her {spot.up.pips}"
    you_bust = sum(unseen[max(0, 21 - hand.hard) :]) / cards
    wins = dealer["bust"] + sum(dealer[str(total)] for total in range(17, min(hand.total, 22)))
    loses = max(0.0, 1 - wins - dealer.get(str(hand.total), 0))
    others = max(value for action, value in values.items() if action is not best)

    if best is Action.SURRENDER:
        return f"Playing on loses {-others:.1%} of the bet; this loses 50%."
    if best is Action.SPLIT:
        if values[best] < 0:
            return f"Two hands lose {-values[best]:.0%} of a bet; as one, it {_returns(others)}."
        return f"Two hands gain {values[best]:.0%} of a bet; as one, it {_returns(others)}."
    if best is Action.DOUBLE:
        if dealer["bust"] > 1 / 3:
            return f"You are the favourite: {her} busts {dealer['bust']:.0%} of the time."
        strong = sum(
            count
            for pips, count in enumerate(unseen, 1)
            if 19 <= _total(hand.hard + pips, hand.soft or pips == 1) <= 21
        )
        return f"One card gives you 19 or more {strong / cards:.0%} of the time."
    if best is Action.HIT:
        if not you_bust:
            return f"You cannot bust, and standing wins only {wins:.0%} of the time."
        return f"You bust {you_bust:.0%} of the time, but standing loses {loses:.0%}."
    if hand.total < 17:
        return f"{her[0].upper()}{her[1:]} busts {dealer['bust']:.0%} of the time; a card busts you {you_bust:.0%}."
    if you_bust:
        return f"A card busts you {you_bust:.0%} of the time; {hand.total} wins {wins:.0%}, loses {loses:.0%}."
    return f"As it is, {hand.label} wins {wins:.0%} of the time and loses {loses:.0%}."


def bust_sentence(game: SimpleGame) -> str:
    chance = game.bust_chance
    if not chance:
        return "The next card cannot bust you: 0%."
    return f"The next card busts you {float(chance):.1%} of the time ({chance.numerator} in {chance.denominator})."


def _total(hard: int, ace: bool) -> int:
    return hard + 10 if ace and hard <= 11 else hard


def _returns(value: float) -> str:
    return f"{'gains' if value >= 0 else 'loses'} {abs(value):.0%}"
