"""Review's two plots, on textual-plot."""

from collections.abc import Sequence

import numpy as np
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from blackjack_tui.sitting.review import Point, accuracy
from blackjack_tui.tui.art.look import Look


class _Labels(NumericAxisFormatter):
    """Whole numbers only, in a given form."""

    def __init__(self, form: str, most: int) -> None:
        self.form, self.most = form, most

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return [tick for tick in super().get_ticks(min_, max_, self.most) if tick % 1 == 0]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return ["-" * (tick < 0) + self.form.format(abs(tick)) for tick in map(float, ticks)]


class Plot(PlotWidget, can_focus=False):
    def __init__(self) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self.set_reactive(Plot.margin_top, 0)
        self.set_reactive(Plot.margin_bottom, 2)

    def _prepare(self, points: Sequence[Point], y_form: str, low: float, high: float) -> None:
        self.clear()
        self.set_x_formatter(_Labels("{:,.0f}", 7))
        self.set_y_formatter(_Labels(y_form, 5))
        self.set_xlimits(0, points[-1].rounds)
        self.set_ylimits(low, high)

    def show_result(self, points: Sequence[Point], look: Look) -> None:
        rounds = [point.rounds for point in points]
        expected, result = [point.expected_cents / 100 for point in points], [point.net_cents / 100 for point in points]
        low, high = min(*expected, *result), max(*expected, *result)
        margin = max(1, (high - low) / 20)
        self._prepare(points, "${:,.0f}", low - margin, high + margin)
        # The lines differ in stroke as well as in colour.
        dots = np.linspace(0, rounds[-1], 300)
        self.scatter(dots, np.interp(dots, rounds, expected), "•", look.info)
        self.plot(rounds, result, f"bold {look.accent}", HiResMode.QUADRANT)

    def show_accuracy(self, points: Sequence[Point], look: Look) -> None:
        rounds, right = zip(*accuracy(points), strict=True)
        self._prepare(points, "{:.0f}%", min(80, *right) - 2, 102)
        self.plot(rounds, right, look.good, HiResMode.QUADRANT)
