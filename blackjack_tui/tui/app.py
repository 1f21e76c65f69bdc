"""The application: its look, its worker threads, and how it starts and stops."""

import asyncio
import gc
import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen
from textual.theme import Theme

from blackjack_tui.engine.game import Game
from blackjack_tui.sitting.options import Options
from blackjack_tui.sitting.review import summary
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage.database import StorageError
from blackjack_tui.tui.art.look import look_for
from blackjack_tui.tui.screens.casino import CasinoScreen
from blackjack_tui.tui.screens.simple import SimpleScreen
from blackjack_tui.tui.widgets.ascii import AsciiOnly


class BlackjackApp(App[None]):
    TITLE = "Blackjack"
    CSS_PATH = "blackjack.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, sitting: Sitting, in_use: str | None = None) -> None:
        """`in_use` is the offer of a practice game, when another copy has the saved one."""
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.sitting = sitting
        self.in_use = in_use
        self.now = time.monotonic
        self.failure: StorageError | None = None
        self.says_goodbye = True
        # Advice and grades are never kept waiting behind a whole chart or a set of indices.
        self.quick_work = ThreadPoolExecutor(1)
        self.slow_work = ThreadPoolExecutor(1)
        self._ascii = AsciiOnly()
        # Set quietly: changing the theme would parse the stylesheet a second time before the first frame.
        self.set_reactive(App.theme, self._dress())
        self.stylesheet.set_variables(self.get_css_variables())

    def _dress(self) -> str:
        """Take up the look that the options ask for, and return the name of its Textual theme."""
        true_colour = self.is_headless or self.console.color_system != "256"
        look = self.look = look_for(self.sitting.options, true_colour=true_colour, colourless=self.no_color)
        name = self.sitting.options.theme
        self.register_theme(
            Theme(
                name,
                primary=look.accent,
                secondary=look.faint,
                accent=look.accent,
                error=look.bad,
                foreground=look.text,
                background=look.panel,
                surface=look.raised,
                dark=look.dark,
            )
        )
        return "ansi-dark" if self.no_color else name

    def choose(self, options: Options) -> None:
        self.sitting.player.choose(options)
        self.theme = self._dress()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self.look.ascii else filters

    def table_for(self, game: str) -> Screen[None]:
        return CasinoScreen(self.sitting) if game == "casino" else SimpleScreen(self.sitting, Game(game))

    def on_load(self) -> None:
        """Before the terminal is touched, so that no signal can leave it garbled."""
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(
                    number, partial(self.leave, goodbye=number != signal.SIGHUP)
                )

    def on_mount(self) -> None:
        self.push_screen(self.table_for(self.sitting.setup.game))
        if self.in_use:
            from blackjack_tui.tui.screens.dialogs import Confirm

            self.push_screen(Confirm(self.in_use, "Practice", "Leave", no=partial(self.leave, goodbye=False)))

    def on_ready(self) -> None:
        """What start-up made lives for the whole run: set it aside, so that frequent collections stay short."""
        if not self.is_headless:
            gc.freeze()
            gc.set_threshold(2000)

    def leave(self, *, goodbye: bool = True) -> None:
        self.says_goodbye = goodbye
        self.exit()

    @contextmanager
    def saving(self) -> Iterator[None]:
        """If the file fails, stop at once: a result that was not saved must never be shown."""
        try:
            yield
        except StorageError as error:
            self.failure = error
            self.exit()

    def on_unmount(self) -> None:
        for work in (self.quick_work, self.slow_work):
            work.shutdown(cancel_futures=True)


def play_full_screen(sitting: Sitting, in_use: str | None) -> str:
    """Run until the player leaves, and return the words to part with."""
    # The table gets the interpreter back from the odds within a millisecond, rather than five.
    sys.setswitchinterval(0.001)
    app = BlackjackApp(sitting, in_use)
    app.run()
    if app.failure:
        raise app.failure
    if app.return_code:
        raise SystemExit(app.return_code)
    return f"{summary(sitting)}\n" if app.says_goodbye else ""
