"""Advice for a decision, by the player's standard. It sees nothing but the decision.

A standard only says which plays it accepts and which one to advise. The rest is the same for them all: the figures are
those of the real shoe, and a play that is worth as much there as an accepted one is right too.
"""

from collections.abc import Collection
from typing import NamedTuple

from blackjack_tui.coaching.advice import (
    AWAITING_INDICES,
    RUNS_DRY,
    Advice,
    LearnedIndices,
    against_the_chart,
    index_in_words,
    play_name,
    verb,
)
from blackjack_tui.coaching.reasons import doing, reason_for
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.situation import pips_of
from blackjack_tui.odds.cells import LETTERS, IndexPlay, TooFewCards
from blackjack_tui.odds.decisions import DecisionOdds, decision_odds, full_shoe_odds
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.index_plays import name_of, nearest_index, play_at
from blackjack_tui.strategy.standard import Standard


class _Judgement(NamedTuple):
    best: Action
    accepted: set[Action]
    notes: list[str]
    reason: str | None = None  # where the odds do not give it
    unlearned: IndexPlay | None = None


def advise(
    decision: Decision,
    standard: Standard,
    learned: LearnedIndices | None = None,
    *,
    awaited: bool = False,
    also_accepted: Collection[Action] = (),
) -> Advice:
    """Advise on a decision. Nothing is `learned` while the indices are `awaited`."""
    try:
        real = decision_odds(decision, decision.unseen)
        runs_dry = False
    except TooFewCards:
        real = full_shoe_odds(decision)
        runs_dry = True

    standard = standard.at(decision.rules)
    chart = chart_play(decision, decision.legal)
    if standard is Standard.BASIC or (standard is Standard.PERFECT and runs_dry):
        judgement = _by_basic_strategy(decision, real, chart)
    elif standard is Standard.PERFECT:
        judgement = _by_shoe(decision, real, chart)
    elif learned:
        judgement = _by_indices(decision, real, chart, learned)
    else:
        judgement = _without_an_index(decision, real, chart)

    notes = judgement.notes
    if runs_dry:
        notes = [RUNS_DRY, *notes]
    if awaited:
        notes = [AWAITING_INDICES, *notes]
    if not real.as_good_as_best(decision.plays) & set(decision.legal):
        notes = [f"{play_name(real.best(decision.plays))} would be best, but you cannot afford it.", *notes]
    best = judgement.best
    others = sorted(
        (action for action in decision.legal if action is not best), key=lambda action: -real.values[action]
    )
    values = {action: real.values[action] for action in (best, *others)}
    least_accepted = min((best, *judgement.accepted, *also_accepted), key=values.__getitem__)
    return Advice(
        decision=decision,
        standard=standard,
        best=best,
        right=frozenset(real.as_good_as(least_accepted, decision.legal)),
        values=values,
        reason=judgement.reason or reason_for(decision, best, values, real.unseen, real.dealer),
        notes=tuple(notes),
        dealer=real.dealer,
        chart=chart,
        by_index=judgement.reason is not None,
        unlearned=judgement.unlearned,
    )


def _basic_plays(decision: Decision, chart: Action) -> set[Action]:
    """The chart's play, and the best for the exact cards off the top of a shoe."""
    return {chart} | full_shoe_odds(decision).as_good_as_best(decision.legal)


def _by_basic_strategy(decision: Decision, real: DecisionOdds, chart: Action) -> _Judgement:
    highest = real.best(decision.legal)
    if chart in real.as_good_as_best(decision.legal):
        notes = []
    elif real.unseen == full_shoe_odds(decision).unseen:
        name = play_name(highest, decision).lower() if decision.doubled else verb(highest)
        notes = [f"For these exact cards {name} gains a little; both are right."]
    else:
        notes = [f"This shoe favours {doing(highest, decision)} over the chart; both are right."]
    return _Judgement(chart, _basic_plays(decision, chart), notes)


def _by_shoe(decision: Decision, real: DecisionOdds, chart: Action) -> _Judgement:
    if chart in real.as_good_as_best(decision.legal):
        return _Judgement(chart, set(), [])
    return _Judgement(real.best(decision.legal), set(), [against_the_chart(chart, decision)])


def _for_a_counter(decision: Decision, real: DecisionOdds, called_for: Action, source: str) -> _Judgement:
    """The best play for the shoe is advised, and the one that a counter has been taught is accepted."""
    if called_for in real.as_good_as_best(decision.legal):
        return _Judgement(called_for, {called_for}, [])
    return _Judgement(
        real.best(decision.legal), {called_for}, [f"{source} says {verb(called_for, decision)}, which is right too."]
    )


def _without_an_index(decision: Decision, real: DecisionOdds, chart: Action) -> _Judgement:
    return _for_a_counter(decision, real, chart, "The chart")._replace(accepted=_basic_plays(decision, chart))


def _by_indices(decision: Decision, real: DecisionOdds, chart: Action, learned: LearnedIndices) -> _Judgement:
    count = learned.system.count_at(decision)
    readings = count.fair_readings
    called_for, *misjudged = (play_at(decision, learned.indices, reading) for reading in readings)
    index = nearest_index(decision, learned.indices, count.reading)
    if index is None:
        judgement = _without_an_index(decision, real, chart)
    else:
        judgement = _for_a_counter(decision, real, called_for, "Your index")
    unlearned_at = {
        reading: _unlearned_plays(decision, learned, reading)
        for reading in {count.reading, min(readings), max(readings)}
    }
    judgement = judgement._replace(accepted=judgement.accepted.union([called_for], misjudged, *unlearned_at.values()))

    by_unlearned = unlearned_at[count.reading]
    if judgement.best is not called_for and (play := by_unlearned.get(judgement.best)):
        offer = f"An index you have yet to learn: {index_in_words(play, judgement.best)}."
        return judgement._replace(notes=[offer, *judgement.notes], unlearned=play)
    if judgement.best is not called_for or index is None:
        return judgement
    near = sorted(set(misjudged) - {called_for})
    side = "at or above" if count.reading >= index else "below"
    return judgement._replace(
        notes=[f"Half a deck would change it: you may also {verb(play)}." for play in near],
        reason=f"The {learned.system.count_name} is {signed(count.reading)}, {side} the index of {signed(index)}.",
    )


def _unlearned_plays(decision: Decision, learned: LearnedIndices, reading: float) -> dict[Action, IndexPlay]:
    """Each play that one more index would call for at this count, with the most valuable index that does."""
    indices = learned.indices
    known = set(map(name_of, learned.indices.plays))
    called_for = play_at(decision, indices, reading)
    plays: dict[Action, IndexPlay] = {}
    for play in learned.on_offer:
        if name_of(play) not in known and pips_of(play.up) == decision.up.pips:
            action = play_at(decision, indices._replace(plays=(*indices.plays, play)), reading)
            if action is not called_for and action is LETTERS[play.above if reading >= play.index else play.below]:
                plays.setdefault(action, play)
    return plays
