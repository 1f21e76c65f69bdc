"""Advice for a spot, by the player's standard. It sees nothing but the spot."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.indices import average_shoe
from blackjack_tui.odds.spots import SpotOdds, full_shoe_odds, spot_odds
from blackjack_tui.odds.values import TooFewCards
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.counting import signed
from blackjack_tui.strategy.index_plays import nearest_index, play_at
from blackjack_tui.training.advice import (
    AWAITING_INDICES,
    SHOE_FAVOURS,
    Advice,
    LearnedIndices,
    Standard,
    play_name,
    verb,
)
from blackjack_tui.training.reasons import reason_for


class _Verdict(NamedTuple):
    best: Action
    right: set[Action]
    odds: SpotOdds
    ideal: Action  # the best play with funds to spare
    notes: list[str]
    reason: str | None = None  # where the odds do not give it


def advise(spot: Spot, standard: Standard, learned: LearnedIndices | None = None) -> Advice:
    """INDICES without `learned` gives advice for the meantime, while they are being worked out."""
    full = full_shoe_odds(spot)
    try:
        real, runs_dry = spot_odds(spot, spot.unseen), False
    except TooFewCards:
        real, runs_dry = full, True

    if standard is Standard.PERFECT:
        verdict = _by_shoe(spot, real, runs_dry)
    elif standard is Standard.BASIC:
        verdict = _by_basic_strategy(spot, full, real)
    elif learned:
        verdict = _by_indices(spot, full, learned)
    else:
        standard, verdict = Standard.BASIC, _awaiting_indices(spot, full, real)

    best, odds, notes = verdict.best, verdict.odds, verdict.notes
    if verdict.ideal not in spot.legal:
        notes = [f"{play_name(verdict.ideal)} would be best, but you cannot afford it.", *notes]
    others = sorted((action for action in spot.legal if action is not best), key=lambda action: -odds.values[action])
    values = {action: odds.values[action] for action in (best, *others)}
    return Advice(
        spot=spot,
        standard=standard,
        best=best,
        right=frozenset(verdict.right),
        values=values,
        reason=verdict.reason or reason_for(spot, best, values, odds.unseen, odds.dealer),
        notes=tuple(notes),
        dealer=odds.dealer,
        chart=chart_play(spot, spot.legal),
        real_values={action: real.values[action] for action in spot.legal},
        by_index=verdict.reason is not None,
    )


def _by_chart(spot: Spot, full: SpotOdds) -> _Verdict:
    chart, exact = chart_play(spot, spot.legal), full.as_good_as_best(spot.legal)
    notes = [] if chart in exact else [f"For these exact cards {verb(min(exact))} gains a little; both are right."]
    return _Verdict(chart, {chart} | exact, full, full.best(spot.plays), notes)


def _by_basic_strategy(spot: Spot, full: SpotOdds, real: SpotOdds) -> _Verdict:
    verdict = _by_chart(spot, full)
    if verdict.right & real.as_good_as_best(spot.legal):
        return verdict
    return verdict._replace(notes=[*verdict.notes, f"{SHOE_FAVOURS}: {verb(real.best(spot.legal))}."])


def _awaiting_indices(spot: Spot, full: SpotOdds, real: SpotOdds) -> _Verdict:
    """An index may well call for the shoe's best play, so that is not held against the player."""
    verdict = _by_basic_strategy(spot, full, real)
    right = verdict.right | real.as_good_as_best(spot.legal)
    return verdict._replace(right=right, notes=[AWAITING_INDICES, *verdict.notes])


def _by_shoe(spot: Spot, real: SpotOdds, runs_dry: bool) -> _Verdict:
    chart, right = chart_play(spot, spot.legal), real.as_good_as_best(spot.legal)
    notes = []
    if runs_dry:
        notes.append("The shoe may run dry: these are full-shoe values.")
    elif chart not in right:
        notes.append(f"The chart says {verb(chart)}, but not for this shoe.")
    return _Verdict(real.best(spot.legal), right, real, real.best(spot.plays), notes)


def _by_indices(spot: Spot, full: SpotOdds, learned: LearnedIndices) -> _Verdict:
    system, indices = learned.system, learned.indices
    count = system.count(spot.rules.decks, spot.unseen)
    ideal = play_at(spot._replace(legal=spot.plays), indices, count.true, chart_play)
    index = nearest_index(spot, indices, count.true, chart_play)
    if index is None:
        return _by_chart(spot, full)._replace(ideal=ideal)
    best, *misjudged = (play_at(spot, indices, true, chart_play) for true in count.fair_readings)
    try:  # a floored count stands for the half count above it, and already allows for the cards on the table
        odds = spot_odds(spot, average_shoe(spot.rules.decks, system.tags, count.true + 0.5))
    except TooFewCards:
        odds = full
    notes = [f"Half a deck would change it: you may also {verb(play)}." for play in sorted(set(misjudged) - {best})]
    if not notes and best is not odds.best(spot.legal):
        notes = [f"Your index says {verb(best)}, though {verb(odds.best(spot.legal))} is worth more here."]
    side = "at or above" if count.true >= index else "below"
    reason = f"The true count is {signed(count.true)}, {side} the index of {signed(index)}."
    return _Verdict(best, {best, *misjudged}, odds, ideal, notes, reason)
