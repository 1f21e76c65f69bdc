"""`t`: what is mastered, what to do next, and the way in to every drill."""

from collections.abc import Callable
from functools import partial
from typing import Any

from blackjack_tui.engine.situation import Situation
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.training.course import STEPS, Result, Step, tag_table
from blackjack_tui.training.drills import DRILL_LENGTH, Syllabus, Topic
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.controls import Key, draw_buttons, meter
from blackjack_tui.tui.chart.screen import ChartScreen
from blackjack_tui.tui.drills.full_shoe import FullShoe
from blackjack_tui.tui.indices.screen import IndicesScreen
from blackjack_tui.tui.screens.count_drills import DeckDrill, QuizDrill
from blackjack_tui.tui.screens.hand_drills import IndexDrill, StrategyDrill
from blackjack_tui.tui.screens.menu import Menu, Row
from blackjack_tui.tui.screens.page import Page
from blackjack_tui.tui.table.screen import TableScreen

TOPICS = {topic.value: topic.label for topic in Topic}
_TOPIC_WORDS = {
    "all": "Every kind of hand, starting with those where a wrong play costs you most over a night.",
    "hard": "Hands with no Ace that counts as 11. Most of the money is here.",
    "soft": "Hands with an Ace that counts as 11. One card cannot bust them, so they are played more boldly.",
    "pairs": "When to split two cards of equal value, and when to play them as a total.",
    "surrender": "The hands to give up for half the bet, mixed with those that only look as bad.",
    "mistakes": "Hands that you got wrong, at the table or in a drill. Each stays until you get it right twice.",
}
_STEP_SCREENS: dict[str, Callable[[Trainer, Step], Any]] = {
    "deck": DeckDrill,
    "indices": IndexDrill,
    "shoe": lambda trainer, step: TableScreen(FullShoe(trainer, step)),
}


