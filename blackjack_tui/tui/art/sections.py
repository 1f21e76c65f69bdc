"""Headed lists of rows, and how several of them share a column."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run, length, shortened

MARGIN = 2


class PanelRow(NamedTuple):
    left: Sequence[Run] = ()
    right: Sequence[Run] = ()


Item = Sequence[PanelRow]  # rows that are shown together or not at all


class Section(NamedTuple):
    title: str
    items: Sequence[Item]  # the last are the first to go
    least: int = 1  # items, without which it is left out
    aside: str = ""

    def height(self, items: int) -> int:
        """The rows that so many items take, with the heading and the blank row above it."""
        return 2 + sum(map(len, self.items[:items]))


def figure(name: Run, amount: Run, width: int) -> Item:
    """A name and an amount on one row. The name is shortened to leave room for the amount."""
    return [PanelRow([name._replace(text=shortened(name.text, width - len(amount.text) - 1))], [amount])]


@lru_cache(maxsize=256)
def paragraph(text: str, width: int, colour: str, flags: int = 0) -> tuple[PanelRow, ...]:
    return tuple(PanelRow([Run(line, colour, flags)]) for line in wrap(text, max(1, width), break_on_hyphens=False))


def fitted(sections: Iterable[Section | None], room: int, fillers: Iterable[Section | None] = ()) -> list[Section]:
    """Cut sections to `room` rows. The earlier get their least first, then all grow in turn. Fillers get the rest."""
    chosen = []
    counts = []
    for section in filter(None, sections):
        if section.height(section.least) <= room:
            room -= section.height(section.least)
            chosen.append(section)
            counts.append(section.least)
    for _ in range(max((len(section.items) for section in chosen), default=0)):
        for place, section in enumerate(chosen):
            if counts[place] < len(section.items) and len(section.items[counts[place]]) <= room:
                room -= len(section.items[counts[place]])
                counts[place] += 1
    cut = [section._replace(items=section.items[:count]) for section, count in zip(chosen, counts, strict=True)]
    for filler in fillers:
        for section in fitted([filler], room):
            room -= section.height(len(section.items))
            cut.append(section)
    return cut


def draw_sections(canvas: Canvas, y: int, sections: Sequence[Section]) -> None:
    look = canvas.look
    end = canvas.width - MARGIN
    for section in sections:
        aside = Run(section.aside, look.faint)
        title = shortened(section.title, end - MARGIN - length([aside]) - 1)
        after = canvas.write(MARGIN, y + 1, title, look.accent, BOLD)
        rule = end - after - 1 - (len(aside.text) + 1 if aside.text else 0)
        if rule > 2:
            canvas.write(after + 1, y + 1, "─" * rule, look.hover, FADE)
        canvas.right(end, y + 1, aside)
        y += 2
        for item in section.items:
            for row in item:
                canvas.runs(MARGIN, y, *row.left)
                canvas.right(end, y, *row.right)
                y += 1
