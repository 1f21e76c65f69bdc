"""The one screen of every drill. It puts an exercise's prompts, and shows its verdicts and its report."""

from collections.abc import Sequence
from enum import Enum, auto

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.actions import Action
from blackjack_tui.keys import KEY_OF
from blackjack_tui.sitting.exercises.exercise import (
    CardPrompt,
    Exercise,
    NumberPrompt,
    PlayPrompt,
    Preparation,
    Prompt,
    Verdict,
)
from blackjack_tui.strategy.counting import signed
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.drills.felt import DrillFelt, DrillView
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back, hidden
from blackjack_tui.tui.table import bindings, notes
from blackjack_tui.tui.table.action_bar import ActionBar, ActionChosen
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.key_guard import FIRST_REPEAT_SECONDS, KeyGuard
from blackjack_tui.tui.table.note_line import Note, NoteLine
from blackjack_tui.tui.table.number_pad import NumberForm, NumberPad
from blackjack_tui.tui.widgets.waiting import Waiting

CLOCK_SECONDS = 0.1
# A tag is taken as soon as it is typed. An Enter that follows within this time was meant to end the number.
HABIT_SECONDS = 2.0


class Phase(Enum):
    PREPARING = auto()
    PLAYING = auto()
    ASKING = auto()
    COUNTING = auto()
    JUDGED = auto()
    FINISHED = auto()


_PHASE_OF = {PlayPrompt: Phase.PLAYING, NumberPrompt: Phase.ASKING, CardPrompt: Phase.COUNTING}
_GOING_ON = (Phase.COUNTING, Phase.JUDGED, Phase.FINISHED)


