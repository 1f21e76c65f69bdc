"""What the drills share: a score, a verdict after each answer, and a card at the end."""

from collections.abc import Hashable

from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.training.course import Result, Step
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.coach import Note
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.screens.felt_page import FeltPage
from blackjack_tui.tui.screens.key_guard import KeyGuard


def step_report(trainer: Trainer, step: Step, result: Result) -> list[str]:
    """Record a finished step of the course, and say how it went."""
    before = trainer.best(step)
    better = trainer.finish(step, result) and (before or step.passed(result)) and result.right
    best = "A new personal best!" if better else f"Your best is {before}." if before else "Try it again when you like."
    return ["Passed!" if step.passed(result) else "Not yet.", f"{result}.", f"The pass mark is {step.pass_mark}.", best]


def draw_report(canvas: Canvas, lines: list[str]) -> None:
    look, height = canvas.look, len(lines) + 5
    x, y = canvas.width // 2 - 36, max(0, (canvas.height - height) // 2 + 1)
    canvas.fill(x, y, 72, height, look.shade)
    canvas.frame(x, y, 72, height, look.print)
    canvas.centre(y + 2, Run(lines[0], look.print, BOLD))
    for row, line in enumerate(lines[1:], y + 4):
        canvas.centre(row, Run(line, look.felt_text))


class DrillScreen(FeltPage):
    HEADING = "Train"

    def __init__(self, trainer: Trainer, title: str) -> None:
        super().__init__(trainer.sitting)
        self.trainer = trainer
        self.drill_title = title
        self.right = self.asked = 0
        self.verdict: Note | None = None
        self.paused = False  # on the verdict, until the player goes on
        self.report: list[str] = []
        self.started = 0.0
        self.guard = KeyGuard()

    @property
    def remaining(self) -> int:
        """Questions still to answer."""
        raise NotImplementedError

    def paint_question(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def answer_buttons(self) -> list[Key]:
        raise NotImplementedError

    def next_question(self) -> None:
        raise NotImplementedError

    def final_report(self) -> list[str]:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.started = self.host.now()

    @property
    def result(self) -> Result:
        return Result(self.right, self.asked, round(self.host.now() - self.started, 1))

    def about(self) -> str:
        return self.drill_title

    def corner(self) -> list[Run]:
        look = self.host.look
        return [
            Run(f"{self.right} of {self.asked} right", look.accent, BOLD),
            Run(f" · {self.remaining} to go", look.faint),
        ]

    def judge(self, right: bool, text: str, more: str = "", *, pause: bool = True) -> None:
        self.right, self.asked = self.right + right, self.asked + 1
        self.verdict, self.paused = Note("✓ Right." if right else "✗ Wrong.", text, more), True
        if not pause:
            self._advance()

    def go_on(self) -> None:
        self.verdict = None
        self._advance()

    def _advance(self) -> None:
        self.paused = False
        if self.remaining:
            self.next_question()
        else:
            self.report = self.final_report()

    def press(self, key: str) -> None:
        """A doubled Space or Enter does not skip a verdict."""
        if self.guard.allows(key, self.host.now()) or key not in ("space", "enter"):
            super().press(key)
        self.guard.showing((self.asked, bool(self.report)), self.host.now())

    def question(self) -> Hashable:
        return self.asked, self.paused

    def buttons(self) -> list[Key]:
        if self.report:
            return [Key("space", "Done", self.close, main=True)]
        return [Key("space", "Next", self.go_on, main=True)] if self.paused else self.answer_buttons()

    def note(self) -> Note | None:
        return self.verdict

    def paint(self, canvas: Canvas) -> None:
        if self.report:
            draw_report(canvas, self.report)
        else:
            self.paint_question(canvas)
