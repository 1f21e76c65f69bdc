"""What Review's pages have in common."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Label

from blackjack_tui.review.report import Report


class ReportPage(Widget):
    """One of Review's pages. It has no widgets until it is given a report, which happens when it is first shown."""

    report: reactive[Report | None] = reactive(None, recompose=True, init=False)

    def compose(self) -> ComposeResult:
        if self.report and self.has_something_to_show(self.report):
            yield from self.compose_report(self.report)
        elif self.report:
            yield _no_rounds(self.report)

    def has_something_to_show(self, report: Report) -> bool:
        return report.tally.rounds > 0

    def compose_report(self, report: Report) -> ComposeResult:
        raise NotImplementedError


def headline(name: str, figure: str) -> Label:
    return Label(Content.assemble((f"{name}  ", "$accent"), figure), classes="headline")


def _no_rounds(report: Report) -> Widget:
    if report.table and report.lifetime.rounds:
        when = report.scope
        hint = "Press t for another table, or p for another period."
    elif report.lifetime.rounds:
        when = report.scope
        hint = "Press p for a longer period."
    else:
        when = "yet"
        hint = "Press Esc, and play a few rounds of the casino game."
    return Vertical(
        Label(f"No casino rounds {when}.", classes="heading", markup=False),
        Label(
            "Once you have played, this page splits your result into what the table takes, what your play cost, "
            "and plain luck. It finds your costliest mistakes, and replays any round."
        ),
        Label(hint, classes="faint"),
        classes="no-rounds",
    )
