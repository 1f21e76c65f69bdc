"""Questions and answers, one to a line."""

import io
import re
import sys
from collections.abc import Callable

from blackjack_tui.engine.errors import LINE_TOO_LONG, LONGEST_LINE, quoted

YES = ("y", "yes")
NO = ("n", "no")


class LeavingError(Exception):
    """The player typed `q`, or the input ended."""


class Dialogue:
    def __init__(self) -> None:
        self._input = sys.stdin or io.StringIO()
        if isinstance(self._input, io.TextIOWrapper):
            self._input.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)

    def ask(self, prompt: str) -> str:
        """The answer, trimmed and in lower case."""
        while True:
            print(prompt, end="", flush=True)
            try:
                line = self._input.readline(LONGEST_LINE + 1)
            except KeyboardInterrupt:
                line = ""
            if not line:
                print()
                raise LeavingError
            if len(line.rstrip("\n")) <= LONGEST_LINE:
                break
            print(f"\n{LINE_TOO_LONG}", flush=True)
            while line and not line.endswith("\n"):
                line = self._input.readline(1 << 20)
        answer = " ".join(line.split())
        if not (self._input.isatty() and sys.stdout.isatty()):
            print("".join(letter if letter.isprintable() else "?" for letter in answer))
        if answer.lower() in ("q", "quit"):
            raise LeavingError
        return "?" if answer.lower() == "help" else answer.lower()

    def ask_number(self, prompt: str) -> float:
        """A count, which may have a sign and a half."""
        while not re.fullmatch(r"[+-]?\d{1,3}(\.\d)?", answer := self.ask(prompt)):
            print(not_understood(answer, "a number, such as -2"))
        return float(answer)

    def confirm(self, prompt: str, hint: Callable[[], str] | None = None) -> bool:
        while (answer := self.ask(prompt)) not in YES + NO:
            print(hint() if hint and answer == "?" else not_understood(answer, "y or n"))
        return answer in YES


def not_understood(answer: str, choices: str) -> str:
    lead = f"{quoted(answer)} is not an answer here. " if answer not in ("", "?") else ""
    return f"{lead}Please type {choices}; q leaves."
