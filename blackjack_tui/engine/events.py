"""What happened at the table, in order. Events hold only what the player can see.

`hand` is a position among all the hands on the table, in seat order, at the moment of the event.
"""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.seats import Seat
from blackjack_tui.engine.side_bets import SideBet


class RoundStarted(NamedTuple):
    seats: tuple[Seat, ...]

    @property
    def bets_cents(self) -> tuple[int, ...]:
        """The player's own, one for each box. There are none when the player sits out."""
        return tuple(seat.bet_cents for seat in self.seats if seat.mine)


class CardDealt(NamedTuple):
    hand: int | None  # None is the dealer
    card: Card | None  # None is face down: her hole card, or one of another player's first two


class HandShown(NamedTuple):
    """Another player's first two cards are turned up."""

    hand: int
    cards: tuple[Card, Card]


class SideBetSettled(NamedTuple):
    hand: int
    bet: SideBet
    stake_cents: int
    net_cents: int
    line: str = ""  # the name of the line that paid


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
    net_cents: int = 0  # the player's alone


class ShoeShuffled(NamedTuple):
    cards_left: int
    ran_dry: bool = False
    continuous: bool = False  # by a continuous shuffler, so nobody waits for it


Event = (
    RoundStarted
    | CardDealt
    | HandShown
    | SideBetSettled
    | TurnStarted
    | ActionTaken
    | DealerPeeked
    | HoleCardTurned
    | InsuranceSettled
    | HandSettled
    | RoundEnded
    | ShoeShuffled
)
