"""The `plan` command."""

import json
import math
import os
import select
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import pytest

from blackjack_tui.planning.simulation import running
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from tests.helpers import asked, run

pytestmark = pytest.mark.slow

QUICK = ("plan", "--indices", "i18", "--precision", "1", "--seed", "1")


def test_the_figures_follow_from_the_counts():
    plan = asked(*QUICK, "--ramp", "out", "-1:1", "2:1.5", "4:8", "--unit", "$20", "--others", "2", "--hours", "10h")
    assert (plan["ramp"], plan["rounds_per_hour"]) == ("out -1:1 +2:1.5 +4:8", 105)
    by_count = {at["count"]: at for at in plan["by_count"]}
    assert [by_count[count]["units"] for count in (-2, -1, 2, 4)] == [0, 1, 1.5, 8]
    assert sum(at["frequency"] for at in by_count.values()) == pytest.approx(1)
    win, sd = sum(at["frequency"] * at["units"] * at["edge_percent"] for at in by_count.values()) / 100, plan["sd"]
    assert [plan[key] for key in ("win", "n0", "score", "ruin")] == pytest.approx(
        [win, (sd / win) ** 2, 1e6 * (win / sd) ** 2, math.exp(-2 * win * 500 / sd**2)]
    )
    cents = plan["win_per_hour_cents"], plan["sd_per_hour_cents"], plan["trip"]["win_cents"]
    assert cents == pytest.approx((win * 105 * 20_00, sd * 105**0.5 * 20_00, win * 1050 * 20_00), abs=0.5)
    assert plan["trip"].keys() == {"win_cents", "low_cents", "high_cents", "ruin"}


def test_limits_hold_every_bet_and_a_bankroll_too_small_for_them_is_told_so():
    plan = asked(*QUICK, "--unit", "3", "--limits", "$15", "to", "$20")
    assert {round(3 * at["units"], 1) for at in plan["by_count"]} == {15, 18, 20}
    assert plan["win"] < 0 < asked(*QUICK, "--unit", "3")["win"]
    flags = "--limits", "15-500", "--unit", "15", "--spread", "1-50", "--bankroll", "2000"
    view = " ".join(run(*QUICK, *flags).stdout.split())
    assert "from $15 to $500" in view
    assert "The bankroll is too small for this table" in view


def test_wattenbergers_ruin_on_the_best_ramp():
    """Norm Wattenberger gives 1.8%."""
    plan = asked("plan", "--rules", "6D S17 DAS 5/6", "--spread", "$10-$180", "--bankroll", "20k", "--seed", "1")
    assert 0.01 < plan["ruin"] < 0.025
    assert (plan["sd"] / plan["win_error"]) ** 2 >= 100_000_000


def test_the_view_leads_with_plain_words():
    result = run(*QUICK)
    assert (result.stdout.startswith("About $"), result.stderr) == (True, "")
    assert all(words in result.stdout for words in ("+2:2 +3:4 +4:6 +5:8", "or less", "N0 is", "SCORE is", "5% risk"))


@pytest.mark.parametrize("flags", [("--ramp", "Flat"), ("--rules", "CSM"), ("--rules", "CSM", "--spread", "1-12")])
def test_a_losing_plan_is_called_one(flags):
    flags = ("plan", "--indices", "none", "--precision", "1", "--seed", "1", *flags)
    plan = asked(*flags)
    assert (plan["win"] < 0, plan["n0"], plan["score"], plan["ruin"]) == (True, None, None, 1)
    assert run(*flags).stdout.startswith("A losing plan: flat bets of $10")


@pytest.mark.parametrize(
    ("flags", "says", "hides"),
    [
        ("--spread 2-12 --unit 25", "from $50 to $300. The spread is in units. For dollars, write '$2-$12'", "-99"),
        ("--spread $50-$300 --unit 25", "from $50 to $300.", "For dollars"),
        ("--rules CSM", "nothing to count", "+2:2"),
        ("--rules 2D PITCH", "face-down cards", "alone"),
        ("--bankroll 100 --hours 100", "Too risky", "range above"),
    ],
)
def test_the_view_says_what_could_be_mistaken(flags, says, hides):
    view = " ".join(run(*QUICK, *flags.split()).stdout.split())
    assert says in view
    assert hides not in view


