"""A row of the table's buttons, each as wide as its words need."""

from collections.abc import Sequence

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from blackjack_tui.tui.table.button import TableButton

_FULL_MARGINS = 2  # columns more than the least


def shared_out(buttons: Sequence[TableButton], size: Size) -> dict[TableButton, int]:
    """Each button's width. Room goes first to labels, then to keys, then to margins, and the rest to the narrowest."""
    widths = {button: button.least_width(size.height) for button in buttons}

    def left_over() -> int:
        return size.width - sum(widths.values())

    for button in reversed(buttons):
        if button.spare and left_over() < 0:
            del widths[button]
    for button in reversed(widths):
        if button.key and left_over() > len(button.key):
            widths[button] += len(button.key) + 1
    if left_over() >= _FULL_MARGINS * len(widths):
        widths = {button: width + _FULL_MARGINS for button, width in widths.items()}
    while widths and left_over() > 0:
        least = min(widths.values())
        narrowest = [button for button, width in widths.items() if width == least]
        if len(narrowest) > left_over():  # the odd columns go to the last, so that the chips stay alike
            narrowest = [next(reversed(widths))]
        for button in narrowest:
            widths[button] += 1
    for _ in range(-left_over()):
        widths[max(widths, key=widths.__getitem__)] -= 1
    return widths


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
