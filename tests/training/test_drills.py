from random import Random

import pytest

from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.situation import ROWS, Situation
from blackjack_tui.training.course import STEPS, Result
from blackjack_tui.training.drills import Drill, DrillTopic
from blackjack_tui.training.hands import decision_for
from blackjack_tui.training.trainer import Trainer
from tests.helpers import Clock, play, sit


@pytest.fixture
def trainer():
    return Trainer(sit("T 6 6 9 K", clock=Clock()).profile)


def answer(trainer, situation, right=True, seconds=10):
    asked_at = trainer.clock()
    trainer.clock.pass_(seconds=seconds)
    trainer.record(situation, trainer.syllabus().cells[situation].code, right, asked_at)


@pytest.mark.parametrize("row", ROWS)
def test_every_row_has_a_real_hand(row):
    assert Situation.of(decision_for(STRIP, Situation(row, "A"), 1000, Random(1))) == Situation(row, "A")


def test_new_cells_come_in_order_of_worth(trainer):
    syllabus = trainer.syllabus()
    queue = syllabus.queue(syllabus.topic(DrillTopic.SOFT))
    worths = [syllabus.worth(situation) for situation in queue]
    assert len(queue) == 20 and worths == sorted(worths, reverse=True)
    assert worths[-1] >= max(
        syllabus.worth(other)
        for other in syllabus.topic(DrillTopic.SOFT)
        if other not in queue and not syllabus.obvious(other)
    )


def test_the_first_drill_has_something_to_teach(trainer):
    syllabus = trainer.syllabus()
    assert {syllabus.cells[situation].code for situation in syllabus.queue(syllabus.cells)} >= {"H", "S", "Dh"}


def test_a_cell_comes_back_at_growing_intervals(trainer):
    gaps = []
    for _ in range(4):
        answer(trainer, Situation("H12", "3"))
        syllabus = trainer.syllabus()
        assert Situation("H12", "3") not in syllabus.queue(syllabus.cells)
        gaps.append(syllabus.lessons[Situation("H12", "3")].due - trainer.clock())
        trainer.clock.time += gaps[-1]
        assert trainer.syllabus().queue(syllabus.cells)[0] == Situation("H12", "3")
    assert gaps == sorted(set(gaps)) and gaps[0].days == 0 < gaps[1].days
    assert trainer.syllabus().stage(Situation("H12", "3")) == "mastered"


def test_a_quick_first_answer_is_taken_as_known(trainer):
    answer(trainer, Situation("H19", "T"), seconds=1)
    answer(trainer, Situation("H18", "T"), seconds=9)
    assert [
        trainer.syllabus().stage(cell) for cell in (Situation("H19", "T"), Situation("H18", "T"), Situation("H17", "T"))
    ] == ["mastered", "learning", "new"]


def test_a_miss_returns_within_the_drill():
    drill = Drill(list("abcde"))
    drill.answered(False)
    assert drill.queue == list("bcdae")


def test_a_table_mistake_joins_the_queue_until_it_is_put_right_twice():
    session = sit("T 6 6 9 K", clock=Clock())
    session.deal([10_00])
    play(session, "h")
    trainer = Trainer(session.profile)
    assert trainer.syllabus().queue(trainer.syllabus().cells)[0] == Situation("H16", "6")
    for _ in range(2):
        assert trainer.syllabus().topic(DrillTopic.MISTAKES) == [Situation("H16", "6")]
        answer(trainer, Situation("H16", "6"))
    assert trainer.syllabus().topic(DrillTopic.MISTAKES) == []


def test_new_rules_unlearn_only_the_cells_that_changed(trainer):
    for situation in (Situation("H11", "A"), Situation("H11", "6")):
        answer(trainer, situation, seconds=1)
    trainer.profile.choose(rules=Rules.parse("strip H17"))
    assert [trainer.syllabus().stage(cell) for cell in (Situation("H11", "A"), Situation("H11", "6"))] == [
        "new",
        "mastered",
    ]


def test_a_personal_best_is_accuracy_first_then_time(trainer):
    results = [Result(19, 20, 40), Result(18, 20, 10), Result(19, 20, 30)]
    assert [trainer.finish(STEPS[0], result) for result in results] == [True, False, True]
    assert [STEPS[0].passed(result) for result in results] == [True, False, True]
    assert not STEPS[1].passed(Result(1, 1, 46))
