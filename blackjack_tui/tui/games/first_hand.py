"""The first lesson, at the real table."""

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.spot import Spot
from blackjack_tui.keys import KEY_OF
from blackjack_tui.sitting.first_hand import FirstHand
from blackjack_tui.sitting.results import net_result
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.training.first_hand import HANDS, WELCOME
from blackjack_tui.tui.art.panel_view import Aim, GoalProgress
from blackjack_tui.tui.table.goal import OutingGoal
from blackjack_tui.tui.table.note_line import Note, Priority


class FirstHandGoal(OutingGoal):
    heading = "A first hand"
    coach_at_rest = "I will talk you through each hand, on the lines under the table. The cards are stacked for it."
    shows_rules = False

    def __init__(self, home: Sitting) -> None:
        self.lesson = FirstHand(home)
        super().__init__(self.lesson)

    @property
    def about(self) -> str:
        return f"{self.place} · the cards are stacked"

    @property
    def progress(self) -> GoalProgress:
        """The words that have been learned so far."""
        done = HANDS[: len(self.lesson.rounds)]
        aims = [Aim("✓", word, meaning) for hand in done for word, meaning in hand.words.items()]
        return GoalProgress("Lesson", self.place, self.share_played, tuple(aims))

    def guidance(self, spot: Spot | None) -> Note:
        if spot:
            return Note("", self.lesson.prompt.words, priority=Priority.LESSON)
        if not self.lesson.rounds:
            return Note("The goal.", WELCOME, priority=Priority.LESSON)
        lead = net_result(self.lesson.rounds[-1].net_cents, insurance_cents=0)
        return Note(lead, self.lesson.hand.afterwards, priority=Priority.LESSON)

    def refusal(self, action: Action) -> str | None:
        play = self.lesson.prompt.play
        return None if action is play else f"Not this time. This hand is one to {play}: press {KEY_OF[play]}."
