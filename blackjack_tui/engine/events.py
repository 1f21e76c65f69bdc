"""What happened at the table, in order. Events hold only what the player can see.

`hand` is a position among the player's hands, left to right, at the moment of the event.
"""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card


class RoundStarted(NamedTuple):
    bets_cents: tuple[int, ...]


class CardDealt(NamedTuple):
    hand: int | None  # None is the dealer
    card: Card | None  # None is face down


class TurnStarted(NamedTuple):
    hand: int | None  # None is the dealer
    offer: bool = False  # of insurance or even money


class ActionTaken(NamedTuple):
    hand: int
    action: Action
    stake_cents: int = 0  # what it added to the table


class DealerPeeked(NamedTuple):
    blackjack: bool


class HoleCardTurned(NamedTuple):
    position: int
    card: Card


class InsuranceSettled(NamedTuple):
    hand: int
    net_cents: int


class HandSettled(NamedTuple):
    hand: int
    outcome: Outcome
    net_cents: int = 0


class RoundEnded(NamedTuple):
    net_cents: int = 0


class ShoeShuffled(NamedTuple):
    cards_left: int
    ran_dry: bool = False


Event = (
    RoundStarted
    | CardDealt
    | TurnStarted
    | ActionTaken
    | DealerPeeked
    | HoleCardTurned
    | InsuranceSettled
    | HandSettled
    | RoundEnded
    | ShoeShuffled
)
