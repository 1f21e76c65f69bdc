"""A moment of choice in a try, with all that the odds need to know of it."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.hand import Hand


class Wager(NamedTuple):
    """The bet on one hand."""

    held_cents: int  # before the bet
    hands_left: int  # counting this one
    bet: int  # chips


class HandPosition(NamedTuple):
    """A hand that is waiting for a play."""

    wager: Wager
    hand: Hand
    dealer: Hand  # her face-up cards
    legal: tuple[Action, ...]
    split: bool
    glimpse: Card | None