class TrainScreen(Page):
    HEADING = "Train"
    OPENED_BY = "t"
    HELP = (
        "Pick a row with the arrows, a click or a step's digit, and press Enter. The line at the top says what to do "
        "next.\n\nA hand is mastered once you get it right twice, or at once and quickly. It then comes back at longer "
        "and longer intervals. Your rules and counting system are set in the table's options."
    )

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.trainer = Trainer(sitting)
        self.syllabus: Syllabus | None = None
        self.topics: dict[str, list[Situation]] = {}
        self.bests: dict[Step, Result | None] = {}
        self.menu = Menu(self._rows)
        self.next_up = ""

    def resumed(self) -> None:
        self.bests = {step: self.trainer.best(step) for step in STEPS}
        self.think(self.trainer.syllabus, self._studied)

    def _studied(self, syllabus: Syllabus) -> None:
        first, self.syllabus = not self.syllabus, syllabus
        self.topics = {name: syllabus.topic(Topic(name)) for name in TOPICS}
        place, self.next_up = self._next(syllabus)
        if first and not self.menu.cursor:
            self.menu.cursor = place

    def _next(self, syllabus: Syllabus) -> tuple[int, str]:
        """The row to go to, and why. The count is worth nothing until the chart is known, so that comes first."""
        system = self.sitting.options.counting
        steps = [step for step in STEPS if step.applies(system) and not step.passed(self.bests[step])]
        if missed := len(self.topics["mistakes"]):
            return list(TOPICS).index("mistakes"), f"put right {missed} hand{'s' * (missed > 1)} under My mistakes."
        if due := len(syllabus.due(syllabus.cells)):
            return 0, f"{due} hand{'s are' if due > 1 else ' is'} due for another look under Whole chart."
        if syllabus.share_of_worth_met < 0.95:
            return 0, "learn the costliest hands that you have not met, under Whole chart."
        if steps:
            return len(TOPICS) + STEPS.index(steps[0]), f"the counting course, step {STEPS.index(steps[0]) + 1}."
        return 0, "nothing is due. Take it to the table, and come back tomorrow."

    def about(self) -> str:
        return f"{self.sitting.rules} · {self.sitting.options.counting.title}"

    def corner(self) -> list[Run]:
        if not self.syllabus:
            return []
        known = len(self.syllabus.mastered(self.syllabus.cells))
        return [Run(f"{known} of {len(self.syllabus.cells)} mastered", self.host.look.accent, BOLD)]

    def _open(self, screen: Callable[..., Page], *arguments: object) -> Callable[[], object]:
        return lambda: self.app.push_screen(screen(*arguments))

    def _rows(self) -> list[Row]:
        rows = [self._topic_row(name) for name in TOPICS] + [self._step_row(step) for step in STEPS]
        rows[0] = rows[0]._replace(heading="STRATEGY DRILLS")
        rows[len(TOPICS)] = rows[len(TOPICS)]._replace(heading="COUNTING COURSE")
        return rows

    def _topic_row(self, name: str) -> Row:
        look, syllabus, situations = self.host.look, self.syllabus, self.topics.get(name)
        if not syllabus:
            return Row(TOPICS[name], [Run("…", look.faint)], _TOPIC_WORDS[name])
        if not situations:
            none = "You have none to put right." if name == "mistakes" else "This table has no surrender."
            return Row(TOPICS[name], [Run("none", look.faint)], f"{_TOPIC_WORDS[name]} {none}")
        known, due = len(syllabus.mastered(situations)), len(syllabus.due(situations))
        value = [
            *meter(known / len(situations), 8, look.good, look.faint),
            Run(f"{known:>4}/{len(situations):<3}", look.faint),
        ]
        about = f"{_TOPIC_WORDS[name]}\n{known} of {len(situations)} mastered, {due} due now.\n"
        about += f"A drill is up to {DRILL_LENGTH} hands, one key each. A miss comes back until you get it right."
        start = self._open(StrategyDrill, self.trainer, TOPICS[name], situations)
        return Row(
            TOPICS[name],
            [Run(f"{len(situations)} to fix", look.bad)] if name == "mistakes" else value,
            about,
            choose=start,
        )

    def _step_row(self, step: Step) -> Row:
        look, system, best = self.host.look, self.sitting.options.counting, self.bests.get(step)
        label = f"{STEPS.index(step) + 1} {step.title}"
        if not step.applies(system):
            about = (
                f"This step does not apply to {system.title}. It is unbalanced: you act on the running count as it is."
            )
            return Row(label, [Run("not needed", look.faint)], about)
        status = Run("✓ passed", look.good) if step.passed(best) else Run("tried" if best else "new", look.faint)
        about = f"{step.teaching}\nPass mark: {step.pass_mark}.\nYour best: {best or 'not tried yet'}."
        return Row(
            label, [status], about, choose=self._open(_STEP_SCREENS.get(step.name, QuizDrill), self.trainer, step)
        )

    def buttons(self) -> list[Key]:
        return [Key("enter", "Start", self.menu.row.choose, main=True)]

    def keys(self) -> list[Key]:
        balanced = self.sitting.options.counting.balanced
        return [
            Key("b", "Mastery chart", self._open(partial(ChartScreen, mastery=True), self.sitting)),
            Key("i", "My index plays", self._open(IndicesScreen, self.sitting) if balanced else None),
            *super().keys(),
        ]

    def other_key(self, key: str) -> None:
        if key in [str(number + 1) for number in range(len(STEPS))]:
            self.menu.cursor = len(TOPICS) + int(key) - 1
        self.menu.press(key)

    def paint(self, canvas: Canvas) -> None:
        look, row = canvas.look, self.menu.row
        width = min(canvas.width - 2, 100)
        x, top = (canvas.width - width) // 2, 1 + max(0, canvas.height - 22) // 3
        canvas.runs(x, top, Run("Next  ", look.accent, BOLD), Run(self.next_up or "working out your chart…", look.text))
        self.menu.draw(canvas, x, top + 2, 36, 12, 0)
        left, room = x + 39, width - 40
        for y in range(top + 2, top + 18):
            canvas.write(left - 2, y, "│", look.raised)
        canvas.write(left, top + 2, row.label.upper(), look.accent, BOLD)
        teaching, *facts = row.about.split("\n")
        y = canvas.paragraph(left, top + 3, room, teaching, look.text) + 1
        if self.menu.cursor - len(TOPICS) in (0, 1):
            for line in tag_table(self.sitting.options.counting):
                canvas.runs(left, y, Run(line[:4], look.accent, BOLD), Run(line[4:], look.text))
                y += 1
            y += 1
        for fact in facts:
            y = canvas.paragraph(left, y, room, fact, look.faint)
        draw_buttons(canvas, self.buttons(), top + 19, 3 if canvas.height >= top + 22 else 1, look.bar)
