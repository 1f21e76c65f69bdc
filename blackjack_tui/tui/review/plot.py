"""Review's two plots, on textual-plot. This module imports NumPy, so nothing imports it before the first frame."""

from collections.abc import Sequence

import numpy as np
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from blackjack_tui.review.report import Point, accuracy
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.themes import look_of


class _Labels(NumericAxisFormatter):
    """Whole numbers only, in a given form."""

    def __init__(self, form: str, most: int) -> None:
        self.form = form
        self.most = most

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return [tick for tick in super().get_ticks(min_, max_, self.most) if tick % 1 == 0]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [f"{'-' if tick < 0 else ''}{self.form.format(abs(tick))}" for tick in ticks]


class Plot(PlotWidget, can_focus=False):
    def __init__(self, points: Sequence[Point]) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self.points = points
        self.set_reactive(Plot.margin_top, 0)
        self.set_reactive(Plot.margin_bottom, 2)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.draw(look_of(self)))
        self.call_next(self.draw, look_of(self))  # PlotWidget's own handler comes after this one, and clears it

    def draw(self, look: Look) -> None:
        raise NotImplementedError

    def draw_axes(self, y_form: str, low: float, high: float) -> None:
        self.clear()
        self.set_x_formatter(_Labels("{:,.0f}", 7))
        self.set_y_formatter(_Labels(y_form, 5))
        self.set_xlimits(0, self.points[-1].rounds)
        self.set_ylimits(low, high)


class ResultPlot(Plot):
    def draw(self, look: Look) -> None:
        rounds = [point.rounds for point in self.points]
        expected = [point.expected_cents / 100 for point in self.points]
        result = [point.net_cents / 100 for point in self.points]
        low = min(*expected, *result)
        high = max(*expected, *result)
        margin = max(1, (high - low) / 20)
        self.draw_axes("${:,.0f}", low - margin, high + margin)
        # The lines differ in stroke as well as in colour.
        dots = np.linspace(0, rounds[-1], 300)
        self.scatter(dots, np.interp(dots, rounds, expected), "•", look.info)
        self.plot(rounds, result, f"bold {look.accent}", HiResMode.QUADRANT)


class AccuracyPlot(Plot):
    def draw(self, look: Look) -> None:
        rounds, right = zip(*accuracy(self.points), strict=True)
        self.draw_axes("{:.0f}%", min(80, *right) - 2, 102)
        self.plot(rounds, right, look.good, HiResMode.QUADRANT)
