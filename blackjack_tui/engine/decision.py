"""A decision as the player sees it: all that the coach and the count are ever given."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card, Counts
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules


class Decision(NamedTuple):
    rules: Rules
    hand: Hand
    up: Card
    legal: tuple[Action, ...]
    unseen: Counts  # the hole card and the burn card are among these
    bet_cents: int
    hands_in_box: int = 1

    @property
    def offer(self) -> Action | None:
        """Insurance or even money, when that is the question."""
        return self.legal[0] if Action.DECLINE in self.legal else None

    @property
    def plays(self) -> tuple[Action, ...]:
        """What the rules allow here, whether or not the player can pay for it."""
        return self.legal if self.offer else self.rules.plays(self.hand, self.up.pips, self.hands_in_box)
