"""A counter's record, and Review at one table."""

import csv
import sqlite3
from contextlib import closing
from random import Random

import pytest

from blackjack_tui.engine.money import Limits
from blackjack_tui.odds.cells import IndexPlay, Indices
from blackjack_tui.profile.calculator import Calculator
from blackjack_tui.profile.tables import MyTables
from blackjack_tui.review import report
from blackjack_tui.review.counting import SkillRecord, Skills
from blackjack_tui.review.luck import expected_cents
from blackjack_tui.review.report import RoundFilter, SelectedRounds
from blackjack_tui.session.notes import CountQuestion
from blackjack_tui.storage import history, schema
from blackjack_tui.storage.counting import RampBet, RoundCount
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.storage.history import Selection
from blackjack_tui.storage.location import saved_file
from tests.helpers import asked, last_round, play, play_at_random, run, sit
from tests.storage.files import restore_evening, saved

# Six low cards leave one deck at running +6, true +6. Then both sides are dealt two tens.
RICH = "2 4 3 5 6 6 T T T T"


def after_low_cards(make=sit, **options):
    session = make(RICH, rules="1D S17", **options)
    session.deal([10_00])
    play(session, "s")
    assert (session.count.running, session.count.true) == (6, 6)
    return session


def edge(session):
    unseen = session.casino.unseen
    effects = session.profile.calculator.removal_effects(session.profile.rules)
    return expected_cents(effects, 1, [count / sum(unseen) for count in unseen])


@pytest.mark.slow
def test_a_bet_off_the_ramp_costs_the_difference_times_the_edge():
    session = after_low_cards(check_bets=True)
    cost_cents = 70_00 * edge(session)
    session.deal([10_00])
    play(session, "s")
    assert last_round(session).counted == RoundCount("hi-lo", 6, 6, RampBet(80_00, True, False, 70_00))
    bets = report.report(session.coach).skills.bets
    assert (bets.tries, bets.errors, bets.trend) == (2, 1, [0.5])
    assert bets.cost_cents == pytest.approx(cost_cents) and cost_cents > 1_00


@pytest.mark.slow
def test_flat_bets_are_not_marked_unless_bets_are_checked():
    session = after_low_cards()
    session.deal([10_00])
    play(session, "s")
    assert last_round(session).counted.ramp.cents == 80_00
    assert not report.report(session.coach).skills.marked


@pytest.mark.parametrize(("given", "errors", "short_cents"), [(6, 0, 0), (7, 1, 0), (2, 1, 60_00)])
def test_a_wrong_count_costs_what_it_would_do_to_the_bet(given, errors, short_cents):
    session = after_low_cards(check_bets=True)
    session.answer_count(CountQuestion(session.count.running), given)
    counts = report.report(session.coach).skills.counts
    assert (last_round(session).answers, counts.tries, counts.errors) == ([(given, 6, False)], 1, errors)
    assert counts.cost_cents == pytest.approx(short_cents * edge(session))


def test_only_hands_with_an_index_are_index_plays(monkeypatch):
    twelve = IndexPlay("H12", "3", 2, "S", "H", 1.0)
    monkeypatch.setattr(Calculator, "known_indices", lambda *_: Indices(3, (twelve,)))
    session = sit("T 3 2 T T  T 9 T T", standard="indices")
    for _ in range(2):
        session.deal([10_00])
        play(session, "s")
    found = report.report(session.coach)
    plays = found.skills.index_plays
    assert (found.tally.decisions, plays.tries, plays.errors, plays.trend) == (2, 1, 1, [0])
    assert plays.cost_cents == pytest.approx(found.tally.cost_cents)


@pytest.mark.parametrize(("cost_cents", "ending"), [(0, ""), (150, " Expected cost, in all: $1.50.")])
def test_the_weakest_skill_leads_and_errors_are_never_a_gain(cost_cents, ending):
    counts, bets = SkillRecord("Counts", "", 3, 3, cost_cents, []), SkillRecord("Bets", "", 15, 6, -21, [])
    found = Skills(counts, bets, SkillRecord("Index plays", "", 0, 0, 0, []))
    assert found.headline == f"Weakest at counts: 0 of 3 right, 0%.{ending}"
    assert bets.cost == "6 errors to put right"


