"""Running the app in a real terminal, or in a browser under `textual serve`."""

import asyncio
import gc
import os
import signal
import sys

from textual.driver import Driver

from blackjack_tui.modes.free_play.farewell import farewell
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.session.session import Session
from blackjack_tui.tui.app import BlackjackApp

_TERMINAL_DRIVER: type[Driver] | None = None  # on Windows, Textual's own is used
if sys.platform != "win32":
    from blackjack_tui.tui.driver import TerminalDriver

    _TERMINAL_DRIVER = TerminalDriver

_UNTIL_CLICKED_SECONDS = 24 * 60 * 60


class RunningApp(BlackjackApp):
    """The app as a process: it answers to signals, and keeps the garbage collector's pauses short."""

    def on_load(self) -> None:
        """Exit on a signal. This is set before the terminal is touched, so that no signal can leave it garbled."""
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.exit, number != signal.SIGHUP)

    def on_ready(self) -> None:
        """What start-up made lives for the whole run: set it aside, so that frequent collections stay short."""
        gc.freeze()
        gc.set_threshold(2000)
        # After `fg`, Textual draws only what has changed, on a screen that the terminal has cleared.
        self.app_resume_signal.subscribe(self, lambda app: app.screen.refresh())

    def watch_app_focus(self, focused: bool) -> None:
        """The page that `textual serve` makes passes on no keys until it is clicked."""
        if not self.is_web:
            return
        if focused:
            self.clear_notifications()
        else:
            self.notify("Click the page to use the keyboard.", timeout=_UNTIL_CLICKED_SECONDS)


def play_full_screen(session: Session[FreePlay], in_use: str | None, *, served: bool, mouse: bool) -> None:
    """Run until the player leaves, and part with a summary."""
    # The table gets the interpreter back from the odds within a millisecond, rather than five.
    sys.setswitchinterval(0.001)
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # Textual takes an empty one as set, and no-color.org says that it is not
    app = RunningApp(
        session,
        in_use,
        colourless="NO_COLOR" in os.environ,
        unicode=served or "▀♠".encode(sys.stderr.encoding, "replace") == "▀♠".encode(),
        driver_class=None if served else _TERMINAL_DRIVER,
    )
    still_there = app.run(mouse=mouse)
    if app.failure:
        raise app.failure
    if app.return_code:
        raise SystemExit(app.return_code)
    if still_there and not served:
        print(farewell(session))
