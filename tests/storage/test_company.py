import csv
import subprocess
import sys
from random import Random
from statistics import fmean

import pytest

from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.review.report import report
from tests.helpers import ROOT, asked, events_of, last_round, run, sit, stand_out
from tests.storage.files import make_a_move, saved, write_sql

PAIRS, POKER = SideBet
FULL_TABLE = {"others": 3, "mixed_company": True, "side_bets": True}


def on_the_table(session):
    casino, played = session.casino, session.casino.open_round
    return casino.bankroll_cents, list(casino.shoe.cards), casino.seen, casino.company, played and played.hands


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["2D PITCH PEN90 DAS LS", "2D PITCH CSM ENHC ES 7:5"])
def test_every_moment_in_company_is_restored(rules):
    rng, session = Random(4), sit(rules=rules, bankroll=10_000, **FULL_TABLE)
    for _ in range(150):
        make_a_move(session, rng)
        before, played = on_the_table(session), session.casino.round
        if played.finished and played.bets_cents:
            assert events_of(session, last_round(session)) == played.events
        session = sit(rules=rules, database=session.profile.database, seed=rng.random())
        assert on_the_table(session) == before


@pytest.mark.slow
def test_kill_9_in_company_gives_the_same_cards_to_come_without_numpy():
    twin, first, rng = sit(rules="2D PITCH", **FULL_TABLE), saved(rules="2D PITCH", **FULL_TABLE), Random(3)
    first.prepare_company()
    first.profile.database.close()
    code = """
import os, sys
from random import Random
from tests.storage.files import saved, make_a_move
sitting, rng = saved(rules="2D PITCH"), Random(3)
for _ in range(2):
    make_a_move(sitting, rng)
print("numpy" in sys.modules, flush=True)
os.kill(os.getpid(), 9)"""
    killed = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False)
    assert killed.returncode and killed.stdout == "False\n", killed.stderr
    for _ in range(2):
        make_a_move(twin, rng)
    resumed = saved(rules="2D PITCH")
    assert on_the_table(resumed) == on_the_table(twin)
    for session in (resumed, twin):
        stand_out(session)
        session.watch()
    assert resumed.casino.round.events == twin.casino.round.events


@pytest.mark.parametrize("value", ["[", "{}", '{"H16 T": "x"}'])
def test_a_damaged_chart_is_computed_again(value):
    first = saved(others=1)
    codes = first.profile.calculator.chart_codes(first.profile.rules)
    first.profile.database.close()
    write_sql(f"UPDATE cache SET value = '{value}' WHERE name = 'chart'")
    assert saved().profile.calculator.chart_codes(first.profile.rules) == codes


def test_a_watched_round_moves_the_shoe_and_nothing_else():
    session = saved(others=2)
    session.watch()
    assert (session.deals, session.recorder.rounds_dealt, asked("history"), asked("stats")["rounds"]) == (1, 0, [], 0)
    again = sit(database=session.profile.database).casino
    assert again.seen == session.casino.round.dealt and again.bankroll_cents == 1000_00


def test_history_has_the_side_bets_and_only_the_players_hands():
    session = saved("AS 9H TD 7C KS 9H TD TC", others=2, side_bets=True)
    session.deal([10_00], [{PAIRS: 2_00, POKER: 3_00}])
    stand_out(session)
    (past,) = asked("history")
    assert past["side_bets"] == [
        {"box": 1, "name": "pairs", "bet_cents": 2_00, "net_cents": 50_00},
        {"box": 1, "name": "21+3", "bet_cents": 3_00, "net_cents": -3_00},
    ]
    assert ([hand["cards"] for hand in past["hands"]], past["others"], past["net_cents"]) == ([["9H", "9H"]], 2, 57_00)
    (row,) = csv.DictReader(run("history", "--csv").stdout.splitlines())
    assert list(row.items())[9:12] == [
        ("bankroll_cents", "105700"),
        ("side_bets", "1 pairs 200 5000 | 1 21+3 300 -300"),
        ("others", "2"),
    ]
    assert "pairs +$50" in run("history").stdout
    assert (asked("stats")["blackjacks"], asked("stats")["net_cents"]) == (0, 57_00)


@pytest.mark.slow
def test_luck_gains_only_what_a_side_bet_did_beyond_its_exact_expectation():
    """The expectation is counted here over every deal that was possible, so the luck of a side bet averages zero."""
    plain, betting = (sit(rules="2D", others=3, side_bets=True) for _ in range(2))
    beyond = 0
    for _ in range(12):
        left = list(DECK * 2)
        for card in betting.casino.seen:
            left.remove(card)
        lines = (PAIRS.best_line(first, second, first) for place, first in enumerate(left) for second in left[:place])
        beyond -= 10_00 * fmean(line.pays if line else -1 for line in lines)
        for session, side in ((plain, {}), (betting, {PAIRS: 10_00})):
            session.deal([10_00], [side])
            stand_out(session)
        beyond += last_round(betting).side_bets[0].net_cents
    without, found = report(plain.coach), report(betting.coach)
    assert found.split.luck_cents - without.split.luck_cents == pytest.approx(beyond, abs=1)
    assert found.split.net_cents == betting.casino.bankroll_cents - 1000_00
    assert found.points[-1].expected_cents == pytest.approx(found.split.table_cents + found.split.play_cents, abs=1)
    assert "$120 in bets and $120 on the side" in found.parts[0][2]
