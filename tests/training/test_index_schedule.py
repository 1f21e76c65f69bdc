from random import Random

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.situation import Situation
from blackjack_tui.odds.cells import IndexPlay, Indices
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.training.course import STEPS
from blackjack_tui.training.exercises.indices import IndexExercise
from blackjack_tui.training.hands import decision_for
from blackjack_tui.training.index_trainer import IndexTrainer
from blackjack_tui.training.trainer import Trainer
from tests.helpers import sit

COMPUTED = Indices(3, (IndexPlay("H12", "3", 2, "S", "H", 0.2), IndexPlay("H13", "6", 6, "H", "S", 0.1)))


@pytest.fixture
def counter(monkeypatch):
    monkeypatch.setattr("blackjack_tui.odds.indices.compute_indices", lambda rules, system, progress: COMPUTED)
    return sit(standard=Standard.INDICES)


def progress(session):
    syllabus = IndexTrainer(session.profile).syllabus(
        session.profile.learned_indices(session.profile.rules, session.options.counting)
    )
    return [syllabus.progress(index) for index in syllabus.indices]


def drill(session, miss):
    """Miss one question, the first time. Give all that were asked."""
    exercise, asked = IndexExercise(Trainer(session.profile), STEPS[0]), []
    exercise.preparation().run(lambda _: None)
    while not exercise.over:
        question = exercise.drill.queue[0]
        wrong = next(action for action in question.decision.legal if action is not question.answer)
        exercise.ask().judge(wrong if len(asked) == miss else question.answer)
        asked.append(question)
    return exercise, asked


def test_a_miss_comes_back_in_the_drill_and_is_scored_once(counter):
    assert IndexTrainer(counter.profile).due() == 0
    exercise, asked = drill(counter, miss=1)
    assert len(asked) == 21 and asked[5] is asked[1]
    assert (exercise.score.right, exercise.score.asked) == (19, 20)
    assert progress(counter) == ["learning", "missed", "learning"]
    assert not Trainer(counter.profile).syllabus().lessons


def test_another_number_is_a_new_lesson_and_is_asked_first(counter):
    drill(counter, miss=None)
    counter.profile.choose(chosen_indices={"hi-lo": IndexChoice(best=20, own={"H13 6 H/S": 5})})
    assert progress(counter) == ["learning", "learning", "new"]
    assert IndexTrainer(counter.profile).questions(Random(1))[0].index.name == "H13 6 H/S"


@pytest.mark.parametrize(
    ("standard", "action", "due"),
    [(Standard.INDICES, Action.HIT, 1), (Standard.INDICES, Action.STAND, 0), (Standard.BASIC, Action.DOUBLE, 0)],
)
def test_an_index_missed_at_the_table_comes_back(counter, standard, action, due):
    counter.coach.prepare(counter.profile.rules)
    decision = decision_for(counter.profile.rules, Situation("H12", "3"), 10_00, Random(1))
    rich = decision._replace(unseen=(16, 10, 10, 10, 10, 10, 16, 16, 16, 64))
    coach = counter.coach
    coach.set_lessons(coach.missed_away(coach.advise(rich, standard), action))
    assert IndexTrainer(counter.profile).due() == due
    assert IndexTrainer(counter.profile).questions(Random(1))[0].index.name == ("H12 3 S/H" if due else "insurance")
