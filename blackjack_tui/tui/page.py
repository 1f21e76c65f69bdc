"""The one base screen: a top bar, a body and a key bar, with classes for the window's size."""

from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.screen import Screen

from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.tui.dialogs import late as dialogs
from blackjack_tui.tui.widgets.key_bar import KeyBar
from blackjack_tui.tui.widgets.top_bar import TopBar

WIDE = 112
VAST = 150
TALL = 33
TOWERING = 44
_WIDTHS = [(0, "-narrow"), (WIDE, "-wide"), (VAST, "-vast")]
_HEIGHTS = [(0, "-short"), (TALL, "-tall"), (TOWERING, "-towering")]

# With priority, so that Textual runs each before it reads the next key, and keys typed in a burst keep their order.
shown = partial(Binding, priority=True)
hidden = partial(Binding, priority=True, show=False)

QUIT = Binding("q", "app.quit", "Quit", tooltip="Leave the game")
EXPLAIN = Binding("question_mark", "explain", "Help", tooltip="What this page is for")


def back(opened_by: str = "") -> list[Binding]:
    """Escape leaves a page, and so does the key that opened it."""
    escape = Binding("escape", "back", "Back", tooltip="Close this page")
    return [escape, Binding(opened_by, "back", show=False)] if opened_by else [escape]


class OptionsChanged(Message):
    """Posted to the screen in front, by itself or by the command palette. It goes on up to the app."""


class Page(Screen[None]):
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    ALLOW_SELECT = False

    def __init__(self, profile: Profile, heading: str) -> None:
        super().__init__()
        self.profile = profile
        self.top_bar = TopBar(heading)
        self.was_covered = False  # by another screen, at any time
        # Textual sets these at the first resize, by when it has styled and drawn everything once without them.
        for room, breakpoints in zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True):
            self.add_class(next(name for least, name in reversed(breakpoints) if room >= least), update=False)

    @property
    def options(self) -> Options:
        """The options that set this page's look."""
        return self.profile.options

    def compose(self) -> ComposeResult:
        yield self.top_bar
        yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        yield from ()

    @on(events.ScreenSuspend)
    def _note_being_covered(self) -> None:
        self.was_covered = True

    @on(events.ScreenResume)
    def _skip_first_restyling(self, event: events.ScreenResume) -> None:
        if not self.was_covered:
            event.refresh_styles = False  # every widget has just been styled

    def action_back(self) -> None:
        if self.is_active:  # a second Escape may have been typed before this screen went
            self.dismiss()

    def action_explain(self) -> None:
        """Show the screen's `HELP`."""
        if self.is_active:
            self.app.push_screen(dialogs.notice(self.HELP or ""))
