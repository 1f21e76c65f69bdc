"""`edge --climb`: the exact odds of one room of the climb."""

import json
from collections.abc import Sequence

from blackjack_tui.cli import late
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.climb.chips import CHIP_CENTS, FIRST_CHIPS
from blackjack_tui.modes.climb.reading import numbered_level, parse_favours, parse_room, parse_twists
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.solver import room_odds
from blackjack_tui.modes.climb.terms import Terms


def climb_edge(room_text: str, favours: Sequence[str], twists: Sequence[str], level_number: int, as_json: bool) -> None:
    room = parse_room(room_text)
    terms = Terms(parse_favours(",".join(favours)), parse_twists(",".join(twists)))
    if len(terms.favours) > len(CLIMB_ROOMS):
        raise BlackjackError(f"That is {len(terms.favours)} favours, and a climb holds at most {len(CLIMB_ROOMS)}.")
    hands = terms.hands_in_try(numbered_level(level_number).hands)
    odds = room_odds(terms, room.goal, hands)
    chance = odds.chance(FIRST_CHIPS * CHIP_CENTS, hands)
    if as_json:
        print(json.dumps({"house_edge_percent": odds.house_edge_percent, "chance": chance}))
        return
    figures = {
        "Goal": f"from {FIRST_CHIPS} chips to {room.goal}, in {counted(hands, 'hand')}",
        "Favours": ", ".join(favour.name for favour in terms.favours) or "none",
        "Twists": ", ".join(twist.label for twist in terms.twists) or "none",
        "House edge": f"{odds.house_edge_percent:.4f}%",
        "Chance in one try": f"{chance:.2%}",
    }
    late.show_figures(f"Room {room.number} of the climb: {room.title}", figures)
