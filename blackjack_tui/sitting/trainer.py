"""Training progress: the drill schedule and the counting course. It never touches the bankroll."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from random import Random, SystemRandom

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.spot import Spot
from blackjack_tui.sitting.player import Player
from blackjack_tui.sitting.table import Sitting, Start
from blackjack_tui.storage import lessons
from blackjack_tui.storage.database import Database
from blackjack_tui.training.advice import Advice
from blackjack_tui.training.course import IndexQuestion, Result, Step, index_questions
from blackjack_tui.training.drills import Syllabus
from blackjack_tui.training.hands import spot_for
from blackjack_tui.training.schedule import Lesson, reviewed

PRACTICE_BANKROLL = 10_000


class Trainer:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.database = sitting.database
        self.clock = sitting.player.clock
        # Its own generator, so that training does not change what a seeded table deals.
        self.rng = SystemRandom() if sitting.start.seed is None else Random(sitting.start.seed)

    def syllabus(self, rules: Rules | None = None) -> Syllabus:
        """For the next round's rules, unless others are given. Blocks on the odds."""
        self.sitting.advisor.grade_all()
        cells = self.sitting.advisor.chart(rules or self.sitting.rules)
        saved = lessons.load_all(self.database, Lesson.from_saved)
        known = {name: saved[name, cell.code] for name, cell in cells.items() if (name, cell.code) in saved}
        return Syllabus(cells, known, self.clock())

    def question(self, situation: str) -> Advice:
        """A hand for this cell, with its answer. Blocks on the odds."""
        row, up = situation.split()
        spot = spot_for(self.sitting.rules, row, up, 100 * self.sitting.bets[0], self.rng)
        return self.sitting.advisor.advise(spot, "basic")

    def record(self, situation: str, answer: str, right: bool, asked_at: datetime) -> None:
        now = self.clock()
        lesson = reviewed(lessons.load(self.database, situation, answer, Lesson.from_saved), right, now, now - asked_at)
        lessons.save(self.database, situation, answer, lesson.saved, lesson.owed)

    def index_questions(self) -> list[IndexQuestion]:
        """Blocks on the odds."""
        advisor, rules = self.sitting.advisor, self.sitting.rules

        def chart_play(spot: Spot, legal: Collection[Action]) -> Action:
            return advisor.advise(spot._replace(legal=tuple(legal)), "basic").chart

        return index_questions(
            rules, advisor.learned_indices(rules, self.sitting.options.counting), chart_play, self.rng
        )

    def best(self, step: Step) -> Result | None:
        return self.database.get(self._key(step), lambda saved: Result(**saved))

    def finish(self, step: Step, result: Result) -> bool:
        """True if this is a personal best."""
        if better := result.beats(self.best(step)):
            self.database.put(self._key(step), result._asdict())
        return better

    def _key(self, step: Step) -> str:
        return f"best {self.sitting.options.system} {step.name}"

    def practice_table(self) -> Sitting:
        """A table under the player's rules, with its own chips and shoe, and the count hidden."""
        player = Player(Database(), self.clock)
        player.choose(
            replace(self.sitting.options, rules=self.sitting.rules, count="off", standard="basic", check_bets=False)
        )
        seed = None if self.sitting.start.seed is None else self.rng.getrandbits(32)
        return Sitting(player, Start(seed=seed, bankroll=PRACTICE_BANKROLL))
