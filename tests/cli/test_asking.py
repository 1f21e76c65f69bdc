import csv
import io
import subprocess
import sys

import pytest

from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from tests.helpers import asked, play, run, sit


def test_score():
    assert run("score", "AS", "QH", "7D", "2C").stdout.splitlines() == [
        "Ace of Spades is worth 11 points",
        "Queen of Hearts is worth 10 points",
        "7 of Diamonds is worth 7 points",
        "2 of Clubs is worth 2 points",
        "",
        ">> Total points for this hand (before adjusting for Aces): 30",
        ">> Total points for this hand (after adjusting for Aces): 20",
    ]
    assert asked("score", "Ace", "of", "Spades,", "7") == {"before": 18, "total": 18, "soft": True}


def test_advise():
    values = {"stand": -0.540954439, "hit": -0.534675562, "double": -1.069351125, "surrender": -0.5}
    assert asked("advise", "T", "6", "--up", "k") == {"best": "surrender", "ev": pytest.approx(values, abs=1e-8)}
    assert asked("advise", "T 2 4", "--up", "T", "--seen", "5 " * 20)["best"] == "stand"
    assert "Split." in run("advise", "8,8", "--up", "T").stdout


@pytest.mark.parametrize(
    "line",
    [
        "advise T 2 --up 4 --seen 5 5 5 --rules 2D H17",
        "advise T 2 --rules 2D H17 --up Four of Clubs --seen 5 --seen 5,5",
        "advise --rules 2D,H17 --seen 5,5,5 --up 4 T 2",
    ],
)
def test_lists_need_no_quotes(line):
    assert asked(*line.split()) == asked("advise", "T 2", "--up", "4", "--seen", "5 5 5", "--rules", "2D H17")


def test_chart_and_edge(tmp_path):
    chart = asked("chart", "--html", str(tmp_path / "card.html"))["chart"]
    assert (len(chart), chart["H16"]["T"], chart["S18"]["3"]) == (34, "Rh", "Ds")
    assert (tmp_path / "card.html").read_text().count("<td") == 340
    assert "hard 16" in run("chart").stdout
    assert asked("edge")["house_edge_percent"] == pytest.approx(0.3303, abs=0.002)


def test_count():
    assert asked("count", "2 3 4 5 K 7 8 9 7 8 9 7") == {"running": 3, "true": pytest.approx(0.52)}
    assert asked("count", "7", "--system", "KO") == {"running": -19, "true": None}
    assert asked("count", "7H 7D 7S K 5", "--system", "Red Seven") == {"running": -10, "true": None}
    with_aces = asked("count", "AS AH AD 5", "--system", "hi-opt-2", "--rules", "1D", "--aces")
    assert (with_aces["running"], with_aces["aces_seen"], with_aces["spare_aces"]) == (2, 3, -3)
    assert with_aces["true_for_bets"] == pytest.approx(-4 * 52 / 48)
    assert asked("count", "5", "--system", "halves")["running"] == 1.5
    assert asked("count", "A 2 3 4 5 6 7 8 9 T T T T " * 4, "--rules", "1D") == {"running": 0, "true": None}
    assert "+0.17" in run("count", "2", "--system", "Hi Lo").stdout


@pytest.mark.slow
def test_indices():
    found = asked("indices")
    assert found["insurance"] == 3
    assert {"hand": "H12", "up": "3", "index": 2, "from": "S", "below": "H"} in found["plays"]


@pytest.mark.slow
def test_history_and_stats_while_a_round_is_open():
    session = sit("A 9 K 8  T T 6 9  T T 6 9", database=Database(saved_file(), to_play=True))
    session.deal([5_00])
    session.deal([100_00])
    play(session, "s")
    session.deal([50_00])
    stats = asked("stats")
    assert [stats[key] for key in ("rounds", "bankroll_cents", "bought_in_cents", "net_cents")] == [
        2,
        90_750,
        100_000,
        -9250,
    ]
    assert stats["table_cents"] + stats["play_cents"] + stats["luck_cents"] == -9250
    assert -500 < stats["play_cents"] < -300
    assert [past["net_cents"] for past in asked("history")] == [750, -10_000]
    (last,) = asked("history", "--last", "1")
    assert (last["bets_cents"], len(last["cards"]), last["decisions"][0]["grade"]["best"]) == ([10_000], 4, "surrender")
    assert [row["decisions"] for row in csv.DictReader(io.StringIO(run("history", "--csv").stdout))] == ["", "stand"]
    assert "+$7.50" in run("history").stdout
    assert "too few rounds" in run("stats").stdout


def test_asking_about_nothing_creates_nothing(home):
    assert asked("history") == []
    assert [asked("stats")[key] for key in ("rounds", "bankroll_cents", "luck_cents")] == [0, 100_000, 0]
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "ZZ"], "'ZZ'"),
        (["score", ","], "at least one card"),
        (["--rules", "H17 S17"], "contradict"),
        (["--rules", "1D", "--cards", "AS AS"], "Ace of Spades"),
        (["--bankroll", "1000000001"], "$1,000,000,000"),
        (["--bankroll", "7.5"], "whole dollars"),
        (["--game", "poker"], "poker"),
        (["--rules", "1D", "chart"], "after it"),
        (["advise", "T", "--up", "5"], "two cards"),
        (["advise", "A K", "--up", "5"], "finished"),
        (["advise", "K Q 5", "--up", "5"], "bust"),
        (["advise", "5 5", "--up", "5 6"], "one card"),
        (["advise", "5 5", "--up", "5", "--seen", "5 5", "--rules", "1D"], "Too many"),
        (["advise", "2 2", "--up", "2", "--rules", "1D", "--seen", "A 3 4 5 6 7 8 9 T T T T " * 4], "Too few"),
        (["count", "5", "--system", "wong"], "omega-2"),
        (["count", "7H 7", "--system", "red-7"], "has no suit"),
        (["count", "AS", "--aces"], "Hi-Lo counts the Aces already"),
        (["chart", "--html", "no/such/folder/card.html"], "card.html"),
        (["history", "--csv", "--json"], "not both"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "absent"),
    [("cli.main", "textual numpy rich"), ("tui.app", "numpy"), ("strategy.index_plays", "numpy")],
)
def test_heavy_libraries_load_late(module, absent):
    code = f"import sys, blackjack_tui.{module}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not set(absent.split()) & set(loaded)


def test_a_flag_is_not_taken_for_the_name_of_the_card(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("chart", "--html", "--indices")
    assert (result.exit_code, "needs a file's name" in result.stderr) == (2, True)
    assert not (tmp_path / "--indices").exists()
