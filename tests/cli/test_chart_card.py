from contextlib import closing

import pytest

from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.cells import IndexPlay, Indices
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.ramps import Ramp
from tests.helpers import asked, run

PLAYS = (IndexPlay("H12", "3", 2, "S", "H", 0.2), IndexPlay("H9", "2", 1, "D", "H", 0.1))


@pytest.fixture(autouse=True)
def quick_indices(monkeypatch):
    monkeypatch.setattr("blackjack_tui.odds.indices.compute_indices", lambda rules, system: Indices(3, PLAYS))


def card(folder, *flags):
    assert run("chart", "--html", str(folder / "card.html"), *flags).exit_code == 0
    return (folder / "card.html").read_text()


def test_the_card_has_indices_only_when_asked(tmp_path):
    plain, counted = card(tmp_path), card(tmp_path, "--indices", "Best", "1")
    assert "Never take insurance" in plain and "*</td>" not in plain and plain == card(tmp_path, "--indices", "none")
    assert counted.count("*</td>") == 1 and "12 v 3: <strong>S +2</strong> H" in counted
    assert "Take insurance from +3" in counted


def test_mine_are_those_of_the_saved_game(tmp_path):
    with closing(Database(saved_file())) as database:
        Profile(database).choose(
            rules=Rules.parse("8D"), system="zen", chosen_indices={"zen": IndexChoice(best=20, own={"H9 2 D/H": 5})}
        )
    printed = card(tmp_path, "--indices", "Mine")
    assert "8D" in printed and "Zen" in printed and "9 v 2: <strong>D +5</strong> H" in printed
    assert [play["index"] for play in asked("chart", "--indices", "mine", "--system", "hi-lo")["indices"]["plays"]] == [
        2,
        1,
    ]


def test_the_terminal_lists_them_too():
    assert "stand from +2, else hit" in run("chart", "--indices", "all").output


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--system zen", "goes with --indices"),
        ("--indices lots", "not a set of indices"),
    ],
)
def test_a_refusal_names_its_cause(flags, cause):
    result = run("chart", *flags.split())
    assert result.exit_code == 2 and cause in result.output


@pytest.mark.parametrize(("system", "start"), [("ko", -20), ("red-7", -12)])
def test_running_counts_are_named_as_such(tmp_path, system, start):
    printed = card(tmp_path, "--indices", "all", "--system", system)
    assert "from a running count of +3" in printed and f"starts at {start}" in printed
    assert "true count" not in printed


def test_my_card_has_my_boxes_and_leaving_point(tmp_path):
    with closing(Database(saved_file())) as database:
        Profile(database).choose(ramps={"hi-lo": Ramp.parse("leave -2 1:2 2:2x3")})
    printed = card(tmp_path, "--indices", "mine")
    assert "+1:2 +2:2x3, in units of $10." in printed and "Leave the shoe at -2 or less." in printed
    assert "Bets" not in card(tmp_path, "--indices", "mine", "--system", "zen")
