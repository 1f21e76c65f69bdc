"""The daily twenty: one try a day, the scores and the streak, and earlier days as practice."""

from datetime import date
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import Limits
from blackjack_tui.progress import Progress, watched
from blackjack_tui.sitting.coach import Missed
from blackjack_tui.sitting.outing import Outing, Venue
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.outings import GameSlot
from blackjack_tui.storage.slots import Lifetime, Slot
from blackjack_tui.training.daily import BANKROLL_CENTS, BET_CENTS, ROUNDS, result_line, shoe_for, table_on

if TYPE_CHECKING:
    from blackjack_tui.training.daily_review import RoundReview

WHY_WITHHELD = "A practice game would give today's hands away. Earlier days are open."


class Standing(Enum):
    """What a day has to offer."""

    TO_COME = auto()
    TO_PLAY = auto()
    UNDER_WAY = auto()
    SCORED = auto()
    PRACTICE = auto()
    WITHHELD = auto()  # today, in a practice game


class Diary(NamedTuple):
    """It is kept by the day of the deal and never by the time of play, so no change of the clock can alter it."""

    scores: dict[date, int]
    reached: dict[date, int]  # the round, of each try that is unfinished
    practised: list[date]  # their cards are known, so they get no try even if the clock goes back to them

    def standing(self, day: date, today: date, *, practice_game: bool = False) -> Standing:
        if practice_game and day == today:
            return Standing.WITHHELD
        if day in self.scores:
            return Standing.SCORED
        if day in self.reached:
            return Standing.UNDER_WAY
        if day > today:
            return Standing.TO_COME
        return Standing.TO_PLAY if day == today and day not in self.practised else Standing.PRACTICE

    def streak(self, today: date) -> int:
        """It lasts until a whole day has been missed."""
        return max((run for last, run in self._runs().items() if last >= today.toordinal() - 1), default=0)

    @property
    def best_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[int, int]:
        """The length of each run of scored days, by the ordinal of its last."""
        runs: dict[int, int] = {}
        for day in sorted(map(date.toordinal, self.scores)):
            runs[day] = runs.pop(day - 1, 0) + 1
        return runs


def _check_diary(diary: Diary) -> None:
    figures = (*diary.scores.values(), *diary.reached.values())
    require(all(0 <= figure <= ROUNDS for figure in figures), "a daily score is out of range")


DIARY = Slot("daily diary", Diary, Lifetime.FOREVER, _check_diary)
HELD_MISTAKES = Slot("daily mistakes", dict[date, list[Missed]], Lifetime.TRAINING)
TRY = GameSlot("daily try", Lifetime.FOREVER)  # by date
PRACTICE = GameSlot("daily practice", Lifetime.FOREVER)  # by date, while it is under way


class Daily:
    def __init__(self, home: Sitting) -> None:
        self.home = home

    @property
    def today(self) -> date:
        return self.home.player.clock().date()

    @property
    def diary(self) -> Diary:
        return DIARY.load(self.home.database) or Diary({}, {}, [])

    @property
    def streak(self) -> int:
        return self.diary.streak(self.today)

    def standing(self, day: date) -> Standing:
        return self.diary.standing(day, self.today, practice_game=self.home.practice)

    def score_on(self, day: date) -> int | None:
        return self.diary.scores.get(day)

    def under_way(self, day: date) -> int | None:
        """The round that an unfinished try has reached."""
        return self.diary.reached.get(day)

    def check(self, day: date) -> None:
        today = self.today
        if self.diary.standing(day, today) is Standing.TO_COME:
            raise BlackjackError(f"{day} is in the future: today is {today}.")

    def open(self, day: date) -> "Twenty":
        """The day's one try, new, resumed or finished. Without one, an earlier day is practice."""
        self.check(day)
        if self.standing(day) is Standing.WITHHELD:
            raise BlackjackError(WHY_WITHHELD)
        with self.home.database.transaction():
            diary = self.diary
            twenty = Twenty(self, day, counts=diary.standing(day, self.today) is not Standing.PRACTICE)
            require(twenty.finished == (day in diary.scores), "a daily score does not match its rounds")
            return twenty

    def may_practise_again(self, day: date) -> bool:
        return day < self.today and self.score_on(day) is not None

    def practise(self, day: date) -> "Twenty":
        return Twenty(self, day, counts=False)

    def hold_mistakes(self, day: date, missed: set[Missed]) -> None:
        """Keep them from the drills, which would tell what the silent coach does not."""
        held = self._held
        held.setdefault(day, []).extend(sorted(missed))
        HELD_MISTAKES.save(self.home.database, held)

    def release_mistakes(self, ended: date | None = None) -> None:
        """Those of a try that has `ended` join the drills. So do an earlier day's, since its try may never end."""
        with self.home.database.transaction(write=True):
            held = self._held
            for day in sorted(day for day in held if day == ended or day < self.today):
                self.home.coach.set_lessons(held.pop(day))
                HELD_MISTAKES.save(self.home.database, held)

    @property
    def _held(self) -> dict[date, list[Missed]]:
        return HELD_MISTAKES.load(self.home.database) or {}


class Twenty(Outing):
    """One day's rounds. Only a try that `counts` is scored in the diary."""

    def __init__(self, daily: Daily, day: date, *, counts: bool) -> None:
        self.daily, self.day, self.counts, self.table = daily, day, counts, table_on(day)
        venue = Venue(self.table.rules, Limits(BET_CENTS, BET_CENTS), BANKROLL_CENTS, ROUNDS, fixed_bet=True)
        slot = TRY if counts else PRACTICE
        super().__init__(daily.home, slot, venue, seed=day.toordinal(), key=str(day), arrange=partial(_bring_shoe, day))

    @property
    def practice(self) -> bool:
        return not self.counts

    @property
    def marks(self) -> list[bool]:
        """Whether each finished round was played without a mistake."""
        return [not each.mistakes for each in self.rounds]

    @property
    def score(self) -> int:
        return sum(self.marks)

    @property
    def result_line(self) -> str:
        return result_line(self.day, self.marks, practice=self.practice)

    def save(self) -> None:
        super().save()
        diary = self.daily.diary
        if not self.counts:
            diary = diary._replace(practised=sorted({*diary.practised, self.day}))
            if self.finished:
                self.forget()
        elif self.finished:
            diary.reached.pop(self.day, None)
            diary.scores[self.day] = self.score
        else:
            diary.reached[self.day] = self.number
        DIARY.save(self.home.database, diary)
        if self.finished:
            self.daily.release_mistakes(ended=self.day)

    def _send_home(self, missed: set[Missed]) -> None:
        if missed:
            self.daily.hold_mistakes(self.day, missed)

    def review(self, progress: Progress | None = None) -> list["RoundReview"]:
        """Each finished round, beside the coach's play of the same cards."""
        from blackjack_tui.training.daily_review import replayed, review

        with self.home.database.transaction():
            yours = [replayed(self.day, number, each.choices) for number, each in enumerate(self.rounds, 1)]
            require(all(yours), "a daily round does not fit its cards")
        rounds = watched(list(zip(self.rounds, filter(None, yours), strict=True)), progress)
        return [review(self.day, number, played, line) for number, (played, line) in enumerate(rounds, 1)]


def _bring_shoe(day: date, casino: Casino, number: int, _boxes: int) -> None:
    casino.shoe = shoe_for(day, number)
