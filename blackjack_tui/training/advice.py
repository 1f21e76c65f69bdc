"""What the coach has to say about one decision."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.grade import Grade
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import Indices, cell_name, letter_of, row_of
from blackjack_tui.training.counting import SYSTEMS, System
from blackjack_tui.training.reasons import compared, doing

STANDARDS = {"basic": "Basic strategy", "perfect": "Perfect play", "indices": "Basic strategy plus indices"}
INSURANCE = "insurance"
SHOE_FAVOURS = "This shoe favours another play"
WORTH_A_NOTE = 0.01  # of the bet


class Standard(NamedTuple):
    name: str = "basic"
    system: System = SYSTEMS["hi-lo"]
    indices: Indices | None = None  # those that the player has learned


def situation_of(spot: Spot) -> str:
    """The spot's chart cell, as `H16 T`."""
    if spot.offer:
        return INSURANCE
    return f"{row_of(spot.hand, may_split=Action.SPLIT in spot.legal)} {letter_of(spot.up.pips)}"


def situation_name(situation: str) -> str:
    return situation if situation == INSURANCE else cell_name(*situation.split())


def play_name(action: Action) -> str:
    return {Action.INSURANCE: "Insure", Action.DECLINE: "Decline"}.get(action, action.capitalize())


def verb(action: Action) -> str:
    return "take even money" if action is Action.EVEN_MONEY else play_name(action).lower()


def better_to(action: Action) -> str:
    return f"Better to {verb(action)}"


class Advice(NamedTuple):
    spot: Spot
    standard: str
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
        where = "" if self.spot.offer else f" on {situation_name(situation_of(self.spot))}"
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
        return Grade(situation_of(self.spot), self.best, action in self.right, cost_cents, self.chart, self.real_values)