def test_ko_has_its_own_ramp_and_indices():
    view = run("plan", "--system", "ko", "--precision", "1", "--seed", "1").stdout
    assert all(words in view for words in ("Running count", "insurance and", "-4:2 0:4 +4:6 +7:8"))


def test_a_seed_gives_the_same_answer_whatever_is_kept():
    first = asked(*QUICK)
    assert asked("plan", "--indices", "i18", "--precision", "150m")["rounds"] > first["rounds"]
    assert asked(*QUICK) == first != asked(*QUICK, "--seed", "2")


def test_a_second_run_simulates_nothing_even_beside_a_game(monkeypatch):
    with closing(Database(saved_file(), to_play=True)):
        first = asked(*QUICK)
        monkeypatch.delattr(running, "simulate")
        assert asked(*QUICK[:-2]) == first


def test_a_read_only_file_is_read_and_left_as_it_is(monkeypatch):
    first = asked(*QUICK)
    before = saved_file().read_bytes()
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert asked(*QUICK[:-2]) == first != asked(*QUICK, "--others", "1")
    assert saved_file().read_bytes() == before


def test_it_answers_without_a_file_that_it_can_use(home, monkeypatch):
    wanted = asked(*QUICK)
    saved_file().write_bytes(b"not a game" * 100)
    damaged = run(*QUICK, "--json")
    assert saved_file().read_bytes() == b"not a game" * 100
    monkeypatch.setenv("BLACKJACK_TUI_HOME", str(home / "blackjack.sqlite3" / "below"))
    for result in (damaged, run(*QUICK, "--json")):
        assert (json.loads(result.stdout), "will not be kept" in result.stderr) == (wanted, True)


