"""The verdict on one decision. The coach makes it and storage keeps it, so it lives beneath them both."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.situation import Situation


class Grade(NamedTuple):
    situation: Situation
    best: Action  # by the player's standard
    right: bool
    cost_cents: float  # what the play loses on average, beside `best`
    chart: Action  # basic strategy's play
    values: dict[Action, float]  # on the real shoe, per unit bet
