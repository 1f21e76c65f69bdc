from datetime import date, timedelta

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.modes.daily.deal import BET_CENTS
from blackjack_tui.modes.daily.diary import DIARY, Daily, Diary
from blackjack_tui.modes.daily.mode import open_daily, practise_daily
from blackjack_tui.storage import history
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.training.drills import DrillTopic
from blackjack_tui.training.trainer import Trainer
from tests.helpers import Clock, sit

TODAY = Clock()().date()
YESTERDAY, TOMORROW = TODAY - timedelta(1), TODAY + timedelta(1)


def practising(day):
    """That day's rounds, in a practice game on the day after TODAY."""
    clock = Clock()
    clock.pass_(days=1)
    return open_daily(Daily(sit(clock=clock).profile), day)


def by_the_chart(decision):
    return chart_play(decision, decision.legal)


def standing(decision):
    return Action.DECLINE if decision.offer else Action.STAND


def play_rounds(twenty, choose=standing, rounds=20):
    last = min(20, len(twenty.mode.rounds) + rounds)
    while len(twenty.mode.rounds) < last:
        if not twenty.casino.legal:
            twenty.deal([BET_CENTS])
        twenty.play(choose(twenty.casino.open_round.decision))
    return twenty


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def daily(clock, tmp_path):
    database = Database(tmp_path / "saved.sqlite3")
    yield Daily(sit(database=database, clock=clock).profile)
    database.close()


@pytest.mark.slow
def test_the_chart_scores_twenty_whatever_the_options_and_wins_what_the_coach_does(daily):
    daily = Daily(
        sit(database=daily.profile.database, standard="perfect", coach="stop", others=3, rules="reno").profile
    )
    twenty = play_rounds(open_daily(daily, TODAY), by_the_chart)
    assert (daily.score_on(TODAY), daily.streak, daily.under_way(TODAY)) == (20, 1, None)
    assert [each.by_coach.net_cents for each in twenty.mode.review()] == [each.net_cents for each in twenty.mode.rounds]


@pytest.mark.slow
def test_no_play_changes_a_later_round_or_the_coachs_result():
    careful, wild = (play_rounds(practising(TODAY), each) for each in (by_the_chart, lambda at: at.legal[0]))
    assert wild.mode.score < 10
    for ours, theirs in zip(careful.mode.review(), wild.mode.review(), strict=True):
        assert (ours.opening, ours.by_coach) == (theirs.opening, theirs.by_coach)
    assert [len(each.misses) for each in wild.mode.review()] == [len(each.mistakes) for each in wild.mode.rounds]


def test_free_play_is_untouched_but_mistakes_join_the_drills(daily):
    play_rounds(open_daily(daily, TODAY))
    database = daily.profile.database
    assert sit(database=database).casino.bankroll_cents == 1000_00
    assert history.latest(database) is None
    with database.transaction() as sql:
        assert sql.execute("SELECT count(*) FROM lessons").fetchone()[0] >= 5


def to_put_right(daily):
    return set(Trainer(daily.profile).syllabus().topic(DrillTopic.MISTAKES))


def test_the_drills_hear_of_no_mistake_until_the_try_ends(daily):
    early = {
        each.situation for each in play_rounds(open_daily(daily, TODAY), rounds=10).mode.log.plays if not each.right
    }
    assert not to_put_right(daily)
    play_rounds(open_daily(daily, TODAY), by_the_chart)
    assert set() < to_put_right(daily) <= early


def test_the_mistakes_of_an_abandoned_try_join_the_drills_the_next_day_and_only_once(daily, clock):
    play_rounds(open_daily(daily, TODAY), rounds=10)
    clock.pass_(days=1)
    assert to_put_right(daily)
    lessons = Trainer(daily.profile).syllabus().lessons
    clock.pass_(hours=1)
    play_rounds(open_daily(daily, TODAY), by_the_chart)
    assert Trainer(daily.profile).syllabus().lessons == lessons


