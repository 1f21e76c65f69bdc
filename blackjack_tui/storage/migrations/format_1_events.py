"""The events of a round that was saved in format 1, which kept its cards, decisions and results but not their order.

The order is that of the deal as it was then. It is written out here so that it never depends on today's engine.
"""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.round_state import PlayerHand, RoundState
from blackjack_tui.engine.seats import Seat
from blackjack_tui.storage.codec import Codes, Json, require
from blackjack_tui.storage.records import PastHand, bets_in_cents

_DOES_NOT_ADD_UP = "a round's cards and decisions do not add up"


class Format1Round(NamedTuple):
    rules: str
    bets: Json[list[int]]
    cards: Codes
    hands: Json[list[PastHand]] | None  # None while it is open


class Format1Decision(NamedTuple):
    action: Action
    hand: Codes
    bet_cents: int
    hands_in_box: int


class _Reconstruction(RoundState):
    def __init__(self, bets_cents: Sequence[int], cards: Sequence[Card], peek: bool) -> None:
        super().__init__(0)
        self.to_come = deque(cards)
        self.record(ev.RoundStarted(tuple(map(Seat, bets_cents))))
        boxes = range(len(bets_cents))
        for place in (*boxes, None, *boxes):
            self.deal_to(place)
        if peek:
            self.deal_to(None, face_up=False)

    def deal_to(self, place: int | None, *, face_up: bool = True) -> None:
        require(self.to_come, _DOES_NOT_ADD_UP)
        card = self.to_come.popleft()
        self.record(ev.CardDealt(place, card if face_up else None), card)

    def is_about(self, made: Format1Decision, played: PlayerHand) -> bool:
        same_cards = made.hand == list(played.hand)
        return same_cards and made.bet_cents == played.bet_cents and made.hands_in_box == self.hands_in_box(played)

    def answer_offer(self, made: Format1Decision) -> None:
        places = [place for place, each in enumerate(self.hands) if not each.last_action and self.is_about(made, each)]
        require(places, _DOES_NOT_ADD_UP)
        self.record(ev.TurnStarted(places[0], offer=True))
        self.record(ev.ActionTaken(places[0], made.action, made.bet_cents // 2 * (made.action is Action.INSURANCE)))

    def start_playing(self) -> None:
        if self.playing:
            return
        if self.hole and self.dealer.hard in (1, 10):
            self.record(ev.DealerPeeked(blackjack := self.dealer.plus(self.hole).natural))
            if blackjack:
                return
            self.settle_insurance()
        self.record(ev.TurnStarted(0))

    def hand_in_play(self) -> PlayerHand:
        if len(self.hands[self.active].hand) == 1:
            self.deal_to(self.active)
        return self.hands[self.active]

    def play(self, made: Format1Decision) -> None:
        self.start_playing()
        finished = (Action.STAND, Action.DOUBLE, Action.SURRENDER)
        while (played := self.hand_in_play()).last_action in finished or not self.is_about(made, played):
            require(self.active + 1 < len(self.hands), _DOES_NOT_ADD_UP)
            self.record(ev.TurnStarted(self.active + 1))
        stake_cents = played.bet_cents if made.action in (Action.DOUBLE, Action.SPLIT) else 0
        self.record(ev.ActionTaken(self.active, made.action, stake_cents))
        if made.action in (Action.HIT, Action.DOUBLE):
            self.deal_to(self.active)

    def settle_insurance(self) -> None:
        for place, played in enumerate(self.hands):
            if played.insurance_cents and not played.insurance_net_cents:
                self.record(ev.InsuranceSettled(place, played.insurance_cents * (2 if self.dealer.natural else -1)))

    def finish(self, results: Sequence[PastHand]) -> None:
        self.start_playing()
        while self.playing and self.hand_in_play() is not self.hands[-1]:
            self.record(ev.TurnStarted(self.active + 1))
        self.record(ev.TurnStarted(None))
        if self.hole:
            self.record(ev.HoleCardTurned(1, self.hole))
        while self.to_come:
            self.deal_to(None)
        self.settle_insurance()
        require(len(results) == len(self.hands), _DOES_NOT_ADD_UP)
        for place, (result, played) in enumerate(zip(results, self.hands, strict=True)):
            self.record(ev.HandSettled(place, result.outcome, result.net_cents - played.insurance_net_cents))
        self.record(ev.RoundEnded(self.net_cents))


def events_of(stored: Format1Round, decisions: Sequence[Format1Decision]) -> list[ev.Event]:
    """A round's events. Those of an open round end with its last decision."""
    table = _Reconstruction(bets_in_cents(stored.bets), stored.cards, peek="PEEK" in stored.rules.split())
    for made in decisions:
        if made.action in PLAYS:
            table.play(made)
        else:
            table.answer_offer(made)
    if stored.hands is not None:
        table.finish(stored.hands)
    return table.events
