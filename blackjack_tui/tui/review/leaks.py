"""Leaks: a heat map of what mistakes cost, beside a list of them. Choosing one in either marks it in both."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Label, OptionList
from textual.widgets.option_list import Option

from blackjack_tui.engine.money import roughly
from blackjack_tui.engine.situation import Situation
from blackjack_tui.engine.wording import counted
from blackjack_tui.review.report import Report
from blackjack_tui.storage.ledger import Leak
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.review import draw_heat_map
from blackjack_tui.tui.review.report_page import ReportPage
from blackjack_tui.tui.widgets.clickable import LEFT_BUTTON, ClickablePicture
from blackjack_tui.tui.widgets.picture import RedrawVar

_LIST_WIDTH = 25  # without its scrollbar


class HeatMap(ClickablePicture):
    selected: RedrawVar[Situation | None] = RedrawVar(None)

    @dataclass
    class LeakChosen(Message):
        situation: Situation

    def __init__(self, leaks: Sequence[Leak]) -> None:
        super().__init__()
        self.leaks = leaks

    def paint(self, canvas: Canvas) -> None:
        draw_heat_map(canvas, self.leaks, self.selected, self.hovered)

    def _leak_at(self, part: Hashable) -> Leak | None:
        return next((leak for leak in self.leaks if leak.situation == part), None)

    def explain(self, part: Hashable) -> Content | None:
        if leak := self._leak_at(part):
            return Content(f"{leak.situation.name}: {counted(leak.mistakes, 'mistake')}, {roughly(leak.cost_cents)}")
        return None

    def clicked(self, part: Hashable, event: events.Click) -> None:
        if leak := self._leak_at(part):
            self.post_message(self.LeakChosen(leak.situation))


class LeakList(OptionList):
    def __init__(self, leaks: Sequence[Leak]) -> None:
        super().__init__(*(Option(_line(leak), id=str(leak.situation)) for leak in leaks), compact=True)

    def on_show(self) -> None:
        self.focus()

    def on_click(self, event: events.Click) -> None:
        if event.button != LEFT_BUTTON:
            event.prevent_default()


def _line(leak: Leak) -> Content:
    what = Content.assemble(leak.situation.name, (f" ×{leak.mistakes}", "$faint"))
    return what + Content.styled(f" {roughly(leak.cost_cents)}".rjust(_LIST_WIDTH - len(what)), "bold $error")


class LeaksPage(ReportPage):
    def compose_report(self, report: Report) -> ComposeResult:
        none = "No leaks: you made no mistakes in this period."
        listed = LeakList(report.leaks) if report.leaks else Label(none)
        yield HeatMap(report.leaks)
        yield Vertical(Label("WHAT COST MOST", classes="heading"), listed, id="costliest")

    def on_option_list_option_highlighted(self, message: OptionList.OptionHighlighted) -> None:
        assert message.option_id
        self.query_one(HeatMap).selected = Situation.parse(message.option_id)

    def on_heat_map_leak_chosen(self, message: HeatMap.LeakChosen) -> None:
        leaks = self.query_one(LeakList)
        leaks.highlighted = leaks.get_option_index(str(message.situation))
