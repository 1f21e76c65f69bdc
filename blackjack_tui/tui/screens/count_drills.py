"""The steps of the counting course whose answers are numbers."""

from functools import partial

from blackjack_tui.engine.cards import Card
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.training import course
from blackjack_tui.training.course import Question, Step
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.coach import Note
from blackjack_tui.tui.art.controls import Key, meter
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import fan, rows_for
from blackjack_tui.tui.art.look import GOLD, INK
from blackjack_tui.tui.art.props import draw_tray
from blackjack_tui.tui.screens.drill import DrillScreen, step_report
from blackjack_tui.tui.screens.number_pad import NumberPad


def _draw_cards(canvas: Canvas, cards: list[Card | None]) -> int:
    """In the middle of the felt. Returns a row for words under them."""
    size = rows_for(canvas.width, canvas.height + 8).size
    y = max(1, (canvas.height - size.height - 3) // 2)
    draw_fan(canvas, fan(cards, size, canvas.width, canvas.width // 2), y, cards)
    return y + size.height + 2


class QuizDrill(DrillScreen):
    """Card tags, decks left, and the true count."""

    def __init__(self, trainer: Trainer, step: Step) -> None:
        super().__init__(trainer, step.title)
        self.step = step
        self.questions = self.make_questions()
        self.next_question()

    def make_questions(self) -> list[Question]:
        if self.step.name == "tags":
            return course.tag_questions(self.sitting.options.counting, self.trainer.rng)
        make = course.tray_questions if self.step.name == "tray" else course.true_count_questions
        return make(self.sitting.rules, self.trainer.rng)

    @property
    def remaining(self) -> int:
        return len(self.questions) - self.asked

    def next_question(self) -> None:
        self.showing = self.questions[self.asked]
        self.given = ""
        halves = self.step.name == "deck" and self.sitting.options.counting.halves
        self.pad = NumberPad(self.answer, choices=self.showing.choices, halves=halves, signs=self.step.name != "tray")

    def answer(self, number: float) -> None:
        question, right = self.showing, number == self.showing.answer
        self.given = self.pad.written(number)
        if right:
            self.judge(True, f"The last one was {self.given}.", pause=False)
        else:
            self.judge(False, f"The answer is {self.pad.written(question.answer)}.", question.working)

    def answer_buttons(self) -> list[Key]:
        return self.pad.buttons()

    def other_key(self, key: str) -> None:
        if not (self.paused or self.report):
            self.pad.press(key)

    def paint_question(self, canvas: Canvas) -> None:
        question, look = self.showing, canvas.look
        if question.tray:
            used, decks = question.tray
            height = canvas.height - 4
            x, y = canvas.width // 2 - 9, height + 3
            draw_tray(canvas, x, 1, 18, height, used / (52 * decks))
            canvas.write(x + 19, 1, f"← a full tray: {decks} decks", look.felt_faint)
            canvas.right(x - 2, height, Run("DISCARDS", look.felt_faint))
        else:
            y = _draw_cards(canvas, list(question.cards) or [None])
        entry = Run(f" {self.given or self.pad.shown:^5} ", INK, BOLD | MARK, GOLD)
        canvas.centre(y, Run(f"{question.prompt}  ", look.felt_text, BOLD), entry)

    def note(self) -> Note | None:
        how = (
            "Type it, as in -1, or click it." if self.showing.cards else "Type it and press Enter, or use the buttons."
        )
        return self.verdict or (None if self.report else Note("", how))

    def final_report(self) -> list[str]:
        return step_report(self.trainer, self.step, self.result)


class DeckDrill(QuizDrill):
    """Count down a deck. The clock runs from the first card until the last is put down."""

    def make_questions(self) -> list[Question]:
        self.deck, question = course.deck_to_count(self.sitting.options.counting, self.trainer.rng)
        self.turned = 0
        self.seconds = 0.0
        return [question]

    @property
    def counting(self) -> bool:
        return self.turned <= len(self.deck)

    def on_mount(self) -> None:
        self.clock = self.set_interval(0.1, partial(self.attempt, self._tick), pause=True)

    def _tick(self) -> None:
        if self.counting:
            self.seconds = round(self.host.now() - self.started, 1)

    def turn(self) -> None:
        if not self.turned:
            self.started = self.host.now()
            self.clock.resume()
        self._tick()
        self.turned += 1
        if not self.counting:
            self.clock.pause()

    @property
    def result(self) -> course.Result:
        return super().result._replace(seconds=self.seconds)

    def corner(self) -> list[Run]:
        return [Run(f"{self.seconds:.1f} s", self.host.look.accent, BOLD)]

    def answer_buttons(self) -> list[Key]:
        if self.counting:
            return [Key("space", "Next card" if self.turned else "Start", self.turn, main=True)]
        return super().answer_buttons()

    def other_key(self, key: str) -> None:
        if not self.counting:
            super().other_key(key)
        elif key in ("right", "down", "a click"):
            self.turn()

    def paint_question(self, canvas: Canvas) -> None:
        if not self.counting:
            super().paint_question(canvas)
            return
        y = _draw_cards(canvas, [None, self.deck[self.turned - 1]] if self.turned else [None])
        canvas.centre(y, *meter(self.turned / len(self.deck), 40, canvas.look.print, canvas.look.line))

    def note(self) -> Note | None:
        start = "Count from 0. The clock starts with the first card."
        return (None if self.turned else Note("", start)) if self.counting else super().note()
