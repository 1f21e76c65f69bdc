"""A round's events as they are stored: each a JSON object with its name and its fields. The names never change."""

from collections.abc import Sequence
from typing import Any

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action
from blackjack_tui.storage.codec import decode, packed, require, unpacked

_KINDS: dict[str, type[ev.Event]] = {
    "start": ev.RoundStarted,
    "card": ev.CardDealt,
    "shown": ev.HandShown,
    "side bet": ev.SideBetSettled,
    "turn": ev.TurnStarted,
    "action": ev.ActionTaken,
    "peek": ev.DealerPeeked,
    "hole card": ev.HoleCardTurned,
    "insurance": ev.InsuranceSettled,
    "result": ev.HandSettled,
    "end": ev.RoundEnded,
    "shuffle": ev.ShoeShuffled,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def pack_events(events: Sequence[ev.Event]) -> str:
    return packed([{"event": _NAMES[type(event)], **event._asdict()} for event in events])


def read_events(stored: object) -> list[ev.Event]:
    events = []
    for fields in unpacked(list[dict[str, Any]], stored):
        name = decode(str, fields.get("event"))
        require(name in _KINDS, "a round holds an unknown event")
        if name == "start" and "bets_cents" in fields:
            fields["seats"] = [{"bet_cents": bet} for bet in decode(list[int], fields["bets_cents"])]
        events.append(decode(_KINDS[name], fields))
    return events


def check_events(events: Sequence[ev.Event], cards_dealt: int) -> None:
    """Each must name a hand and a card that are there."""
    opening = events[0] if events else None
    require(isinstance(opening, ev.RoundStarted) and opening.seats, "a round has no bets")
    assert isinstance(opening, ev.RoundStarted)
    held, dealer = [0] * len(opening.seats), []
    for event in events[1:]:
        place = getattr(event, "hand", None)
        require(place is None or 0 <= place < len(held), "a round names a hand that is not there")
        match event:
            case ev.RoundStarted():
                require(False, "a round starts twice")
            case ev.CardDealt(hand=int(place)):
                held[place] += 1
            case ev.CardDealt(card=card):
                dealer.append(card)
            case ev.ActionTaken(hand=place, action=Action.SPLIT):
                require(held[place] == 2, "a round splits what is no pair")
                held[place : place + 1] = [1, 1]
            case ev.HoleCardTurned(position=position):
                require(0 <= position < len(dealer), "a round turns a card that is not there")
    require(dealer and dealer[0] and all(held), "a round was not dealt")
    require(sum(held) + len(dealer) <= cards_dealt, "a round's cards do not add up")
