"""Giving a number as an answer, by typing or by buttons."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.reactive import reactive, var

from blackjack_tui.engine.counting import signed
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.button_row import ButtonRow

_TYPED = {"minus": "-", "plus": "+", "full_stop": ".", "comma": ".", "slash": "/"} | {
    digit: digit for digit in "0123456789"
}
_NUMBER = r"[+-]?(\d{1,3}(\.\d{0,2})?|\.\d{1,2})"
_LARGEST = 999
_MOST_TYPED = 8  # characters


class NumberForm(NamedTuple):
    """The kind of number that is wanted."""

    choices: tuple[float, ...] = ()  # each gets a button; with none, the buttons add and subtract
    halves: bool = False
    signs: bool = True
    instant: bool = False  # a choice is taken as soon as it is typed, without Enter

    def written(self, number: float) -> str:
        return signed(number) if self.signs else f"{number:g}"


class NumberPad(ButtonRow, can_focus=True):
    """A row for giving a number. It takes the keys while it has the focus, and has no buttons until it has a form."""

    BINDINGS = [
        *(Binding(key, f"type('{letter}')", show=False, priority=True) for key, letter in _TYPED.items()),
        Binding("backspace", "backspace", show=False, priority=True),
        Binding("up,right", "step(1)", show=False, priority=True),
        Binding("down,left", "step(-1)", show=False, priority=True),
        *(Binding(key, f"answer('{key}')", show=False, priority=True) for key in ("enter", "space")),
    ]
    form: reactive[NumberForm | None] = reactive(None, recompose=True, init=False)
    typed = var("", init=False)
    live = var(True, init=False)

    @dataclass
    class Changed(Message):
        """The number that is being typed has changed."""

        typed: str

    @dataclass
    class Answered(Message):
        """The player has given a number."""

        number: float
        key: str = ""  # the key that ends the number, unless it was given by a click
        early: bool = False  # it was taken without waiting for that key
        doubled: bool = False  # by the second half of a double click

    def compose(self) -> ComposeResult:
        if not (form := self.form):
            return
        for place, number in enumerate(self._numbers):
            yield TableButton(form.written(number) if form.choices else signed(number), id=f"number-{place}")
        if not form.choices:
            yield TableButton("Answer", "Enter", id="answer", main=True)

    @property
    def _numbers(self) -> tuple[float, ...]:
        assert self.form
        if self.form.choices:
            return self.form.choices
        return (-5, -1, -0.5, 0, 0.5, 1, 5) if self.form.halves else (-5, -1, 0, 1, 5)

    @property
    def value(self) -> float | None:
        return float(self.typed) if re.fullmatch(_NUMBER, self.typed) else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.form and self.display and self.live)

    def watch_live(self, live: bool) -> None:
        for button in self.query(TableButton):
            button.live = live

    def watch_typed(self, typed: str) -> None:
        self.post_message(self.Changed(typed))

    def on_table_button_pressed(self, message: TableButton.Pressed) -> None:
        message.stop()
        if message.button.id == "answer":
            self._give(self.value, doubled=message.doubled)
        elif self.form and message.button in self.children:
            number = self._numbers[self.children.index(message.button)]
            if self.form.choices:
                self._give(number, doubled=message.doubled)
            else:
                self._add(number)

    def action_type(self, letter: str) -> None:
        """What is no number stays on show and is not taken, since dropping a character would turn 1/2 into 12."""
        if len(self.typed) < _MOST_TYPED:
            self.typed += letter
            if self.form and self.form.instant and not self._could_go_on():
                self._give(self.value, "enter", early=True)

    def _could_go_on(self) -> bool:
        """Whether typing more could still reach one of the choices."""
        digits = re.sub(r"^(-?)\.", r"\g<1>0.", self.typed.lstrip("+"))
        return any(written.startswith(digits) and written != digits for written in map("{:g}".format, self._numbers))

    def action_backspace(self) -> None:
        self.typed = self.typed[:-1]

    def action_step(self, direction: int) -> None:
        self._add(direction / 2 if self.form and self.form.halves else direction)

    def _add(self, step: float) -> None:
        """Add a step to the number. A step of 0 sets it back to 0."""
        assert self.form
        total = (self.value or 0) + step if step else 0
        self.typed = self.form.written(max(-_LARGEST, min(_LARGEST, total)))

    def action_answer(self, key: str) -> None:
        self._give(self.value, key)

    def _give(self, number: float | None, key: str = "", *, early: bool = False, doubled: bool = False) -> None:
        if number is not None:
            self.typed = ""
            self.post_message(self.Answered(number, key, early, doubled))
