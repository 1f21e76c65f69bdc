"""The rule that keeps a late click from landing on a control that the player never aimed at."""

from collections.abc import Hashable
from typing import Any
from weakref import WeakKeyDictionary

from textual.app import App
from textual.events import MouseEvent
from textual.geometry import Offset


class Pointer:
    """Where the last click was, and on what, for as long as the pointer stays there."""

    _of_app: WeakKeyDictionary[App[Any], "Pointer"] = WeakKeyDictionary()

    def __init__(self) -> None:
        self._place: Offset | None = None
        self._control: Hashable = None
        self._time = 0.0

    @classmethod
    def of(cls, app: App[Any]) -> "Pointer":
        """The app's one pointer. Its screens share it, because a click on one can uncover a control on another."""
        return cls._of_app.setdefault(app, cls())

    def press(self, event: MouseEvent, control: Hashable) -> bool:
        """False if this control has taken the place of the one last clicked, under a pointer that has not moved."""
        if event.screen_offset == self._place:
            return control == self._control
        if event.time > self._time:  # events reach the app by different ways, and can overtake each other
            self._place = event.screen_offset
            self._control = control
            self._time = event.time
        return True

    def move(self, event: MouseEvent) -> None:
        if event.screen_offset != self._place and event.time > self._time:
            self._place = None
