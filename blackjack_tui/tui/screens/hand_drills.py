"""The drills that deal a hand and ask for the play: strategy, and index plays."""

from collections.abc import Sequence
from functools import partial

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.situation import Situation
from blackjack_tui.engine.spot import Spot
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.strategy.counting import signed
from blackjack_tui.training.advice import Advice, play_name
from blackjack_tui.training.course import IndexQuestion, Step
from blackjack_tui.training.drills import Drill, Syllabus
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.coach import Note
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.art.felt import draw_table
from blackjack_tui.tui.art.look import GOLD, INK
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.indices.screen import IndexProgress
from blackjack_tui.tui.screens.drill import DrillScreen, step_report
from blackjack_tui.tui.screens.felt_page import play_buttons


class HandDrill(DrillScreen):
    spot: Spot | None = None

    def answer(self, action: Action) -> None:
        raise NotImplementedError

    def paint_question(self, canvas: Canvas) -> None:
        if self.spot:
            draw_table(canvas, Scene.of_spot(self.spot))

    def answer_buttons(self) -> list[Key]:
        return play_buttons(self.spot, self.answer, self.spot.legal if self.spot else ())


class StrategyDrill(HandDrill):
    def __init__(self, trainer: Trainer, title: str, situations: Sequence[Situation]) -> None:
        super().__init__(trainer, title)
        self.drill = Drill([])
        self.codes: dict[Situation, str] = {}
        self.hands: dict[Situation, Advice] = {}  # worked out ahead, so that the verdict is instant
        self.asked_at = trainer.clock()
        self.situations = situations

    def on_mount(self) -> None:
        self.think(self.trainer.syllabus, self._begin)

    def _begin(self, syllabus: Syllabus) -> None:
        self.drill = Drill(syllabus.queue(situation for situation in self.situations if situation in syllabus.cells))
        self.codes = {situation: syllabus.cells[situation].code for situation in self.drill.queue}
        self._advance()

    @property
    def remaining(self) -> int:
        return len(self.drill.queue)

    def next_question(self) -> None:
        self.spot = None
        self._show()
        for situation in self.drill.queue[:2]:
            if situation not in self.hands:
                self.think(partial(self.trainer.question, situation), partial(self._dealt, situation))

    def _dealt(self, situation: Situation, advice: Advice) -> None:
        self.hands.setdefault(situation, advice)
        self._show()

    def _show(self) -> None:
        if not self.spot and self.drill.queue and (advice := self.hands.get(self.drill.queue[0])):
            self.spot, self.asked_at = advice.spot, self.trainer.clock()

    def answer(self, action: Action) -> None:
        situation = self.drill.queue[0]
        advice = self.hands.pop(situation)
        right = action in advice.right
        self.trainer.record(situation, self.codes[situation], right, self.asked_at)
        self.drill.answered(right)
        if right:
            runner_up = next((other for other in advice.values if other not in advice.right), None)
            saved = f" {play_name(runner_up)} would cost {advice.cost_in_dollars(runner_up)}." if runner_up else ""
            self.judge(True, f"{play_name(action)}.{saved}", advice.caveat or advice.reason)
        else:
            self.judge(False, advice.correction(action), advice.reason_against(action))

    def note(self) -> Note | None:
        return None if self.report else self.verdict or Note("", "What is the play?" if self.spot else "Dealing…")

    def final_report(self) -> list[str]:
        missed = [situation.name for situation in dict.fromkeys(self.drill.missed)]
        listed = ", ".join(missed[:3]) + (f" and {len(missed) - 3} more" if len(missed) > 3 else "")
        words = [f"Missed: {listed}.", "They will come back under My mistakes."] if missed else ["Not one miss."]
        return ["Drill finished", f"{self.right} of {self.asked} right.", *words]


class IndexDrill(HandDrill):
    def __init__(self, trainer: Trainer, step: Step) -> None:
        super().__init__(trainer, step.title)
        self.step = step
        self.questions: list[IndexQuestion] = []
        self.showing: IndexQuestion | None = None
        self.progress = IndexProgress(self)

    def on_mount(self) -> None:
        self.progress.run(self.trainer.index_questions, self._begin)

    def _begin(self, questions: list[IndexQuestion]) -> None:
        self.questions, self.started = questions, self.host.now()
        self.next_question()

    @property
    def remaining(self) -> int:
        return len(self.questions) - self.asked

    def next_question(self) -> None:
        self.showing = self.questions[self.asked]
        self.spot = self.showing.spot

    def answer(self, action: Action) -> None:
        assert self.showing
        self.judge(action is self.showing.answer, self.showing.working)

    def paint_question(self, canvas: Canvas) -> None:
        super().paint_question(canvas)
        if not self.showing:
            self.progress.draw(canvas, canvas.look.felt_text)
            return
        canvas.centre(3, Run("TRUE COUNT", canvas.look.felt_faint), about=canvas.width - 12)
        canvas.centre(4, Run(f"  {signed(self.showing.true_count)}  ", INK, BOLD | MARK, GOLD), about=canvas.width - 12)

    def note(self) -> Note | None:
        if self.verdict or self.report or not self.showing:
            return self.verdict
        return Note("", f"The true count is {signed(self.showing.true_count)}. What is the play?")

    def final_report(self) -> list[str]:
        return step_report(self.trainer, self.step, self.result)
