import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.modes.free_play.farewell import PARTING_SECONDS, farewell
from blackjack_tui.review import report
from blackjack_tui.storage import decisions
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.training.index_trainer import IndexTrainer
from blackjack_tui.training.trainer import Trainer
from tests.helpers import last_round, play, sit

HI_LO = SYSTEMS["hi-lo"]
FEW_SMALL_CARDS = (24, 6, 6, 6, 6, 6, 24, 24, 24, 90)
WORK = {
    "chart": lambda session, progress: session.profile.calculator.chart(STRIP, progress),
    "house edge": lambda session, progress: session.profile.calculator.house_edge(STRIP, progress),
    "removal effects": lambda session, progress: session.profile.calculator.removal_effects(STRIP, progress),
    "prepare": lambda session, progress: session.coach.prepare(STRIP, progress),
    "grade all": lambda session, progress: session.coach.grade_all(progress),
    "report": lambda session, progress: report.report(session.coach, progress=progress),
    "syllabus": lambda session, progress: Trainer(session.profile).syllabus(progress=progress),
    "index questions": lambda session, progress: IndexTrainer(session.profile).questions(Random(1), progress),
}


class CancelledError(Exception):
    pass


def cancel_midway(done):
    if 0 < done < 1:
        raise CancelledError


def after_standing(rounds=1, **options):
    """Each round is 20 against 19, and none is graded yet."""
    session = sit("T T T 9 " * 4, **options)
    for _ in range(rounds):
        stand_on_20(session)
    return session


def stand_on_20(session):
    session.deal([10_00])
    play(session, "s")


@pytest.mark.slow
@pytest.mark.parametrize("work", WORK.values(), ids=WORK)
def test_long_work_can_be_left_and_then_watched_to_its_end(work):
    session, heard = after_standing(standard="indices"), []
    with pytest.raises(CancelledError):
        work(session, cancel_midway)
    work(session, lambda done: heard.append(round(done, 9)))
    assert heard == sorted(heard) and (heard[0], heard[-1]) == (0, 1) and len(set(heard)) > 10


def test_only_a_standard_with_indices_has_anything_to_prepare():
    session = sit()
    session.coach.prepare(STRIP)
    assert session.profile.calculator.known_indices(STRIP, session.options.counting) is None


@pytest.mark.slow
def test_nothing_is_stuck_behind_another_threads_indices():
    session, halfway, go_on = sit("T 2 2 9", standard="indices"), threading.Event(), threading.Event()
    session.deal([10_00])
    decision = session.casino.round.decision._replace(unseen=FEW_SMALL_CARDS)

    def pause_halfway(done):
        if done >= 0.5:
            halfway.set()
            assert go_on.wait(60)

    with ThreadPoolExecutor(1) as pool:
        computing = pool.submit(session.coach.prepare, STRIP, pause_halfway)
        try:
            assert halfway.wait(60)
            meanwhile = session.coach.advise(decision)
            with pytest.raises(CancelledError):
                session.profile.calculator.indices(STRIP, HI_LO, cancel_midway)
        finally:
            go_on.set()
        computing.result()
    assert (meanwhile.best, meanwhile.right) == (Action.STAND, {Action.HIT, Action.STAND})
    assert meanwhile.awaits_indices and "still being worked out" in meanwhile.caveat
    later = session.coach.advise(decision)
    assert (later.right, later.by_index, later.awaits_indices) == ({Action.STAND}, True, False)


@pytest.mark.slow
def test_a_saved_grade_is_never_the_meantimes():
    session = sit(
        "T 3 2 9 K", standard="indices", chosen_indices={"hi-lo": IndexChoice(best=20, own={"H12 3 S/H": -5})}
    )
    session.deal([10_00])
    assert Action.STAND not in session.coach.advise(session.casino.round.decision).right
    play(session, "s")
    session.coach.grade_all()
    assert last_round(session).decisions[0].grade.right


def test_the_summary_passes_over_plays_that_need_indices():
    session = after_standing(standard="indices")
    session.profile.stopwatch = lambda: 0
    assert farewell(session).endswith("There was no time to grade your 1 play.")
    session.profile.choose(standard=Standard.BASIC)
    stand_on_20(session)
    assert farewell(session).endswith("Right plays: 1 of 1. There was no time to grade 1 more.")
    assert session.profile.calculator.known_indices(STRIP, HI_LO) is None


def test_the_summary_stops_grading_when_its_time_is_up():
    session = after_standing(rounds=4)
    session.profile.stopwatch = count(step=PARTING_SECONDS / 2.5).__next__
    assert farewell(session).endswith("Right plays: 2 of 2. There was no time to grade 2 more.")
    assert decisions.count_ungraded(session.profile.database) == 2
    assert farewell(session) == ("This sitting: 4 rounds, up $40. You leave with $1,040.\nRight plays: 4 of 4.")
