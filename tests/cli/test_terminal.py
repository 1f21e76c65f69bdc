"""The real program in a pseudo-terminal, and on the pipes that `textual serve` gives it."""

import json
import os
import re
import select
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import pytest

from blackjack_tui.storage.location import saved_file

pytestmark = pytest.mark.slow

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")

PROGRAM = [sys.executable, "-m", "blackjack_tui"]
LAUNCHED = [sys.executable, "-c", f"import subprocess; subprocess.run({PROGRAM!r})"]  # as by `uv run`


def read_until(terminal, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([terminal], [], [], 60)[0], seen[-2000:]
        seen += os.read(terminal, 65536)
    return seen


@contextmanager
def in_a_terminal(*arguments, program=PROGRAM, **settings):
    """Yields the process, our end of its terminal, and its own. It is in a process group of its own, as a job is."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", **settings}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen([*program, *arguments], env=environment, process_group=0, **streams) as game:
        try:
            yield game, ours, theirs
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(game.pid, signal.SIGKILL)
            for end in (ours, theirs):
                with suppress(OSError):
                    os.close(end)


@pytest.mark.parametrize("ending", [b"q", b"\x03", signal.SIGTERM, signal.SIGHUP])
def test_every_way_out_leaves_the_terminal_clean(ending):
    with in_a_terminal() as (game, ours, theirs):
        read_until(ours, b"Deal")
        if isinstance(ending, bytes):
            os.write(ours, ending)
        else:
            game.send_signal(ending)
        parting = read_until(ours, b"\x1b[?25h" if ending is signal.SIGHUP else b"You leave with $1,000.")
        assert game.wait(60) == 0
        assert b"\x1b[?1049l" in parting and b"\x1b[?1000l" in parting
        assert termios.tcgetattr(theirs)[3] & termios.ECHO and termios.tcgetattr(theirs)[3] & termios.ICANON


@pytest.mark.parametrize("noise", [b"\xa3", b"\xff\xfe", b"\xc3", b"\xe2\x99"])
def test_bytes_that_are_not_utf_8_are_ignored(noise):
    with in_a_terminal("--cards", "T 9 6 9") as (game, ours, _):
        read_until(ours, b"Deal")
        os.write(ours, noise + b"25")
        assert b"Traceback" not in read_until(ours, b"Deal $25")
        assert game.poll() is None


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_it_ends_when_its_terminal_goes_without_a_signal(unbuffered):
    with in_a_terminal(PYTHONUNBUFFERED=unbuffered) as (game, ours, _):
        read_until(ours, b"Deal")
        os.close(ours)
        assert game.wait(60) == 0


def test_keys_in_one_write_act_in_order():
    with in_a_terminal("--bankroll", "1") as (_, ours, _):
        read_until(ours, b"Not now")
        os.write(ours, b"e77\x1be25000y")
        read_until(ours, b"$25,001")


def test_no_mouse_leaves_the_mouse_to_the_terminal():
    with in_a_terminal("--no-mouse") as (_, ours, _):
        assert not re.search(rb"\?100[03]h", read_until(ours, b"Quit"))


@pytest.mark.parametrize("program", [PROGRAM, LAUNCHED], ids=["alone", "launched"])
def test_ctrl_z_suspends_the_job_and_it_comes_back(program):
    with in_a_terminal(program=program) as (game, ours, _):
        read_until(ours, b"Deal")
        os.write(ours, b"25")
        read_until(ours, b"Deal $25")
        os.write(ours, b"\x1a")
        read_until(ours, b"\x1b[?1049l")
        assert os.WIFSTOPPED(os.waitpid(game.pid, os.WUNTRACED)[1])
        os.killpg(game.pid, signal.SIGCONT)
        redrawn = read_until(ours, b"Quit")
        assert b"\x1b[?1049h" in redrawn and b"DISCARDS" in redrawn


@pytest.mark.parametrize(
    ("settings", "wanted", "unwanted"),
    [
        ({"NO_COLOR": ""}, rb"48;2;", rb"Traceback"),
        ({"NO_COLOR": "1"}, rb"\[1;7", rb"[34]8;[25];"),
        ({"PYTHONIOENCODING": "latin-1"}, rb"\* ", rb"\\u2|[\x80-\xff]"),
        ({"PYTHONIOENCODING": "ascii"}, rb"\* ", rb"\\u2|\\xb|[\x80-\xff]"),
        ({"TERM": "xterm", "COLORTERM": ""}, rb"[;\[]42m", rb"[34]8;[25];"),
    ],
)
def test_the_table_suits_the_terminal(settings, wanted, unwanted):
    with in_a_terminal(**settings) as (_, ours, _):
        drawn = read_until(ours, b"Quit")
    assert re.search(wanted, drawn) and not re.search(unwanted, drawn)


def test_a_file_that_fails_in_play_stops_the_table_with_a_message():
    with in_a_terminal() as (game, ours, _):
        read_until(ours, b"Deal")
        with closing(sqlite3.connect(saved_file(), timeout=60)) as other:
            other.execute("BEGIN IMMEDIATE")
            os.write(ours, b" ")
            assert b"Traceback" not in read_until(ours, b"has it locked")
        assert game.wait(60) == 2


def test_textual_serve_gets_the_table_and_a_closed_tab_ends_it():
    environment = os.environ | {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver"}
    with subprocess.Popen(PROGRAM, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as game:
        try:
            drawn = read_until(game.stdout.fileno(), b"Click the page")
            assert drawn.startswith(b"__GANGLION__") and b"Deal $10" in drawn
            leave = json.dumps({"type": "quit"}).encode()
            game.stdin.write(b"M" + len(leave).to_bytes(4) + leave)
            game.stdin.flush()
            game.stdout.read()
            assert game.wait(60) == 0
        finally:
            game.kill()
