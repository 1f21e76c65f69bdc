"""The flash drill, the trays and the placement test."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.training import course, flash
from blackjack_tui.training.course import STEPS, Result
from blackjack_tui.training.drills import DrillTopic, Extra
from blackjack_tui.training.exercises.counting import exercise_for
from blackjack_tui.training.exercises.exercise import FlashPrompt
from blackjack_tui.training.exercises.flash import FlashExercise
from blackjack_tui.training.exercises.placement import PlacementTest
from blackjack_tui.training.exercises.strategy import StrategyExercise
from blackjack_tui.training.flash import FlashChoice, Grouping
from blackjack_tui.training.placement import GROUPS
from blackjack_tui.training.trainer import FLASH, PACE, Trainer
from tests.helpers import Clock, sit


@pytest.fixture
def trainer():
    return Trainer(sit(clock=Clock()).profile)


@pytest.mark.parametrize("grouping", Grouping)
@pytest.mark.parametrize(("decks", "checkpoints"), [(1, 2), (2, 4), (8, 8)])
def test_each_checkpoint_asks_the_count_of_all_that_was_shown(grouping, decks, checkpoints):
    ko, shown = SYSTEMS["ko"], []
    stretches = flash.flash_sections(FlashChoice(grouping, decks), ko, Random(1))
    for flashes, question, _ in stretches:
        shown += [card for hands in flashes for card in flash.cards_of(hands)]
        assert flashes and question.answer == 4 - 4 * decks + ko.sum(shown)
    assert len(stretches) == checkpoints and 5 <= 52 * decks - len(shown) <= 8
    assert max(Counter(shown).values()) == decks


def test_a_wrong_count_eases_the_pace_at_once_and_it_is_kept(trainer):
    drill = FlashExercise(trainer)
    drill.ask().start()
    while isinstance(prompt := drill.ask(), FlashPrompt):
        assert prompt.seconds == (1 if prompt.hands else 1.5)
        prompt.turn()
    assert not prompt.judge(99).right
    assert [trainer.pace(grouping) for grouping in Grouping] == [50, 60, 60]
    assert (flash.next_pace(30, False), flash.next_pace(240, True)) == (30, 240)


@pytest.mark.parametrize(("slot", "key", "value"), [(PACE, "hi-lo singles", 0), (FLASH, "", FlashChoice(decks=0))])
def test_a_damaged_flash_drill_is_noticed(trainer, slot, key, value):
    slot.save(trainer.database, value, key)
    with pytest.raises(StorageError, match="out of range"):
        FlashExercise(trainer)


@pytest.mark.parametrize(("decks", "mark"), [(1, 0.25), (2, 0.25), (6, 0.5)])
def test_a_tray_is_judged_to_the_nearest_mark(decks, mark):
    for question in course.tray_questions(Rules.parse(f"{decks}D"), Random(1)):
        used, in_game = question.tray
        assert (in_game, question.choices[0], question.choices[-1]) == (decks, mark, decks - mark)
        assert question.answer == min(question.choices, key=lambda left: abs(decks - used / 52 - left))


@pytest.mark.parametrize("decks", [1, 2, 6])
def test_the_true_count_is_judged_fairly_from_the_tray_alone(decks):
    for question in course.true_count_questions(Rules.parse(f"{decks}D"), Random(2)):
        running, left = int(question.prompt.split()[4].rstrip(".")), decks - question.tray[0] / 52
        assert "deck" not in question.prompt and "Decks left" in question.working
        assert question.accepts(running // (left + 0.1)) and not question.accepts(question.answer + 0.5)
        assert not question.accepts(question.fair.stop) and not question.accepts(-40 * running)


def test_a_first_drill_mixes_hard_soft_and_pairs(trainer):
    syllabus = trainer.syllabus()
    assert Counter(each.kind for each in syllabus.queue(syllabus.cells)) == {"H": 7, "S": 7, "P": 6}


@pytest.mark.parametrize(("misses", "ending"), [(1, "It will come back"), (2, "They will come back")])
def test_a_drills_report_speaks_of_one_miss_as_one(misses, ending):
    hands = [Situation("H12", "2"), Situation("H12", "3")][:misses]
    exercise = StrategyExercise(Trainer(sit().profile), "", hands)
    exercise.preparation().run(None)
    assert exercise.status == (f"{misses} to go", "")
    for _ in hands:
        exercise.drill.answered(False)
    assert exercise.finish()[-1].startswith(ending)


def take_placement(trainer, missing=()):
    test, asked = PlacementTest(trainer), []
    while not test.over:
        while preparation := test.preparation():
            preparation.run(None)
        asked.append(test.drill.queue[0])
        advice = test.hands[asked[-1]]
        wrong = next(action for action in advice.decision.legal if action not in advice.right)
        test.ask().judge(wrong if len(asked) in missing else advice.best)
    test.finish()
    return asked


def test_placement_skips_only_the_groups_without_a_miss(trainer):
    asked = take_placement(trainer, missing=[1])
    syllabus = trainer.syllabus()
    groups = [group.cells(syllabus) for group in GROUPS]
    assert sorted(each for cells in groups for each in cells) == sorted(syllabus.cells)
    assert len(asked) == 24 and syllabus.topic(DrillTopic.MISTAKES) == asked[:1]
    for cells in groups:
        assert syllabus.mastered(cells) == ([] if asked[0] in cells else cells)


def test_placement_leaves_an_earlier_mistake_owed(trainer):
    situation, cell = next(iter(trainer.syllabus().cells.items()))
    trainer.record(situation, cell.code, False, trainer.clock())
    take_placement(trainer)
    assert trainer.syllabus().topic(DrillTopic.MISTAKES) == [situation]


def test_skipped_cells_come_back_a_few_a_day_and_the_check_out_follows_the_course(trainer):
    take_placement(trainer)
    syllabus = trainer.syllabus()
    days = Counter(lesson.due for lesson in syllabus.lessons.values())
    assert max(days.values()) == 5 and timedelta(days=6) < min(days) - trainer.clock() < timedelta(days=10)
    for step in STEPS:
        assert trainer.suggestion(syllabus).choice is step
        trainer.finish(step, Result(1, 1, 1))
    assert trainer.suggestion(syllabus).choice is Extra.CHECK_OUT


@pytest.mark.slow
def test_a_missed_index_is_suggested_before_the_course(trainer):
    take_placement(trainer)
    drill = exercise_for(trainer, STEPS[4])
    drill.preparation().run(None)
    prompt = drill.ask()
    prompt.judge(next(action for action in prompt.decision.legal if action is not drill.questions[0].answer))
    assert trainer.suggestion(trainer.syllabus()) == (STEPS[4], "1 index is due for another look under Index plays.")
