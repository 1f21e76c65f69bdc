"""The way in to a room's odds. Importing this is quick: NumPy is loaded by the first call."""

from typing import TYPE_CHECKING

from blackjack_tui.lazy import lazy_function

if TYPE_CHECKING:
    from blackjack_tui.modes.climb.odds.room_odds import room_odds
else:
    room_odds = lazy_function("blackjack_tui.modes.climb.odds.room_odds", "room_odds")

__all__ = ["room_odds"]
