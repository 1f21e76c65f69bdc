"""Which right plays deserve a word, and the word."""

from collections.abc import Collection

from blackjack_tui.coaching.advice import BEAT_THE_CHART, Advice
from blackjack_tui.engine.actions import HIT_OR_STAND, Action

# A play is a close one if it beats its rival by less than this share of the bet.
_CLOSE = {Action.HIT: 0.065, Action.STAND: 0.2, Action.DOUBLE: 0.07, Action.SPLIT: 0.1}
RUN_WORTH_A_WORD = 5

_WELL_DONE = {
    Action.HIT: ("Good hit", "Brave hit", "Right to hit"),
    Action.STAND: ("Well stood", "Good nerve", "Right to stand"),
    Action.DOUBLE: ("Well doubled", "Sharp double", "Good double"),
    Action.SPLIT: ("Well split", "Good split", "Right to split"),
    Action.SURRENDER: ("Well given up", "Wise retreat", "Good surrender"),
    Action.INSURANCE: ("Well insured", "Well counted"),
    Action.EVEN_MONEY: ("Well taken", "Well counted"),
    Action.DECLINE: ("Well declined", "Good nerve"),
}
_WELL_DONE_AFTER_A_DOUBLE = {
    Action.STAND: ("Well kept", "Good nerve", "Right to keep it"),
    Action.SURRENDER: ("Well rescued", "Wise retreat", "Good rescue"),
}


def is_hard(advice: Advice) -> bool:
    """Whether the best play is a close one, or goes against instinct. It is neither if this shoe has a better."""
    best = advice.best
    values = advice.values
    hand = advice.decision.hand
    if any(map(advice.beats_the_advice, values)):
        return False
    if best is not advice.chart:
        return True
    if advice.decision.doubled:
        return best is Action.SURRENDER or values[best] - values[Action.SURRENDER] < _CLOSE[best]
    if best not in _CLOSE:
        return best is not Action.DECLINE or advice.decision.offer is Action.EVEN_MONEY
    lead = values[best] - max((values[rival] for rival in _rivals(best, values)), default=-1)
    close = lead < _CLOSE[best]
    match best:
        case Action.HIT:
            return hand.total >= 18 if hand.soft else hand.total >= 12 and close
        case Action.STAND:
            return hand.total < 17 and not hand.soft and close
        case Action.DOUBLE:
            return hand.soft or close
        case _:
            return not hand.soft and (close or values[best] < 0 or hand.total >= 18)


def _rivals(best: Action, plays: Collection[Action]) -> list[Action]:
    """The plays that might be made by mistake. Whoever goes wrong on a hit stands, and on a stand hits."""
    others = [play for play in plays if play is not best]
    if best in HIT_OR_STAND:
        return [play for play in others if play in HIT_OR_STAND]
    return others


def praise(advice: Advice, action: Action, run: int) -> str:
    """Praise for the last of `run` right plays in a row. It is short enough to follow a round's result."""
    if advice.beats_the_advice(action):
        return BEAT_THE_CHART
    openings = (_WELL_DONE_AFTER_A_DOUBLE if advice.decision.doubled else _WELL_DONE)[advice.best]
    opening = openings[run % len(openings)]
    if run >= RUN_WORTH_A_WORD:
        return f"{opening}: {run:,} right plays in a row."
    if advice.best is not advice.chart:
        return f"{opening}: better than the chart."
    if advice.values[advice.best] < 0:
        return f"{opening}: on average it loses least."
    return f"{opening}: that one is easy to miss."
