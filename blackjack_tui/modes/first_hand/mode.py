"""Playing the first lesson, with stacked cards and one right play at each step."""

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.keys import KEY_OF
from blackjack_tui.modes.first_hand.lesson import HANDS, WELCOME, LessonHand, LessonPrompt
from blackjack_tui.modes.first_hand.taken import LESSON_TAKEN
from blackjack_tui.profile.profile import Profile
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.review.results import net_result
from blackjack_tui.session.challenge import Challenge, Venue
from blackjack_tui.session.notes import Aim, ModeProgress, Note, Priority
from blackjack_tui.session.session import Session
from blackjack_tui.session.slot_recorder import SlotRecorder
from blackjack_tui.storage.challenges import GameSlot
from blackjack_tui.storage.slots import Lifetime

LESSON = GameSlot("first hand", Lifetime.FOREVER)
_VENUE = Venue(Rules.parse("6D S17 DAS"), Limits(10_00, 100_00), 100_00, len(HANDS))


class FirstHand(Challenge):
    heading = "A first hand"
    fixed_bet = True
    shows_rules = False
    coach_at_rest = "I will talk you through each hand, on the lines under the table. The cards are stacked for it."

    @property
    def hand(self) -> LessonHand:
        """The lesson's hand that is being played, or else the last one played."""
        return HANDS[len(self.rounds) if self.casino.legal else len(self.rounds) - 1]

    @property
    def prompt(self) -> LessonPrompt:
        """What the lesson says about the decision that is open."""
        assert self.casino.round
        return self.hand.prompts[len(self.casino.round.actions)]

    def arrange_cards(self, boxes: int) -> None:
        self.casino.shoe.stack(parse_cards(HANDS[len(self.rounds)].cards))

    def why_not_play(self, action: Action) -> str | None:
        play = self.prompt.play
        return None if action is play else f"Not this time. This hand is one to {play}: press {KEY_OF[play]}."

    def save(self) -> None:
        if self.finished:
            LESSON_TAKEN.save(self.profile.database, True)

    @property
    def about(self) -> str:
        return f"{self.place} · the cards are stacked"

    @property
    def progress(self) -> ModeProgress:
        """The words that have been learned so far."""
        done = HANDS[: len(self.rounds)]
        aims = [Aim("✓", word, meaning) for hand in done for word, meaning in hand.words.items()]
        return ModeProgress("Lesson", self.place, self.share_played, tuple(aims))

    def guidance(self, decision: Decision | None) -> Note:
        if decision:
            return Note("", self.prompt.words, priority=Priority.LESSON)
        if not self.rounds:
            return Note("The goal.", WELCOME, priority=Priority.LESSON)
        lead = net_result(self.rounds[-1].net_cents, insurance_cents=0)
        return Note(lead, self.hand.afterwards, priority=Priority.LESSON)


def open_first_hand(profile: Profile) -> Session[FirstHand]:
    """The lesson, from where it was left. Once it has been finished, it begins again."""
    recorder = SlotRecorder(profile.database, LESSON, seed=0)
    return Session(FirstHand(profile, _VENUE, recorder.log), recorder)
