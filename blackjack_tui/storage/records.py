"""The stored forms of a round's bets and hands."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.cards import Card, from_codes
from blackjack_tui.engine.money import to_cents, to_dollars
from blackjack_tui.engine.round import PlayerHand
from blackjack_tui.storage.database import packed


def pack_bets(bets_cents: Iterable[int]) -> str:
    """Bets are stored in whole dollars."""
    return packed([to_dollars(bet) for bet in bets_cents])


def read_bets(stored: str) -> list[int]:
    """In cents."""
    return [to_cents(int(bet)) for bet in json.loads(stored)]


class PastHand(NamedTuple):
    box: int  # from 0, as at the table. It is stored and printed from 1
    cards: list[Card]
    bet_cents: int
    insurance_cents: int
    outcome: Outcome
    net_cents: int  # with insurance

    @classmethod
    def of(cls, played: PlayerHand) -> "PastHand":
        """A hand that has been settled."""
        assert played.outcome
        net_cents = played.net_cents + played.insurance_net_cents
        return cls(played.box, list(played.hand), played.bet_cents, played.insurance_cents, played.outcome, net_cents)

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> "PastHand":
        return cls(
            box=saved["box"] - 1,
            cards=from_codes(" ".join(saved["cards"])),
            bet_cents=saved["bet_cents"],
            insurance_cents=saved["insurance_cents"],
            outcome=Outcome(saved["outcome"]),
            net_cents=saved["net_cents"],
        )

    def to_saved(self) -> dict[str, Any]:
        return self._asdict() | {"box": self.box + 1, "cards": [card.code for card in self.cards]}
