from collections import Counter

import numpy as np
import pytest

from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.odds.indices import average_shoe, compute_indices

pytestmark = pytest.mark.filterwarnings("error")
HI_LO = SYSTEMS["hi-lo"]
ZEN = SYSTEMS["zen"]

# Don Schlesinger's Illustrious 18 and Fab 4, as commonly quoted: row, up card, play from the index, play below, index.
PUBLISHED = """
    H16 T S H 0, H15 T S H 4, PT 5 P S 5, PT 6 P S 4, H10 T D H 4, H12 3 S H 2, H12 2 S H 3, H11 A D H 1, H9 2 D H 1,
    H10 A D H 4, H9 7 D H 3, H16 9 S H 5, H13 2 S H -1, H12 4 S H 0, H12 5 S H -2, H12 6 S H -1, H13 3 S H -2,
    H14 T R H 3, H15 T R H 0, H15 9 R H 2, H15 A R H 1
"""


def by_play(indices):
    return {(play.row, play.up, play.above, play.below): play.index for play in indices.plays}


@pytest.fixture(scope="module")
def heard():
    return []


@pytest.fixture(scope="module")
def hi_lo(heard):
    return compute_indices(STRIP, HI_LO, heard.append)


@pytest.mark.slow
def test_published_indices(hi_lo):
    assert hi_lo.insurance == 3
    for *play, index in map(str.split, PUBLISHED.split(",")):
        assert abs(by_play(hi_lo)[tuple(play)] - int(index)) <= 1, play


def test_the_most_valuable_come_first(hi_lo):
    worths = [play.worth for play in hi_lo.plays]
    assert worths == sorted(worths, reverse=True)
    assert worths[-1] >= 0
    assert {("H16", "T"), ("H15", "T")} <= {(play.row, play.up) for play in hi_lo.plays[:4]}


def test_each_play_is_listed_once_where_it_belongs(hi_lo):
    plays = by_play(hi_lo)
    assert len(plays) == len(hi_lo.plays)
    assert all(-6 <= index <= 8 for index in plays.values())
    assert max(Counter(play[:2] for play in plays).values()) == 2
    assert not [play for play in plays if play[0] == "P5"]
    assert ("P8", "T", "S", "H") not in plays
    assert ("P8", "T", "R", "P") in plays
    assert ("H17", "A", "S", "R") in plays


def test_progress_climbs_from_0_to_1(hi_lo, heard):
    assert heard == sorted(heard)
    assert (heard[0], heard[-1]) == (0, 1)
    assert len(heard) > 50


def test_progress_can_cancel():
    def cancel(done):
        if done:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        compute_indices(STRIP, HI_LO, cancel)


@pytest.mark.slow
def test_other_rules_and_tags_give_other_indices():
    indices = compute_indices(Rules.parse("1D H17 D10 SP2"), ZEN)
    plays = by_play(indices)
    assert not [play for play in plays if "R" in play[2:] or (play[0][0] == "S" and "D" in play[2:])]
    assert plays["H12", "2", "S", "H"] > plays["H12", "4", "S", "H"] > plays["H12", "6", "S", "H"]
    assert 2 <= indices.insurance <= 4


@pytest.mark.parametrize("tags", [HI_LO.tags, ZEN.tags])
def test_average_shoe(tags):
    for true_count in (-5, 0, 2.5):
        shoe = average_shoe(6, np.array(tags), true_count)
        assert sum(shoe) == pytest.approx(312)
        assert -sum(tag * left for tag, left in zip(tags, shoe, strict=True)) / 6 == pytest.approx(true_count)
    for true_count in (-500, 500):
        shoe = average_shoe(1, np.array(tags), true_count)
        assert 0 <= min(shoe) < 1e-9
        assert sum(shoe) == pytest.approx(52)
