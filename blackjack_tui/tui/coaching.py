"""The coach at the casino table: what has been asked of the odds, and what may be shown of the answers."""

from collections.abc import Callable

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.spot import Spot
from blackjack_tui.keys import KEY_OF
from blackjack_tui.sitting import review
from blackjack_tui.training.advice import Advice, play_name
from blackjack_tui.tui.art.coach import PANEL_TEXT, Note
from blackjack_tui.tui.screens.page import Page

_AT_REST = {
    "off": "The coach is off. Turn it on in the options (o).",
    "request": "Press c during a hand for the best play and what each is worth.",
    "mistakes": "I will speak up after a costly mistake. Press c during a hand to ask first.",
    "stop": "I will stop you before a mistake. Press c during a hand to ask first.",
    "always": "The best play shows here as soon as you have a hand.",
}
_THINKING = "Working it out…"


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
        self._spot: Spot | None = None
        self._advice: Advice | None = None
        self._held: Callable[[], None] | None = None  # a play that waits for the odds, in "stop me" mode

    @property
    def mode(self) -> str:
        return self.sitting.options.coach

    @property
    def wanted(self) -> bool:
        asked = self.mode == "always" or self.asked or self.warned or self._held
        return bool(self._spot and asked and self.mode != "off")

    @property
    def advice(self) -> Advice | None:
        """For the hand in play, if it is ready and the player wants it."""
        return self._advice if self.wanted else None

    @property
    def at_rest(self) -> str:
        return _THINKING if self.wanted else _AT_REST[self.mode]

    @property
    def warning(self) -> Note | None:
        if not (self.advice and self.warned) or self.asked:
            return None
        return Note(
            "Wait!", self.advice.warning(self.warned), f"Press {KEY_OF[self.warned]} again to go ahead, or c for why."
        )

    def notes(self, *, beside_panel: bool) -> list[Note]:
        """For the rows under the table: whatever the panel is not showing."""
        advice, notes = self.advice, []
        if self.wanted and not beside_panel:
            words = f"{play_name(advice.best)}. {advice.caveat or advice.reason}" if advice else _THINKING
            notes.append(Note("Coach", words))
        if self.mistake and (advice or not beside_panel):
            past, action = self.mistake
            notes.append(Note("" if notes else "Coach", past.correction(action), past.reason_against(action)))
        return notes

    def ask(self) -> None:
        self.asked, self.mistake = not self.asked, None

    def moved_on(self) -> None:
        self.look_again()
        self.asked, self.mistake, self._spot = False, None, None

    def look_again(self) -> None:
        """The options may have changed, and with them the advice."""
        self.turn += 1
        self._advice = self._held = self.warned = None

    def landed(self, spot: Spot | None) -> None:
        """Start on the hand that is now showing, and bring the grades and today's figures up to date."""
        turn, advisor, self._spot = self.turn, self.sitting.coach, spot

        def advised(advice: Advice | None) -> None:
            if turn == self.turn:
                self._advice, held, self._held = advice, self._held, None
                if held:
                    held()

        def tally() -> review.Today | None:
            advisor.grade_all()
            return review.today(self.sitting.player, PANEL_TEXT - 1) if turn == self.turn else None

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
        self.asked = False
        self.warned = None if action in self._advice.right else action
        return not self.warned

    def played(self, spot: Spot, action: Action) -> None:
        """The decision is already committed. Grade it, and have a word if it was a costly one."""
        self.moved_on()
        turn, advisor = self.turn, self.sitting.coach

        def grade() -> Advice | None:
            advisor.grade_all()
            return advisor.advise(spot) if turn == self.turn and self.mode in ("mistakes", "always") else None

        def graded(advice: Advice | None) -> None:
            if advice and turn == self.turn and advice.worth_a_note(action):
                self.mistake = advice, action

        self.page.think(grade, graded)
