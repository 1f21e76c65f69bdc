"""Counting: counts, bets and index plays over time, and what their errors cost."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Label

from blackjack_tui.review.counting import Skills
from blackjack_tui.review.report import Report
from blackjack_tui.strategy.uncounted import why_no
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.review import draw_skills
from blackjack_tui.tui.review.report_page import ReportPage, headline
from blackjack_tui.tui.widgets.picture import Picture


class SkillTrends(Picture):
    def __init__(self, skills: Skills) -> None:
        super().__init__()
        self.skills = skills

    def paint(self, canvas: Canvas) -> None:
        draw_skills(canvas, self.skills)


class CountingPage(ReportPage):
    def compose_report(self, report: Report) -> ComposeResult:
        left_out = (
            why_no("counting", report.uncounted, "Only ordinary tables are marked.") if report.uncounted else None
        )
        if report.skills.marked:
            yield headline("Counting", report.skills.headline)
            if left_out:
                yield Label(left_out, classes="faint left-out")
            yield SkillTrends(report.skills)
            return
        yield Vertical(
            Label(f"No counting to show {report.scope or 'yet'}.", classes="heading", markup=False),
            Label("This page follows three skills:"),
            *(
                Label(Content.assemble((f"{skill.name}. ", "bold"), (skill.how_to_begin, "$faint")))
                for skill in report.skills
            ),
            Label(left_out or "The course, under Train, teaches it from the start.", classes="faint"),
            classes="no-rounds",
        )
