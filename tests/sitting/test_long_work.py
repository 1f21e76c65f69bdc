import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.sitting import review
from blackjack_tui.sitting.index_trainer import IndexTrainer
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.storage import decisions
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.counting import SYSTEMS
from tests.helpers import play, sit

HI_LO = SYSTEMS["hi-lo"]
FEW_SMALL_CARDS = (24, 6, 6, 6, 6, 6, 24, 24, 24, 90)
WORK = {
    "chart": lambda sitting, progress: sitting.calculator.chart(STRIP, progress),
    "house edge": lambda sitting, progress: sitting.calculator.house_edge(STRIP, progress),
    "removal effects": lambda sitting, progress: sitting.calculator.removal_effects(STRIP, progress),
    "prepare": lambda sitting, progress: sitting.coach.prepare(STRIP, progress),
    "grade all": lambda sitting, progress: sitting.coach.grade_all(progress),
    "report": lambda sitting, progress: review.report(sitting.coach, progress=progress),
    "syllabus": lambda sitting, progress: Trainer(sitting).syllabus(progress=progress),
    "index questions": lambda sitting, progress: IndexTrainer(sitting).questions(Random(1), progress),
}


class CancelledError(Exception):
    pass


def cancel_midway(done):
    if 0 < done < 1:
        raise CancelledError


def after_standing(rounds=1, **options):
    """Each round is 20 against 19, and none is graded yet."""
    sitting = sit("T T T 9 " * 4, **options)
    for _ in range(rounds):
        stand_on_20(sitting)
    return sitting


def stand_on_20(sitting):
    sitting.deal([10_00])
    play(sitting, "s")


@pytest.mark.parametrize("work", WORK.values(), ids=WORK)
def test_long_work_can_be_left_and_then_watched_to_its_end(work):
    sitting, heard = after_standing(standard="indices"), []
    with pytest.raises(CancelledError):
        work(sitting, cancel_midway)
    work(sitting, lambda done: heard.append(round(done, 9)))
    assert heard == sorted(heard) and (heard[0], heard[-1]) == (0, 1) and len(set(heard)) > 10


def test_only_a_standard_with_indices_has_anything_to_prepare():
    for sitting in (sit(), sit(standard="indices", system="ko")):
        sitting.coach.prepare(STRIP)
        assert sitting.calculator.known_indices(STRIP, sitting.options.counting) is None


def test_nothing_is_stuck_behind_another_threads_indices():
    sitting, halfway, go_on = sit("T 2 2 9", standard="indices"), threading.Event(), threading.Event()
    sitting.deal([10_00])
    spot = sitting.casino.round.spot._replace(unseen=FEW_SMALL_CARDS)

    def pause_halfway(done):
        if done >= 0.5:
            halfway.set()
            assert go_on.wait(60)

    with ThreadPoolExecutor(1) as pool:
        computing = pool.submit(sitting.coach.prepare, STRIP, pause_halfway)
        try:
            assert halfway.wait(60)
            meanwhile = sitting.coach.advise(spot)
            with pytest.raises(CancelledError):
                sitting.calculator.indices(STRIP, HI_LO, cancel_midway)
        finally:
            go_on.set()
        computing.result()
    assert (meanwhile.best, meanwhile.right) == (Action.STAND, {Action.HIT, Action.STAND})
    assert meanwhile.awaits_indices and "still being worked out" in meanwhile.caveat
    later = sitting.coach.advise(spot)
    assert (later.right, later.by_index, later.awaits_indices) == ({Action.STAND}, True, False)


def test_a_saved_grade_is_never_the_meantimes():
    sitting = sit(
        "T 3 2 9 K", standard="indices", chosen_indices={"hi-lo": IndexChoice(best=20, own={"H12 3 S/H": -5})}
    )
    sitting.deal([10_00])
    assert Action.STAND not in sitting.coach.advise(sitting.casino.round.spot).right
    play(sitting, "s")
    sitting.coach.grade_all()
    assert sitting.last_round().decisions[0].grade.right


def test_the_summary_passes_over_plays_that_need_indices():
    sitting = after_standing(standard="indices")
    sitting.player.stopwatch = lambda: 0
    assert review.summary(sitting).endswith("There was no time to grade your 1 play.")
    sitting.choose(system="ko")
    stand_on_20(sitting)
    assert review.summary(sitting).endswith("Right plays: 1 of 1. There was no time to grade 1 more.")
    assert sitting.calculator.known_indices(STRIP, HI_LO) is None


def test_the_summary_stops_grading_when_its_time_is_up():
    sitting = after_standing(rounds=4)
    sitting.player.stopwatch = count(step=review.PARTING_SECONDS / 2.5).__next__
    assert review.summary(sitting).endswith("Right plays: 2 of 2. There was no time to grade 2 more.")
    assert decisions.count_ungraded(sitting.database) == 2
    assert review.summary(sitting) == (
        "This sitting: 4 rounds, up $40. You leave with $1,040.\n"
        "Right plays: 4 of 4. Against the chart, your play was worth $0.00."
    )
