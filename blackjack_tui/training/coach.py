"""Advice for a spot, by the player's standard. It sees nothing but the spot."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import Indices, letter_of, row_of
from blackjack_tui.odds.chart import column
from blackjack_tui.odds.indices import average_shoe
from blackjack_tui.odds.values import TooFewCards, action_values, dealer_outcomes, insurance_value
from blackjack_tui.training.advice import SHOE_FAVOURS, Advice, Standard, play_name, verb
from blackjack_tui.training.counting import System, signed
from blackjack_tui.training.index_plays import nearest_index, play_at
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


class _Verdict(NamedTuple):
    best: Action
    right: set[Action]
    odds: _Odds
    ideal: Action  # the best play with funds to spare
    notes: list[str]
    reason: str | None = None  # where the odds do not give it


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


def _by_chart(spot: Spot, full: _Odds) -> _Verdict:
    chart, exact = _chart_play(spot, full, spot.legal), full.as_good_as_best(spot.legal)
    notes = [] if chart in exact else [f"For these exact cards {verb(min(exact))} gains a little; both are right."]
    return _Verdict(chart, {chart} | exact, full, full.best(spot.plays), notes)


def _by_shoe(spot: Spot, real: _Odds, chart: Action) -> _Verdict:
    right = real.as_good_as_best(spot.legal)
    notes = [] if chart in right else [f"The chart says {verb(chart)}, but not for this shoe."]
    return _Verdict(real.best(spot.legal), right, real, real.best(spot.plays), notes)


def _by_indices(spot: Spot, full: _Odds, system: System, indices: Indices) -> _Verdict:
    count, chart_play = system.count(spot.rules.decks, spot.unseen), partial(_chart_play, spot, full)
    ideal = play_at(spot._replace(legal=spot.plays), indices, count.true, chart_play)
    index = nearest_index(spot, indices, count.true, chart_play)
    if index is None:
        return _by_chart(spot, full)._replace(ideal=ideal)
    best, *misjudged = (play_at(spot, indices, true, chart_play) for true in count.fair_readings)
    try:  # a floored count stands for the half count above it, and already allows for the cards on the table
        odds = _odds(spot, average_shoe(spot.rules.decks, system.tags, count.true + 0.5))
    except TooFewCards:
        odds = full
    notes = [f"Half a deck would change it: you may also {verb(play)}." for play in sorted(set(misjudged) - {best})]
    if not notes and best is not odds.best(spot.legal):
        notes = [f"Your index says {verb(best)}, though {verb(odds.best(spot.legal))} is worth more here."]
    side = "at or above" if count.true >= index else "below"
    reason = f"The true count is {signed(count.true)}, {side} the index of {signed(index)}."
    return _Verdict(best, {best, *misjudged}, odds, ideal, notes, reason)


def advise(spot: Spot, standard: Standard) -> Advice:
    full = _odds(spot, _without_hand(spot, unseen_counts(spot.rules.decks)))
    chart, runs_dry = _chart_play(spot, full, spot.legal), False
    try:
        real = _odds(spot, spot.unseen)
    except TooFewCards:
        real, runs_dry = full, True

    if standard.name == "perfect":
        best, right, odds, ideal, notes, reason = _by_shoe(spot, real, chart)
        notes = ["The shoe may run dry: these are full-shoe values."] if runs_dry else notes
    elif standard.indices:
        best, right, odds, ideal, notes, reason = _by_indices(spot, full, standard.system, standard.indices)
    else:
        best, right, odds, ideal, notes, reason = _by_chart(spot, full)
        if not right & real.as_good_as_best(spot.legal):
            notes.append(f"{SHOE_FAVOURS}: {verb(real.best(spot.legal))}.")
    if ideal not in spot.legal:
        notes.insert(0, f"{play_name(ideal)} would be best, but you cannot afford it.")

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
        by_index=bool(reason),
    )
