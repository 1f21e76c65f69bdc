"""Buttons, the bars at the top and bottom, and other furniture that every screen shares."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from blackjack_tui.tui.art.bars import draw_signed_bars as draw_signed_bars
from blackjack_tui.tui.art.bars import meter as meter
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run, length, shortened
from blackjack_tui.tui.art.look import GOLD, INK

_KEY_NAMES = {"escape": "Esc", "space": "Space", "enter": "Enter", "tab": "Tab", "left": "←", "right": "→"}


class Key(NamedTuple):
    """Something that can be done, by its key or by a click on its label. With no action it is shown as unavailable."""

    key: str
    label: str
    action: Callable[[], object] | None
    main: bool = False  # the one to press next; Space and Enter both do
    chip: tuple[str, str] | None = None  # its own colours

    @property
    def shown(self) -> str:
        """A key with a space in its name can only be clicked."""
        return "" if " " in self.key else _KEY_NAMES.get(self.key, self.key)


def button_spans(keys: Sequence[Key], room: int) -> list[tuple[int, int]]:
    """The left edge and the width of each button: equal widths if they fit."""
    widths = [len(key.label) + (len(key.shown) + 1 if key.shown else 0) + 2 for key in keys]
    spare = room - 1 - len(keys)
    if keys and max(widths) * len(keys) <= spare and not any(key.chip for key in keys):
        widths = [min(max(widths) + 10, spare // len(keys))] * len(keys)
    elif keys:
        widths = [width + min(4, (spare - sum(widths)) // len(keys)) for width in widths]
        widths = [
            width - (width % 2 == 0 and width > len(key.label) + 2 and bool(key.chip))
            for key, width in zip(keys, widths, strict=True)
        ]
    left = (room - sum(widths) - len(widths) + 1) // 2
    return list(zip(accumulate((width + 1 for width in widths), initial=left), widths, strict=False))


def draw_buttons(canvas: Canvas, keys: Sequence[Key], y: int, height: int, unavailable: str) -> None:
    look = canvas.look
    for key, (x, width) in zip(keys, button_spans(keys, canvas.width), strict=True):
        face, text, letter, flags = look.raised, look.text, look.accent, BOLD | MARK
        if not key.action:
            face, text, flags = unavailable, look.line if unavailable == look.shade else look.faint, FADE
        elif key.main or key.chip:
            face, text = key.chip or (GOLD, INK)
            letter = text
        canvas.fill(x, y, width, height, face, flags)
        shown = key.shown.upper() if len(key.shown) == 1 else key.shown
        runs = [Run(f"{shown} " if shown and key.action else "", letter, flags), Run(key.label, text, flags)]
        canvas.runs(x + (width - length(runs)) // 2, y + height // 2, *runs)
        if height > 1 and not look.line_art:
            ground = canvas.background_at(0, y) or face
            canvas.write(x, y, "▀" * width, ground, on=face)
            canvas.write(x, y + height - 1, "▀" * width, face, on=ground)
            if key.chip:  # it has spots round its edge
                for column in range(x + 1, x + width - 1, 2):
                    canvas.write(column, y, "▀", ground, on=key.chip[1])
                    canvas.write(column, y + height - 1, "▀", key.chip[1], on=ground)
        canvas.hotspot(x, y, width, height, key.key)


def draw_key_bar(canvas: Canvas, keys: Sequence[Key]) -> None:
    look, x = canvas.look, 1
    live = [key for key in keys if key.action and key.label]
    needed = sum(len(key.shown) + 1 + len(key.label) for key in live)
    gap = max(1, min(3, (canvas.width - 2 - needed) // max(1, len(live) - 1)))
    for key in live:
        end = canvas.runs(x, 0, Run(key.shown, look.accent, BOLD), Run(f" {key.label}", look.faint))
        canvas.hotspot(x, 0, end - x, 1, key.key)
        x = end + gap


def draw_top_bar(canvas: Canvas, title: str, about: str, tabs: Sequence[str], tab: int, right: Sequence[Run]) -> None:
    look = canvas.look
    x = canvas.runs(1, 0, Run("* " if look.ascii else "♠ ", look.accent), Run(title, look.accent, BOLD)) + 2
    for number, name in enumerate(tabs):
        ink = (look.bar, BOLD | MARK, look.accent) if number == tab else (look.faint, 0, None)
        end = canvas.write(x, 0, f" {number + 1} {name} ", *ink)
        canvas.hotspot(x, 0, end - x, 1, str(number + 1))
        x = end
    room = canvas.width - x - length(right) - 3 - bool(tabs)
    canvas.write(x + bool(tabs), 0, shortened(about, room), look.faint)
    canvas.right(canvas.width - 1, 0, *right)
