"""Advice for a spot, by the player's standard. It sees nothing but the spot."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.situation import pips_of
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import LETTERS, IndexPlay
from blackjack_tui.odds.spots import SpotOdds, full_shoe_odds, spot_odds
from blackjack_tui.odds.values import TooFewCards
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.counting import signed
from blackjack_tui.strategy.index_plays import name_of, nearest_index, play_at
from blackjack_tui.training.advice import (
    AWAITING_INDICES,
    SHOE_FAVOURS,
    Advice,
    LearnedIndices,
    Standard,
    index_in_words,
    play_name,
    verb,
)
from blackjack_tui.training.reasons import reason_for

_RUNS_DRY = "The shoe may run dry: these are full-shoe values."


class _Verdict(NamedTuple):
    best: Action
    right: set[Action]
    odds: SpotOdds
    ideal: Action  # the best play with funds to spare
    notes: list[str]
    reason: str | None = None  # where the odds do not give it
    unlearned: IndexPlay | None = None


def advise(spot: Spot, standard: Standard, learned: LearnedIndices | None = None, *, awaited: bool = False) -> Advice:
    """INDICES has nothing `learned` if the count has no indices, or while they are `awaited`."""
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
        verdict = _by_indices(spot, full, real, learned)
    else:
        verdict = _without_an_index(spot, full, real)

    best, odds, notes = verdict.best, verdict.odds, verdict.notes
    if awaited:
        notes = [AWAITING_INDICES, *notes]
    if runs_dry and standard is not Standard.BASIC:
        notes = [*notes, _RUNS_DRY]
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
        unlearned=verdict.unlearned,
    )


def _no_worse_than(play: Action, spot: Spot, odds: SpotOdds) -> set[Action]:
    """Whatever is worth as much as the play that a standard calls for cannot be a mistake."""
    as_good = {action for action in spot.legal if odds.values[action] >= odds.values[play]}
    return as_good | odds.as_good_as_best(spot.legal)


def _by_basic_strategy(spot: Spot, full: SpotOdds, real: SpotOdds) -> _Verdict:
    chart = chart_play(spot, spot.legal)
    right, notes = _no_worse_than(chart, spot, full), []
    if chart not in full.as_good_as_best(spot.legal):
        notes.append(f"For these exact cards {verb(full.best(spot.legal))} gains a little; both are right.")
    if not right & real.as_good_as_best(spot.legal):
        notes.append(f"{SHOE_FAVOURS}: {verb(real.best(spot.legal))}.")
    return _Verdict(chart, right, full, full.best(spot.plays), notes)


def _by_shoe(spot: Spot, real: SpotOdds, runs_dry: bool) -> _Verdict:
    chart, right = chart_play(spot, spot.legal), real.as_good_as_best(spot.legal)
    notes = [] if runs_dry or chart in right else [f"The chart says {verb(chart)}, but not for this shoe."]
    return _Verdict(real.best(spot.legal), right, real, real.best(spot.plays), notes)


def _for_a_counter(spot: Spot, real: SpotOdds, called_for: Action, by: str) -> _Verdict:
    """The play that a counter has been taught is right, and so is any that does as well on the real shoe."""
    right, ideal = _no_worse_than(called_for, spot, real), real.best(spot.plays)
    if called_for in real.as_good_as_best(spot.legal):
        return _Verdict(called_for, right, real, ideal, [])
    notes = [f"{by} says {verb(called_for)}, which is right too."]
    return _Verdict(real.best(spot.legal), right, real, ideal, notes)


def _without_an_index(spot: Spot, full: SpotOdds, real: SpotOdds) -> _Verdict:
    verdict = _for_a_counter(spot, real, chart_play(spot, spot.legal), "The chart")
    return verdict._replace(right=verdict.right | full.as_good_as_best(spot.legal))


def _by_indices(spot: Spot, full: SpotOdds, real: SpotOdds, learned: LearnedIndices) -> _Verdict:
    count = learned.system.count(spot.rules.decks, spot.unseen)
    called_for, *misjudged = (play_at(spot, learned.indices, true, chart_play) for true in count.fair_readings)
    index = nearest_index(spot, learned.indices, count.true, chart_play)
    if index is None:
        verdict = _without_an_index(spot, full, real)
    else:
        verdict = _for_a_counter(spot, real, called_for, "Your index")
    by_unlearned = _unlearned_plays(spot, learned, count.true)
    verdict = verdict._replace(right=verdict.right | {called_for, *misjudged, *by_unlearned})

    if verdict.best is not called_for and (play := by_unlearned.get(verdict.best)):
        offer = f"An index you have yet to learn: {index_in_words(play, verdict.best)}."
        return verdict._replace(notes=[offer, *verdict.notes], unlearned=play)
    if verdict.best is not called_for or index is None:
        return verdict
    near = sorted(set(misjudged) - {called_for})
    side = "at or above" if count.true >= index else "below"
    return verdict._replace(
        notes=[f"Half a deck would change it: you may also {verb(play)}." for play in near],
        reason=f"The true count is {signed(count.true)}, {side} the index of {signed(index)}.",
    )


def _unlearned_plays(spot: Spot, learned: LearnedIndices, true_count: int) -> dict[Action, IndexPlay]:
    """Each play that one more index would call for at this count, with the most valuable index that does."""
    indices, known = learned.indices, set(map(name_of, learned.indices.plays))
    called_for = play_at(spot, indices, true_count, chart_play)
    plays: dict[Action, IndexPlay] = {}
    for play in learned.on_offer:
        if name_of(play) not in known and pips_of(play.up) == spot.up.pips:
            action = play_at(spot, indices._replace(plays=(*indices.plays, play)), true_count, chart_play)
            if action is not called_for and action is LETTERS[play.above if true_count >= play.index else play.below]:
                plays.setdefault(action, play)
    return plays