class DrillScreen(Page):
    CSS_PATH = ["../forms.tcss", "drills.tcss"]
    AUTO_FOCUS = ""
    HELP = (
        "Answer with the keys or the buttons, and press Space to go on. In a strategy drill each answer is saved at "
        "once. A step of the counting course is scored only if you finish it."
    )
    BINDINGS = [
        *(hidden(key, f"go_on('{key}')") for key in ("space", "enter")),
        hidden("right,down", "turn_card"),
        *bindings.DECISIONS,
        *back(),
        EXPLAIN,
        QUIT,
    ]

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise.trainer.sitting, "Train")
        self.exercise = exercise
        self.prompt: Prompt | None = None
        self.verdict: Verdict | None = None
        self.given = ""  # the number that the verdict is about
        self.report: Sequence[str] = ()
        self.preparing = False
        self.stopwatch = exercise.trainer.stopwatch
        self.guard = KeyGuard(self.stopwatch, self.set_timer)
        self.deaf_until: dict[str, float] = {}  # by key

        self.felt, self.note_line = DrillFelt(), NoteLine()
        self.action_bar, self.number_pad = ActionBar(), NumberPad()
        self.next_button = TableButton("Next", "Space", id="deal", main=True, hint="Space or Enter goes on too.")

    def compose_body(self) -> ComposeResult:
        controls = Horizontal(self.action_bar, self.number_pad, self.next_button, id="controls")
        yield Vertical(self.felt, self.note_line, controls, id="table")

    def on_mount(self) -> None:
        self.top_bar.about = self.exercise.title
        self.clock = self.set_interval(CLOCK_SECONDS, self.show_standing, pause=True)
        self.move_on()
        self.guard.spend("enter")  # it opened this screen

    @property
    def phase(self) -> Phase:
        if self.report:
            return Phase.FINISHED
        if self.verdict and self.verdict.waits:
            return Phase.JUDGED
        return _PHASE_OF[type(self.prompt)] if self.prompt else Phase.PREPARING

    # Keeping up with the exercise

    def move_on(self) -> None:
        if self.exercise.over:
            self.report = self.exercise.finish()
        else:
            self.prompt = self.exercise.ask()
            self.look_ahead()
        self.number_pad.typed = ""
        self.show()

    def look_ahead(self) -> None:
        if not self.preparing and self.exercise.preparation():
            self.preparing = True
            self.prepare()

    @work
    async def prepare(self) -> None:
        while preparation := self.exercise.preparation():
            await self.wait_for(preparation)
            if self.phase is Phase.PREPARING:
                self.move_on()
        self.preparing = False

    async def wait_for(self, preparation: Preparation) -> None:
        if not preparation.words:
            await in_background(preparation.run)
            return
        waiting, self.felt.display = Waiting(preparation.words), False
        await self.query_one("#table").mount(waiting, before=self.felt)
        await in_background(preparation.run, waiting.show_progress)
        await waiting.remove()
        self.felt.display = True

    def deliver(self, verdict: Verdict) -> None:
        self.verdict = verdict
        if verdict.waits:
            self.look_ahead()
            self.show()
        else:
            self.move_on()

    # Showing it

    def show(self) -> None:
        phase, prompt, pad = self.phase, self.prompt, self.number_pad
        self.guard.showing(phase if phase is Phase.COUNTING else (phase, prompt))
        self.show_standing()
        self.show_felt()
        self.note_line.notes = (note,) if (note := self.note()) else ()
        pad.display = isinstance(prompt, NumberPrompt | CardPrompt)
        pad.live = phase is Phase.ASKING
        if isinstance(prompt, NumberPrompt):
            pad.form = _form_of(prompt)
            self.set_focus(pad)
        self.action_bar.display = not pad.display
        self.action_bar.spot = prompt.spot if isinstance(prompt, PlayPrompt) and phase is Phase.PLAYING else None
        self.next_button.live, self.next_button.label = phase in _GOING_ON, self.way_on()
        if phase is Phase.COUNTING:
            self.clock.resume()
        else:
            self.clock.pause()

    def show_standing(self) -> None:
        self.top_bar.figure, self.top_bar.aside = self.exercise.standing

    @on(NumberPad.Changed)
    def show_felt(self) -> None:
        entry = self.given if self.phase is Phase.JUDGED else f"{self.number_pad.typed}_"
        self.felt.view = DrillView(self.prompt, entry, self.report)

    def note(self) -> Note | None:
        if verdict := self.verdict:
            return Note("✓ Right." if verdict.right else "✗ Wrong.", verdict.text, verdict.more)
        return None if self.report else Note("", _instruction(self.prompt))

    def way_on(self) -> str:
        if isinstance(self.prompt, CardPrompt):
            return "Next card" if self.prompt.card else "Start"
        return "Done" if self.report else "Next"

    # Which keys are live

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.phase
        live = {
            "go_on": phase in _GOING_ON,
            "turn_card": phase is Phase.COUNTING,
            "play": phase is Phase.PLAYING,
            "answer": phase is Phase.PLAYING,
        }
        return live.get(action, True)

    def on_key(self, event: events.Key) -> None:
        """A key that plays nothing gets the table's hint."""
        if self.phase is Phase.PLAYING and isinstance(self.prompt, PlayPrompt):
            keys = {action: KEY_OF[action] for action in self.prompt.spot.legal}
            if hint := notes.stray_key(event, {} if event.key in ("space", "enter") else keys):
                self.note_line.notes = (hint,)

    # Answering

    def action_play(self, action: str) -> None:
        self.guard.spend(KEY_OF[Action(action)])
        self.take(Action(action))

    def action_answer(self, yes: bool) -> None:
        if isinstance(self.prompt, PlayPrompt) and (offer := self.prompt.spot.offer):
            self.action_play(offer if yes else Action.DECLINE)

    def on_action_chosen(self, message: ActionChosen) -> None:
        if self.guard.allows_click(message.doubled):
            self.take(message.action)

    def take(self, action: Action) -> None:
        prompt = self.prompt
        if self.phase is Phase.PLAYING and isinstance(prompt, PlayPrompt) and action in prompt.spot.legal:
            self.deliver(prompt.judge(action))

    @on(NumberPad.Answered)
    def judge_number(self, message: NumberPad.Answered) -> None:
        prompt = self.prompt
        if not (self.phase is Phase.ASKING and isinstance(prompt, NumberPrompt)):
            return
        if message.key:
            seconds = HABIT_SECONDS if message.early else FIRST_REPEAT_SECONDS
            self.deaf_until = {message.key: self.stopwatch() + seconds}
        elif not self.guard.allows_click(message.doubled):
            return
        self.given = _form_of(prompt).written(message.number)
        self.deliver(prompt.judge(message.number))

    # Going on

    def action_go_on(self, key: str) -> None:
        if self.stopwatch() < self.deaf_until.get(key, 0):
            self.guard.spend(key)
        else:
            self.guard.press(key, self.go_on, doubt=self.phase is not Phase.COUNTING)

    @on(TableButton.Pressed, "#deal")
    def next_clicked(self, message: TableButton.Pressed) -> None:
        if self.guard.allows_click(message.doubled):
            self.go_on()

    def go_on(self) -> None:
        if self.phase is Phase.FINISHED:
            self.action_back()
        elif self.phase is Phase.JUDGED:
            self.verdict = None
            self.move_on()
        else:
            self.action_turn_card()

    @on(DrillFelt.CardTurned)
    def action_turn_card(self) -> None:
        if isinstance(self.prompt, CardPrompt):
            self.prompt.turn()
            self.move_on()


def _form_of(prompt: NumberPrompt) -> NumberForm:
    question = prompt.question
    return NumberForm(question.choices, prompt.halves, prompt.signs, instant=bool(question.cards))


def _instruction(prompt: Prompt | None) -> str:
    match prompt:
        case PlayPrompt(true_count=int(true_count)):
            return f"The true count is {signed(true_count)}. What is the play?"
        case PlayPrompt(running_count=running) if running is not None:
            return f"The running count is {signed(running)}. What is the play?"
        case PlayPrompt():
            return "What is the play?"
        case NumberPrompt(question=question) if question.cards and not any(each % 1 for each in question.choices):
            return "Type it, as in -1, or click it."
        case NumberPrompt():
            return "Type it and press Enter, or use the buttons."
        case CardPrompt(card=card):
            return "" if card else "Count from 0. The clock starts with the first card."
        case None:
            return "Dealing…"
