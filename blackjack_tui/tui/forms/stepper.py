"""A value between two arrows. It stands in for Select: a page of those takes three times too long to open."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from textual import events, on
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from blackjack_tui.tui.widgets.pressable import Pressable

# The parts of a stepper. An arrow's number is the step that it makes.
BACK = -1
VALUE = 0
FORWARD = 1
ARROWS = {BACK: "◂", FORWARD: "▸"}
_ARROW_WIDTH = 3


class StepperStyle(NamedTuple):
    """How one form draws its steppers. A `pointed` style is added to the part that is under the mouse."""

    fit: Callable[[str, int], str]  # lays the value out in so many columns
    value: str = "$foreground"
    pointed_value: str = ""
    arrow: str = "$faint"
    active_arrow: str = "$accent"
    pointed_arrow: str = "on $hover"


@dataclass
class Stepped(Message):
    """The player asks for the value before or after the present one."""

    step: int


class ValueClicked(Message):
    """The part of a stepper between its arrows was clicked, or its label."""


class Stepper(Pressable, Widget):
    """Posts `Stepped` or `ValueClicked`. A child, such as a line being typed or an open menu, lies over the value."""

    label = reactive("")  # drawn before the first arrow, with the spaces that it is given
    text = reactive("")
    active = reactive(False, toggle_class="-active")  # whether the arrow keys would step it
    pointed: reactive[int | None] = reactive(None)
    _pressed: int | None = None

    def __init__(self, style: StepperStyle, tooltips: Mapping[int, str], *, arrows: bool = True) -> None:
        super().__init__()
        self.style = style
        self.tooltips = tooltips
        self.arrows = arrows

    def render(self) -> Content:
        back = self._arrow(BACK)
        room = max(0, self.size.width - len(self.label) - 2 * len(back))
        value = Content.styled(self.style.fit(self.text, room), self.style.value)
        if self.pointed == VALUE:
            value = value.stylize(self.style.pointed_value)
        return Content.assemble(self._label(), back, value, " " * (room - len(value)), self._arrow(FORWARD))

    def _label(self) -> Content:
        start = len(self.label) - len(self.label.lstrip())
        end = len(self.label.rstrip())
        return Content(self.label).stylize("$accent $marked" if self.active else "$faint", start, end)

    def _arrow(self, step: int) -> Content:
        if not self.arrows:
            return Content(" ")
        style = self.style.active_arrow if self.active else self.style.arrow
        arrow = Content.styled(ARROWS[step].center(_ARROW_WIDTH), style)
        return arrow.stylize(self.style.pointed_arrow) if self.pointed == step else arrow

    def _part_under(self, event: events.MouseEvent) -> int:
        if self.arrows and 0 <= event.x - len(self.label) < _ARROW_WIDTH:
            return BACK
        if self.arrows and event.x >= self.size.width - _ARROW_WIDTH:
            return FORWARD
        return VALUE

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.pointed = self._part_under(event) if event.widget is self else None
        tooltip = None if self.pointed is None else self.tooltips.get(self.pointed)
        self.tooltip = Content(tooltip) if tooltip else None

    @on(events.Leave)
    @on(events.Hide)
    def forget_pointer(self) -> None:
        self.pointed = None

    @on(events.MouseDown)
    def remember_press(self, event: events.MouseDown) -> None:
        self._pressed = self._part_under(event)
        self.tooltip = None

    def on_click(self, event: events.Click) -> None:
        part = self._part_under(event)
        if self.aimed and event.widget is self and part == self._pressed:
            self.post_message(ValueClicked() if part == VALUE else Stepped(part))
