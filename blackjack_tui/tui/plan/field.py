"""A row of Plan's forms. It steps through its values, and opens to be typed in."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Static

from blackjack_tui.planning.draft import Draft
from blackjack_tui.tui.art.canvas import BOLD, MARK, UNDERLINE, Canvas, Run, shortened
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.options.fields import Entry
from blackjack_tui.tui.plan.figures import Figure, bet_figure
from blackjack_tui.tui.widgets.clickable import ClickablePicture


@dataclass
class Edited(Message):
    """`change` may refuse, with a BlackjackError, and the reason then belongs beside `editor`."""

    editor: Widget
    change: Callable[[Draft], Draft]


class FieldLine(ClickablePicture):
    """A label, and a value between two arrows. Its parts are the steps: -1, 1, and 0 for the value."""

    text = var("", init=False)
    chosen = var(False, init=False)

    @dataclass
    class Clicked(Message):
        step: int

    def __init__(self, figure: Figure) -> None:
        super().__init__()
        self.figure = figure

    def watch_text(self) -> None:
        self.redraw()

    watch_chosen = watch_text

    def ground(self, look: Look) -> str:
        return look.raised if self.chosen else look.panel

    def paint(self, canvas: Canvas) -> None:
        look, left = canvas.look, self.figure.label_width
        label = Run(self.figure.label, look.accent, BOLD | MARK) if self.chosen else Run(self.figure.label, look.faint)
        canvas.runs(1, 0, label)
        margin = 3 if self.figure.stepped else 1
        value = shortened(self.text, canvas.width - left - 2 * margin)
        canvas.write(left + margin, 0, value, look.text, BOLD | (UNDERLINE if self.hovered == 0 else 0))
        canvas.hotspot(0, 0, canvas.width, 1, 0)
        if self.figure.stepped and canvas.width > left:
            for step, x, arrow in ((-1, left, " ◂ "), (1, canvas.width - 3, " ▸ ")):
                ground = look.hover if step == self.hovered else None
                canvas.write(x, 0, arrow, look.accent if self.chosen else look.faint, 0, ground)
                canvas.hotspot(x, 0, 3, 1, step)

    def explain(self, part: Hashable) -> Content | None:
        return Content(self.figure.about) if part == 0 else None

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, int)
        self.post_message(self.Clicked(part))


class Field(VerticalGroup, can_focus=True, can_focus_children=False):
    """It lends the focus to its entry only when that is opened, so passing over it never traps a key."""

    draft: var[Draft | None] = var(None, init=False)
    refused = var(False, init=False, toggle_class="-refused")

    def __init__(self, figure: Figure) -> None:
        super().__init__(id=figure.name)
        self.figure = figure
        self.line = FieldLine(figure)
        self.problem = Static(classes="problem", markup=False)
        self.entry: Entry | None = None

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self.line)
        yield self.problem

    def watch_draft(self, draft: Draft) -> None:
        self.line.text = (self.figure.words or self.figure.text)(draft)
        self.refused = False

    def on_focus(self) -> None:
        self.line.chosen = True

    def on_blur(self) -> None:
        self.line.chosen = bool(self.entry)

    def on_field_line_clicked(self, message: FieldLine.Clicked) -> None:
        if message.step:
            self.step(message.step)
        else:
            self.open()

    def on_mouse_scroll_up(self) -> None:
        self.step(1)

    def on_mouse_scroll_down(self) -> None:
        self.step(-1)

    def step(self, step: int) -> None:
        if self.figure.stepped and not self.entry:
            self.post_message(Edited(self, partial(self.figure.stepped, step=step)))

    def refuse(self, reason: str) -> None:
        self.problem.update(reason)
        self.refused = True

    # Typing

    @property
    def text(self) -> str:
        assert self.draft
        return self.figure.text(self.draft)

    def open(self) -> None:
        if not self.figure.typed:
            self.step(1)
        elif not self.entry:
            self.entry = Entry(self.text, self._checked)
            self.line.styles.width = self.figure.label_width
            self.query_one(HorizontalGroup).mount(self.entry)
            self.screen.set_focus(self.entry)

    def on_paste(self, event: events.Paste) -> None:
        """A paste on the closed field opens it, and takes the place of its text."""
        event.stop()
        if self.figure.typed:
            self.open()
            assert self.entry
            self.entry.post_message(events.Paste(event.text))

    def _checked(self, text: str) -> Draft:
        assert self.draft
        assert self.figure.typed
        return self.figure.typed(self.draft, text).checked()

    def _save(self) -> bool:
        """Unless it is refused."""
        assert self.entry
        assert self.figure.typed
        text, result = self.entry.value, self.entry.validate(self.entry.value)
        if text != self.text and result and not result.is_valid:
            self.refuse(" ".join(result.failure_descriptions))
            return False
        self.refused = False
        if text != self.text:
            self.post_message(Edited(self, partial(self.figure.typed, text=text)))
        return True

    def _close(self) -> None:
        if entry := self.entry:
            self.entry = None
            if self.screen.focused is entry:
                self.screen.set_focus(self)
            self.line.chosen = self.screen.focused is self
            self.line.styles.width = None
            entry.remove()

    def submit(self) -> None:
        if self._save():
            self._close()

    def on_input_blurred(self) -> None:
        if self.entry and self.app.app_focus:  # a glance at another window is not the end of the typing
            self._save()
            self._close()

    def on_entry_cancelled(self) -> None:
        self.refused = False
        self._close()


class BetField(Field):
    """It shows only while a count's bet is being typed, over that count's row."""

    def __init__(self, rows: Widget) -> None:
        super().__init__(bet_figure(0, range(0)))
        self.rows = rows
        self.display = False

    def open_at(self, count: int, listed: range, y: int) -> None:
        self.figure = self.line.figure = bet_figure(count, listed)
        self.lie_over(y)
        self.display = self.line.chosen = True
        self.line.redraw()
        self.open()

    def lie_over(self, y: int) -> None:
        self.styles.offset, self.styles.width = (0, y), self.rows.size.width

    def _close(self) -> None:
        super()._close()
        if self.screen.focused is self:
            self.screen.set_focus(self.rows)
        self.display = False
