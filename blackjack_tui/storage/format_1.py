"""The events of a round that was saved in format 1, which kept its cards, decisions and results but not their order.

The order is that of the deal as it was then. It is written out here so that it never depends on today's engine.
"""

from collections import deque
from collections.abc import Sequence

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.seats import Seat
from blackjack_tui.engine.spread import PlayerHand, Spread
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.decisions import Decision
from blackjack_tui.storage.records import PastHand

_DOES_NOT_ADD_UP = "a round's cards and decisions do not add up"


class _Reconstruction(Spread):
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

    def is_about(self, made: Decision, played: PlayerHand) -> bool:
        spot = made.spot
        return (spot.hand, spot.bet_cents, spot.hands_in_box) == (
            played.hand,
            played.bet_cents,
            self.hands_in_box(played),
        )

    def answer_offer(self, made: Decision) -> None:
        places = [place for place, each in enumerate(self.hands) if not each.last_action and self.is_about(made, each)]
        require(places, _DOES_NOT_ADD_UP)
        self.record(ev.TurnStarted(places[0], offer=True))
        self.record(
            ev.ActionTaken(places[0], made.action, made.spot.bet_cents // 2 * (made.action is Action.INSURANCE))
        )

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

    def play(self, made: Decision) -> None:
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


def events_of_format_1(
    bets_cents: Sequence[int],
    cards: Sequence[Card],
    decisions: Sequence[Decision],
    results: Sequence[PastHand] | None,
    *,
    peek: bool,
) -> list[ev.Event]:
    """An open round has no `results`, and its events end with its last decision."""
    table = _Reconstruction(bets_cents, cards, peek)
    for made in decisions:
        if made.action in PLAYS:
            table.play(made)
        else:
            table.answer_offer(made)
    if results is not None:
        table.finish(results)
    return table.events
