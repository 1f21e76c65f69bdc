from random import Random

import pytest

from blackjack_tui.engine.rules import Rules
from blackjack_tui.review import report
from blackjack_tui.review.luck import Split
from blackjack_tui.review.today import today
from blackjack_tui.storage import history
from blackjack_tui.storage.history import Selection
from tests.helpers import Clock, play, play_at_random, sit, stand_out


@pytest.fixture(scope="module")
def veteran():
    """230 rounds: 120 last week, 60 yesterday under other rules, and 50 today."""
    clock, rng = Clock(), Random(5)
    clock.pass_(days=-7)
    session = sit(clock=clock, bankroll=50)
    for rounds, days, rules in ((120, 6, "strip"), (60, 1, "reno"), (50, 0, "strip")):
        session.profile.choose(rules=Rules.parse(rules))
        play_at_random(session, rng, rounds)
        clock.pass_(days=days)
    session.coach.grade_all()
    return session


@pytest.mark.slow
@pytest.mark.parametrize(("period", "rounds"), [("today", 50), ("week", 110), ("all", 230)])
def test_the_sums_agree_with_the_rounds_themselves(veteran, period, rounds):
    found, past = (
        report.report(veteran.coach, report.Period(period)),
        list(history.oldest_first(veteran.profile.database, rounds)),
    )
    split, wrong = found.split, [made for each in past for made in each.mistakes]
    assert (split.rounds, split.net_cents) == (rounds, sum(each.net_cents for each in past))
    assert split.table_cents + split.play_cents + split.luck_cents == split.net_cents
    assert split.play_cents == round(sum(made.play_cents for each in past for made in each.decisions)) < 0
    assert found.tally.mistakes == len(wrong) == sum(leak.mistakes for leak in found.leaks)
    assert sum(leak.cost_cents for leak in found.leaks) == pytest.approx(sum(made.grade.cost_cents for made in wrong))
    assert found.points[-1][:3] == pytest.approx((rounds, split.net_cents, split.table_cents + split.play_cents), abs=1)


@pytest.mark.slow
def test_a_long_history_is_plotted_by_the_block_to_the_same_end(veteran, monkeypatch):
    fine = report.report(veteran.coach).points
    monkeypatch.setattr(report, "FINE_PLOT_ROUNDS", 10)
    coarse = report.report(veteran.coach).points
    assert [point.rounds for point in coarse] == [0, 100, 120, 180, 230]
    assert coarse[-1] == pytest.approx(fine[-1])


def test_buy_ins_are_not_winnings(veteran):
    found = report.report(veteran.coach)
    assert found.bought_in_cents > 5000
    assert found.bankroll_cents == veteran.casino.bankroll_cents == found.bought_in_cents + found.split.net_cents


def test_the_list_can_be_narrowed_and_paged(veteran):
    database, past = veteran.profile.database, list(history.oldest_first(veteran.profile.database))
    wanted = {
        Selection((range(100, 231),)): [each.id for each in past[99:]][::-1],
        Selection((range(100, 231),), mistakes=True): [each.id for each in past[99:] if each.mistakes][::-1],
        Selection((range(1, 231),), swing_cents=1500): [
            each.id for each in sorted(past, key=lambda each: abs(each.net_cents)) if abs(each.net_cents) >= 1500
        ][::-1],
    }
    for selection, ids in wanted.items():
        assert history.count(database, selection) == len(ids) > 10
        assert [each.id for each in history.page(database, selection, 3, 7)] == ids[3:10]


def test_a_period_is_one_set_of_rounds_when_the_date_goes_backwards():
    clock, rng = Clock(), Random(1)
    session = sit(clock=clock)
    for rounds, days in ((5, -1), (20, 1), (3, 0)):
        play_at_random(session, rng, rounds)
        clock.pass_(days=days)
    found = report.report(session.coach, report.Period.TODAY)
    listed = report.SelectedRounds(session.profile, found.selection(report.RoundFilter.ALL))
    assert found.tally.rounds == found.points[-1].rounds == len(listed) == 8
    assert [past.id for past in listed.page(1, 4)] == [27, 26, 5, 4]
    assert today(session.profile, 27).results_cents == [past.net_cents for past in listed.page(0, 8)][::-1]
    for wanted in report.RoundFilter:
        assert not any(
            5 < past.id < 26 for past in history.page(session.profile.database, found.selection(wanted), 0, 99)
        )


def test_a_big_bet_into_a_good_shoe_shows_as_table():
    session = sit("2 3 4 5 6 6  2 3 4 5 5 4", rules="reno")
    for bet in (5, 5, 500):
        session.deal([100 * bet])
        stand_out(session)
    assert report.report(session.coach).split.table_cents > 2500


def test_beating_the_chart_is_positive_play_under_any_standard():
    session = sit("T 4 2 9 K")
    session.deal([500_00])
    play(session, "h")
    assert report.report(session.coach).split.play_cents == round(50_000 * (-0.210364258 + 0.211115306))


def test_career_runs_skip_pushes():
    win, lose, push = "T T T 9 ", "T T 9 T ", "T T T T "
    session = sit(win + push + win + lose * 3 + win)
    for _ in range(7):
        session.deal([10_00])
        stand_out(session)
    found = report.report(session.coach)
    assert (found.career, found.lifetime.wins, found.lifetime.pushes) == ((1, 2, -3, 102_000), 3, 1)


@pytest.mark.parametrize(
    ("rounds", "luck", "words"),
    [
        (29, 84, "too few"),
        (30, 84, "luckier than 8 in 10"),
        (99, -205, "unluckier than 98 in 100"),
        (99, 3, "about average"),
    ],
)
def test_luck_in_words(rounds, luck, words):
    assert Split(rounds, luck, 0, 0, 100**2).luck_in_words.startswith(words)
