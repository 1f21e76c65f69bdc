"""`t`: what is mastered, what to do next, and the way in to every drill."""

from functools import partial

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, OptionList, Static

from blackjack_tui.coaching.table_words import chart_title
from blackjack_tui.modes.check_out.verdicts import is_under_way, last_verdict
from blackjack_tui.profile.profile import Profile
from blackjack_tui.training.course import STEPS, StepName
from blackjack_tui.training.drills import DrillTopic, Extra, Syllabus
from blackjack_tui.training.exercises.counting import exercise_for
from blackjack_tui.training.exercises.placement import PlacementTest
from blackjack_tui.training.exercises.strategy import StrategyExercise
from blackjack_tui.training.flash import Grouping
from blackjack_tui.training.full_shoe import open_full_shoe
from blackjack_tui.training.trainer import Trainer, TrainingChoice
from blackjack_tui.tui.background import in_background
from blackjack_tui.tui.drills.flash_screen import FlashScreen
from blackjack_tui.tui.drills.screen import DrillScreen
from blackjack_tui.tui.forms.field import cycled
from blackjack_tui.tui.page import EXPLAIN, QUIT, OptionsChanged, Page, back, shown
from blackjack_tui.tui.table.screen import TableScreen
from blackjack_tui.tui.train.entries import (
    as_practice,
    check_out_entry,
    flash_entry,
    placement_entry,
    step_entry,
    topic_entry,
)
from blackjack_tui.tui.train.entry_list import EntryList
from blackjack_tui.tui.train.illustration import IllustratedChoice, Illustration
from blackjack_tui.tui.widgets.form_button import FormButton


