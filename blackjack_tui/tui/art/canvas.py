"""A grid of cells to draw on, with the places that can be clicked."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from blackjack_tui.tui.art.look import Look

BOLD = 1
# These two stand in for colour where there is none: MARK is reverse video, and FADE is dim.
MARK = 2
FADE = 4
UNDERLINE = 8

Ink = tuple[str, str, int]  # foreground, background, flags


class Run(NamedTuple):
    """Some text in one ink. Without a background it keeps the one beneath it."""

    text: str
    colour: str
    flags: int = 0
    on: str | None = None


def length(runs: Iterable[Run]) -> int:
    return sum(len(run.text) for run in runs)


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 1)] + "…"


def drawable(name: str, room: int) -> str:
    """A canvas has one character to a cell, so a wide one is followed by one with no width, and never cut from it."""
    if all(cell_len(letter) == 1 for letter in name):
        return name
    name = "".join(filter(cell_len, name))
    if cell_len(name) > room:
        name = f"{set_cell_size(name, room - 1).rstrip()}…"
    return "".join(letter.ljust(cell_len(letter), "\N{ZERO WIDTH SPACE}") for letter in name)


def filled_to(eighths: int) -> str:
    """A cell filled from the bottom."""
    return " ▁▂▃▄▅▆▇█"[max(0, min(8, eighths))]


class Canvas:
    """A grid of characters and their colours. Anything drawn past an edge is clipped."""

    def __init__(self, width: int, height: int, look: Look, background: str) -> None:
        self.width = width
        self.height = height
        self.look = look
        self.chars = [[" "] * width for _ in range(height)]
        self.inks: list[list[Ink]] = [[(background, background, 0)] * width for _ in range(height)]
        self._hotspots: list[tuple[range, range, Hashable]] = []

    def write(self, x: int, y: int, text: str, colour: str, flags: int = 0, on: str | None = None) -> int:
        """Write text on one row, and return the column after it."""
        end = x + len(text)
        left = x if x > 0 else 0  # quicker than max and min, and every frame writes hundreds of times
        right = end if end < self.width else self.width
        if 0 <= y < self.height and left < right:
            inks = self.inks[y]
            self.chars[y][left:right] = text[left - x : right - x]
            if on:
                inks[left:right] = [(colour, on, flags)] * (right - left)
            else:
                inks[left:right] = [(colour, ink[1], flags) for ink in inks[left:right]]
        return end

    def upright(self, x: int, y: int, height: int, letter: str, ink: Ink) -> None:
        """Draw a line of one character down a column."""
        if 0 <= x < self.width:
            for row in range(max(y, 0), min(y + height, self.height)):
                self.chars[row][x] = letter
                self.inks[row][x] = ink

    def runs(self, x: int, y: int, *runs: Run) -> int:
        for run in runs:
            x = self.write(x, y, *run)
        return x

    def centre(self, y: int, *runs: Run, about: int | None = None) -> int:
        """Write runs centred on the canvas or about a column, and return the column where they start."""
        width = length(runs)
        x = (self.width - width) // 2 if about is None else max(0, min(about - width // 2, self.width - width))
        self.runs(x, y, *runs)
        return x

    def right(self, end: int, y: int, *runs: Run) -> None:
        self.runs(end - length(runs), y, *runs)

    def paragraph(self, x: int, y: int, width: int, text: str, colour: str, flags: int = 0) -> int:
        """Write wrapped text, and return the row after it."""
        for line in wrap(text, max(1, width), break_on_hyphens=False):
            self.write(x, y, line, colour, flags)
            y += 1
        return y

    def fill(self, x: int, y: int, width: int, height: int, background: str, flags: int = 0) -> None:
        for row in range(y, y + height):
            self.write(x, row, " " * width, background, flags, background)

    def frame(self, x: int, y: int, width: int, height: int, colour: str, flags: int = 0) -> None:
        self.write(x, y, f"╭{'─' * (width - 2)}╮", colour, flags)
        self.write(x, y + height - 1, f"╰{'─' * (width - 2)}╯", colour, flags)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, "│", colour, flags)
            self.write(x + width - 1, row, "│", colour, flags)

    def paste(self, x: int, y: int, sprite: "Canvas", trim: int = 0) -> None:
        """Copy a smaller canvas onto this one, less `trim` columns on each side."""
        left = max(x + trim, 0)
        right = min(x + sprite.width - trim, self.width)
        if left < right:
            here = slice(left, right)
            there = slice(left - x, right - x)
            for row in range(max(y, 0), min(y + sprite.height, self.height)):
                self.chars[row][here] = sprite.chars[row - y][there]
                self.inks[row][here] = sprite.inks[row - y][there]

    def cover_with(self, backdrop: "Canvas") -> None:
        """Start again from a canvas of the same size."""
        self.chars = [row[:] for row in backdrop.chars]
        self.inks = [row[:] for row in backdrop.inks]

    def restore(self, backdrop: "Canvas", y: int, left: int, right: int) -> None:
        """Copy part of one row back from a backdrop."""
        if y < self.height:
            self.chars[y][left:right] = backdrop.chars[y][left:right]
            self.inks[y][left:right] = backdrop.inks[y][left:right]

    def matches(self, other: "Canvas", rows: range, columns: slice) -> bool:
        """Whether a part of this canvas is the same as on another, so that nothing has been drawn there."""
        return rows.stop <= self.height and all(
            self.inks[y][columns] == other.inks[y][columns] and self.chars[y][columns] == other.chars[y][columns]
            for y in rows
        )

    def pixels(self, x: int, y: int, picture: Sequence[str], pigments: Mapping[str, str]) -> None:
        """A cell holds two pixels, one above the other, and `y` counts those. A letter with no pigment is clear."""
        for pixel_row, letters in enumerate(picture, y):
            row, is_lower = divmod(pixel_row, 2)
            if not 0 <= row < self.height:
                continue
            chars = self.chars[row]
            inks = self.inks[row]
            for column, letter in enumerate(letters, x):
                if letter in pigments and 0 <= column < self.width:
                    upper, lower, _ = inks[column]
                    upper = upper if chars[column] == "▀" else lower
                    upper, lower = (upper, pigments[letter]) if is_lower else (pigments[letter], lower)
                    chars[column] = " " if upper == lower else "▀"
                    inks[column] = (upper, lower, 0)

    def background_at(self, x: int, y: int) -> str | None:
        return self.inks[y][x][1] if 0 <= x < self.width and 0 <= y < self.height else None

    def hotspot(self, x: int, y: int, width: int, height: int, part: Hashable) -> None:
        """Name a part of the picture, for the mouse."""
        self._hotspots.append((range(x, x + width), range(y, y + height), part))

    def hotspot_at(self, x: int, y: int) -> Hashable:
        return next((part for columns, rows, part in reversed(self._hotspots) if x in columns and y in rows), None)
