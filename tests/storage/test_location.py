"""The saved file is found where it was left."""

import os
import sys

import pytest

from blackjack_tui.storage.location import saved_file


@pytest.fixture
def mac(tmp_path, monkeypatch):
    """A Mac with XDG_DATA_HOME set. Gives the two places where its file could be."""
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.delenv("BLACKJACK_TUI_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    return {
        "library": tmp_path / "Library/Application Support/blackjack-tui/blackjack.sqlite3",
        "xdg": tmp_path / "xdg/blackjack-tui/blackjack.sqlite3",
    }


@pytest.mark.parametrize(
    ("saved_in_turn", "found"),
    [
        ([], "library"),
        (["library"], "library"),
        (["xdg"], "xdg"),
        (["library", "xdg"], "xdg"),
        (["xdg", "library"], "library"),
    ],
)
def test_a_mac_uses_the_folder_where_play_was_last_saved(mac, saved_in_turn, found):
    for day, place in enumerate(saved_in_turn, start=20_000):
        mac[place].parent.mkdir(parents=True)
        mac[place].touch()
        os.utime(mac[place], (day * 86_400, day * 86_400))
    assert saved_file() == mac[found]


@pytest.mark.parametrize("value", ["", " ", "~no-such-user"])
def test_a_mac_passes_over_an_xdg_folder_that_is_none(mac, monkeypatch, value):
    monkeypatch.setenv("XDG_DATA_HOME", value)
    assert saved_file() == mac["library"]


def test_the_chosen_home_comes_first(mac, home, monkeypatch):
    monkeypatch.setenv("BLACKJACK_TUI_HOME", str(home))
    assert saved_file() == home / "blackjack.sqlite3"


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is Linux's own")
def test_linux_follows_xdg_data_home(tmp_path, monkeypatch):
    monkeypatch.delenv("BLACKJACK_TUI_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert saved_file() == tmp_path / "blackjack-tui" / "blackjack.sqlite3"
