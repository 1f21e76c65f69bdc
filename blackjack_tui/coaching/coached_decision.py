"""When the coach speaks. It is decided here, once, for both front ends."""

from collections.abc import Callable

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.coaching.praise import is_hard
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.profile.options import CoachMode, Options


class CoachedDecision:
    """The coach's part in one decision. It follows the player's options, even if they change before the play."""

    def __init__(self, decision: Decision, options: Callable[[], Options]) -> None:
        self.decision = decision
        self.advice: Advice | None = None  # the front end sets it when the odds answer
        self.asked = False
        self.warned: Action | None = None  # a mistake that will go ahead if it is chosen again
        self.held: Action | None = None  # a play to try again when the advice is in
        self._options = options

    @property
    def _mode(self) -> CoachMode:
        return self._options().coach

    @property
    def available(self) -> bool:
        return self._mode is not CoachMode.OFF

    @property
    def speaks(self) -> bool:
        """Whether the advice is wanted on show, even if it has not been worked out yet."""
        called_for = self.asked or self.warned is not None or self.held is not None
        return self._mode is CoachMode.ALWAYS or (self.available and called_for)

    @property
    def may_correct(self) -> bool:
        """Whether the coach speaks after mistakes, and so still needs the advice once the play is made."""
        return self._mode in (CoachMode.MISTAKES, CoachMode.ALWAYS)

    def ask(self) -> None:
        """Ask for the advice, or put it away again."""
        self.asked = not self.asked

    def lets_through(self, action: Action) -> bool:
        """Whether the play may go ahead. In "stop me" mode it waits for the advice, and a mistake takes two tries."""
        self.held = None
        if self._mode is not CoachMode.STOP or action is self.warned:
            return True
        if not self.advice:
            self.held = action
            return False
        self.asked = False
        self.warned = None if action in self.advice.right else action
        return self.warned is None

    def corrects(self, action: Action) -> bool:
        """Whether the coach has a word to say after this play. Never before the advice is in."""
        return self.may_correct and self.advice is not None and self.advice.worth_a_note(action)

    def suggests_index(self, action: Action) -> bool:
        """Whether this play was right, and the coach has an index to suggest after it."""
        return self.may_correct and bool(self.advice and self.advice.unlearned and action in self.advice.right)

    def vindicates(self, action: Action) -> bool:
        """Whether this play left the chart that the coach advises, and the shoe bears it out."""
        return self.may_correct and self.advice is not None and self.advice.beats_the_advice(action)

    def praises(self, action: Action) -> bool:
        """Whether this play was right and hard, and the coach has nothing more useful to say after it."""
        advice = self.advice
        if not (self.may_correct and advice) or advice.awaits_indices or self.suggests_index(action):
            return False
        return self.vindicates(action) or (action is advice.best and is_hard(advice))
