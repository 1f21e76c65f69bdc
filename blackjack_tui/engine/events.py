"""What happened at the table, in order. Events hold only what the player can see.

`hand` is a position among all the hands on the table, in seat order, at the moment of the event.
"""

from typing import NamedTuple, TypeVar

from blackjack_tui.engine.actions import Action, Outcome, SettleReason
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.seats import Seat
from blackjack_tui.engine.side_bets import SideBet

_Kind = TypeVar("_Kind", bound=type)


def _equal(event: tuple[object, ...], other: object) -> bool:
    return type(event) is type(other) and tuple.__eq__(event, other)


def _event(kind: _Kind) -> _Kind:
    """Make a named tuple equal only to others of its own kind.

    A frozen dataclass would be so too, but is slower both to define, at the start, and to create, in every round.
    """
    kind.__eq__ = _equal  # type: ignore[method-assign, assignment]
    kind.__ne__ = object.__ne__  # type: ignore[method-assign, assignment]
    return kind


@_event
class RoundStarted(NamedTuple):
    seats: tuple[Seat, ...]

    @property
    def bets_cents(self) -> tuple[int, ...]:
        """The player's own bets, one for each box. There are none when the player sits out."""
        return tuple(seat.bet_cents for seat in self.seats if seat.mine)


@_event
class CardDealt(NamedTuple):
    hand: int | None  # None is the dealer
    card: Card | None  # None is face down: the hole card, or one of another player's first two


@_event
class HandShown(NamedTuple):
    """Another player's first two cards are turned up."""

    hand: int
    cards: tuple[Card, Card]


@_event
class SideBetSettled(NamedTuple):
    hand: int
    bet: SideBet
    stake_cents: int
    net_cents: int
    line: str = ""  # the name of the line that paid


@_event
class TurnStarted(NamedTuple):
    hand: int | None  # None is the dealer
    offer: bool = False  # of insurance or even money


@_event
class ActionTaken(NamedTuple):
    hand: int
    action: Action
    stake_cents: int = 0  # the chips that it added to the table
    button_cents: int = 0  # the house's stake, if it was a free double or split


@_event
class DealerPeeked(NamedTuple):
    blackjack: bool


@_event
class HoleCardTurned(NamedTuple):
    position: int
    card: Card


@_event
class InsuranceSettled(NamedTuple):
    hand: int
    net_cents: int


@_event
class HandSettled(NamedTuple):
    hand: int
    outcome: Outcome
    net_cents: int = 0
    reason: SettleReason | None = None  # None for an ordinary hand


@_event
class RoundEnded(NamedTuple):
    net_cents: int = 0  # the player's alone


@_event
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
