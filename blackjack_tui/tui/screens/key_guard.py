"""Stops a held or doubled key from playing a hand that the player has not seen."""

from collections.abc import Hashable

NEW_HAND_SECONDS = 0.15
# A key that stays down repeats: first within FIRST_REPEAT_SECONDS, and then every HELD_SECONDS or sooner.
FIRST_REPEAT_SECONDS = 0.7
HELD_SECONDS = 0.1


class KeyGuard:
    def __init__(self) -> None:
        self._hand: Hashable = None
        self._key = ""
        self._pressed_on: Hashable = None
        self._pressed_at = self._until = 0.0

    def showing(self, hand: Hashable, now: float) -> None:
        """Say which hand or question is now in front of the player."""
        if hand != self._hand:
            self._hand, self._until = hand, now + NEW_HAND_SECONDS

    def allows(self, key: str, now: float) -> bool:
        if key == self._key and now < self._until:
            self._until = max(self._until, now + HELD_SECONDS)
            return False
        self.accept(key, now)
        return True

    def ignore(self, key: str, now: float) -> None:
        """This key only finished an animation, and has yet to be let go."""
        self._key, self._pressed_at, self._pressed_on, self._until = key, now, None, now + NEW_HAND_SECONDS

    def accept(self, key: str, now: float) -> None:
        self._key, self._pressed_at, self._pressed_on, self._until = key, now, self._hand, 0

    def doubts(self, key: str, now: float) -> bool:
        """This could be a held key's first repeat, on a new hand. It is, if another follows within HELD_SECONDS."""
        soon = self._until <= now < self._pressed_at + FIRST_REPEAT_SECONDS
        if doubtful := soon and key == self._key and self._hand != self._pressed_on:
            self._until = now + HELD_SECONDS
        return doubtful
