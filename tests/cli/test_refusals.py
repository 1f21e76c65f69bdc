"""Output to files and pipes, on every platform."""

import errno
import os
import subprocess
import sys

import pytest

from blackjack_tui.cli.refusals import refusing

PROGRAM = [sys.executable, "-m", "blackjack_tui"]


@pytest.mark.slow
@pytest.mark.parametrize("command", [["history", "--csv"], ["--plain"]])
def test_a_pipe_that_nobody_reads_ends_the_command_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = subprocess.run([*PROGRAM, *command], input=b"", stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert (result.returncode, result.stderr) == (0, b"")


def test_windows_calls_a_broken_pipe_an_invalid_argument(tmp_path, monkeypatch):
    with (tmp_path / "output").open("w") as output, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdout", output)
        with refusing():
            print("never read")
            raise OSError(errno.EINVAL, "Invalid argument")
    assert (tmp_path / "output").read_bytes() == b""


@pytest.mark.parametrize(("platform", "filename"), [("linux", None), ("win32", "what?.html")])
def test_any_other_invalid_argument_is_not_hidden(monkeypatch, platform, filename):
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(OSError, match="Invalid argument"), refusing():
        raise OSError(errno.EINVAL, "Invalid argument", filename)


@pytest.mark.parametrize(("command", "stream"), [(["--plain"], "stdout"), (["score", "☃"], "stderr")])
@pytest.mark.slow
def test_redirected_output_is_utf_8_whatever_the_code_page(command, stream):
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run([*PROGRAM, *command], input="☃\n".encode(), env=windows, capture_output=True, check=False)
    assert "☃" in getattr(result, stream).decode("utf-8")
