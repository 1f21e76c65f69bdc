"""A round's events as they are stored: each a JSON object with its name and its fields. The names never change."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Action
from blackjack_tui.storage.codec import decode, encode, require, unpacked, without_empty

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
    """A round's events as JSON. For speed, only the first goes through `encode`: no other holds records."""
    opening, *rest = events
    fields = [encode(opening), *map(_fields_of, rest)]
    named = [{"event": _NAMES[type(event)], **each} for event, each in zip(events, fields, strict=True)]
    return json.dumps(named, default=encode, separators=(",", ":"))


def _fields_of(event: ev.Event) -> dict[str, Any]:
    """What only a house rule fills in is left out of an ordinary event."""
    if isinstance(event, ev.ActionTaken | ev.HandSettled):
        return without_empty(event._asdict(), "button_cents", "reason")
    return event._asdict()


def read_events(stored: object) -> list[ev.Event]:
    events = []
    for fields in unpacked(list[dict[str, Any]], stored):
        name = decode(str, fields.get("event"))
        require(name in _KINDS, "a round holds an unknown event")
        events.append(decode(_KINDS[name], fields))
    return events


@dataclass
class _Held:
    """How many cards a hand has."""

    mine: bool
    face_up: int = 0
    face_down: int = 0


def check_events(events: Sequence[ev.Event], bets_cents: Sequence[int], cards_dealt: int) -> None:
    """Raise DamageError unless each event names a hand and a card that are there."""
    opening = events[0] if events else None
    require(isinstance(opening, ev.RoundStarted), "a round has no bets")
    assert isinstance(opening, ev.RoundStarted)
    bets_agree = opening.bets_cents == tuple(bets_cents) and all(seat.bet_cents > 0 for seat in opening.seats)
    require(bets_agree, "a round's bets do not add up")
    hands = [_Held(seat.mine) for seat in opening.seats]
    dealer = []
    for event in events[1:]:
        place = getattr(event, "hand", None)
        require(place is None or 0 <= place < len(hands), "a round names a hand that is not there")
        match event:
            case ev.RoundStarted():
                require(False, "a round starts twice")
            case ev.CardDealt(hand=int(place), card=None):
                require(not (hands[place].mine or hands[place].face_up), "a round hides a card that was shown")
                hands[place].face_down += 1
            case ev.CardDealt(hand=int(place)):
                hands[place].face_up += 1
            case ev.CardDealt(card=card):
                dealer.append(card)
            case ev.HandShown(hand=place, cards=cards):
                require(hands[place].face_down == len(cards) == 2, "a round turns a card that is not there")
                hands[place] = _Held(mine=False, face_up=hands[place].face_up + 2)
            case ev.SideBetSettled(hand=place, bet=bet, stake_cents=stake):
                placed = len(hands) == len(opening.seats) and opening.seats[place].side_cents.get(bet) == stake
                require(placed and hands[place].mine, "a round settles a side bet that is not there")
            case ev.ActionTaken(hand=place, action=Action.SPLIT):
                mine = hands[place].mine
                require(hands[place] == _Held(mine, face_up=2), "a round splits what is no pair")
                hands[place : place + 1] = [_Held(mine, face_up=1), _Held(mine, face_up=1)]
            case ev.HoleCardTurned(position=position):
                require(0 <= position < len(dealer), "a round turns a card that is not there")
    whole = all(held.face_down == 2 or (held.face_up and not held.face_down) for held in hands)
    require(dealer and dealer[0] and whole, "a round was not dealt")
    on_the_table = len(dealer) + sum(held.face_up + held.face_down for held in hands)
    require(on_the_table <= cards_dealt, "a round's cards do not add up")
