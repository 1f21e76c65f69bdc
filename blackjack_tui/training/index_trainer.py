"""The schedule of the player's indices, for the next round's rules."""

from random import Random

from blackjack_tui.coaching.coach import Coach
from blackjack_tui.coaching.schedule import lesson_from_saved
from blackjack_tui.odds.cells import Indices
from blackjack_tui.profile.profile import Profile
from blackjack_tui.progress import Progress, part_of
from blackjack_tui.storage import lessons
from blackjack_tui.strategy.index_plays import Index, each_index
from blackjack_tui.training.index_drill import IndexQuestion, IndexSyllabus, index_questions


class IndexTrainer:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    def syllabus(self, learned: Indices) -> IndexSyllabus:
        saved = lessons.load_all(self.profile.database, lesson_from_saved)
        system = self.profile.options.counting
        keys = {index: (index.situation, index.answer(system)) for index in each_index(learned)}
        known = {index: saved[key] for index, key in keys.items() if key in saved}
        return IndexSyllabus(tuple(keys), known, self.profile.clock())

    def due(self) -> int:
        """How many are due for another look. It never waits for the indices: until they are known, none is."""
        rules = self.profile.rules
        options = self.profile.options
        known = self.profile.calculator.known_indices(rules, options.counting)
        return len(self.syllabus(options.learned(rules, options.counting, known)).due) if known else 0

    def questions(self, rng: Random, progress: Progress | None = None) -> list[IndexQuestion]:
        """The questions of one drill. It blocks on the odds."""
        calculator = self.profile.calculator
        rules = self.profile.rules
        learned = self.profile.learned_indices(rules, self.profile.options.counting, part_of(progress, 0, 0.8))
        Coach(self.profile).grade_all(part_of(progress, 0.8, 0.9))  # for the misses at the table
        calculator.chart(rules, part_of(progress, 0.9, 1))  # here it can be watched, and `chart_play` finds it solved
        return index_questions(rules, learned, rng, self.syllabus(learned).queue)

    def record(self, index: Index, right: bool) -> None:
        Coach(self.profile).review(index.situation, index.answer(self.profile.options.counting), right)
