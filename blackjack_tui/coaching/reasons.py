"""One plain sentence on why a play is best, built from the figures behind it. Each fits one line of 80 columns."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from blackjack_tui.engine.actions import HIT_OR_STAND, Action
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.payouts import bonus_of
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
_DOING_AFTER_A_DOUBLE = {Action.STAND: "keeping it", Action.SURRENDER: "rescuing"}
_WHY_FREE = {
    Action.DOUBLE: "It risks no more of yours, and a win pays twice as much.",
    Action.SPLIT: "The second hand is on a button: it can win, but not lose.",
}


class _Standing(NamedTuple):
    """The chances that a hand wins and loses as it is. The rest is a push."""

    wins: float
    loses: float

    @classmethod
    def of(cls, total: int, dealer: Mapping[str, float]) -> "_Standing":
        wins = dealer["bust"] + sum(dealer[str(lower)] for lower in range(17, total))
        pushes = dealer.get(str(total), 0) + dealer.get("22", 0)
        return cls(wins, max(0.0, 1 - wins - pushes))


def doing(action: Action, decision: Decision) -> str:
    return (_DOING_AFTER_A_DOUBLE if decision.doubled else _DOING)[action]


def compared(decision: Decision, values: Mapping[Action, float], one: Action, other: Action) -> str:
    places = 1 if abs(values[one] - values[other]) >= 0.001 else 2
    first, second = (
        f"{'gains' if values[play] >= 0 else 'loses'} {abs(values[play]):.{places}%}" for play in (one, other)
    )
    return f"{doing(one, decision).capitalize()} {first} of the bet; {doing(other, decision)} {second}."


def ten_share(unseen: Sequence[float]) -> str:
    """How often the dealer's hole card is a ten: `32.7%`."""
    return f"{unseen[9] / sum(unseen):.1%}"


def _chance_that(decision: Decision, unseen: Sequence[float], happens: Callable[[Hand], object]) -> float:
    """The chance that the next card makes such a hand, given what the dealer's peek has ruled out of the hole."""
    possible_hole_cards = list(unseen)
    if decision.rules.peek and decision.up.pips in (1, 10):
        possible_hole_cards[10 - decision.up.pips] = 0
    values = [value for value in range(len(unseen)) if happens(decision.hand.plus(DECK[value]))]
    in_the_hole = sum(possible_hole_cards[value] for value in values) / sum(possible_hole_cards)
    return (sum(unseen[value] for value in values) - in_the_hole) / max(1, sum(unseen) - 1)


def reason_for(
    decision: Decision,
    best: Action,
    values: Mapping[Action, float],
    unseen: Sequence[float],
    dealer: Mapping[str, float],
) -> str:
    if decision.offer:
        return f"She has blackjack {ten_share(unseen)} of the time; you need over 33.3%."
    second = max((action for action in values if action is not best), key=values.__getitem__)
    is_close = values[best] - values[second] < _CLOSE_CALL[second]
    reason = None
    if decision.doubled:
        reason = _about_rescue(decision, best, dealer) if values[best] > values[second] else None
    elif best is Action.HIT and values[best] > values[second] and second is Action.STAND:
        reason = _for_a_prize(decision, unseen)
    if not reason and not decision.doubled and decision.button_cents and {best, second} == set(HIT_OR_STAND):
        gains = f"{doing(best, decision)} gains {values[best]:.1%}, {doing(second, decision)} {values[second]:.1%}"
        reason = f"A button cannot lose: {gains}."
    if not (reason or is_close or decision.doubled):
        reason = _for_a_clear_play(decision, best, values[best], unseen, dealer)
    return reason or compared(decision, values, best, second)


