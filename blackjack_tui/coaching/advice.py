"""What the coach has to say about one decision."""

from typing import NamedTuple

from blackjack_tui.coaching.reasons import compared, doing, reason_not_to, ten_share
from blackjack_tui.engine.actions import HIT_OR_STAND, Action
from blackjack_tui.engine.counting import System
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.grade import Grade
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds.cells import LETTERS, IndexPlay, Indices
from blackjack_tui.strategy.index_plays import index_as_said
from blackjack_tui.strategy.standard import Standard

RUNS_DRY = "The shoe may run dry: these are full-shoe values."
AWAITING_INDICES = "Your indices are still being worked out."
BEAT_THE_CHART = "Against the chart, but right on this shoe."
HOLDS_UP = "It was marked wrong then, but it holds up."
WORTH_A_NOTE = 0.01  # of the bet
_AFTER_A_DOUBLE = {Action.STAND: "Keep", Action.SURRENDER: "Rescue"}
_ROUNDING = 1e-9
_ROOM = 70  # for a sentence that follows a heading on a line of 80 columns


class LearnedIndices(NamedTuple):
    system: System
    indices: Indices
    on_offer: tuple[IndexPlay, ...] = ()  # all that could be learned, most valuable first


def play_name(action: Action, decision: Decision | None = None) -> str:
    """`Double`. In a decision it may be a `Free double` or a `Free split`, and after a double `Keep` or `Rescue`."""
    if decision and decision.doubled:
        return _AFTER_A_DOUBLE[action]
    if decision and decision.is_free(action):
        return f"Free {action}"
    return "Insure" if action is Action.INSURANCE else action.capitalize()


def verb(action: Action, decision: Decision | None = None) -> str:
    if decision and decision.doubled:
        return f"{_AFTER_A_DOUBLE[action].lower()} it"
    return "take even money" if action is Action.EVEN_MONEY else play_name(action).lower()


def better_to(action: Action, decision: Decision) -> str:
    free = " for free" if decision.is_free(action) else ""
    return f"Better to {verb(action, decision)}{free}"


def index_in_words(play: IndexPlay, action: Action) -> str:
    """The side of an index on which it calls for this action: `double from +4 up`."""
    index = index_as_said(play)
    return f"{verb(action)} from {index} up" if action is LETTERS[play.above] else f"{verb(action)} below {index}"


def _to_the_cent(cents: float) -> str:
    return dollars(cents, exact=True) if cents >= 0.5 else "under a cent"


def against_the_chart(chart: Action, decision: Decision) -> str:
    return f"The chart says {verb(chart, decision)}, but not for this shoe."


class Advice(NamedTuple):
    """The coach's view of a decision. The standard says which plays are right; figures are for the real shoe."""

    decision: Decision
    standard: Standard
    best: Action  # the play to advise. Under basic strategy it is the chart's, even if another is worth more
    right: frozenset[Action]  # each is worth more than any play that is not
    values: dict[Action, float]  # per unit bet: `best`, then the others from the highest
    reason: str
    notes: tuple[str, ...]
    dealer: dict[str, float]  # the dealer's chance of each ending
    chart: Action
    by_index: bool  # the count decided it
    unlearned: IndexPlay | None = None  # an index that calls for the best play, and that the player might add

    @property
    def caveat(self) -> str | None:
        """The note that matters more than the reason, where there is room for only one of them."""
        return self.notes[0] if self.notes else None

    @property
    def awaits_indices(self) -> bool:
        """Whether the advice may change once the indices are known."""
        return AWAITING_INDICES in self.notes

    def cost(self, action: Action) -> float:
        """What a mistake loses beside the advised play, per unit bet. A right play costs nothing."""
        return 0 if action in self.right else self.values[self.best] - self.values[action]

    def beats_the_advice(self, action: Action) -> bool:
        """Whether this play is worth more on this shoe than the chart's, where the standard advises the chart's."""
        return RUNS_DRY not in self.notes and self.values[action] > self.values[self.best] + _ROUNDING

    def worth_a_note(self, action: Action) -> bool:
        return self.cost(action) >= WORTH_A_NOTE

    def name_of(self, action: Action) -> str:
        return play_name(action, self.decision)

    def in_dollars(self, action: Action) -> str:
        return dollars(self.values[action] * self.decision.unit_cents, signed=True, exact=True)

    def values_line(self, between: str = "  ") -> str:
        return between.join(f"{self.name_of(action)} {self.in_dollars(action)}" for action in self.values)

    def cost_in_dollars(self, action: Action) -> str:
        return _to_the_cent(self.cost(action) * self.decision.unit_cents)

    def correction(self, action: Action) -> str:
        """What to say after a mistake."""
        where = "" if self.decision.offer or self.decision.doubled else f" on {Situation.of(self.decision).name}"
        aside = ", a new index" if self.unlearned else where
        cost = f"{doing(action, self.decision)} cost {self.cost_in_dollars(action)} on average."
        better = better_to(self.best, self.decision)
        in_full = f"{better}{aside}: {cost}"
        return in_full if len(in_full) <= _ROOM else f"{better}: {cost}"

    def vindication(self, action: Action) -> str:
        """What to say after a play that beats the advice."""
        cents = (self.values[action] - self.values[self.best]) * self.decision.unit_cents
        gain = f"{doing(action, self.decision)} gains {_to_the_cent(cents)}"
        return f"The chart says {verb(self.chart, self.decision)}, but on this shoe {gain}."

    def tip(self, action: Action) -> str:
        """What to say after a right play, where there is an index to learn."""
        assert self.unlearned
        praise = "Well played" if action is self.best else "No mistake"
        return f"{praise}. To learn for {self.unlearned.situation.name}: {index_in_words(self.unlearned, self.best)}."

    @property
    def added(self) -> str:
        """What to say once the `unlearned` index has been added to the player's."""
        assert self.unlearned
        return f"Your indices now have {self.unlearned.situation.name}: {index_in_words(self.unlearned, self.best)}."

    def reason_against(self, action: Action) -> str:
        """Why this play was a mistake."""
        if RUNS_DRY in self.notes:
            return RUNS_DRY
        if action is self.chart and not self.by_index:
            if self.decision.offer:
                return f"The chart says decline, but she has blackjack {ten_share(self.decision.unseen)} of the time."
            return against_the_chart(self.chart, self.decision)
        if self.by_index or self.decision.offer or self.decision.doubled:
            return self.reason
        decision = self.decision
        on_the_house = decision.button_cents or decision.is_free(action) or decision.is_free(self.best)
        for_a_prize = decision.rules.house_rules and action in HIT_OR_STAND and self.best in HIT_OR_STAND
        if not (on_the_house or for_a_prize):
            return reason_not_to(action, decision, self.best, self.values, self.dealer)
        reason_covers_it = action is list(self.values)[1] and action in HIT_OR_STAND
        return self.reason if reason_covers_it else compared(decision, self.values, self.best, action)

    def warning(self, action: Action) -> str:
        """What to say before a mistake is made."""
        cost = self.cost_in_dollars(action)
        better = better_to(self.best, self.decision)
        return f"{doing(action, self.decision).capitalize()} would cost {cost} on average. {better}."

    def grade(self, action: Action) -> Grade:
        cost_cents = self.cost(action) * self.decision.unit_cents
        values = {play: self.values[play] for play in self.decision.legal}
        return Grade(Situation.of(self.decision), self.best, action in self.right, cost_cents, self.chart, values)
