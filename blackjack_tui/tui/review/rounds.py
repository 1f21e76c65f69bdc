"""Rounds: the period's rounds, under a row of filters."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Label, RadioButton, RadioSet

from blackjack_tui.profile.profile import Profile
from blackjack_tui.review.counting import is_counting
from blackjack_tui.review.report import Report, RoundFilter, SelectedRounds
from blackjack_tui.tui.review.report_page import ReportPage
from blackjack_tui.tui.review.round_list import RoundList
from blackjack_tui.tui.widgets.clickable import LEFT_BUTTON

_FILTERS = {
    RoundFilter.ALL: "Every round, the newest first",
    RoundFilter.MISTAKES: "Rounds in which you made a mistake",
    RoundFilter.SWINGS: "Wins and losses of twice your average bet or more, the biggest first",
}


class FilterButton(RadioButton):
    BUTTON_LEFT = ""
    BUTTON_RIGHT = ""

    def on_click(self, event: events.Click) -> None:
        if event.button != LEFT_BUTTON:
            event.prevent_default()


class Filters(RadioSet, can_focus=False):
    """The row of filters. It never takes the focus from the list."""


class RoundsPage(ReportPage):
    BINDINGS = [Binding("f", "next_filter", "Filter", tooltip="All rounds, mistakes or big swings")]

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile
        self.filter = RoundFilter.ALL

    def compose_report(self, report: Report) -> ComposeResult:
        buttons = [
            FilterButton(each.label, each is self.filter, id=each.value, tooltip=tooltip, compact=True)
            for each, tooltip in _FILTERS.items()
        ]
        yield Horizontal(Filters(*buttons, compact=True), Label(id="place", classes="faint"), id="filters")
        counter = is_counting(self.profile.options) or bool(report.skills.marked)
        yield RoundList(SelectedRounds(self.profile, report.selection(self.filter)), counter=counter)

    def action_next_filter(self) -> None:
        filters = list(RoundFilter)
        following = filters[(filters.index(self.filter) + 1) % len(filters)]
        self.query_one(f"#{following.value}", FilterButton).value = True

    def on_radio_set_changed(self, message: RadioSet.Changed) -> None:
        assert self.report
        self.filter = list(RoundFilter)[message.index]
        self.query_one(RoundList).rounds = SelectedRounds(self.profile, self.report.selection(self.filter))

    def on_round_list_highlighted(self, message: RoundList.Highlighted) -> None:
        place = f"{message.place + 1:,} of {message.count:,}" if message.count else "none in this period"
        self.query_one("#place", Label).update(place, layout=False)
