"""The simulation's figures, its errors, and running it."""

import subprocess
import sys
from contextlib import closing
from itertools import islice

import numpy as np
import pytest

from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.simulation.batches import add_up
from blackjack_tui.planning.simulation.rounds import deal_round
from blackjack_tui.planning.simulation.running import simulate
from blackjack_tui.planning.simulation.shoes import Shoes
from blackjack_tui.planning.simulation.sums import Sums
from blackjack_tui.planning.simulation.table_arrays import to_arrays
from blackjack_tui.planning.survey import Table, Tactics
from blackjack_tui.storage.codec import packed, unpacked
from blackjack_tui.strategy.published import published_indices
from tests.helpers import reference
from tests.planning.known_plans import figures, misses, table_of
from tests.planning.made_up import stakes_of

pytestmark = pytest.mark.slow

HI_LO = SYSTEMS["hi-lo"]
TABLE = Table(STRIP, HI_LO)


def run(batches, table=TABLE, seed=1, **how):
    with closing(simulate(table, seed, **how)) as running:
        return list(islice(running, batches))


@pytest.fixture(scope="module")
def alone():
    return run(5, cores=1)


@pytest.fixture
def children(monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *what, **how: started.append(start(*what, **how)) or started[-1])
    return started


@pytest.mark.parametrize("row", reference("plans.csv"), ids=lambda row: f"{row['rules']} {row['indices']}")
def test_it_agrees_with_the_reference(row):
    found = misses(row, run(3, table_of(row), cores=1)[-1].survey())
    assert found.pop("variance", 0) < 3  # the rarest counts need the benchmark's longer run
    assert max(found.values()) < 1


@pytest.mark.parametrize(("text", "others"), [("1D H17 D10 SP3 PEN90 PITCH", 1), ("1D S17 DAS RSA ENHC ES PEN90", 0)])
def test_luck_is_nothing_on_average_even_in_the_last_few_cards(text, others):
    rules = Rules.parse(text)
    tactics = Tactics() if others else Tactics(((1, 2),))
    layout = to_arrays(Table(rules, HI_LO, others, published_indices(rules), tactics))
    shoes, rounds = Shoes(rules, HI_LO, 100_000, np.random.default_rng(1)), []
    while len(shoes):
        rounds.append(deal_round(layout, shoes))
    _, counts, _, luck = map(np.concatenate, zip(*rounds, strict=True))
    for part in (luck, luck[counts < -3], luck[counts > 3]):
        assert abs(part.mean()) < 3.5 * part.std() / np.sqrt(len(part))


def test_the_stated_error_is_the_real_one():
    rules = Rules.parse("downtown")
    layout = to_arrays(Table(rules, HI_LO, 0, published_indices(rules)))
    surveys = [add_up(layout, Shoes(rules, HI_LO, 400, np.random.default_rng(seed))).survey() for seed in range(150)]
    for ramp in ("", "1:2 2:4 3:8 4:12", "out 2:1"):
        wins, _, errors = np.array([figures(survey, ramp) for survey in surveys]).T
        assert wins.std() == pytest.approx(np.sqrt(np.mean(errors**2)), rel=0.17)


def test_so_is_the_error_with_two_boxes_and_a_long_walk():
    rules = Rules.parse("downtown")
    stakes = stakes_of("leave -1 1:2x2 3:2x8")._replace(walk=30)
    tactics = Tactics.of(stakes.ramp)
    layout = to_arrays(Table(rules, HI_LO, tactics=tactics))
    sums = [add_up(layout, Shoes(rules, HI_LO, 400, np.random.default_rng(seed))) for seed in range(150)]
    assert all(each._replace(batches=1).adds_up() for each in sums)
    plans = [Plan.of(each.survey(tactics), stakes) for each in sums]
    wins, errors = np.array([(plan.win, plan.win_error) for plan in plans]).T
    assert wins.std() == pytest.approx(np.sqrt(np.mean(errors**2)), rel=0.17)


def test_cores_change_nothing_and_leave_no_process(alone, children):
    assert run(5, cores=3) == alone
    assert [child.poll() is None for child in children] == [False, False]


def test_a_kept_run_is_carried_on_exactly(alone):
    kept = unpacked(Sums, packed(alone[1]))
    assert run(3, so_far=kept, cores=2) == alone[2:]
    assert len(packed(alone[-1])) < 20_000


def test_another_seed_starts_afresh(alone):
    (sums,) = run(1, seed=-1, so_far=alone[1])
    assert (sums.seed, sums.batches) == (-1, 1)
    assert sums.by_count != alone[0].by_count


def test_a_dead_workers_batches_are_dealt_here(alone, children):
    with closing(simulate(TABLE, 1, cores=2, progress=lambda _: [child.kill() for child in children])) as running:
        assert list(islice(running, 4)) == alone[:4]
    assert len(children) == 1


def test_progress_can_cancel_it(children):
    def cancel(_):
        if children:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        run(9, cores=2, progress=cancel)
    assert children[0].poll() is not None


def test_a_worker_ends_when_nobody_is_left_to_read(children):
    with closing(simulate(TABLE, 1, cores=2)) as running:
        assert len(list(islice(running, 3))) == 3
        children[0].stdout.close()  # as it would be if the program were killed
        assert children[0].wait(timeout=60)


def test_damage_does_not_add_up(alone):
    sums = alone[0]
    assert all(each.adds_up() for each in alone)
    usual = sums.by_count[-sums.lowest]
    changes = ({"rounds": -1}, {"squares": 0}, {"wins": 10**15}, {"products": ()}, {"products": usual.products * 9})
    for change in changes:
        by_count = tuple(at._replace(**change) if at is usual else at for at in sums.by_count)
        assert not sums._replace(by_count=by_count).adds_up()
    for change in ({"by_count": ()}, {"batches": 0}, {"shoes": 0}, {"rounds_squared": 1}):
        assert not sums._replace(**change).adds_up()


def test_sums_need_no_numpy():
    code = "import sys, blackjack_tui.planning.simulation.sums; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
