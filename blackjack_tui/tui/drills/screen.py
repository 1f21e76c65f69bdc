"""The one screen of every drill. It puts an exercise's prompts, and shows its verdicts and its report."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.actions import Action
from blackjack_tui.keys import KEY_OF
from blackjack_tui.session.notes import Note
from blackjack_tui.training.exercises.exercise import (
    CardPrompt,
    Exercise,
    FlashPrompt,
    FlashSetUp,
    NumberPrompt,
    PlayPrompt,
    Preparation,
    Prompt,
    Verdict,
)
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.drills import words
from blackjack_tui.tui.drills.countdown import Countdown
from blackjack_tui.tui.drills.felt import DrillFelt, DrillView
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back, hidden
from blackjack_tui.tui.table import bindings, notes
from blackjack_tui.tui.table.action_bar import ActionBar, ActionChosen
from blackjack_tui.tui.table.button import TableButton
from blackjack_tui.tui.table.key_guard import FIRST_REPEAT_SECONDS, KeyGuard
from blackjack_tui.tui.table.note_line import NoteLine
from blackjack_tui.tui.table.number_pad import NumberForm, NumberPad
from blackjack_tui.tui.widgets.waiting import Waiting

CLOCK_SECONDS = 0.1
TICK_SECONDS = 0.02
CONFIRMED_SECONDS = 0.7  # for which a hand that was played right stays on the felt
# A tag is taken as soon as it is typed. An Enter that follows within this time was meant to end the number.
HABIT_SECONDS = 2.0


class DrillPhase(Enum):
    PREPARING = auto()
    PLAYING = auto()
    ASKING = auto()
    COUNTING = auto()
    SETTING_UP = auto()
    FLASHING = auto()
    CONFIRMED = auto()
    CORRECTED = auto()
    FINISHED = auto()


_PHASE_OF = {
    PlayPrompt: DrillPhase.PLAYING,
    NumberPrompt: DrillPhase.ASKING,
    CardPrompt: DrillPhase.COUNTING,
    FlashSetUp: DrillPhase.SETTING_UP,
    FlashPrompt: DrillPhase.FLASHING,
}
_NO_WAY_ON = (DrillPhase.PREPARING, DrillPhase.PLAYING, DrillPhase.ASKING)


class DrillScreen(Page):
    CSS_PATH = ["../forms.tcss", "drills.tcss"]
    AUTO_FOCUS = ""
    HELP = (
        "Answer with the keys or the buttons. A right answer moves on by itself; after a wrong one, press Space. In a "
        "strategy drill each answer counts at once. The placement test and a step of the counting course are scored "
        "only if you finish them."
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
        super().__init__(exercise.trainer.profile, "Train")
        self.top_bar.badge = "PRACTICE" if self.profile.practice else ""
        self.exercise = exercise
        self.prompt: Prompt | None = None
        self.verdict: Verdict | None = None  # on the prompt that is showing
        self.last_right: Verdict | None = None  # on the one before
        self.given = ""  # the number that the verdict is about
        self.report: Sequence[str] = ()
        self.preparing = False
        self.paused = False
        self.stopwatch = exercise.trainer.stopwatch
        self.guard = KeyGuard(self.stopwatch, self.set_timer)
        self.deaf_until: dict[str, float] = {}  # by key, or "click"
        self.countdown = Countdown(self.stopwatch)

        self.felt = DrillFelt()
        self.note_line = NoteLine()
        self.action_bar = ActionBar()
        self.number_pad = NumberPad()
        self.next_button = TableButton("Next", "Space", id="deal", main=True, hint="Space or Enter goes on too.")

    def compose_body(self) -> ComposeResult:
        controls = Horizontal(self.action_bar, self.number_pad, self.next_button, id="controls")
        yield Vertical(self.felt, self.note_line, controls, id="table")

    def on_mount(self) -> None:
        self.top_bar.about = self.exercise.title
        self.clock = self.set_interval(CLOCK_SECONDS, self.show_standing, pause=True)
        self.ticker = self.set_interval(TICK_SECONDS, self.tick, pause=True)
        self.move_on()
        self.guard.spend("enter")  # it opened this screen

    @property
    def phase(self) -> DrillPhase:
        if self.report:
            return DrillPhase.FINISHED
        if self.verdict:
            return DrillPhase.CONFIRMED if self.verdict.right else DrillPhase.CORRECTED
        return _PHASE_OF[type(self.prompt)] if self.prompt else DrillPhase.PREPARING

    # Keeping up with the exercise

    def move_on(self) -> None:
        if verdict := self.verdict:
            self.verdict = None
            self.last_right = verdict if verdict.right else None
        if self.exercise.over:
            self.report = self.exercise.finish()
        else:
            self.prompt = self.exercise.ask()
            self.look_ahead()
            if isinstance(self.prompt, FlashPrompt):
                self.countdown.start(self.prompt.seconds)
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
            if self.phase is DrillPhase.PREPARING:
                self.move_on()
        self.preparing = False

    async def wait_for(self, preparation: Preparation) -> None:
        if not preparation.words:
            await in_background(preparation.run)
            return
        waiting = Waiting(preparation.words)
        self.felt.display = False
        await self.query_one("#table").mount(waiting, before=self.felt)
        await in_background(preparation.run, waiting.show_progress)
        await waiting.remove()
        self.felt.display = True

    def deliver(self, verdict: Verdict) -> None:
        self.verdict = verdict
        if verdict.right and isinstance(self.prompt, NumberPrompt):  # these are against the clock
            self.move_on()
        else:
            self.countdown.start(CONFIRMED_SECONDS)
            self.look_ahead()
            self.show()

    # Moving on unasked

    def tick(self) -> None:
        if not (self.countdown.over and self.is_active):
            return
        if self.phase is DrillPhase.CONFIRMED:
            # A press that was meant for "Next" may be on its way, and must not close the report.
            self.deaf_until = dict.fromkeys(("space", "enter", "click"), self.stopwatch() + FIRST_REPEAT_SECONDS)
            self.move_on()
        elif isinstance(self.prompt, FlashPrompt):
            self.prompt.turn()
            self.move_on()

    def on_screen_suspend(self) -> None:
        self.countdown.hold(True)

    def on_screen_resume(self) -> None:
        self.countdown.hold(self.paused)

    # Showing it

    def show(self) -> None:
        phase = self.phase
        prompt = self.prompt
        pad = self.number_pad
        self.guard.showing(phase if phase in (DrillPhase.COUNTING, DrillPhase.FLASHING) else (phase, prompt))
        self.show_standing()
        self.show_felt()
        note = self.note()
        self.note_line.notes = (note,) if note else ()
        pad.display = not isinstance(prompt, PlayPrompt | None)
        pad.live = phase is DrillPhase.ASKING
        if isinstance(prompt, NumberPrompt):
            pad.form = _form_of(prompt)
            self.set_focus(pad)
        self.action_bar.display = not pad.display
        self.action_bar.decision = (
            prompt.decision if isinstance(prompt, PlayPrompt) and phase is DrillPhase.PLAYING else None
        )
        way_on = "Done" if self.report else words.way_on(prompt, paused=self.paused)
        self.next_button.change(way_on, live=phase not in _NO_WAY_ON)
        for timer, phases in (
            (self.clock, [DrillPhase.COUNTING]),
            (self.ticker, [DrillPhase.FLASHING, DrillPhase.CONFIRMED]),
        ):
            if phase in phases:
                timer.resume()
            else:
                timer.pause()

    def show_standing(self) -> None:
        self.top_bar.figure, self.top_bar.aside = self.exercise.status

    @on(NumberPad.Changed)
    def show_felt(self) -> None:
        entry = self.given if self.verdict else f"{self.number_pad.typed}_"
        self.felt.view = DrillView(self.prompt, entry, self.report)

    def note(self) -> Note | None:
        if self.verdict:
            return words.verdict_note(self.verdict)
        if self.paused:
            return Note("Paused.", "Keep the count in mind.")
        return None if self.report else words.prompt_note(self.prompt, self.last_right)

    # Which keys are live

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.phase
        live = {
            "go_on": phase not in _NO_WAY_ON,
            "turn_card": phase is DrillPhase.COUNTING,
            "play": phase is DrillPhase.PLAYING,
            "answer": phase is DrillPhase.PLAYING,
        }
        return live.get(action, True)

    def on_key(self, event: events.Key) -> None:
        """A key that plays nothing gets the table's hint."""
        if self.phase is DrillPhase.PLAYING and isinstance(self.prompt, PlayPrompt):
            keys = {action: KEY_OF[action] for action in self.prompt.decision.legal}
            if hint := notes.stray_key(event, {} if event.key in ("space", "enter") else keys, self.prompt.decision):
                self.note_line.notes = (hint,)

    # Answering

    def action_play(self, action: str) -> None:
        self.guard.press(KEY_OF[Action(action)], partial(self.take, Action(action)))

    def action_answer(self, yes: bool) -> None:
        if isinstance(self.prompt, PlayPrompt) and (offer := self.prompt.decision.offer):
            self.action_play(offer if yes else Action.DECLINE)

    def on_action_chosen(self, message: ActionChosen) -> None:
        if self.guard.allows_click(message.doubled):
            self.take(message.action)

    def take(self, action: Action) -> None:
        prompt = self.prompt
        if self.phase is DrillPhase.PLAYING and isinstance(prompt, PlayPrompt) and action in prompt.decision.legal:
            self.deliver(prompt.judge(action))

    @on(NumberPad.Answered)
    def judge_number(self, message: NumberPad.Answered) -> None:
        prompt = self.prompt
        if not (self.phase is DrillPhase.ASKING and isinstance(prompt, NumberPrompt)):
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
            self.guard.press(key, self.go_on, doubt=self.phase is not DrillPhase.COUNTING)

    @on(TableButton.Pressed, "#deal")
    def next_clicked(self, message: TableButton.Pressed) -> None:
        if self.guard.allows_click(message.doubled) and self.stopwatch() >= self.deaf_until.get("click", 0):
            self.go_on()

    def go_on(self) -> None:
        if self.phase is DrillPhase.FINISHED:
            self.action_back()
        elif self.verdict:
            self.move_on()
        elif isinstance(self.prompt, FlashSetUp):
            self.prompt.start()
            self.move_on()
        elif isinstance(self.prompt, FlashPrompt):
            self.paused = not self.paused
            self.countdown.hold(self.paused)
            self.show()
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
