from datetime import date, timedelta

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.sitting.daily import DIARY, Daily, Diary
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.storage import history
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.training.daily import BET_CENTS
from blackjack_tui.training.drills import Topic
from tests.helpers import Clock, sit

TODAY = Clock()().date()
YESTERDAY, TOMORROW = TODAY - timedelta(1), TODAY + timedelta(1)


def practising(day):
    """That day's rounds, in a practice game on the day after TODAY."""
    clock = Clock()
    clock.pass_(days=1)
    return Daily(sit(clock=clock)).open(day)


def by_the_chart(spot):
    return chart_play(spot, spot.legal)


def standing(spot):
    return Action.DECLINE if spot.offer else Action.STAND


def play_rounds(twenty, choose=standing, rounds=20):
    last = min(20, len(twenty.rounds) + rounds)
    while len(twenty.rounds) < last:
        if not twenty.casino.legal:
            twenty.deal([BET_CENTS])
        twenty.play(choose(twenty.casino.open_round.spot))
    return twenty


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def daily(clock, tmp_path):
    database = Database(tmp_path / "saved.sqlite3")
    yield Daily(sit(database=database, clock=clock))
    database.close()


def test_the_chart_scores_twenty_whatever_the_options_and_wins_what_the_coach_does(daily):
    daily = Daily(sit(database=daily.home.database, standard="perfect", coach="stop", others=3, rules="reno"))
    twenty = play_rounds(daily.open(TODAY), by_the_chart)
    assert (daily.score_on(TODAY), daily.streak, daily.under_way(TODAY)) == (20, 1, None)
    assert [each.coachs.net_cents for each in twenty.review()] == [each.net_cents for each in twenty.rounds]


def test_no_play_changes_a_later_round_or_the_coachs_result():
    careful, wild = (play_rounds(practising(TODAY), each) for each in (by_the_chart, lambda at: at.legal[0]))
    assert wild.score < 10
    for ours, theirs in zip(careful.review(), wild.review(), strict=True):
        assert (ours.opening, ours.coachs) == (theirs.opening, theirs.coachs)
    assert [len(each.corrections) for each in wild.review()] == [len(each.mistakes) for each in wild.rounds]


def test_free_play_is_untouched_but_mistakes_join_the_drills(daily):
    play_rounds(daily.open(TODAY))
    database = daily.home.database
    assert sit(database=database).casino.bankroll_cents == 1000_00
    assert history.latest(database) is None
    with database.transaction() as sql:
        assert sql.execute("SELECT count(*) FROM lessons").fetchone()[0] >= 5


def to_put_right(daily):
    return set(Trainer(daily.home).syllabus().topic(Topic.MISTAKES))


def test_the_drills_hear_of_no_mistake_until_the_try_ends(daily):
    early = {each.situation for each in play_rounds(daily.open(TODAY), rounds=10).choices if not each.right}
    assert not to_put_right(daily)
    play_rounds(daily.open(TODAY), by_the_chart)
    assert set() < to_put_right(daily) <= early


def test_the_mistakes_of_an_abandoned_try_join_the_drills_the_next_day_and_only_once(daily, clock):
    play_rounds(daily.open(TODAY), rounds=10)
    clock.pass_(days=1)
    assert to_put_right(daily)
    lessons = Trainer(daily.home).syllabus().lessons
    clock.pass_(hours=1)
    play_rounds(daily.open(TODAY), by_the_chart)
    assert Trainer(daily.home).syllabus().lessons == lessons


def test_a_try_is_resumed_in_mid_round_and_there_is_only_one(daily):
    first = play_rounds(daily.open(TODAY), rounds=6)
    first.deal([BET_CENTS])
    again = daily.open(TODAY)
    assert (daily.under_way(TODAY), daily.score_on(TODAY)) == (7, None)
    assert (again.casino.hand, again.rounds) == (first.casino.hand, first.rounds)
    line = play_rounds(again).result_line
    assert daily.open(TODAY).result_line == line
    assert not daily.may_practise_again(TODAY)
    with pytest.raises(BlackjackError, match="last round"):
        daily.open(TODAY).deal([BET_CENTS])


def test_a_try_that_crosses_midnight_is_its_own_days(daily, clock):
    twenty = play_rounds(daily.open(TODAY), rounds=5)
    clock.pass_(hours=13)
    play_rounds(twenty, rounds=5)
    resumed = play_rounds(daily.open(TODAY))
    assert resumed.result_line == play_rounds(practising(TODAY)).result_line.removesuffix(" (practice)")
    assert (daily.score_on(TODAY), daily.score_on(TOMORROW), daily.streak) == (resumed.score, None, 1)
    assert daily.open(TOMORROW).counts


def test_a_clock_that_goes_back_loses_nothing_and_gives_no_second_try(daily, clock):
    play_rounds(daily.open(YESTERDAY), rounds=1)
    score = play_rounds(daily.open(TODAY)).score
    clock.pass_(days=-1)
    assert (daily.score_on(TODAY), daily.streak, daily.open(TODAY).finished) == (score, 1, True)
    assert not daily.open(YESTERDAY).counts
    clock.pass_(days=1)
    assert daily.open(TODAY).finished


def test_a_clock_that_was_far_ahead_does_not_lock_today(daily, clock):
    clock.pass_(days=900)
    play_rounds(daily.open(daily.today), rounds=1)
    clock.pass_(days=-900)
    assert daily.open(TODAY).counts


def test_practice_is_marked_resumed_and_never_scored(daily, clock):
    play_rounds(daily.open(YESTERDAY), rounds=3)
    twenty = daily.open(YESTERDAY)
    assert twenty.number == 4
    assert play_rounds(twenty).result_line.endswith("(practice)")
    assert (daily.diary.scores, daily.streak, daily.open(YESTERDAY).number) == ({}, 0, 1)
    score = play_rounds(daily.open(TODAY)).score
    clock.pass_(days=1)
    assert daily.may_practise_again(TODAY)
    assert play_rounds(daily.practise(TODAY), by_the_chart).score > score == daily.score_on(TODAY)


def test_a_day_to_come_is_refused(daily):
    with pytest.raises(BlackjackError, match="2026-03-05 is in the future"):
        daily.open(TOMORROW)


@pytest.mark.parametrize(("today", "streak"), [(8, 2), (9, 2), (10, 2), (11, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, streak):
    days = [date(2026, 2, 27), date(2026, 2, 28), *(date(2026, 3, day) for day in (1, 8, 9))]
    diary = Diary(dict.fromkeys(days, 0), {}, [])
    assert (diary.streak(date(2026, 3, today)), diary.best_streak) == (streak, 3)


@pytest.mark.parametrize("diary", [Diary({TODAY: 21}, {}, []), Diary({TODAY: 20}, {}, []), {"scores": {"soon": 1}}])
def test_a_damaged_diary_is_reported(daily, diary):
    DIARY.save(daily.home.database, diary)
    with pytest.raises(StorageError, match="damaged"):
        daily.open(TODAY)


def test_rounds_that_do_not_fit_their_cards_are_reported(daily):
    twenty = play_rounds(daily.open(TODAY), rounds=1)
    twenty.rounds[0] = twenty.rounds[0]._replace(choices=())
    with pytest.raises(StorageError, match="does not fit its cards"):
        twenty.review()
