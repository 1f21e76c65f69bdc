"""Playing one day's twenty rounds. Nothing that is said at the table may tell a right play from a wrong one."""

from datetime import date

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.coaching.coach import Coach
from blackjack_tui.coaching.table_words import rules_in_brief, shoe_title
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.daily.deal import BANKROLL_CENTS, BET_CENTS, ROUNDS, result_line, shoe_for, table_on
from blackjack_tui.modes.daily.diary import WHY_WITHHELD, Daily, DayStatus
from blackjack_tui.modes.daily.review import RoundReview, replayed, review
from blackjack_tui.modes.daily.words import short_date
from blackjack_tui.progress import Progress, watched
from blackjack_tui.session.challenge import Challenge, Venue
from blackjack_tui.session.challenge_log import ChallengeLog
from blackjack_tui.session.notes import ModeProgress, Note, Priority
from blackjack_tui.session.session import Session
from blackjack_tui.session.slot_recorder import SlotRecorder
from blackjack_tui.storage.challenges import GameSlot
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.slots import Lifetime

TRY = GameSlot("daily try", Lifetime.FOREVER)  # by date
PRACTICE = GameSlot("daily practice", Lifetime.FOREVER)  # by date, while it is under way


class DailyTwenty(Challenge):
    """One day's rounds. Only a try that `counts` is scored in the diary."""

    heading = "Daily"
    fresh_shoes = True
    fixed_bet = True
    coach_at_rest = "The chips are the day's, not yours. I say nothing until the end, and then I play the same cards."

    def __init__(self, daily: Daily, day: date, log: ChallengeLog, *, counts: bool) -> None:
        self.daily = daily
        self.day = day
        self.counts = counts
        self.table = table_on(day)
        venue = Venue(self.table.rules, Limits(BET_CENTS, BET_CENTS), BANKROLL_CENTS, ROUNDS)
        super().__init__(daily.profile, venue, log)

    @property
    def practice(self) -> bool:
        return super().practice or not self.counts

    @property
    def marks(self) -> list[bool]:
        """Whether each finished round was played without a mistake."""
        return [not played.mistakes for played in self.rounds]

    @property
    def score(self) -> int:
        return sum(self.marks)

    @property
    def result_line(self) -> str:
        return result_line(self.day, self.marks, practice=self.practice)

    @property
    def streak_words(self) -> str:
        if self.practice:
            return "Practice changes no score or streak."
        return f"Streak: {counted(self.daily.streak, 'day')}. Best: {counted(self.daily.diary.best_streak, 'day')}."

    def arrange_cards(self, boxes: int) -> None:
        self.casino.shoe = shoe_for(self.day, self.round_number)

    def play_graded(self, advice: Advice, action: Action) -> None:
        if missed := Coach(self.profile).missed_away(advice, action):
            self.daily.hold_mistakes(self.day, missed)

    def save(self) -> None:
        if not self.counts:
            self.daily.note_practised(self.day)
        elif self.finished:
            self.daily.note_score(self.day, self.score)
        else:
            self.daily.note_reached(self.day, self.round_number)
        if self.finished:
            self.daily.release_mistakes(ended=self.day)

    @property
    def about(self) -> str:
        return f"{self.place} · {shoe_title(self.table.rules, self.profile.options)} · {self.day.day} {self.day:%b}"

    @property
    def progress(self) -> ModeProgress:
        return ModeProgress(short_date(self.day), self.place, self.share_played)

    def greeting(self) -> Note:
        if self.casino.legal:
            return Note("Welcome back.", "Here is the hand that you left.")
        if self.rounds:
            return Note("Welcome back.", f"Space deals round {self.round_number}.")
        return Note("Right plays score.", rules_in_brief(self.table.rules))

    def guidance(self, decision: Decision | None) -> Note | None:
        """The rules, on which the right play may turn, and after the first round when the score will come."""
        if decision:
            return None if decision.offer else Note("", rules_in_brief(self.table.rules), priority=Priority.PROMPT)
        if len(self.rounds) == 1:
            return Note("", "Your score comes at the end. It counts right plays, not money.")
        return None

    def parting_words(self) -> str:
        name = f"The daily twenty of {self.day.day} {self.day:%B}{', as practice' if self.practice else ''}"
        if not self.finished:
            return f"{name}: round {self.round_number} of {ROUNDS} is waiting."
        scored = f"{name}: {self.score} of {ROUNDS}."
        return scored if self.practice else f"{scored} {self.streak_words}"

    def review(self, progress: Progress | None = None) -> list[RoundReview]:
        """Each finished round, beside the coach's play of the same cards."""
        with self.profile.database.transaction():
            yours = [replayed(self.day, number, played.choices) for number, played in enumerate(self.rounds, 1)]
            require(all(yours), "a daily round does not fit its cards")
        rounds = watched(list(zip(self.rounds, filter(None, yours), strict=True)), progress)
        return [review(self.day, number, played, line) for number, (played, line) in enumerate(rounds, 1)]


def open_daily(daily: Daily, day: date) -> Session[DailyTwenty]:
    """The day's one try: new, resumed or finished. An earlier day that had no try is practice."""
    daily.check(day)
    status = daily.status(day)
    if status is DayStatus.WITHHELD:
        raise BlackjackError(WHY_WITHHELD)
    with daily.profile.database.transaction():
        session = _open(daily, day, counts=status is not DayStatus.PRACTICE)
        require(session.mode.finished == (day in daily.diary.scores), "a daily score does not match its rounds")
        return session


def practise_daily(daily: Daily, day: date) -> Session[DailyTwenty]:
    """A day's rounds as practice, which leaves its score as it is."""
    return _open(daily, day, counts=False)


def _open(daily: Daily, day: date, *, counts: bool) -> Session[DailyTwenty]:
    slot = TRY if counts else PRACTICE
    recorder = SlotRecorder(daily.profile.database, slot, seed=day.toordinal(), key=str(day), keep_finished=counts)
    return Session(DailyTwenty(daily, day, recorder.log, counts=counts), recorder)
