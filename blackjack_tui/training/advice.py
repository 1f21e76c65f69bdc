"""What the coach has to say about one decision."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.grade import Grade
from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.situation import Situation
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import Indices
from blackjack_tui.strategy.counting import System
from blackjack_tui.training.reasons import compared, doing

SHOE_FAVOURS = "This shoe favours another play"
AWAITING_INDICES = "By the chart: your indices are still being worked out."
WORTH_A_NOTE = 0.01  # of the bet


class Standard(Labelled):
    """What a play is judged by."""

    BASIC = "basic", "Basic strategy"
    PERFECT = "perfect", "Perfect play"
    INDICES = "indices", "Basic strategy plus indices"

    def needs_indices(self, system: System) -> bool:
        """An unbalanced count has none, so its player is judged by basic strategy."""
        return self is Standard.INDICES and system.balanced


class LearnedIndices(NamedTuple):
    system: System
    indices: Indices


def play_name(action: Action) -> str:
    return {Action.INSURANCE: "Insure", Action.DECLINE: "Decline"}.get(action, action.capitalize())


def verb(action: Action) -> str:
    return "take even money" if action is Action.EVEN_MONEY else play_name(action).lower()


def better_to(action: Action) -> str:
    return f"Better to {verb(action)}"


class Advice(NamedTuple):
    spot: Spot
    standard: Standard
    best: Action
    right: frozenset[Action]
    values: dict[Action, float]  # the standard's, per unit bet, best first
    reason: str
    notes: tuple[str, ...]
    dealer: dict[str, float]  # her chance of each ending
    chart: Action
    real_values: dict[Action, float]
    by_index: bool  # the count decided it

    @property
    def caveat(self) -> str | None:
        """The note that matters more than the reason, where there is room for only one of them."""
        return next((note for note in self.notes if not note.startswith(SHOE_FAVOURS)), None)

    @property
    def awaits_indices(self) -> bool:
        """It is worth asking again once the indices are known."""
        return AWAITING_INDICES in self.notes

    def cost(self, action: Action) -> float:
        """Per unit bet."""
        return 0 if action in self.right else max(self.values.values()) - self.values[action]

    def worth_a_note(self, action: Action) -> bool:
        return self.cost(action) >= WORTH_A_NOTE

    def in_dollars(self, action: Action) -> str:
        return dollars(self.values[action] * self.spot.bet_cents, signed=True, exact=True)

    def values_line(self, between: str = "  ") -> str:
        return between.join(f"{play_name(action)} {self.in_dollars(action)}" for action in self.values)

    def cost_in_dollars(self, action: Action) -> str:
        cents = self.cost(action) * self.spot.bet_cents
        return dollars(cents, exact=True) if cents >= 0.5 else "under a cent"

    def correction(self, action: Action) -> str:
        """What to say after a mistake."""
        where = "" if self.spot.offer else f" on {Situation.of(self.spot).name}"
        return f"{better_to(self.best)}{where}: {doing(action)} cost {self.cost_in_dollars(action)}."

    def reason_against(self, action: Action) -> str:
        """The reason, unless it would not answer the play that was made."""
        weighed = action is list(self.values)[1] and action in (Action.HIT, Action.STAND)
        if weighed or self.by_index or self.spot.offer:
            return self.reason
        return compared(self.values, self.best, action)

    def warning(self, action: Action) -> str:
        """What to say before one."""
        return f"{doing(action).capitalize()} would cost {self.cost_in_dollars(action)}. {better_to(self.best)}."

    def grade(self, action: Action) -> Grade:
        cost_cents = self.cost(action) * self.spot.bet_cents
        return Grade(Situation.of(self.spot), self.best, action in self.right, cost_cents, self.chart, self.real_values)
