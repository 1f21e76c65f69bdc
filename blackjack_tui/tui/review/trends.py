"""The two pages with a plot: Result and Accuracy."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Label

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.lazy import lazy_function
from blackjack_tui.review.report import Report
from blackjack_tui.review.results import right_plays
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.review import draw_parts
from blackjack_tui.tui.review.report_page import ReportPage, headline
from blackjack_tui.tui.themes import look_of
from blackjack_tui.tui.widgets.picture import Picture

_result_plot = lazy_function("blackjack_tui.tui.review.plot", "ResultPlot")
_accuracy_plot = lazy_function("blackjack_tui.tui.review.plot", "AccuracyPlot")


class Parts(Picture):
    """Table, play and luck, as bars."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report

    def paint(self, canvas: Canvas) -> None:
        draw_parts(canvas, self.report)


class ResultPage(ReportPage):
    def compose_report(self, report: Report) -> ComposeResult:
        stroke = "***" if look_of(self).ascii else "▀▀▀"
        key = Content.assemble(
            (f"{stroke} result", "bold $accent"),
            ("   ••• expected (table and play)", "$secondary"),
            "   by round of free play",
        )
        yield headline("Result", report.headline)
        yield Parts(report)
        yield Label(key, classes="plot-key faint")
        yield _result_plot(report.points)


class AccuracyPage(ReportPage):
    def compose_report(self, report: Report) -> ComposeResult:
        tally = report.tally
        share = f", {1 - tally.mistakes / tally.decisions:.1%}" if tally.decisions else ""
        cost = dollars(tally.cost_cents, exact=True)
        yield headline("Right plays", right_plays(tally) + share)
        if tally.mistakes:
            mistakes = counted(tally.mistakes, "mistake")
            yield Label(f"{mistakes} cost {cost}, as the coach graded you at the time.")
        else:
            yield Label("Not one mistake.")
        if report.split.play_cents != -round(tally.cost_cents):
            play = dollars(report.split.play_cents, signed=True, exact=True)
            yield Label(f"Result says {play}, as it goes by the chart and the real shoe.", classes="faint")
        if report.leaks:
            yield Label(f"Your costliest leak is {report.leaks[0].situation.name}. Press 3 for Leaks.", classes="faint")
        if report.has_accuracy:
            yield Label(Content.styled("Plays right by round, as a moving average", "$success"), classes="plot-key")
            yield _accuracy_plot(report.points)
        else:
            yield Label("There are too few decisions to plot yet.", classes="no-plot faint")