def test_history_explains_the_count_and_marks_bets_off_the_ramp():
    session = after_low_cards(saved, check_bets=True)
    session.deal([10_00])
    play(session, "s")
    shown = run("history").stdout
    assert shown.count("$10!") == 1 and "true count before the deal" in shown and "off your ramp" in shown


@pytest.mark.parametrize(("name", "cell"), [('Rio, "2"', 'Rio, "2"'), *((f"{c}1+1", f"'{c}1+1") for c in "=+-@")])
def test_history_names_the_table_as_text(name, cell):
    session = after_low_cards(saved)
    MyTables(session.profile).save(name, session.options)
    play_at_random(session, Random(1), 1)
    assert [past["table"] for past in asked("history")] == [None, name]
    assert [row[-1] for row in csv.reader(run("history", "--csv").stdout.splitlines())] == ["table", "", cell]


def test_history_and_stats_have_the_record():
    session = after_low_cards(saved, check_bets=True)
    session.answer_count(CountQuestion(session.count.running), 5)
    session.deal([10_00])
    play(session, "s")
    first, second = asked("history")
    assert (first["count_answers"], first["bet_on_ramp"]) == ([{"given": 5, "running": 6}], True)
    assert [second[key] for key in ("true_count", "ramp_bet_cents", "bet_on_ramp")] == [6, 80_00, False]
    assert [skill["errors"] for skill in asked("stats")["counting"].values()] == [1, 1, 0]


@pytest.mark.parametrize("stored_format", [1, 2, 3])
def test_older_rounds_get_a_count_but_no_ramp_bet(stored_format):
    released = restore_evening()
    with closing(sqlite3.connect(saved_file(), isolation_level=None)) as sql:
        schema.migrate(sql, stored_format)
    found = report.report(saved().coach)
    assert sum(leak.mistakes for leak in found.leaks) == released["stats"]["mistakes"] > 0
    rounds = asked("history")
    assert any(each["running_count"] for each in rounds) and {each["ramp_bet_cents"] for each in rounds} == {None}


def test_review_narrows_to_one_table():
    session, rng = sit(), Random(3)
    table = MyTables(session.profile).save("Home", session.options)
    for limits in (table.limits, Limits.of_dollars(5, 900), table.limits):
        session.profile.choose(limits=limits)
        play_at_random(session, rng, 10)
    found = report.report(session.coach, table=table)
    there = [past for past in history.oldest_first(session.profile.database) if past.table_id == table.id]
    assert (found.tally.rounds, found.lifetime.rounds) == (20, 30)
    assert found.tally.net_cents == sum(past.net_cents for past in there)
    assert sum(leak.mistakes for leak in found.leaks) == sum(len(past.mistakes) for past in there) > 0
    wrong = SelectedRounds(session.profile, found.selection(RoundFilter.MISTAKES)).page(0, 30)
    assert wrong == [past for past in reversed(there) if past.mistakes]
    scattered = Selection(tuple(range(start, start + 1) for start in range(1, 4000, 2)), swing_cents=1)
    odd = [past for past in history.oldest_first(session.profile.database) if past.id % 2 and past.net_cents]
    assert history.count(session.profile.database, scattered) == len(odd)


@pytest.mark.parametrize("stored", ["[]", '{"bets":{"errors":2}}', '{"bets":{"tries":1,"exposure":[1]}}'])
def test_a_damaged_tally_is_reported(stored):
    session = after_low_cards(saved, check_bets=True)
    with session.profile.database.transaction(write=True) as sql:
        sql.execute("UPDATE blocks SET counting = ?", (stored,))
    with pytest.raises(StorageError):
        report.report(session.coach)