def test_a_try_is_resumed_in_mid_round_and_there_is_only_one(daily):
    first = play_rounds(open_daily(daily, TODAY), rounds=6)
    first.deal([BET_CENTS])
    again = open_daily(daily, TODAY)
    assert (daily.under_way(TODAY), daily.score_on(TODAY)) == (7, None)
    assert (again.casino.hand, again.mode.rounds) == (first.casino.hand, first.mode.rounds)
    line = play_rounds(again).mode.result_line
    assert open_daily(daily, TODAY).mode.result_line == line
    assert not daily.may_practise_again(TODAY)
    with pytest.raises(BlackjackError, match="last round"):
        open_daily(daily, TODAY).deal([BET_CENTS])


def test_a_try_that_crosses_midnight_is_its_own_days(daily, clock):
    twenty = play_rounds(open_daily(daily, TODAY), rounds=5)
    clock.pass_(hours=13)
    play_rounds(twenty, rounds=5)
    resumed = play_rounds(open_daily(daily, TODAY))
    assert resumed.mode.result_line == play_rounds(practising(TODAY)).mode.result_line.replace(" (practice)", "")
    assert (daily.score_on(TODAY), daily.score_on(TOMORROW), daily.streak) == (resumed.mode.score, None, 1)
    assert open_daily(daily, TOMORROW).mode.counts


def test_a_clock_that_goes_back_loses_nothing_and_gives_no_second_try(daily, clock):
    play_rounds(open_daily(daily, YESTERDAY), rounds=1)
    score = play_rounds(open_daily(daily, TODAY)).mode.score
    clock.pass_(days=-1)
    assert (daily.score_on(TODAY), daily.streak, open_daily(daily, TODAY).mode.finished) == (score, 1, True)
    assert not open_daily(daily, YESTERDAY).mode.counts
    clock.pass_(days=1)
    assert open_daily(daily, TODAY).mode.finished


def test_a_clock_that_was_far_ahead_does_not_lock_today(daily, clock):
    clock.pass_(days=900)
    play_rounds(open_daily(daily, daily.today), rounds=1)
    clock.pass_(days=-900)
    assert open_daily(daily, TODAY).mode.counts


@pytest.mark.slow
def test_practice_is_marked_resumed_and_never_scored(daily, clock):
    play_rounds(open_daily(daily, YESTERDAY), rounds=3)
    twenty = open_daily(daily, YESTERDAY)
    assert twenty.mode.round_number == 4
    assert "(practice)" in play_rounds(twenty).mode.result_line
    assert (daily.diary.scores, daily.streak, open_daily(daily, YESTERDAY).mode.round_number) == ({}, 0, 1)
    score = play_rounds(open_daily(daily, TODAY)).mode.score
    clock.pass_(days=1)
    assert daily.may_practise_again(TODAY)
    assert play_rounds(practise_daily(daily, TODAY), by_the_chart).mode.score > score == daily.score_on(TODAY)


def test_a_day_to_come_is_refused(daily):
    with pytest.raises(BlackjackError, match="2026-03-05 is in the future"):
        open_daily(daily, TOMORROW)


@pytest.mark.parametrize(("today", "streak"), [(8, 2), (9, 2), (10, 2), (11, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, streak):
    days = [date(2026, 2, 27), date(2026, 2, 28), *(date(2026, 3, day) for day in (1, 8, 9))]
    diary = Diary(dict.fromkeys(days, 0), {}, [])
    assert (diary.streak(date(2026, 3, today)), diary.best_streak) == (streak, 3)


@pytest.mark.parametrize("diary", [Diary({TODAY: 21}, {}, []), Diary({TODAY: 20}, {}, []), {"scores": {"soon": 1}}])
def test_a_damaged_diary_is_reported(daily, diary):
    DIARY.save(daily.profile.database, diary)
    with pytest.raises(StorageError, match="damaged"):
        open_daily(daily, TODAY)


def test_rounds_that_do_not_fit_their_cards_are_reported(daily):
    twenty = play_rounds(open_daily(daily, TODAY), rounds=1)
    twenty.mode.rounds[0] = twenty.mode.rounds[0]._replace(choices=())
    with pytest.raises(StorageError, match="does not fit its cards"):
        twenty.mode.review()
