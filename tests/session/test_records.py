from functools import reduce
from random import Random

import pytest

from blackjack_tui.coaching.praise import praise
from blackjack_tui.engine.actions import Action
from blackjack_tui.profile.options import CoachMode
from blackjack_tui.review import records
from blackjack_tui.review.records import Feat, Record, RecordRun, Records
from blackjack_tui.storage import history, ledger
from blackjack_tui.storage.runs import RoundResult
from tests.helpers import play_at_random, sit


def news(rounds):
    """By round, from each round's result and plays."""
    kept, bankroll, found = Records(), 100_000, {}
    for number, (net, plays) in enumerate(rounds, 1):
        kept, bankroll = kept.after(RoundResult(number, bankroll, net, plays)), bankroll + net
        if kept.news:
            found[number] = kept.news
    return found


SETTLING_IN = [(1000, []), (-1000, [])] * 10


def test_nothing_is_called_out_in_a_new_players_first_rounds():
    assert news([(1000 * number, [True, True]) for number in range(1, 21)]) == {}


def test_each_record_is_called_out_once():
    assert news([*SETTLING_IN, (2000, []), (2000, [])]) == {21: Record(Feat.BIGGEST_WIN, 2000)}
    assert news([*SETTLING_IN, *[(500, []), (0, [])] * 8]) == {29: Record(Feat.WINS, 5)}
    assert news([*SETTLING_IN, *[(0, [True])] * 40]) == {45: Record(Feat.RIGHT_PLAYS, 25)}
    assert news([*SETTLING_IN, *[(1000, []), (-100, [])] * 16]) == {45: Record(Feat.PEAK, 111_800)}


@pytest.mark.slow
def test_records_that_were_never_kept_come_out_the_same_from_the_rounds():
    session, rng = sit(), Random(3)
    for _ in range(12):
        play_at_random(session, rng, 5)
        session.coach.grade_all()
        kept = records.up_to_date(session.profile.database)
    records.RECORDS.save(session.profile.database, "lost")
    assert records.up_to_date(session.profile.database) == kept
    rounds, career = list(history.oldest_first(session.profile.database)), ledger.career(session.profile.database)
    plays = reduce(RecordRun.after, [made.grade.right for past in rounds for made in past.decisions], RecordRun())
    assert (kept.rounds, kept.biggest_win_cents) == (60, max(past.net_cents for past in rounds))
    assert (kept.wins.best, kept.peak_cents, kept.right_plays.best) == (career.best_run, career.peak_cents, plays.best)
    assert records.right_plays_in_a_row(session.profile.database) == plays.length


def turn_on(cards, **options):
    session = sit(cards, **options)
    session.deal([1000])
    turn = session.coach.attend(session.casino.open_round.decision)
    turn.advice = session.coach.advise(turn.decision)
    return turn


@pytest.mark.parametrize(
    ("cards", "action", "praised"),
    [
        ("T 2 3 9", Action.STAND, True),
        ("A 5 6 9", Action.DOUBLE, True),
        ("8 T 8 9", Action.SPLIT, True),
        ("T T 6 9", Action.SURRENDER, True),
        ("A 9 7 9", Action.HIT, True),
        ("T 2 2 9", Action.HIT, True),
        ("T 2 3 9", Action.HIT, False),
        ("T 6 T 9", Action.STAND, False),
        ("5 6 6 9", Action.DOUBLE, False),
        ("A 6 A 9", Action.SPLIT, False),
        ("5 2 4 9", Action.HIT, False),
        ("T 8 3 9", Action.HIT, False),
        ("T A 9 9", Action.DECLINE, False),
    ],
)
def test_only_a_hard_play_that_was_right_is_praised(cards, action, praised):
    turn = turn_on(cards)
    assert turn.praises(action) is praised
    words = {praise(turn.advice, turn.advice.best, run) for run in (1, 2, 998, 999)}
    assert len(words) == 4
    assert max(map(len, words)) <= 80 - len("Insurance paid: you lose $10,000.50.  ")


@pytest.mark.parametrize("mode", [CoachMode.OFF, CoachMode.REQUEST, CoachMode.STOP])
def test_a_coach_that_says_nothing_after_a_play_does_not_praise(mode):
    assert not turn_on("T 2 3 9", coach=mode).praises(Action.STAND)


@pytest.mark.parametrize(
    ("cards", "plays", "words"),
    [
        ("9 6 2 T K 6", ["double"], "21 v bust"),
        ("T T 6 9", ["surrender"], "16 v 10, gave up"),
        ("T 7 6 9 T", ["hit"], "bust v 7"),
        ("A 7 K 9", [], "blackjack"),
        ("T T 9 A", [], "19 v BJ"),
        ("8 T 8 9 T T", ["split", "stand", "stand"], "18, 18 v 19"),
    ],
)
def test_a_round_in_brief(cards, plays, words):
    session = sit(cards)
    session.deal([1000])
    for play in plays:
        session.play(Action(play))
    assert [each.words for each in session.recorder.last_rounds(5)] == [words]
