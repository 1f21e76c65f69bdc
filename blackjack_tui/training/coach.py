"""Advice for a spot, by the player's standard. It sees nothing but the spot."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import letter_of, row_of
from blackjack_tui.odds.chart import column
from blackjack_tui.odds.indices import average_shoe
from blackjack_tui.odds.values import TooFewCards, action_values, dealer_outcomes, insurance_value
from blackjack_tui.training.advice import SHOE_FAVOURS, Advice, Standard, play_name
from blackjack_tui.training.counting import signed
from blackjack_tui.training.index_plays import play_at
from blackjack_tui.training.reasons import reason_for

_TIE = 1e-9


class _Odds(NamedTuple):
    unseen: tuple[float, ...]
    values: dict[Action, float]  # with plays that the player cannot afford
    dealer: dict[str, float]

    def best(self, among: Collection[Action]) -> Action:
        return max(among, key=self.values.__getitem__)

    def as_good_as_best(self, among: Collection[Action]) -> set[Action]:
        return {action for action in among if self.values[action] >= self.values[self.best(among)] - _TIE}


def _odds(spot: Spot, unseen: tuple[float, ...]) -> _Odds:
    if spot.offer is Action.INSURANCE:
        return _Odds(unseen, {Action.INSURANCE: insurance_value(unseen), Action.DECLINE: 0.0}, {})
    if spot.offer:
        return _Odds(unseen, {Action.EVEN_MONEY: 1.0, Action.DECLINE: 1.5 * (1 - unseen[9] / sum(unseen))}, {})
    pips = tuple(sorted(card.pips for card in spot.hand))
    return _solved(spot.rules, pips, spot.up.pips, unseen, spot.plays, spot.hands_in_box)


@lru_cache(maxsize=512)
def _solved(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    unseen: tuple[float, ...],
    plays: tuple[Action, ...],
    hands_in_box: int,
) -> _Odds:
    values = action_values(rules, hand, up, unseen, plays, hands_in_box)
    return _Odds(unseen, values, dealer_outcomes(rules, up, unseen))


def _without_hand(spot: Spot, shoe: Sequence[float]) -> tuple[float, ...]:
    left = list(shoe)
    for card in (*spot.hand, spot.up):
        left[card.pips - 1] = max(0, left[card.pips - 1] - 1)
    return tuple(left)


def _chart_play(spot: Spot, full: _Odds, legal: Collection[Action]) -> Action:
    """The chart's answer, or the best play for the exact cards where it has no legal one."""
    if spot.offer:
        return Action.DECLINE
    cells = column(spot.rules, letter_of(spot.up.pips))
    for row in (row_of(spot.hand), row_of(spot.hand, may_split=False)):
        if row in cells and (play := cells[row].play(legal)):
            return play
    return full.best(legal)


def advise(spot: Spot, standard: Standard) -> Advice:
    notes = []
    full = _odds(spot, _without_hand(spot, unseen_counts(spot.rules.decks)))
    try:
        real = _odds(spot, spot.unseen)
    except TooFewCards:
        real = full
        if standard.name == "perfect":
            notes.append("The shoe may run dry: these are full-shoe values.")
    chart_play = partial(_chart_play, spot, full)
    chart = best = chart_play(spot.legal)
    odds, right, reason = full, {chart} | full.as_good_as_best(spot.legal), None

    if standard.name == "perfect":
        odds, best, right = real, real.best(spot.legal), real.as_good_as_best(spot.legal)
        if chart not in right:
            notes.append(f"The chart says {_word(chart)}, but not for this shoe.")
    elif standard.indices:
        count = standard.system.count(spot.rules.decks, spot.unseen)
        (best, index), *misjudged = (play_at(spot, standard.indices, true, chart_play) for true in count.fair_readings)
        if index is not None:
            right = {best}
            odds = _at_count(spot, standard, count.true) or full
            side = "at or above" if count.true >= index else "below"
            reason = f"The true count is {signed(count.true)}, {side} this play's index of {signed(index)}."
        if close := {play for play, _ in misjudged} - right:
            notes.append(f"Half a deck would change it, so {_word(min(close))} is right too.")
            right |= close
    if odds is full and standard.name != "perfect" and full.best(spot.legal) in right - {best}:
        notes.append(f"For these exact cards {_word(full.best(spot.legal))} gains a little; both are right.")
    if standard.name == "basic" and not right & real.as_good_as_best(spot.legal):
        notes.append(f"{SHOE_FAVOURS}: {_word(real.best(spot.legal))}.")
    if odds.best(spot.plays) not in spot.legal:
        notes.insert(0, f"{play_name(odds.best(spot.plays))} would be best, but you cannot afford it.")

    ranked = sorted(spot.legal, key=lambda action: (action is not best, -odds.values[action]))
    values = {action: odds.values[action] for action in ranked}
    return Advice(
        spot=spot,
        standard=standard.name,
        best=best,
        right=frozenset(right),
        values=values,
        reason=reason or reason_for(spot, best, values, odds.unseen, odds.dealer),
        notes=tuple(notes),
        dealer=odds.dealer,
        chart=chart,
        real_values={action: real.values[action] for action in spot.legal},
    )


def _at_count(spot: Spot, standard: Standard, true: int) -> _Odds | None:
    """The odds on the average shoe at this true count, which already allows for the cards on the table."""
    try:
        return _odds(spot, average_shoe(spot.rules.decks, standard.system.tags, true))
    except TooFewCards:
        return None


def _word(action: Action) -> str:
    return play_name(action).lower()
