"""The course's last step: a whole shoe at a practice table, with the count hidden and asked for."""

from blackjack_tui.engine.round import Round
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.strategy.counting import signed
from blackjack_tui.training.course import Result, Step
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.coach import Note
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.screens.casino import CasinoScreen
from blackjack_tui.tui.screens.dialogs import Confirm
from blackjack_tui.tui.screens.drill import draw_report, step_report


class ShoeDrill(CasinoScreen):
    HEADING = "Train"
    HAS_PANEL = False

    def __init__(self, trainer: Trainer, step: Step) -> None:
        super().__init__(trainer.practice_table())
        self.trainer, self.step = trainer, step
        self.answers: list[bool] = []
        self.report: list[str] = []
        self.counted: Round | None = None
        self.shoe_over = False
        self.before_round = self.sitting.count.running
        self.remark = Note(
            "A full shoe.", f"Keep the count as you play. It starts at {signed(self.sitting.count.running)}."
        )

    def on_mount(self) -> None:
        self.started = self.host.now()

    def about(self) -> str:
        return f"{self.step.title} · count right {sum(self.answers)} of {len(self.answers)}"

    def between_rounds(self, shuffled: bool) -> None:
        played, system = self.sitting.casino.round, self.sitting.options.counting
        if not played or played is self.counted:  # coming back from a dialog is not another round
            return
        self.counted, self.shoe_over = played, shuffled
        running = self.before_round + system.sum(played.dealt)
        if shuffled:
            self.counting.ask(running, "That was the last round. What was the running count?")
        elif self.sitting.round_id % (4 if self.sitting.rules.decks > 2 else 2) == 0:
            self.counting.ask(running)

    def deal(self) -> None:
        self.before_round = self.sitting.count.running
        super().deal()

    def count_answered(self, right: bool, verdict: Note) -> None:
        super().count_answered(right, verdict)
        self.answers.append(right)
        if self.shoe_over:
            result = Result(sum(self.answers), len(self.answers), round(self.host.now() - self.started, 1))
            self.report = step_report(self.trainer, self.step, result)

    def buttons(self) -> list[Key]:
        return [Key("space", "Done", self.close, main=True)] if self.report else super().buttons()

    def keys(self) -> list[Key]:
        def leave() -> None:
            self.app.push_screen(Confirm("Leave this shoe? It will not be scored.", "Leave", "Play on", yes=self.close))

        return [
            Key("escape", "Leave the shoe", leave if self.sitting.round_id and not self.report else self.close),
            Key("q", "Quit", self.host.leave),
        ]

    def other_key(self, key: str) -> None:
        if not self.report:
            super().other_key(key)

    def note(self) -> Note | None:
        return self.remark if self.report else super().note()

    def paint(self, canvas: Canvas) -> None:
        if self.report:
            draw_report(canvas, self.report)
        else:
            super().paint(canvas)
