"""The schedule of the player's indices, for the next round's rules."""

from random import Random

from blackjack_tui.odds.cells import Indices
from blackjack_tui.progress import Progress, part_of
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage import lessons
from blackjack_tui.strategy.index_plays import Index, each_index
from blackjack_tui.training.index_drill import IndexQuestion, IndexSyllabus, index_questions
from blackjack_tui.training.schedule import Lesson


class IndexTrainer:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting

    def syllabus(self, learned: Indices) -> IndexSyllabus:
        saved, system = lessons.load_all(self.sitting.database, Lesson.from_saved), self.sitting.options.counting
        keys = {index: (index.situation, index.answer(system)) for index in each_index(learned)}
        known = {index: saved[key] for index, key in keys.items() if key in saved}
        return IndexSyllabus(tuple(keys), known, self.sitting.player.clock())

    def due(self) -> int:
        """How many are due for another look. It never waits for the indices: until they are known, none is."""
        rules, options = self.sitting.rules, self.sitting.options
        known = self.sitting.calculator.known_indices(rules, options.counting)
        return len(self.syllabus(options.learned(rules, options.counting, known)).due) if known else 0

    def questions(self, rng: Random, progress: Progress | None = None) -> list[IndexQuestion]:
        """Blocks on the odds."""
        from blackjack_tui.strategy.chart_play import chart_play

        calculator, rules = self.sitting.calculator, self.sitting.rules
        learned = calculator.learned_indices(rules, self.sitting.options.counting, part_of(progress, 0, 0.8))
        self.sitting.coach.grade_all(part_of(progress, 0.8, 0.9))  # for the misses at the table
        calculator.chart(rules, part_of(progress, 0.9, 1))  # here it can be watched, and `chart_play` finds it solved
        return index_questions(rules, learned, chart_play, rng, self.syllabus(learned).queue)

    def record(self, index: Index, right: bool) -> None:
        self.sitting.coach.review(index.situation, index.answer(self.sitting.options.counting), right)
