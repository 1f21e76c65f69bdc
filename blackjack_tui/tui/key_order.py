"""Makes keys act in the order in which they were typed, however fast they come.

Textual gives each widget a queue of its own, and routes a key as soon as it is read. So a priority binding overtakes
the letters that wait in a field, and a key goes to a widget that the key before it is about to take the focus from.
Here each key waits until everything that the last one set off has been handled.
"""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Protocol, TypeVar, runtime_checkable

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.message_pump import MessagePump

from blackjack_tui.tui.table.key_guard import KeyGuard

Result = TypeVar("Result")

_POLL_SECONDS = 0.001
_LONGEST_WAIT_SECONDS = 5  # so that a screen that never rests cannot lock the keyboard


@runtime_checkable
class _Guarded(Protocol):
    """A screen whose guard may be keeping a key back, to see whether it is being held."""

    guard: KeyGuard


def _is_idle(pump: MessagePump) -> bool:
    """Whether a widget awaits a message. Textual's public `message_queue_size` leaves out the one being handled."""
    has_messages: asyncio.Event = pump._message_queue.ready_event
    return not has_messages.is_set() and bool(has_messages._waiters)


class KeyOrderApp(App[Result]):
    """An app that takes one key or paste at a time."""

    _typed_ahead: deque[events.Event] | None = None
    """What waits for its turn. None while no key is being handled."""

    async def on_event(self, event: events.Event) -> None:
        if not self._takes_a_turn(event):
            await super().on_event(event)
        elif self._typed_ahead is not None:
            self._typed_ahead.append(event)
        else:
            self._typed_ahead = deque()
            self.run_worker(self._take_turns, group="keys")  # type: ignore[arg-type]
            await self._handle(event)

    def _takes_a_turn(self, event: events.Event) -> bool:
        if event.is_forwarded:
            return False
        if isinstance(event, events.MouseEvent):
            return bool(self._typed_ahead)  # a click does not overtake them
        return isinstance(event, events.Key | events.Paste)

    async def _take_turns(self) -> None:
        await self._settle()
        while self._typed_ahead:
            self.call_later(self._handle, self._typed_ahead.popleft())
            await self._settle()
        self._typed_ahead = None

    async def _handle(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and isinstance(self.screen, _Guarded):
            self.screen.guard.make_way_for(event.key)
        if isinstance(event, events.Paste) and isinstance(self.screen, CommandPalette):
            event.text = " ".join(event.text.split())  # its field would keep only the first line
        await super().on_event(event)

    async def _settle(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                while self.screen_stack and self._is_busy():
                    await asyncio.sleep(_POLL_SECONDS)

    def _is_busy(self) -> bool:
        if not _is_idle(self) or self._awaits_search():
            return True
        return not all(map(_is_idle, self.screen.walk_children(with_self=True)))

    def _awaits_search(self) -> bool:
        """The palette searches in a worker. More letters need not wait for what it finds, but Enter must."""
        following = self._typed_ahead[0] if self._typed_ahead else None
        if isinstance(following, events.Key) and following.is_printable:
            return False
        return any(isinstance(worker.node, CommandPalette) and not worker.is_finished for worker in self.workers)
