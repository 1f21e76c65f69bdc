"""The two questions that counters argue about: is a second box better, and is leaving worth the walk?"""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.engine.counting import System, signed
from blackjack_tui.planning.alternatives import Alternative, Tactic, TacticWorth, alternatives
from blackjack_tui.planning.draft import Draft
from blackjack_tui.planning.plan import Plan, Stakes
from blackjack_tui.planning.survey import Survey, Tactics
from blackjack_tui.planning.words import worth_line
from blackjack_tui.strategy.playable import why_unplayable
from blackjack_tui.strategy.ramps import BELOW_ANY_COUNT, BoxedBet, Ramp

_USUAL_SPREADING_POINT = 2  # a true count of Hi-Lo's
_USUAL_LEAVING_POINT = -2
_ON_EACH_OF_TWO = 0.75  # of the bet on one box, for the same risk
_UNANSWERED = {Tactic.SECOND_BOX: "Is a second box better?", Tactic.LEAVING: "Is leaving worth the walk?"}


class TacticQuestion(NamedTuple):
    """Stakes with a tactic, against the same without it. One of the two is the player's own."""

    stakes: Stakes
    alternative: Alternative
    supposing: str = ""  # where the tactic is tried, if the player's ramp does not have it

    def answer(self, survey_with: Callable[[Tactics], Survey | None]) -> str:
        survey = survey_with(Tactics.of(self.stakes.ramp))
        other = survey_with(self.alternative.tactics)
        if not (survey and other):
            return f"{_UNANSWERED[self.alternative.without]} Not worked out yet…"
        line = worth_line(TacticWorth.of(Plan.of(survey, self.stakes), self.alternative, other))
        return f"{self.supposing}, {line[0].lower()}{line[1:]}" if self.supposing else line


def tactic_questions(draft: Draft) -> list[TacticQuestion]:
    """A counter's questions. A tactic that the ramp lacks is tried at its usual count, if the table allows it."""
    stakes = draft.stakes
    rules, others = draft.venue
    if not draft.counts or rules.house_rules or rules.continuous or draft.unplayable:
        return []
    ramp = stakes.ramp
    spread_at = _like_true_count(_USUAL_SPREADING_POINT, draft.system, rules.decks)
    below_the_start = round(draft.system.start(rules.decks)) - max(2, rules.decks)
    leave_at = _USUAL_LEAVING_POINT * draft.system.level if draft.system.balanced else below_the_start
    tries = {
        Tactic.SECOND_BOX: (_on_two_boxes(ramp, spread_at), f"From {signed(spread_at)}"),
        Tactic.LEAVING: (ramp._replace(leave_at=leave_at), f"At {signed(leave_at)}"),
    }
    own = {alternative.without: alternative for alternative in alternatives(stakes)}
    questions = []
    for tactic, (tried, supposing) in tries.items():
        if tactic in own:
            questions.append(TacticQuestion(stakes, own[tactic]))
        elif tried != ramp and not ramp.flat and not why_unplayable(tried, rules, draft.system, others):
            questions.append(TacticQuestion(stakes._replace(ramp=tried), Alternative(tactic, stakes), supposing))
    return questions


def _like_true_count(true: int, system: System, decks: int) -> int:
    scale = system.running_scale(decks)
    return scale.at_true_count(true) if scale else true * system.level


def _on_two_boxes(ramp: Ramp, first: int) -> Ramp:
    """The ramp with two boxes from a count up, which carry about the risk of its one."""

    def bet(count: int) -> BoxedBet:
        return BoxedBet(_ON_EACH_OF_TWO * ramp.units(count), 2) if count >= first else ramp.bet(count)

    return Ramp.through({count: bet(count) for count in (BELOW_ANY_COUNT, first, *dict(ramp.steps))}, ramp.leave_at)
