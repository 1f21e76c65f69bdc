"""Giving a number as an answer, by typing or by buttons."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from blackjack_tui.strategy.counting import signed
from blackjack_tui.tui.art.controls import Key


class NumberPad:
    def __init__(
        self,
        answer: Callable[[float], None],
        *,
        choices: Sequence[float] = (),
        halves: bool = False,
        signs: bool = True,
    ) -> None:
        """With `choices`, a number is taken as soon as it can only be one of them."""
        self.answer, self.choices, self.halves = answer, choices, halves
        self.signs = signs
        self.typed = ""

    def written(self, number: float) -> str:
        return signed(number) if self.signs else f"{number:g}"

    @property
    def value(self) -> float | None:
        return float(self.typed) if re.search(r"\d", self.typed) else None

    @property
    def shown(self) -> str:
        return f"{self.typed}_"

    def buttons(self) -> list[Key]:
        if self.choices:
            return [Key(f"give {each}", self.written(each), partial(self.answer, each)) for each in self.choices]
        steps = [-5, -1, -0.5, 0, 0.5, 1, 5] if self.halves else [-5, -1, 0, 1, 5]
        return [
            *(Key(f"add {step}", signed(step), partial(self._add, step)) for step in steps),
            Key("enter", "Answer", self._give if self.value is not None else None, main=True),
        ]

    def press(self, key: str) -> None:
        step = 0.5 if self.halves else 1
        if key in ("up", "right", "down", "left"):
            self._add(step if key in ("up", "right") else -step)
        elif key == "backspace":
            self.typed = self.typed[:-1]
        elif key in ("enter", "space"):
            self._give()
        elif re.fullmatch(r"[+-]?\d{0,3}(\.\d?)?", typed := self.typed + key.replace(",", "."), re.ASCII):
            self.typed = typed
            if self.choices and self._settled():
                self._give()

    def _settled(self) -> bool:
        """No choice could be reached by typing more."""
        digits = re.sub(r"^(-?)\.", r"\g<1>0.", self.typed.lstrip("+"))
        longer = [each for each in self.choices if f"{each:g}".startswith(digits) and f"{each:g}" != digits]
        return self.value is not None and not longer

    def _add(self, step: float) -> None:
        self.typed = self.written(max(-999, min(999, (self.value or 0) + step)) if step else 0)

    def _give(self) -> None:
        if (value := self.value) is not None:
            self.typed = ""
            self.answer(value)