@contextmanager
def interruptible(command, **given):
    """A child that Ctrl+C reaches even if this process ignores it. It is ended with all that it started."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)  # a handler is not inherited, but ignoring is
    try:
        child = subprocess.Popen(command, start_new_session=True, **given)
    finally:
        signal.signal(signal.SIGINT, inherited)
    with child:
        try:
            yield child
        finally:
            with suppress(ProcessLookupError, PermissionError):  # macOS gives the second for a group that has ended
                os.killpg(child.pid, signal.SIGKILL)


def read_until(terminal, wanted, seconds):
    shown = b""
    deadline = time.monotonic() + seconds
    while wanted not in shown:
        assert select.select([terminal], [], [], max(0, deadline - time.monotonic()))[0], shown
        assert time.monotonic() < deadline, shown
        shown += terminal.read(4096)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_sees_progress_and_ctrl_c_gives_what_is_known():
    command = [sys.executable, "-m", "blackjack_tui", *QUICK, "--precision", "10b", "--json"]
    ours, theirs = os.openpty()
    with (
        os.fdopen(ours, "rb", buffering=0) as terminal,
        os.fdopen(theirs, "wb") as errors,
        interruptible(command, stdout=subprocess.PIPE, stderr=errors, env=os.environ | {"TERM": "xterm"}) as plan,
    ):
        read_until(terminal, b"an hour", seconds=60)
        plan.send_signal(signal.SIGINT)
        printed, _ = plan.communicate(timeout=30)
    assert (plan.returncode, json.loads(printed)["rounds"]) == (130, asked(*QUICK[:-2])["rounds"])


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--bankroll 0", "bankroll is from $1"),
        ("--bankroll 2 billion", "$1,000,000,000"),
        ("--unit 0 --ramp 2:$20", "--unit: A unit is from $1"),
        ("--unit 2.50", "whole dollars"),
        ("--limits 500-15", "--limits: The minimum"),
        ("--limits 25-500 --unit 1 --bankroll 20", "too small for this table"),
        ("--spread 12-1", "upside down"),
        ("--spread 25-300 --unit 25", "in dollars or units"),
        ("--bankroll 70", "top bet, $80, is above the bankroll"),
        ("--bankroll 100 --spread 1 to 12", "top bet, $120, is above the bankroll"),
        ("--ramp flat --spread 12", "--ramp or --spread"),
        ("--ramp 1-12", "--spread"),
        ("--ramp 4:1", "never changes"),
        ("--ramp out 1:0", "never bets"),
        ("--ramp out 1:1", "Add players with --others"),
        ("--spread 0-8", "--spread: Sitting out needs someone else"),
        ("--ramp leave 0 2:2", "would leave a fresh shoe"),
        ("--ramp 2:2x3 --others 6", "room for 1"),
        ("--spread 1-2x6 --others 6", "room for 1"),
        ("--spread 1-2x6 --bankroll 100", "top bet, $120"),
        ("--aces", "--aces: Hi-Lo counts the Aces already"),
        ("--pace 0", "--pace: A table deals from 1"),
        ("--walk -1", "--walk: The walk"),
        ("--ramp out 1:1 --rules CSM --others 1", "never bets"),
        ("--spread 0-8 --rules CSM --others 1", "no count favours"),
        ("--indices i18 --system zen", "Hi-Lo"),
        ("--others 4 --rules 1D", "seats"),
        ("--precision 11 billion", "at most 10 billion"),
        ("--precision 0", "not a precision"),
        *((f"--hours {hours}", "--hours") for hours in ("0", "-5", "nan", "inf", "1e400")),
    ],
)
def test_bad_figures_are_refused_by_name(flags, says):
    result = run("plan", *flags.split(), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


def test_a_plan_that_is_kept_needs_no_numpy():
    program = "import sys, blackjack_tui.cli.ask_plan; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60).strip() == "False"


@pytest.mark.parametrize(
    ("flags", "win", "sd", "error"),
    [
        ("--rules 6D H17 DAS LS RSA PEN83 --others 2 --ramp leave -2 2:2x2 3:2x4 4:2x8", 0.029782, 3.992569, 0.000279),
        ("--rules 6D S17 DAS LS PEN75 --system red-7 --ramp 0:2 4:4 8:8", 0.005299, 2.146975, 0.000124),
        ("--rules 2D H17 DAS PEN65 --system hi-opt-2 --aces --ramp 2:2 4:4 6:6 8:8", 0.017851, 3.479108, 0.000201),
    ],
)
def test_a_counters_game_agrees_with_a_plain_simulator(flags, win, sd, error):
    plan = asked("plan", "--indices", "none", "--precision", "1", "--seed", "1", *flags.split())
    assert plan["win"] == pytest.approx(win, abs=4 * math.hypot(error, plan["win_error"]))
    assert plan["sd"] == pytest.approx(sd, rel=0.02)


def test_boxes_and_the_walk_are_in_the_figures():
    plan = asked(*QUICK, "--ramp", "leave -2 2:2x3", "--walk", "10", "--pace", "100")
    by_count = plan["by_count"]
    assert [(at["count"], at["boxes"], at["units"]) for at in by_count[:4]] == [
        (-1, 1, 1),
        (0, 1, 1),
        (1, 1, 1),
        (2, 2, 3),
    ]
    assert sum(at["frequency"] for at in by_count) + plan["walking"] == pytest.approx(1)
    won = sum(at["frequency"] * at["boxes"] * at["units"] * at["edge_percent"] for at in by_count)
    assert plan["win"] == pytest.approx(won / 100)
    on_two = sum(at["frequency"] for at in by_count if at["boxes"] == 2)
    assert plan["rounds_per_hour"] == pytest.approx(100 / (1 - on_two + on_two * 209 / 139), abs=0.01)
    assert plan["leaving"]["words"].startswith("Leaving is worth a walk of 10 rounds")
    assert plan["second_box"]["same_risk"]


def test_a_spread_to_two_boxes_finds_its_ramp_and_says_what_the_box_is_worth():
    view = " ".join(run(*QUICK, "--spread", "1-2x6").stdout.split())
    assert "The bets run from $10 to 2 x $60. A second box is" in view
    assert "Leaving" not in view
