"""Stops a held or doubled key from playing a hand that the player has not seen."""

from collections.abc import Hashable

NEW_HAND_SECONDS = 0.15
# Presses closer than this are the keyboard's own repeat: the key is still down.
HELD_SECONDS = 0.1


class KeyGuard:
    def __init__(self) -> None:
        self._hand: Hashable = None
        self._key = ""
        self._until = 0.0

    def showing(self, hand: Hashable, now: float) -> None:
        """Say which hand or question is now in front of the player."""
        if hand != self._hand:
            self._hand, self._until = hand, now + NEW_HAND_SECONDS

    def allows(self, key: str, now: float) -> bool:
        if key == self._key and now < self._until:
            self._until = max(self._until, now + HELD_SECONDS)
            return False
        self._key = key
        return True
