"""Training progress: the drill schedule and the counting course. It never touches the bankroll."""

from collections.abc import Collection
from datetime import datetime
from random import Random, SystemRandom
from typing import NamedTuple

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.coaching.coach import Coach
from blackjack_tui.coaching.schedule import lesson_from_saved
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.check_out.verdicts import last_verdict
from blackjack_tui.modes.daily.diary import Daily
from blackjack_tui.profile.profile import Profile
from blackjack_tui.progress import Progress, part_of
from blackjack_tui.storage import lessons
from blackjack_tui.storage.codec import require
from blackjack_tui.storage.slots import Lifetime, Slot
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.training.course import STEPS, Result, Step, StepName
from blackjack_tui.training.drills import DrillTopic, Extra, Syllabus
from blackjack_tui.training.flash import DECK_CHOICES, FASTEST, FIRST_PACE, SLOWEST, FlashChoice, Grouping
from blackjack_tui.training.hands import decision_for, noted_decision
from blackjack_tui.training.index_trainer import IndexTrainer
from blackjack_tui.training.placement import GROUPS, Group, skipped

# The counting course is suggested once the cells that have been met carry this share of the chart's worth.
ENOUGH_OF_THE_CHART = 0.95
SHARE_FOR_NOTES = 0.5  # of the hands that are dealt for a cell that has any
_NOTHING_DUE = "nothing is due. Take it to the table, and come back tomorrow."

TrainingChoice = DrillTopic | Step | Extra


def _check_best(result: Result) -> None:
    require(result.possible, "a personal best does not add up")


def _check_placement(groups_known: int) -> None:
    require(0 <= groups_known <= len(GROUPS), "a placement test does not add up")


def _check_flash(choice: FlashChoice) -> None:
    require(choice.decks in DECK_CHOICES, "the flash drill's decks are out of range")


def _check_pace(pace: int) -> None:
    require(SLOWEST <= pace <= FASTEST, "the flash drill's pace is out of range")


BEST = Slot("best", Result, Lifetime.TRAINING, _check_best)  # by system, step and, where they matter, decks
PLACEMENT = Slot("placement", int, Lifetime.TRAINING, _check_placement)
FLASH = Slot("flash", FlashChoice, Lifetime.TRAINING, _check_flash)
PACE = Slot("pace", int, Lifetime.TRAINING, _check_pace)  # by system and grouping


class Suggestion(NamedTuple):
    """What to train next."""

    choice: TrainingChoice
    why: str  # follows "Next:"


