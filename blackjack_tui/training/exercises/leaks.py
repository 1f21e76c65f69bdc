"""Playing again the hands on which mistakes cost most, as they happened: the same cards, table, shoe and standard."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.situation import Situation
from blackjack_tui.progress import Progress, tell
from blackjack_tui.storage import mistakes
from blackjack_tui.storage.decisions import SavedDecision
from blackjack_tui.storage.history import Selection
from blackjack_tui.storage.ledger import Leak
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.training.drills import DRILL_LENGTH, Drill, in_turn
from blackjack_tui.training.exercises.exercise import (
    PlayPrompt,
    Preparation,
    QueuedExercise,
    Verdict,
)
from blackjack_tui.training.exercises.strategy import HANDS_AHEAD, drill_report, verdict_on
from blackjack_tui.training.trainer import Trainer

LATEST_OF_EACH = 5  # how many of a leak's mistakes are looked through for different ways of making it


class LeakExercise(QueuedExercise[int]):
    """Past mistakes, played again. The drill is of places in `mistakes`."""

    def __init__(self, trainer: Trainer, leaks: Sequence[Leak], rounds: Selection) -> None:
        super().__init__(trainer, "My leaks")
        self.leaks = leaks
        self.rounds = rounds
        self.mistakes: list[SavedDecision] = []
        self.advice: dict[int, Advice] = {}

    def preparation(self) -> Preparation | None:
        if not self.drill:
            return Preparation(self._make_queue)
        for place in self.drill.queue[:HANDS_AHEAD]:
            if place not in self.advice:
                return Preparation(partial(self._look_back, place))
        return None

    def _make_queue(self, progress: Progress) -> None:
        """Queue every leak once, the costliest first, and then the other ways in which each was made."""
        ways = [_different_ways(latest) for latest in self._latest_mistakes(progress)]
        self.mistakes = in_turn(ways)[:DRILL_LENGTH]
        self.drill = Drill(list(range(len(self.mistakes))))

    def _latest_mistakes(self, progress: Progress) -> list[list[SavedDecision]]:
        wanted = {leak.situation: min(leak.mistakes, LATEST_OF_EACH) for leak in self.leaks}
        found: dict[Situation, list[SavedDecision]] = {situation: [] for situation in wanted}
        for mistake in mistakes.newest_first(self.trainer.database, self.rounds):
            situation = Situation.of(mistake.decision)
            if situation in wanted and len(found[situation]) < wanted[situation]:
                found[situation].append(mistake)
            share = sum(map(len, found.values())) / sum(wanted.values())
            tell(progress, share)
            if share == 1:
                break
        return list(found.values())

    def _look_back(self, place: int, progress: Progress) -> None:
        self.advice[place] = self.trainer.coach.look_back(self.mistakes[place], progress)

    def ask(self) -> PlayPrompt | None:
        if not (self.drill and self.drill.queue and self.drill.queue[0] in self.advice):
            return None
        mistake = self.mistakes[self.drill.queue[0]]
        judge = partial(self._judge, self.drill, self.trainer.clock())
        if Standard(mistake.standard) is Standard.BASIC or mistake.decision.rules.house_rules:
            return PlayPrompt(mistake.decision, judge)
        count = SYSTEMS[mistake.system].count_at(mistake.decision)
        if count.balanced:
            return PlayPrompt(mistake.decision, judge, true_count=count.true)
        return PlayPrompt(mistake.decision, judge, running_count=count.running)

    def _judge(self, drill: Drill[int], asked_at: datetime, action: Action) -> Verdict:
        advice = self.advice[drill.queue[0]]
        verdict = verdict_on(advice, action)
        situation = Situation.of(advice.decision)
        shows_the_chart = advice.best is advice.chart and not advice.beats_the_advice(action)
        if situation.on_chart and shows_the_chart:
            cell = self.trainer.profile.calculator.cell(advice.decision.rules, situation)
            self.trainer.record(situation, cell.code, verdict.right, asked_at)
        drill.answered(verdict.right)
        self.score.mark(verdict.right)
        return verdict

    def finish(self) -> list[str]:
        assert self.drill
        return drill_report(self.score, (Situation.of(self.mistakes[place].decision) for place in self.drill.missed))


def _different_ways(latest: Sequence[SavedDecision]) -> list[SavedDecision]:
    """The newest of each kind: with two cards or more, on a button or not, by each standard, for each answer."""
    ways: dict[tuple[bool, bool, str, Action | None], SavedDecision] = {}
    for mistake in latest:
        best = mistake.grade.best if mistake.grade else None
        decision = mistake.decision
        ways.setdefault((len(decision.hand) > 2, decision.button_cents > 0, mistake.standard, best), mistake)
    return list(ways.values())
