"""The coach at the casino table: what has been asked of the odds, and what may be shown of the answers."""

from collections.abc import Callable

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.spot import Spot
from blackjack_tui.sitting import review
from blackjack_tui.training.advice import Advice
from blackjack_tui.tui.art.coach import PANEL_TEXT
from blackjack_tui.tui.screens.page import Page


class Coaching:
    """Every answer carries the turn that it was asked in, and is dropped if the table has moved on."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.sitting = page.sitting
        self.turn = 0
        self.asked = False
        self.warned: Action | None = None
        self.mistake: tuple[Advice, Action] | None = None
        self.today: review.Today | None = None
        self._advice: Advice | None = None
        self._held: Callable[[], None] | None = None  # a play that waits for the odds, in "stop me" mode

    @property
    def mode(self) -> str:
        return self.sitting.options.coach

    @property
    def wanted(self) -> bool:
        return self.mode == "always" or (self.mode != "off" and (self.asked or bool(self.warned or self._held)))

    @property
    def advice(self) -> Advice | None:
        """For the hand in play, if it is ready and the player wants it."""
        return self._advice if self.wanted else None

    def ask(self) -> None:
        self.asked = not self.asked

    def moved_on(self) -> None:
        self.turn += 1
        self.asked, self.warned, self.mistake, self._advice, self._held = False, None, None, None, None

    def look_again(self) -> None:
        """The options may have changed, and with them the advice."""
        self.turn += 1
        self._advice = self._held = None

    def landed(self, spot: Spot | None) -> None:
        """Start on the hand that is now showing, and bring the grades and today's figures up to date."""
        turn, advisor = self.turn, self.sitting.advisor

        def advised(advice: Advice | None) -> None:
            if turn == self.turn:
                self._advice, held, self._held = advice, self._held, None
                if held:
                    held()

        def tally() -> review.Today | None:
            advisor.grade_all()
            return review.today(self.sitting.player, PANEL_TEXT) if turn == self.turn else None

        def tallied(today: review.Today | None) -> None:
            if turn == self.turn:
                self.today = today

        if spot and self.mode != "off":
            self.page.think(lambda: advisor.advise(spot) if turn == self.turn else None, advised)
        if not spot or not self.today:
            self.page.think(tally, tallied)

    def clear(self, action: Action, retry: Callable[[], None]) -> bool:
        """Whether the play may go ahead. In "stop me" mode it waits for the odds, and a mistake takes two presses."""
        if self.mode != "stop" or action is self.warned:
            return True
        if not self._advice:
            self._held = retry
            return False
        self.warned = None if action in self._advice.right else action
        return not self.warned

    def played(self, spot: Spot, action: Action) -> None:
        """The decision is already committed. Grade it, and have a word if it was a costly one."""
        self.moved_on()
        turn, advisor = self.turn, self.sitting.advisor

        def grade() -> Advice | None:
            advisor.grade_all()
            return advisor.advise(spot) if turn == self.turn and self.mode in ("mistakes", "always") else None

        def graded(advice: Advice | None) -> None:
            if advice and turn == self.turn and advice.worth_a_note(action):
                self.mistake = advice, action

        self.page.think(grade, graded)
