"""Advice and grades, by the player's standard. `advise` takes a moment, and the calls with `progress` may take long."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import NamedTuple

from blackjack_tui.coaching import grading
from blackjack_tui.coaching.advice import Advice, LearnedIndices
from blackjack_tui.coaching.coached_decision import CoachedDecision
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.counting import SYSTEMS, System
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.lazy import lazy_function
from blackjack_tui.odds.cells import IndexPlay
from blackjack_tui.profile.options import CoachMode, Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.progress import Progress, part_of, tell
from blackjack_tui.storage import decisions, lessons
from blackjack_tui.storage.decisions import SavedDecision
from blackjack_tui.strategy.chart_play import cell_play
from blackjack_tui.strategy.index_plays import missed_index, name_of
from blackjack_tui.strategy.standard import Standard


class Missed(NamedTuple):
    """A lesson that would have prevented a mistake."""

    situation: Situation
    answer: str


# The schedule's library is loaded when it is first needed, which keeps the start quick.
_lesson_from_saved = lazy_function("blackjack_tui.coaching.schedule", "lesson_from_saved")
_reviewed = lazy_function("blackjack_tui.coaching.schedule", "reviewed")


class Coach:
    def __init__(self, profile: Profile, table_options: Callable[[], Options] | None = None) -> None:
        """`table_options` gives the options to go by, at a table that has its own."""
        self.profile = profile
        self.calculator = profile.calculator
        self.database = profile.database
        self._options = table_options or (lambda: profile.options)

    @property
    def available(self) -> bool:
        return self._options().coach is not CoachMode.OFF

    @property
    def volunteers(self) -> bool:
        """Whether the coach speaks without being asked."""
        return self._options().coach is CoachMode.ALWAYS

    def attend(self, decision: Decision) -> CoachedDecision:
        return CoachedDecision(decision, self._options)

    def learn(self, rules: Rules, play: IndexPlay) -> None:
        """Add an index play to those that the player is learning for these rules."""
        options = self.profile.options
        self.profile.choose_indices(rules, options.index_choice(rules, options.counting).with_tick(name_of(play)))

    def prepare(self, rules: Rules, progress: Progress | None = None) -> None:
        """Compute the indices for these rules, if the player's standard needs them."""
        options = self._options()
        if options.standard.needs_indices(rules):
            self.calculator.indices(rules, options.counting, progress)

    def advise(self, decision: Decision, standard: Standard | None = None, system: str | None = None) -> Advice:
        """Advise by the player's standard and system, unless others are named. It never waits for indices."""
        options = self._options()
        standard = standard or options.standard
        counting = SYSTEMS[system or options.system]
        if not standard.needs_indices(decision.rules):
            return grading.advise(decision, standard)
        known = self.calculator.known_indices(decision.rules, counting)
        if not known:
            return grading.advise(decision, standard, awaited=True)
        choice = options.index_choice(decision.rules, counting)
        chosen = choice.learned(decision.rules, known)
        on_offer = choice._replace(best=None).learned(decision.rules, known).plays
        return grading.advise(decision, standard, LearnedIndices(counting, chosen, on_offer))

    def look_back(self, saved: SavedDecision, progress: Progress | None = None) -> Advice:
        """The advice for a past decision, by the standard of its time. It computes any indices that this needs."""
        if self._lacks_indices(saved):
            self.calculator.indices(saved.decision.rules, SYSTEMS[saved.system], progress)
        return self.advise(saved.decision, Standard(saved.standard), saved.system)

    def grade_all(self, progress: Progress | None = None) -> None:
        """Grade each decision that has no grade yet, whenever it was made."""
        waiting = decisions.count_ungraded(self.database)
        for done, saved in enumerate(decisions.ungraded(self.database)):
            waiting = max(waiting, done + 1)  # play may go on meanwhile
            tell(progress, done / waiting)
            self._grade(saved, part_of(progress, done / waiting, (done + 1) / waiting))
        tell(progress, 1)

    def grade_for(self, seconds: float, first_round: int) -> None:
        """Grade what fits in this time, from a round on. Decisions whose indices are not known are left for later."""
        deadline = self.profile.stopwatch() + seconds
        for saved in decisions.ungraded(self.database, first_round):
            if self.profile.stopwatch() >= deadline:
                return
            if not self._lacks_indices(saved):
                self._grade(saved)

    def _lacks_indices(self, saved: SavedDecision) -> bool:
        system = SYSTEMS[saved.system]
        needed = Standard(saved.standard).needs_indices(saved.decision.rules)
        return needed and not self.calculator.known_indices(saved.decision.rules, system)

    def missed_away(self, advice: Advice, action: Action) -> set[Missed]:
        """The lessons for a mistake at another table. Drills go by the player's own rules, where it may be right."""
        missed = self._missed(advice, action, self._options().counting)
        if situation := _missed_cell(advice, action):
            cell = self.calculator.cell(self.profile.rules, situation)
            if cell_play(cell, advice.decision, advice.decision.legal) is not action:
                missed.add(Missed(situation, cell.code))
        return missed

    def set_lessons(self, missed: Iterable[Missed]) -> None:
        """Put each missed lesson in its drill's queue."""
        for situation, answer in missed:
            self.review(situation, answer, right=False)

    def review(self, situation: Situation, answer: str, right: bool, took: timedelta = timedelta.max) -> None:
        """Move a lesson on in the schedule, after an answer that `took` so long."""
        with self.database.transaction(write=True):
            lesson = lessons.load(self.database, situation, answer, _lesson_from_saved)
            lesson = _reviewed(lesson, right, self.profile.clock(), took)
            lessons.save(self.database, situation, answer, lesson.saved, lesson.owed)

    def _missed(self, advice: Advice, action: Action, system: System) -> set[Missed]:
        """The cell of the chart, or the player's index, that would have prevented a mistake."""
        decision = advice.decision
        missed = set()
        if situation := _missed_cell(advice, action):
            missed.add(Missed(situation, self.calculator.cell(decision.rules, situation).code))
        by_indices = action not in advice.right and advice.standard.needs_indices(decision.rules)
        if by_indices and (known := self.calculator.known_indices(decision.rules, system)):
            learned = self._options().learned(decision.rules, system, known)
            if index := missed_index(decision, action, learned, system.count_at(decision).reading):
                missed.add(Missed(index.situation, index.answer(system)))
        return missed

    def _grade(self, saved: SavedDecision, progress: Progress | None = None) -> None:
        advice = self.look_back(saved, progress)
        missed = self._missed(advice, saved.action, SYSTEMS[saved.system])
        with self.database.transaction(write=True):
            if decisions.save_grade(self.database, saved, advice.grade(saved.action)):
                self.set_lessons(missed)


def _missed_cell(advice: Advice, action: Action) -> Situation | None:
    situation = Situation.of(advice.decision)
    return situation if action not in advice.right and advice.chart in advice.right and situation.on_chart else None
