"""Stored forms that several tables share."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Outcome, SettleReason
from blackjack_tui.engine.cards import Card, Counts, unseen_counts
from blackjack_tui.engine.money import to_cents, to_dollars
from blackjack_tui.engine.round_state import PlayerHand, RoundState
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.storage.codec import encode, packed, require, without_empty

NO_TABLE = 0  # the `table_id` of play that was at none of the player's saved tables


def pack_bets(bets_cents: Iterable[int]) -> str:
    """Bets are stored in whole dollars."""
    return packed([to_dollars(bet) for bet in bets_cents])


def bets_in_cents(stored: Sequence[int]) -> list[int]:
    require(stored and min(stored) > 0, "a round has no bets")
    return [to_cents(bet) for bet in stored]


def checked_unseen(unseen: Counts, rules: Rules) -> Counts:
    full = unseen_counts(rules)
    fits = len(unseen) == len(full) and all(0 <= left <= most for left, most in zip(unseen, full, strict=True))
    require(fits and any(unseen), "a count of unseen cards does not fit its shoe")
    return unseen


class PastHand(NamedTuple):
    box: int  # from 1
    cards: list[Card]
    bet_cents: int  # the player's own chips
    insurance_cents: int
    outcome: Outcome
    net_cents: int  # with insurance, but without side bets
    button_cents: int = 0
    reason: SettleReason | None = None

    @classmethod
    def of(cls, played: PlayerHand) -> "PastHand":
        """A hand that has been settled."""
        assert played.outcome
        cards = list(played.hand)
        net_cents = played.net_cents + played.insurance_net_cents
        return cls(
            played.box + 1,
            cards,
            played.bet_cents,
            played.insurance_cents,
            played.outcome,
            net_cents,
            played.button_cents,
            played.reason,
        )

    @property
    def stored(self) -> dict[str, Any]:
        """Its JSON. What only a house rule fills in is left out of an ordinary hand."""
        return without_empty(encode(self), "button_cents", "reason")


class PastSideBet(NamedTuple):
    box: int  # from 1
    name: SideBet
    bet_cents: int
    net_cents: int

    @classmethod
    def all_of(cls, played: RoundState) -> list["PastSideBet"]:
        return [cls(played.box_of(each) + 1, each.bet, each.stake_cents, each.net_cents) for each in played.side_bets]
