"""Every round of a daily twenty, beside the coach's play of the same cards."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from blackjack_tui.modes.daily.review import RoundReview, winnings
from blackjack_tui.profile.profile import Profile
from blackjack_tui.tui.daily.round_list import HEADING, DailyRoundList
from blackjack_tui.tui.daily.same_cards import SameCards
from blackjack_tui.tui.page import QUIT, Page, back


class RoundsScreen(Page):
    CSS_PATH = ["../forms.tcss", "daily.tcss"]
    AUTO_FOCUS = "DailyRoundList"
    BINDINGS = [
        Binding("n", "next_mistake", "Next mistake", tooltip="Go to the next round that did not score"),
        *back("a"),
        QUIT,
    ]

    def __init__(self, profile: Profile, rounds: Sequence[RoundReview], number: int) -> None:
        """It opens on the round of that `number`, counted from 1."""
        super().__init__(profile, "All rounds")
        self.top_bar.about = winnings(rounds)
        self.rounds = rounds
        self.opens_on = number - 1
        self.missed = [place for place, each in enumerate(rounds) if each.misses]
        self.round_list = DailyRoundList()
        self.same_cards = SameCards()

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(Static(HEADING, classes="faint"), self.round_list, id="list")
            yield self.same_cards

    def on_mount(self) -> None:
        self.round_list.rounds = self.rounds
        self.round_list.highlighted = self.opens_on

    def on_option_list_option_highlighted(self, message: DailyRoundList.OptionHighlighted) -> None:
        self.same_cards.played = self.rounds[message.option_index]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_mistake" or bool(self.missed)

    def action_next_mistake(self) -> None:
        here = self.round_list.highlighted or 0
        self.round_list.highlighted = next((place for place in self.missed if place > here), self.missed[0])
