"""The real program in a pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")


def read_until(terminal, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([terminal], [], [], 60)[0], seen[-2000:]
        seen += os.read(terminal, 65536)
    return seen


@pytest.mark.parametrize("ending", [b"q", b"\x03", signal.SIGTERM, signal.SIGHUP])
def test_every_way_out_leaves_the_terminal_clean(ending):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before = termios.tcgetattr(theirs)
    with subprocess.Popen([sys.executable, "-m", "blackjack_tui"], stdin=theirs, stdout=theirs, stderr=theirs) as game:
        try:
            read_until(ours, b"Deal")
            if isinstance(ending, bytes):
                os.write(ours, ending)
            else:
                game.send_signal(ending)
            parting = read_until(ours, b"\x1b[?25h" if ending is signal.SIGHUP else b"You leave with $1,000.")
            assert game.wait(60) == 0
        finally:
            game.kill()
    assert b"\x1b[?1049l" in parting and b"\x1b[?1000l" in parting
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)
