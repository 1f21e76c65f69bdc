"""Stops a held key, or a doubled key or click, from playing a hand that the player has not seen."""

from collections.abc import Callable, Hashable

NEW_HAND_SECONDS = 0.15
SECOND_PRESS_SECONDS = 0.4
# A key that stays down repeats: first within FIRST_REPEAT_SECONDS, and then every HELD_SECONDS or sooner.
FIRST_REPEAT_SECONDS = 0.7
HELD_SECONDS = 0.2  # a repeat of 150 ms, and some lateness

Timer = Callable[[float, Callable[[], object]], object]


class KeyGuard:
    def __init__(self, stopwatch: Callable[[], float], set_timer: Timer) -> None:
        self._now = stopwatch
        self._set_timer = set_timer
        self._question: Hashable = None
        self._key = ""
        self._spent = False
        self._clicked_on: Hashable = None
        self._pressed_at = 0.0
        self._deaf_until = 0.0
        self._doubted: Callable[[], object] | None = None

    def showing(self, question: Hashable) -> None:
        """Say which hand or question is now in front of the player."""
        if question != self._question:
            self._question = question
            self._deaf_until = self._now() + NEW_HAND_SECONDS
            self._doubted = None

    def press(self, key: str, act: Callable[[], object], *, doubt: bool = True) -> None:
        """Act now, or not at all. With `doubt`, what may be a held key's first repeat waits to see if more follow."""
        now = self._now()
        if key != self._key:
            self._end_doubt()
        elif self._doubted or now < self._deaf_until:
            self._doubted = None
            self._pressed_at = now  # a repeat that a busy machine makes late is then doubted, not played
            self._deaf_until = max(self._deaf_until, now + HELD_SECONDS)
            return
        elif doubt and now < self._pressed_at + FIRST_REPEAT_SECONDS:
            self._doubted = act
            self._deaf_until = now + HELD_SECONDS
            self._set_timer(HELD_SECONDS, self._end_doubt)
            return
        self._act(key, act)

    def press_to_deal(self, key: str, act: Callable[[], object]) -> None:
        """As `press`, but with no wait after the same key has finished an animation: that is how quick players deal."""
        self.press(key, act, doubt=not self._spent)

    def make_way_for(self, key: str) -> None:
        """Another key shows that the last one was let go. If that was in doubt, it acts first."""
        if key != self._key:
            self._end_doubt()
            self._key = ""

    def spend(self, key: str, seconds: float = HELD_SECONDS) -> None:
        """Note that a key has done something else, such as finish an animation, and has yet to be let go."""
        self._key = key
        self._spent = True
        self._pressed_at = self._now()
        self._deaf_until = self._pressed_at + seconds

    def allows_click(self, doubled: bool) -> bool:
        """The second half of a double click never answers a question that the first half brought up."""
        before = self._clicked_on
        self._clicked_on = self._question
        return not doubled or before == self._question

    def _end_doubt(self) -> None:
        act = self._doubted
        self._doubted = None
        if act:
            self._act(self._key, act)

    def _act(self, key: str, act: Callable[[], object]) -> None:
        self._key = key
        self._spent = False
        self._pressed_at = self._now()
        self._deaf_until = 0
        act()
