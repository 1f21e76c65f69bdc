"""The daily twenty: one try a day, the scores and the streak, and earlier days as practice."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.coaching.coach import Coach, Missed
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.modes.daily.deal import ROUNDS
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.slots import Lifetime, Slot

WHY_WITHHELD = "A practice game would give today's hands away. Earlier days are open."


class DayStatus(Enum):
    """What a day has to offer."""

    TO_COME = auto()
    TO_PLAY = auto()
    UNDER_WAY = auto()
    SCORED = auto()
    PRACTICE = auto()
    WITHHELD = auto()  # today, in a practice game


class Diary(NamedTuple):
    """The player's tries, by the day of the deal and not the time of play, so no change of clock alters them."""

    scores: dict[date, int]
    reached: dict[date, int]  # the round, of each try that is unfinished
    practised: list[date]  # their cards are known, so they get no try even if the clock goes back to them

    def status(self, day: date, today: date, *, practice_game: bool = False) -> DayStatus:
        if practice_game and day == today:
            return DayStatus.WITHHELD
        if day in self.scores:
            return DayStatus.SCORED
        if day in self.reached:
            return DayStatus.UNDER_WAY
        if day > today:
            return DayStatus.TO_COME
        return DayStatus.TO_PLAY if day == today and day not in self.practised else DayStatus.PRACTICE

    def streak(self, today: date) -> int:
        """The present run of scored days. It lasts until a whole day has been missed."""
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


class Daily:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    @property
    def today(self) -> date:
        return self.profile.clock().date()

    @property
    def diary(self) -> Diary:
        return DIARY.load(self.profile.database) or Diary({}, {}, [])

    @property
    def streak(self) -> int:
        return self.diary.streak(self.today)

    def status(self, day: date) -> DayStatus:
        return self.diary.status(day, self.today, practice_game=self.profile.practice)

    def score_on(self, day: date) -> int | None:
        return self.diary.scores.get(day)

    def under_way(self, day: date) -> int | None:
        """The round that an unfinished try has reached."""
        return self.diary.reached.get(day)

    def check(self, day: date) -> None:
        today = self.today
        if self.diary.status(day, today) is DayStatus.TO_COME:
            raise BlackjackError(f"{day} is in the future: today is {today}.")

    def may_practise_again(self, day: date) -> bool:
        return day < self.today and self.score_on(day) is not None

    def note_practised(self, day: date) -> None:
        diary = self.diary
        DIARY.save(self.profile.database, diary._replace(practised=sorted({*diary.practised, day})))

    def note_reached(self, day: date, round_number: int) -> None:
        diary = self.diary
        diary.reached[day] = round_number
        DIARY.save(self.profile.database, diary)

    def note_score(self, day: date, score: int) -> None:
        diary = self.diary
        diary.reached.pop(day, None)
        diary.scores[day] = score
        DIARY.save(self.profile.database, diary)

    def hold_mistakes(self, day: date, missed: set[Missed]) -> None:
        """Keep a try's mistakes from the drills for now, or they would tell what the silent coach does not."""
        held = self._held
        held.setdefault(day, []).extend(sorted(missed))
        HELD_MISTAKES.save(self.profile.database, held)

    def release_mistakes(self, ended: date | None = None) -> None:
        """Send to the drills the mistakes of a try that has `ended`, and of earlier days, which may never end."""
        with self.profile.database.transaction(write=True):
            held = self._held
            for day in sorted(day for day in held if day == ended or day < self.today):
                Coach(self.profile).set_lessons(held.pop(day))
                HELD_MISTAKES.save(self.profile.database, held)

    @property
    def _held(self) -> dict[date, list[Missed]]:
        return HELD_MISTAKES.load(self.profile.database) or {}
