"""The course's last step: a whole shoe at a practice table, with the count hidden and asked for."""

from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.strategy.counting import signed
from blackjack_tui.training.course import Result, Step
from blackjack_tui.tui.table.goal import CountQuestion, Goal
from blackjack_tui.tui.table.note_line import Note


class FullShoe(Goal):
    heading = "Train"

    def __init__(self, trainer: Trainer, step: Step) -> None:
        super().__init__(trainer.practice_table())
        self.trainer, self.step = trainer, step
        self.answers: list[bool] = []
        self.shoe_over = False
        self.before_round = self.sitting.count.running
        self.started = trainer.stopwatch()

    @property
    def about(self) -> str:
        return f"{self.step.title} · count right {sum(self.answers)} of {len(self.answers)}"

    @property
    def before_leaving(self) -> str | None:
        return "Leave this shoe? It will not be scored." if self.sitting.round_id and not self.report else None

    def greeting(self) -> Note:
        return Note("A full shoe.", f"Keep the count as you play. It starts at {signed(self.before_round)}.")

    def dealing(self) -> None:
        self.before_round = self.sitting.count.running

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        played, self.shoe_over = self.sitting.casino.round, shuffled
        assert played
        running = self.before_round + self.sitting.options.counting.sum(played.dealt)
        if shuffled:
            return CountQuestion(running, "That was the last round. What was the running count?")
        rounds_apart = 4 if self.sitting.rules.decks > 2 else 2
        return None if self.sitting.round_id % rounds_apart else CountQuestion(running)

    def answered(self, question: CountQuestion, number: float) -> None:
        self.answers.append(number == question.running)
        if self.shoe_over:
            result = Result(sum(self.answers), len(self.answers), self.trainer.seconds_since(self.started))
            self.report = self.trainer.report(self.step, result)
