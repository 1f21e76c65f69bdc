"""A row of the table's buttons, each as wide as its words need."""

from collections.abc import Sequence

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from blackjack_tui.tui.table.button import TableButton

_BOTH_SIDES = 2  # columns by which a button grows, so that its words stay in the middle


def shared_out(buttons: Sequence[TableButton], size: Size) -> dict[TableButton, int]:
    """Each button's width. Room goes to words, then spare buttons, then margins, and the rest to the narrowest."""
    widths = {button: button.least_width(size.height) for button in buttons}

    def left_over() -> int:
        return size.width - sum(widths.values())

    for button in reversed(buttons):
        if button.spare and left_over() < 0:
            del widths[button]
    if not widths:
        return widths
    while left_over() < 0:  # the widest lose their keys
        widths[max(widths, key=widths.__getitem__)] -= 1
    if left_over() >= len(widths):  # every button gets its margins or none does, so that they stay alike
        widths = {button: width + 1 for button, width in widths.items()}
        while len(narrowest := _narrowest(widths)) * _BOTH_SIDES <= left_over():
            for button in narrowest:
                widths[button] += _BOTH_SIDES
    widths[next(reversed(widths))] += left_over()
    return widths


def _narrowest(widths: dict[TableButton, int]) -> list[TableButton]:
    least = min(widths.values())
    return [button for button, width in widths.items() if width == least]


class ByLabelLayout(Layout):
    name = "by-label"

    def arrange(self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True) -> ArrangeResult:
        buttons = [child for child in children if isinstance(child, TableButton)]
        placements = []
        x = 0
        for button, width in shared_out(buttons, size).items():
            placements.append(WidgetPlacement(Region(x, 0, width, size.height), NULL_OFFSET, NULL_SPACING, button))
            x += width
        return placements


class ButtonRow(Widget):
    """Buttons side by side, sharing the room that is left of Deal."""

    _by_label = ByLabelLayout()

    @property
    def layout(self) -> Layout:
        return self._by_label