def reason_not_to(
    wrong: Action, decision: Decision, best: Action, values: Mapping[Action, float], dealer: Mapping[str, float]
) -> str:
    """What is amiss with a wrong play, where no bet is free. It leaves out the cost, which is said beside it."""
    hand = decision.hand
    winning = values[best] > 0
    start = "an Ace" if hand.cards[0].pips == 1 else hand.cards[0].pips
    may_lose_all = decision.up.pips in (1, 10) and not (decision.rules.peek or decision.rules.original_bets_only)
    match best, wrong:
        case Action.SURRENDER, _:
            return "Played out that way, this hand loses more than half the bet on average."
        case _, Action.SURRENDER if winning:
            return "This hand wins on average, so there is nothing to escape."
        case _, Action.SURRENDER:
            return f"{doing(best, decision).capitalize()} loses less, on average, than giving up half the bet."
        case Action.HIT, Action.DOUBLE | Action.SPLIT if may_lose_all:
            return "She may yet have blackjack, and it would take the second bet too."
        case Action.SPLIT, _:
            return f"Two hands that start on {start} do better here than one {hand.label}."
        case _, Action.SPLIT if winning:
            return f"Your {hand.label} is worth more than two hands that start on {start}."
        case _, Action.SPLIT:
            return "Splitting here turns one weak hand into two."
        case Action.DOUBLE, _ if winning:
            return "With one more card you are the favourite, so put more money on it."
        case _, Action.DOUBLE if not winning:
            return "You are not the favourite, so a bigger bet only loses more."
        case Action.HIT, Action.DOUBLE:
            return "A double gets only one card, but a hit lets you draw again."
        case Action.STAND, Action.DOUBLE:
            return f"Your {hand.label} is too good to risk on another card."
    clear = _for_a_clear_play(decision, best, values[best], decision.unseen, dealer)
    return clear or compared(decision, values, best, wrong)


def _about_rescue(decision: Decision, best: Action, dealer: Mapping[str, float]) -> str:
    if decision.rescue_cents == decision.bet_cents:
        return "The double was free, so a rescue would save you nothing."
    total = decision.hand.total
    wins, loses = _Standing.of(total, dealer)
    if best is Action.SURRENDER:
        return f"Save the double: {total} wins only {wins:.0%}, and loses {loses:.0%}."
    return f"Too good to rescue: {total} wins {wins:.0%}, and loses {loses:.0%}."


def _for_a_prize(decision: Decision, unseen: Sequence[float]) -> str | None:
    """The reason to hit, where the next card can make a Charlie or a bonus."""
    rules = decision.rules
    if rules.charlie and (charlie := _chance_that(decision, unseen, rules.is_charlie)):
        return f"One more card makes a Charlie {charlie:.0%} of the time."
    if rules.bonus and (bonus := _chance_that(decision, unseen, bonus_of)):
        you_bust = _chance_that(decision, unseen, lambda hand: hand.bust)
        return f"The next card makes a bonus 21 {bonus:.0%} of the time, a bust {you_bust:.0%}."
    return None


def _for_a_clear_play(
    decision: Decision, best: Action, value: float, unseen: Sequence[float], dealer: Mapping[str, float]
) -> str | None:
    hand = decision.hand
    up = "Ace" if decision.up.pips == 1 else decision.up.pips
    if decision.rules.is_free(best, hand):
        return _WHY_FREE[best]
    if best is Action.DOUBLE and value > 0 and dealer["bust"] > 1 / 3 and not decision.rules.push_22:
        return f"You are the favourite, and her {up} busts {dealer['bust']:.0%} of the time."
    if best not in HIT_OR_STAND:
        return None

    you_bust = _chance_that(decision, unseen, lambda drawn: drawn.bust)
    wins, loses = _Standing.of(hand.total, dealer)
    if decision.button_cents:  # the chance of losing is beside the point
        return None
    if best is Action.HIT:
        if not you_bust:
            return f"You cannot bust, and standing wins only {wins:.0%} of the time."
        return f"A hit busts {you_bust:.0%} of the time, but standing loses {loses:.0%} of hands."
    if hand.total < 17 and decision.rules.push_22:
        return f"Her {up} busts {wins:.0%} (22 only pushes); a card busts you {you_bust:.0%}."
    if hand.total < 17:
        return f"Why risk a bust ({you_bust:.0%})? Her {up} busts by itself {wins:.0%} of the time."
    if you_bust:
        return f"A hit busts {you_bust:.0%} of the time, and {hand.total} wins {wins:.0%} of hands as it is."
    return f"As it is, {hand.label} wins {wins:.0%} of the time and loses {loses:.0%}."


def bust_sentence(game: SimpleGame) -> str:
    chance = game.bust_chance
    if not chance:
        return "The next card cannot bust you: 0%."
    return f"The next card busts you {float(chance):.1%} of the time ({chance.numerator} in {chance.denominator})."
