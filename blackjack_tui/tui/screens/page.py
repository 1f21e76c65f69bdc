"""What every screen shares: its bars, its keys and clicks, and handing work to another thread."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, length
from blackjack_tui.tui.art.controls import Key, draw_key_bar, draw_top_bar
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.page import OptionsChanged
from blackjack_tui.tui.screens.drawing import Drawing, Pressed
from blackjack_tui.tui.themes import look_of

T = TypeVar("T")
SMALLEST = (80, 24)
WIDE = 112
TALL = 33


def key_name(event: events.Key) -> str:
    """A character in lower case, or Textual's name for any other key."""
    return event.character.lower() if event.is_printable and event.character and event.key != "space" else event.key


class Host:
    """What the screens that are still drawn whole ask of the app."""

    failure = None
    saving = nullcontext

    def __init__(self, app: Any) -> None:
        self.app, self.look, self.now = app, look_of(app), app.sitting.player.stopwatch

    def leave(self) -> None:
        self.app.exit(True)

    def choose(self, options: Any) -> None:
        self.app.sitting.player.choose(options)
        self.app.post_message(OptionsChanged())


class Page(Screen[None]):
    """A subclass says what to draw and which keys there are. After every key or click, the page is repainted."""

    CSS_PATH = Path(__file__).with_name("old.tcss")
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (TALL, "-tall")]
    HEADING = "Blackjack"
    GROUND = "panel"
    OPENED_BY = ""  # the key that opens it also closes it
    CORNER_KEY = ""  # what a click on the words at the top right does
    HELP = ""
    tabs: Sequence[str] = ()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.tab = 0
        self.thinking = 0  # jobs that have not yet reported back
        self._clicked_on: Hashable = None
        self._drawings: list[Drawing] = []

    @property
    def host(self) -> Host:
        return Host(self.app)

    def drawing(self, name: str, paint: Callable[[Canvas], None], ground: str = "panel") -> Drawing:
        self._drawings.append(Drawing(name, paint, lambda: self.host.look, ground))
        return self._drawings[-1]

    def compose(self) -> ComposeResult:
        yield self.drawing("top-bar", self._paint_top_bar, "bar")
        yield from self.compose_body()
        yield self.drawing("key-bar", lambda canvas: draw_key_bar(canvas, self.keys()), "bar")
        yield self.drawing("too-small", self._paint_too_small)

    def compose_body(self) -> ComposeResult:
        yield self.drawing("body", self.paint, self.GROUND)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def about(self) -> str:
        """The words after the heading."""
        return ""

    def corner(self) -> list[Run]:
        """The words at the top right."""
        return []

    def question(self) -> Hashable:
        """What tells this hand or question from the one before it."""
        return self.tab

    def buttons(self) -> list[Key]:
        return []

    def keys(self) -> list[Key]:
        """Those in the bottom bar. One without a label works, but is not shown."""
        tab = [Key("tab", "Next page", lambda: self.show_tab(self.tab + 1))] if self.tabs else []
        return [
            *tab,
            Key("escape", "Back", self.close),
            Key(self.OPENED_BY, "", self.close),
            Key("?", "Help", self._explain if self.HELP else None),
            Key("q", "Quit", self.host.leave),
        ]

    def other_key(self, key: str) -> None:
        """Any key that is not among `buttons` or `keys`."""

    def _explain(self) -> None:
        from blackjack_tui.tui.screens.dialogs import Notice

        self.app.push_screen(Notice(self.HELP))

    def close(self) -> None:
        self.app.pop_screen()

    def show_tab(self, tab: int) -> None:
        self.tab = tab % len(self.tabs)

    def press(self, key: str) -> None:
        for each in (*self.buttons(), *self.keys()):
            if each.action and (each.key == key or (each.main and {key, each.key} == {"space", "enter"})):
                each.action()
                return
        if key in [str(number + 1) for number in range(len(self.tabs))]:
            self.show_tab(int(key) - 1)
        elif key == "shift+tab" and self.tabs:
            self.show_tab(self.tab - 1)
        else:
            self.other_key(key)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self._take(key_name(event))

    def on_pressed(self, message: Pressed) -> None:
        """The second half of a double click never lands on a question that the first half brought up."""
        before, self._clicked_on = self._clicked_on, self.question()
        if not message.doubled or before == self._clicked_on:
            self._take(message.key)

    def _take(self, key: str) -> None:
        if not self.is_active:
            return  # it was typed ahead of a change of screen
        if self.has_class("-too-small"):
            if key == "q":
                self.host.leave()
            return
        self.attempt(lambda: self.press(key))

    def attempt(self, change: Callable[[], object]) -> None:
        """Make a change that may touch the saved file, and show it if it went through."""
        if not self.host.failure:
            with self.host.saving():
                change()
                self.repaint()

    def repaint(self) -> None:
        for drawing in self._drawings:
            drawing.repaint()

    def think(self, work: Callable[[], T], then: Callable[[T], object], *, slow: bool = False) -> None:
        """Do `work` on another thread, once this frame is out, and hand its result to `then` on this one."""

        async def worker() -> None:
            result = await in_background(lambda _: work())
            self.attempt(lambda: then(result))

        self.run_worker(worker())

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1], "-too-small")
        self.attempt(self.resized)

    def resized(self) -> None:
        """The window has a new size."""

    def on_screen_resume(self) -> None:
        self.attempt(self.resumed)

    def resumed(self) -> None:
        """The page has come to the front, for the first time or again."""

    def _paint_top_bar(self, canvas: Canvas) -> None:
        corner = self.corner()
        draw_top_bar(canvas, self.HEADING, self.about(), self.tabs, self.tab, corner)
        canvas.hotspot(canvas.width - 1 - length(corner), 0, length(corner), 1, self.CORNER_KEY)

    def _paint_too_small(self, canvas: Canvas) -> None:
        text = "This window is too small. The table needs {}x{}, and this is {}x{}.".format(*SMALLEST, *self.size)
        y = canvas.paragraph(1, max(0, canvas.height // 2 - 3), canvas.width - 2, text, canvas.look.accent, BOLD)
        more = "Make it larger, or press q and run blackjack-tui --plain."
        canvas.paragraph(1, y + 1, canvas.width - 2, more, canvas.look.text)