class Trainer:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.database = profile.database
        self.coach = Coach(profile)
        self._bet_cents = profile.usual_bet_cents
        self.clock = profile.clock
        self.stopwatch = profile.stopwatch
        # Its own generator, so that training does not change what a seeded table deals.
        self.rng = SystemRandom() if profile.seed is None else Random(profile.seed)

    def syllabus(self, rules: Rules | None = None, progress: Progress | None = None) -> Syllabus:
        """The chart and what is known of it, for the next round's rules or these. It blocks on the odds."""
        Daily(self.profile).release_mistakes()
        self.coach.grade_all(part_of(progress, 0, 0.5))
        cells = self.profile.calculator.chart(rules or self.profile.rules, part_of(progress, 0.5, 1))
        saved = lessons.load_all(self.database, lesson_from_saved)
        known = {
            situation: saved[situation, cell.code]
            for situation, cell in cells.items()
            if (situation, cell.code) in saved
        }
        return Syllabus(cells, known, self.clock())

    def suggestion(self, syllabus: Syllabus) -> Suggestion:
        """What to train next. The count is worth nothing until the chart is known, so the chart comes first."""
        if missed := len(syllabus.topic(DrillTopic.MISTAKES)):
            return Suggestion(
                DrillTopic.MISTAKES, f"practise {counted(missed, 'hand')} under {DrillTopic.MISTAKES.label}."
            )
        if due := len(syllabus.due(syllabus.cells)):
            hands_are = "1 hand is" if due == 1 else f"{due} hands are"
            return Suggestion(DrillTopic.ALL, f"{hands_are} due for another look under {DrillTopic.ALL.label}.")
        if syllabus.barely_begun and self.groups_known() is None:
            return Suggestion(DrillTopic.ALL, "a first drill of the chart. Know it already? Take the placement test.")
        if syllabus.share_of_worth_met < ENOUGH_OF_THE_CHART:
            return Suggestion(
                DrillTopic.ALL, f"learn the costliest hands that you have not met, under {DrillTopic.ALL.label}."
            )
        if self.profile.rules.house_rules:
            return Suggestion(DrillTopic.ALL, _NOTHING_DUE)
        if due := IndexTrainer(self.profile).due():
            step = next(step for step in STEPS if step.name is StepName.INDICES)
            indices_are = "1 index is" if due == 1 else f"{due} indices are"
            return Suggestion(step, f"{indices_are} due for another look under {step.title}.")
        for number, step in enumerate(STEPS, 1):
            if step.applies(self.profile.options.counting) and not step.passed(self.best(step)):
                return Suggestion(step, f"the counting course, step {number}.")
        verdict = last_verdict(self.database)
        if not (verdict and verdict.ready):
            return Suggestion(Extra.CHECK_OUT, "the check-out, to see whether it all holds together.")
        return Suggestion(DrillTopic.ALL, _NOTHING_DUE)

    def question(self, situation: Situation) -> Advice:
        """A hand for this cell, or at times for one of its notes, with its answer. Blocks on the odds."""
        rules = self.profile.rules
        notes = self.profile.calculator.cell(rules, situation).notes
        if notes and self.rng.random() < SHARE_FOR_NOTES:
            decision = noted_decision(rules, situation, self.rng.choice(notes), self._bet_cents, self.rng)
        else:
            decision = decision_for(rules, situation, self._bet_cents, self.rng)
        return self.coach.advise(decision, Standard.BASIC)

    def record(self, situation: Situation, answer: str, right: bool, asked_at: datetime) -> None:
        self.coach.review(situation, answer, right, took=self.clock() - asked_at)

    def place(self, known: Collection[Group], syllabus: Syllabus) -> int:
        """Record a placement test, and skip the cells of the groups that are known. Returns how many those are."""
        cells = skipped(known, syllabus, self.clock())
        with self.database.transaction(write=True):
            for situation, lesson in cells.items():
                lessons.save(self.database, situation, syllabus.cells[situation].code, lesson.saved, lesson.owed)
            PLACEMENT.save(self.database, len(known))
        return len(cells)

    def groups_known(self) -> int | None:
        """How many parts of the chart were known at the last placement test, if there was one."""
        return PLACEMENT.load(self.database)

    def flash_choice(self) -> FlashChoice:
        return FLASH.load(self.database) or FlashChoice()

    def choose_flash(self, choice: FlashChoice) -> None:
        FLASH.save(self.database, choice)

    def pace(self, grouping: Grouping) -> int:
        """The flash drill's pace, in cards a minute."""
        return PACE.load(self.database, self._pace_key(grouping)) or FIRST_PACE

    def set_pace(self, grouping: Grouping, pace: int) -> None:
        PACE.save(self.database, pace, self._pace_key(grouping))

    def _pace_key(self, grouping: Grouping) -> str:
        return f"{self.profile.options.system} {grouping}"

    def best(self, step: Step) -> Result | None:
        """The personal best at a step of the course, with the table's decks where they matter."""
        return BEST.load(self.database, self._best_key(step))

    def has_passed_a_step(self) -> bool:
        """Whether the player has passed any step of the counting course."""
        return any(step.passed(self.best(step)) for step in STEPS)

    def finish(self, step: Step, result: Result) -> bool:
        """Keep a step's result if it is a personal best, and say whether it is."""
        if better := result.beats(self.best(step)):
            BEST.save(self.database, result, self._best_key(step))
        return better

    def report(self, step: Step, result: Result) -> list[str]:
        """Record a finished step of the course, and say how it went. The first line is a heading."""
        before = self.best(step)
        passed = step.passed(result)
        if self.finish(step, result) and result.right and (before or passed):
            best = "A new personal best!"
        else:
            best = f"Your best is {before}." if before else "Try it again when you like."
        return ["Passed!" if passed else "Not yet.", f"{result}.", f"The pass mark is {step.pass_mark}.", best]

    def seconds_since(self, started: float) -> float:
        """The seconds since a reading of the stopwatch, to a tenth."""
        return round(self.stopwatch() - started, 1)

    def _best_key(self, step: Step) -> str:
        key = f"{self.profile.options.system} {step.name}"
        return f"{key} {self.profile.rules.decks}D" if step.by_decks else key
