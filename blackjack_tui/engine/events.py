"""What happened at the table, in order. Events hold only what the player can see.

`hand` is a position among the player's hands, left to right, at the moment of the event.
"""

from dataclasses import dataclass

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card


@dataclass(frozen=True, slots=True)
class RoundStarted:
    bets_cents: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CardDealt:
    hand: int | None  # None is the dealer
    card: Card | None  # None is face down


@dataclass(frozen=True, slots=True)
class TurnStarted:
    hand: int | None  # None is the dealer


@dataclass(frozen=True, slots=True)
class ActionTaken:
    hand: int
    action: Action
    stake_cents: int = 0  # what it added to the table


@dataclass(frozen=True, slots=True)
class DealerPeeked:
    blackjack: bool


@dataclass(frozen=True, slots=True)
class HoleCardTurned:
    position: int
    card: Card


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    hand: int
    net_cents: int


@dataclass(frozen=True, slots=True)
class HandSettled:
    hand: int
    outcome: Outcome
    net_cents: int = 0


@dataclass(frozen=True, slots=True)
class RoundEnded:
    net_cents: int = 0


@dataclass(frozen=True, slots=True)
class ShoeShuffled:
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
