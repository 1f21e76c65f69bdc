import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.profile.options import CoachMode
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from tests.helpers import run, sit


def turn_on_16_v_6(mode, *, advised=True):
    session = sit("T 6 6 9", coach=mode)
    session.deal([10_00])
    turn = session.coach.attend(session.casino.round.decision)
    if advised:
        turn.advice = session.coach.advise(turn.decision)
    return turn


@pytest.mark.parametrize(
    ("mode", "unasked", "asked", "corrects"),
    [
        (CoachMode.OFF, False, False, False),
        (CoachMode.REQUEST, False, True, False),
        (CoachMode.MISTAKES, False, True, True),
        (CoachMode.STOP, False, True, False),
        (CoachMode.ALWAYS, True, True, True),
    ],
)
def test_when_each_mode_speaks(mode, unasked, asked, corrects):
    turn = turn_on_16_v_6(mode)
    assert turn.speaks is unasked
    turn.ask()
    assert turn.speaks is turn.available is asked
    turn.ask()
    assert turn.speaks is unasked
    assert turn.corrects(Action.HIT) is turn.may_correct is corrects
    assert not turn.corrects(Action.STAND)
    assert turn.lets_through(Action.HIT) is (mode is not CoachMode.STOP)


def test_stop_me_holds_a_play_until_the_advice_is_in():
    turn = turn_on_16_v_6(CoachMode.STOP, advised=False)
    assert not turn.lets_through(Action.STAND)
    assert (turn.held, turn.warned, turn.speaks) == (Action.STAND, None, True)
    turn.advice = turn_on_16_v_6(CoachMode.STOP).advice
    assert turn.lets_through(turn.held) and turn.held is None


def test_each_different_mistake_gets_its_own_warning():
    turn = turn_on_16_v_6(CoachMode.STOP)
    tries = [Action.HIT, Action.DOUBLE, Action.HIT, Action.HIT]
    assert [turn.lets_through(action) for action in tries] == [False, False, False, True]
    assert (turn.warned, turn.speaks) == (Action.HIT, True)


def test_plain_text_stops_a_mistake_too():
    session = sit("T 6 6 9 K", database=Database(saved_file(), to_play=True), coach="stop")
    session.deal([10_00])
    session.profile.database.close()
    printed = run("--plain", typed="h\nh\n").stdout
    assert printed.count("Give the same answer again") == 1 and "Bust: you lose $10." in printed


@pytest.mark.slow
def test_plain_text_waits_for_the_indices():
    session = sit("T 3 2 9", database=Database(saved_file(), to_play=True), coach="always", standard="indices")
    session.deal([10_00])
    session.profile.database.close()
    assert "below the index of" in run("--plain").stdout
