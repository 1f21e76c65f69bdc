"""How a daily twenty went: the score and the streak, the line to copy, and each mistake as cards."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from blackjack_tui.modes.daily.mode import DailyTwenty
from blackjack_tui.modes.daily.review import RoundReview, costliest_first, winnings
from blackjack_tui.modes.daily.words import short_date
from blackjack_tui.profile.options import Speed
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.clipboard import IF_NOT_COPIED, copy_line
from blackjack_tui.tui.daily.banner import Banner
from blackjack_tui.tui.daily.felt_heading import FeltHeading
from blackjack_tui.tui.daily.misses import Misses
from blackjack_tui.tui.daily.perfect import PerfectDay
from blackjack_tui.tui.daily.round_picture import RoundClicked
from blackjack_tui.tui.daily.rounds_screen import RoundsScreen
from blackjack_tui.tui.forms.stepper import Stepped
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back
from blackjack_tui.tui.widgets.form_button import KeyedButton

_SHOWER_SECONDS = 2.0


class ResultScreen(Page):
    CSS_PATH = ["../forms.tcss", "daily.tcss"]
    HELP = (
        "A round scores if every play in it followed basic strategy. What it won does not count: a right play often "
        "loses, and a wrong one sometimes wins. A mistake's cost is what it loses on average, and each mistake joins "
        "the drills.\n\n"
        "Press a, or click a round, to see how the coach would have played the same cards.\n\n"
        f"Press c to ask your terminal to copy the result, which gives no hand away. {IF_NOT_COPIED}"
    )
    BINDINGS = [
        Binding("right", "turn(1)", "Mistakes", key_display="Arrows", tooltip="Turn to the next page of them"),
        Binding("n,down,pagedown", "turn(1)", show=False),
        Binding("left,up,pageup", "turn(-1)", show=False),
        Binding("a", "all_rounds", "All rounds", tooltip="See each round beside the coach's play of the same cards"),
        Binding("c", "copy", "Copy", tooltip="Copy the result, which gives no hand away"),
        *back(),
        EXPLAIN,
        QUIT,
    ]

    def __init__(self, twenty: DailyTwenty) -> None:
        super().__init__(twenty.profile, "Daily")
        self.twenty = twenty
        self.top_bar.about = f"{short_date(twenty.day)} · {twenty.table.name}"
        self.top_bar.badge = "PRACTICE" if twenty.practice else ""
        self.set_class(twenty.practice, "-practice", update=False)
        self.rounds: list[RoundReview] = []
        self.banner = Banner(twenty)
        self.pager = FeltHeading("The page before", "The next page")
        self.misses = Misses()

    def compose_body(self) -> ComposeResult:
        yield self.banner
        with Horizontal(id="share"):
            yield Static(self.twenty.result_line, id="line", markup=False)
            yield KeyedButton("Copy", "c", id="copy", main=True)
        if all(self.twenty.marks):
            yield PerfectDay()
        else:
            yield self.pager
            yield self.misses

    def on_mount(self) -> None:
        self.pager.show("The coach is looking…", arrows=False)
        self.ask_the_coach()
        if all(self.twenty.marks) and self.options.speed is not Speed.OFF:
            perfect = self.query_one(PerfectDay)
            perfect.fallen = 0
            perfect.animate("fallen", 1.0, duration=_SHOWER_SECONDS, easing="out_cubic")

    @work
    async def ask_the_coach(self) -> None:
        self.rounds = await in_background(self.twenty.review)
        self.banner.winnings = winnings(self.rounds)
        self.misses.misses = costliest_first(self.rounds)
        self._name_the_page()

    def on_resize(self) -> None:
        self.call_after_refresh(self._name_the_page)

    def _name_the_page(self) -> None:
        page = self.misses.page
        if page.total:
            self.pager.show(page.title, arrows=page.size < page.total)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return self.misses.page.size < self.misses.page.total
        return action != "all_rounds" or bool(self.rounds)

    def action_turn(self, step: int) -> None:
        self.misses.turn(step)
        self._name_the_page()

    def on_stepped(self, message: Stepped) -> None:
        self.action_turn(message.step)

    def on_mouse_scroll_up(self) -> None:
        self.action_turn(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_turn(1)

    def action_all_rounds(self) -> None:
        """Open the rounds at the first mistake that is on show."""
        misses = self.misses.misses
        self._show_round(misses[self.misses.page.first].number if misses else 1)

    def on_round_clicked(self, message: RoundClicked) -> None:
        self._show_round(message.number)

    def _show_round(self, number: int) -> None:
        if self.is_active and self.rounds:
            self.app.push_screen(RoundsScreen(self.profile, self.rounds, number))

    def on_button_pressed(self) -> None:
        self.action_copy()

    def action_copy(self) -> None:
        copy_line(self, self.twenty.result_line)
