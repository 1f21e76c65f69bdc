"""How a daily twenty went: the score, the line to copy, and each round beside the coach's play of it."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from blackjack_tui.modes.daily.mode import DailyTwenty
from blackjack_tui.modes.daily.review import RoundReview, winnings
from blackjack_tui.modes.daily.words import short_date
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.clipboard import IF_NOT_COPIED, copy_line
from blackjack_tui.tui.daily.banner import Banner
from blackjack_tui.tui.daily.round_list import HEADING, DailyRoundList
from blackjack_tui.tui.daily.same_cards import SameCards
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back
from blackjack_tui.tui.widgets.form_button import KeyedButton


class ResultScreen(Page):
    CSS_PATH = ["../forms.tcss", "daily.tcss"]
    AUTO_FOCUS = "DailyRoundList"
    HELP = (
        "A round scores if every play in it followed basic strategy. What it won does not count: a right play often "
        "loses, and a wrong one sometimes wins.\n\n"
        "Choose a round to see how the coach would have played the same cards. Your mistakes have joined the drills."
        f"\n\nC asks your terminal to copy the result, which gives no hand away. {IF_NOT_COPIED}"
    )
    BINDINGS = [
        Binding("c", "copy", "Copy the result", tooltip="It gives no hand away"),
        Binding("n", "next_mistake", "Next mistake", tooltip="Go to the next round that did not score"),
        *back(),
        EXPLAIN,
        QUIT,
    ]

    def __init__(self, twenty: DailyTwenty) -> None:
        super().__init__(twenty.profile, "Daily")
        self.twenty = twenty
        self.top_bar.about = f"{short_date(twenty.day)} · {twenty.table.name} · {twenty.table.rules}"
        self.top_bar.badge = "PRACTICE" if twenty.practice else ""
        self.rounds: list[RoundReview] = []
        self.banner = Banner(twenty)
        self.round_list = DailyRoundList()
        self.same_cards = SameCards()

    def compose_body(self) -> ComposeResult:
        yield self.banner
        with Horizontal(id="share"):
            yield Static(self.twenty.result_line, id="line", markup=False)
            yield KeyedButton("Copy", "C", id="copy", main=True)
        with Horizontal(id="rounds"):
            yield Vertical(Static(HEADING, classes="faint"), self.round_list, id="list")
            yield self.same_cards

    def on_mount(self) -> None:
        self.ask_the_coach()

    @work
    async def ask_the_coach(self) -> None:
        self.rounds = await in_background(self.twenty.review)
        self.banner.winnings = winnings(self.rounds)
        self.round_list.rounds = self.rounds
        self.round_list.highlighted = next((each.number - 1 for each in self.rounds if each.corrections), 0)

    def on_option_list_option_highlighted(self, message: DailyRoundList.OptionHighlighted) -> None:
        self.same_cards.played = self.rounds[message.option_index]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_mistake" or not all(self.twenty.marks)

    def action_next_mistake(self) -> None:
        if places := [each.number - 1 for each in self.rounds if each.corrections]:
            here = self.round_list.highlighted or 0
            self.round_list.highlighted = next((place for place in places if place > here), places[0])

    def on_button_pressed(self) -> None:
        self.action_copy()

    def action_copy(self) -> None:
        copy_line(self, self.twenty.result_line)