class TrainScreen(Page):
    CSS_PATH = ["../forms.tcss", "train.tcss"]
    AUTO_FOCUS = "EntryList"
    HELP = (
        "Pick a row with the arrows, a click or a step's digit, and press Enter. The line at the top says what to do "
        "next.\n\nA hand is mastered once you get it right twice, or at once and quickly. It then comes back at longer "
        "and longer intervals. Your rules and counting system are set under Options."
    )
    # With priority, each of these is run before the next key is read, so that `2`, Enter can be typed ahead.
    BINDINGS = [
        Binding("enter,space", "start", show=False, priority=True),
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", show=False, priority=True),
        *(Binding(str(place + 1), f"pick_step({place})", show=False, priority=True) for place in range(len(STEPS))),
        shown("b", "app.open('mastery')", "Mastery chart", tooltip="Which hands you know"),
        shown("i", "indices", "My index plays", tooltip="The plays that change with the count"),
        shown("p", "app.open('plan')", "Plan a trip", tooltip="What to bet, what it wins, and the risk"),
        *back("t"),
        EXPLAIN,
        QUIT,
    ]

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, "Train")
        self.top_bar.badge = "PRACTICE" if profile.practice else ""
        self.trainer = Trainer(profile)
        self.syllabus: Syllabus | None = None
        self.up_to_date = False  # whether the syllabus is
        self.follows_suggestion = True  # until a row has been picked
        self.start_wanted = False  # as soon as the syllabus is up to date

        self.next_up = Static(id="next")
        self.entry_list = EntryList()
        self.label = Static(classes="heading")
        self.about = Static()
        self.facts = Static(id="facts", classes="faint")
        self.illustration = Illustration()
        self.start_button = FormButton("Start", "Enter", id="start", main=True, tooltip="Begin the picked drill")

    def compose_body(self) -> ComposeResult:
        yield self.next_up
        with Horizontal(id="columns"):
            yield self.entry_list
            yield Vertical(self.label, self.about, self.facts, self.illustration, self.start_button, id="detail")

    def on_mount(self) -> None:
        self.say_next("working out your chart…")
        self.show()

    # Keeping up with the player's progress

    @on(events.ScreenResume)
    @on(OptionsChanged)
    def look_again(self) -> None:
        self.up_to_date = False
        self.show()
        self.refresh_bindings()
        self.study()

    def on_screen_suspend(self) -> None:
        self.up_to_date = False
        self.start_wanted = False
        self.workers.cancel_node(self)

    @work(exclusive=True)
    async def study(self) -> None:
        syllabus = await in_background(partial(self.trainer.syllabus, None))
        self.syllabus = syllabus
        self.up_to_date = True
        suggestion = self.trainer.suggestion(syllabus)
        self.say_next(suggestion.why)
        if self.follows_suggestion:
            self.follows_suggestion = False
            with self.prevent(OptionList.OptionHighlighted):
                self.entry_list.pick(suggestion.choice)
        self.show()
        if self.start_wanted:
            self.call_later(self.action_start)

    # Showing it

    def say_next(self, words: str) -> None:
        self.next_up.update(Content.assemble(("Next  ", "bold $accent"), words))

    def show(self) -> None:
        syllabus = self.syllabus
        system = self.profile.options.counting
        self.top_bar.about = f"{chart_title(self.profile.rules, self.profile.options)} · {system.title}"
        if syllabus:
            self.top_bar.figure = f"{len(syllabus.mastered(syllabus.cells))} of {len(syllabus.cells)} mastered"
        database = self.profile.database
        entries = (
            *(topic_entry(topic, syllabus) for topic in DrillTopic),
            placement_entry(self.trainer.groups_known()),
            *(step_entry(step, self.profile.rules, system, self.trainer.best(step)) for step in STEPS),
            flash_entry({each: self.trainer.pace(each) for each in Grouping}),
            check_out_entry(last_verdict(database), self.profile.rules, under_way=is_under_way(database)),
        )
        self.entry_list.entries = tuple(map(as_practice, entries)) if self.profile.practice else entries
        self.show_detail()

    def show_detail(self) -> None:
        entry = self.entry_list.picked
        self.label.update(Content(entry.label.upper()))
        self.about.update(Content(entry.about))
        self.facts.update(Content("\n".join(entry.facts)))
        self.illustration.subject = IllustratedChoice(entry.choice, self.profile.options.counting, self.syllabus)
        self.start_button.disabled = not entry.can_start

    # Picking a row, and starting it

    async def action_indices(self) -> None:
        await self.app.run_action("open('indices')")

    def action_move(self, step: int) -> None:
        self.pick(cycled(self.entry_list.entries, self.entry_list.picked, step).choice)

    def action_pick_step(self, place: int) -> None:
        self.pick(STEPS[place])

    def pick(self, choice: TrainingChoice) -> None:
        with self.prevent(OptionList.OptionHighlighted):
            self.entry_list.pick(choice)
        self.row_picked()

    @on(OptionList.OptionHighlighted)
    def row_picked(self) -> None:
        self.follows_suggestion = False
        self.start_wanted = False
        self.show_detail()

    @on(OptionList.OptionSelected)
    @on(Button.Pressed, "#start")
    async def action_start(self) -> None:
        entry = self.entry_list.picked
        self.start_wanted = isinstance(entry.choice, DrillTopic) and not self.up_to_date
        if self.start_wanted or not (entry.can_start and self.is_active):
            return
        if entry.choice is Extra.CHECK_OUT:
            await self.app.run_action("open('check_out')")
        else:
            self.app.push_screen(self.drill_of(entry.choice))

    def drill_of(self, choice: TrainingChoice) -> Page:
        if isinstance(choice, DrillTopic):
            assert self.syllabus
            return DrillScreen(StrategyExercise(self.trainer, choice.label, self.syllabus.topic(choice)))
        if isinstance(choice, Extra):
            return FlashScreen(self.trainer) if choice is Extra.FLASH else DrillScreen(PlacementTest(self.trainer))
        if choice.name is StepName.SHOE:
            return TableScreen(open_full_shoe(self.trainer, choice))
        return DrillScreen(exercise_for(self.trainer, choice))
