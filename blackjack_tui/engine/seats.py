"""Who sits at the table, in what order, and with what wagers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import counted


class Manner(Labelled):
    """How another player decides."""

    STEADY = "steady", "Steady"
    TIMID = "timid", "Timid"
    HUNCHES = "hunches", "Hunches"


OthersStrategy = Callable[[Manner, Decision], Action]
"""What another player does with a hand. The engine is handed one, and its answer must be a legal play."""


class Seat(NamedTuple):
    bet_cents: int
    manner: Manner | None = None  # None is one of the player's own boxes
    side_cents: dict[SideBet, int] = {}

    @property
    def mine(self) -> bool:
        return self.manner is None

    @property
    def staked_cents(self) -> int:
        """The bet and its side bets."""
        return self.bet_cents + sum(self.side_cents.values())


class Company(NamedTuple):
    """The other players, in seat order."""

    others: tuple[Seat, ...] = ()
    before: int = 0  # how many of them sit before the player

    def around(self, boxes: Sequence[Seat]) -> tuple[Seat, ...]:
        """The whole table, with the player's boxes together in their place."""
        return (*self.others[: self.before], *boxes, *self.others[self.before :])


class Position(Labelled):
    """Where the player sits. First base is dealt to first."""

    FIRST_BASE = "first base", "First base"
    MIDDLE = "middle", "Middle"
    THIRD_BASE = "third base", "Third base"

    def before(self, others: int) -> int:
        """How many of so many other players sit before the player."""
        return {Position.FIRST_BASE: 0, Position.MIDDLE: others // 2, Position.THIRD_BASE: others}[self]


def check_seats(rules: Rules, others: int, boxes: int = 1) -> None:
    """Refuse more players and boxes than the decks can deal to."""
    if others + boxes <= rules.seats:
        return
    decks = counted(rules.decks, "deck")
    players = counted(others, "other player")
    yours = "your box" if boxes == 1 else f"your {boxes} boxes"
    raise BlackjackError(f"A table with {decks} has {rules.seats} seats: too few for {players} and {yours}.")


def mimic_the_dealer(_manner: Manner, decision: Decision) -> Action:
    """How the others play until the table is handed a strategy."""
    return Action.HIT if Action.HIT in decision.legal and decision.rules.dealer_hits(decision.hand) else Action.STAND
