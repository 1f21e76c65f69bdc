"""The daily twenty's calendar, and the way to each day's table or result."""

from datetime import date, timedelta
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widgets import Static

from blackjack_tui.modes.daily.diary import Daily, DayStatus
from blackjack_tui.modes.daily.mode import DailyTwenty, open_daily, practise_daily
from blackjack_tui.profile.profile import Profile
from blackjack_tui.session.session import Session
from blackjack_tui.tui.daily.day_card import DayCard, Streak
from blackjack_tui.tui.daily.felt_heading import FeltHeading
from blackjack_tui.tui.daily.month import DayView, Month
from blackjack_tui.tui.daily.result_screen import ResultScreen
from blackjack_tui.tui.forms.stepper import Stepped
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back
from blackjack_tui.tui.table.screen import TableScreen
from blackjack_tui.tui.widgets.form_button import KeyedButton

_WAYS_IN = {
    DayStatus.TO_COME: "Not yet",
    DayStatus.TO_PLAY: "Play",
    DayStatus.UNDER_WAY: "Resume",
    DayStatus.SCORED: "Result",
    DayStatus.PRACTICE: "Practice",
    DayStatus.WITHHELD: "Yesterday",
}
_SECONDS_BETWEEN_LOOKS = 30  # at the clock, for midnight
_HOW_IT_WORKS = (
    "Twenty hands that are worth thinking about, the same for everyone on that date. You score each round that you "
    "play by basic strategy, win or lose. Mind the table: its rules change by the day.\n\n"
    "You have one try a day, and it waits if you leave. The coach is silent until the end."
)


class DailyScreen(Page):
    CSS_PATH = ["../forms.tcss", "daily.tcss"]
    AUTO_FOCUS = "Month"
    HELP = f"{_HOW_IT_WORKS}\n\nUse the arrows or the mouse to choose a day. Any earlier one can be played as practice."
    BINDINGS = [
        Binding("space", "open", "Open", tooltip="Go to this day's table, or its result"),
        Binding("enter", "open", show=False),
        Binding("p", "practise", show=False),
        Binding("pageup", "turn(-1)", "Earlier", key_display="PgUp", tooltip="The month before"),
        Binding("pagedown", "turn(1)", "Later", key_display="PgDn", tooltip="The month after"),
        Binding("t", "today", "Today", tooltip="Go to today"),
        Binding("home", "today", show=False),
        *back(),
        EXPLAIN,
        QUIT,
    ]

    view: var[DayView | None] = var(None, init=False)

    def __init__(self, profile: Profile, day: date | None = None) -> None:
        """With a `day`, it goes straight on to that day's table or result."""
        super().__init__(profile, "The daily twenty")
        self.top_bar.about = "The same hands for everyone, and one try a day"
        self.top_bar.badge = "PRACTICE" if profile.practice else ""
        self.daily = Daily(profile)
        self.goes_on = day is not None
        self.day = day or self.daily.today
        self.month_name = FeltHeading("The month before (Page Up)", "The month after (Page Down)")
        self.month = Month()
        self.open_button = KeyedButton("Play", "Space", id="open", main=True)
        self.practise_button = KeyedButton("Practice", "p", id="practise", tooltip="Play it again, for no score")

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="calendar"):
                yield self.month_name
                yield self.month.data_bind(DailyScreen.view)
            with Vertical(id="beside"):
                yield Streak().data_bind(DailyScreen.view)
                yield DayCard().data_bind(DailyScreen.view)
                yield Horizontal(self.open_button, self.practise_button, id="ways-in")
                with Vertical(id="how"):
                    yield Static("How it works", classes="heading")
                    yield Static(_HOW_IT_WORKS, classes="faint")

    def on_mount(self) -> None:
        view = self.show()
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self.show)
        if self.goes_on and view.status is not DayStatus.WITHHELD:
            self.call_later(self.action_open)

    def on_screen_resume(self) -> None:
        self.show()

    def show(self) -> DayView:
        view = DayView(self.day, self.daily.today, self.daily.diary, self.profile.practice)
        self.view = view
        self.month_name.show(f"{self.day:%B} {self.day.year}")
        self.open_button.label = f"Space {_WAYS_IN[view.status]}"
        self.open_button.disabled = view.status is DayStatus.TO_COME
        self.practise_button.display = self.daily.may_practise_again(self.day)
        return view

    def on_month_day_chosen(self, message: Month.DayChosen) -> None:
        self.day = message.day
        self.show()

    def action_turn(self, months: int) -> None:
        self.month.turn(months)

    def on_stepped(self, message: Stepped) -> None:
        self.month.turn(message.step)

    def action_today(self) -> None:
        self.day = self.daily.today
        self.show()

    async def on_button_pressed(self, message: KeyedButton.Pressed) -> None:
        await self.run_action(message.button.id or "")

    def action_open(self) -> None:
        if not self.is_active:
            return
        status = self.show().status
        if status is DayStatus.WITHHELD:
            self.day -= timedelta(days=1)
            self.show()
        elif status is not DayStatus.TO_COME:
            self.go_to(open_daily(self.daily, self.day))

    def action_practise(self) -> None:
        if self.is_active and self.daily.may_practise_again(self.day):
            self.go_to(practise_daily(self.daily, self.day))

    def go_to(self, session: Session[DailyTwenty]) -> None:
        result = partial(ResultScreen, session.mode)
        self.app.push_screen(result() if session.mode.finished else TableScreen(session, result))
