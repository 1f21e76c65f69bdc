import re
import subprocess
import sys
from contextlib import closing

import pytest

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.modes.climb.favours import FAVOURS
from blackjack_tui.modes.climb.reading import parse_chips, parse_favours, parse_room, parse_route, parse_twists
from blackjack_tui.modes.climb.route import Route
from blackjack_tui.modes.climb.saved import CLIMB, SHELF, SavedClimb, Shelf
from blackjack_tui.modes.climb.twists import Twist
from blackjack_tui.modes.climb.words import share_line
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from tests.helpers import ROOT, asked, run

ALL_IN_AND_STAND = "1\na\ns\n" * 150  # whatever is asked, one of the three answers it


def climb(*flags, typed=""):
    result = run("--game", "climb", *flags, typed=typed)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def save(slot, value):
    with closing(Database(saved_file(), to_play=True)) as database:
        slot.save(database, value)


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("123", Route(123)),
        (" Climb #1,234\n", Route(1234)),
        ("123, level 2, won 3", Route(123, 2, 3)),
        ("blackjack-tui —game climb —seed=5", Route(5)),
        (share_line(SavedClimb(Route(77, 4, 9))), Route(77, 4, 9)),
        (f'Try this: "{share_line(SavedClimb(Route(77, 1, 2)))}"'.replace(" --won", "\n--won"), Route(77, 1, 2)),
    ],
)
def test_a_shared_climb_is_read(text, route):
    assert parse_route(text) == route


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_route, "", "Type a climb's number"),
        (parse_route, "1 2", "is not a climb"),
        (parse_route, "-3", "is not a climb"),
        (parse_route, "5 level 6", "no level 6"),
        (parse_route, "Blackjack climb 5: the top, $9 +", "Paste all of it"),
        (parse_route, "Blackjack climb 5: the top | blackjack-tui --game climb --seed 6", "both 5 and 6"),
        (parse_room, "-3", "is not a room"),
        (parse_chips, "2.5", "whole number of chips"),
        (parse_chips, "$3", "whole number of chips"),
        (parse_chips, "1 2", "whole number of chips"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(parse, text, cause):
    with pytest.raises(BlackjackError, match=cause):
        parse(text)


def test_favours_and_twists_are_read_by_key_or_name_with_any_separator():
    everything = tuple(FAVOURS.values())
    for separator in (" ", ", ", " + ", "\n", " and "):
        assert parse_favours(separator.join(FAVOURS).upper().replace("-", "_")) == everything
        assert parse_favours(separator.join(favour.name for favour in everything)) == everything
        assert parse_twists(separator.join(Twist)) == tuple(Twist)
        assert parse_twists(separator.join(twist.label for twist in Twist)) == tuple(Twist)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game climb --rules strip", "--rules does not go with --game climb"),
        ("--game climb --side-bets", "--side-bets does not go with --game climb"),
        ("--game climb --date today", "--date goes with --game daily"),
        ("--game climb --level 2", "--level goes with --seed"),
        ("--seed 1 --won 2", "--won goes with --game climb"),
        ("--game climb --seed 1 --level 0", "no level 0"),
        ("--game climb --seed 1 --won 99", "not 99"),
        ("--game climb --seed -1", "never negative"),
        ("edge --climb 9", "'9' is not a room"),
        ("edge --climb 1 --favours ace lwo", "Did you mean low?"),
        ("edge --climb 1 --favours low Tortoise", "low is named twice"),
        ("edge --climb 1 --twist h18", "'h18' is not a twist"),
        (f"edge --climb 8 --favours {' '.join(list(FAVOURS)[:9])}", "at most 8"),
        ("edge --climb 1 --rules strip", "--rules does not go with --climb"),
        ("edge --twist h17", "--twist goes with --climb"),
    ],
)
def test_flags_are_refused_with_the_cause(arguments, cause):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.slow
def test_edge_gives_a_rooms_odds():
    room = ("edge", "--climb", "2", "--favours", "long bust", "--twist", "h17")
    answer = asked(*room)
    assert answer["house_edge_percent"] == pytest.approx(-154.8023, abs=1e-4)
    assert answer["chance"] == pytest.approx(0.7261, abs=2e-3)
    assert f"{answer['chance']:.2%}" in run(*room).stdout
    assert asked(*room, "--level", "3")["chance"] < answer["chance"]


@pytest.mark.slow
def test_a_whole_climb_is_in_chips_and_ends_with_the_line_that_repeats_it():
    text = climb("--seed", "7", "--level", "2", "--won", "4", typed=ALL_IN_AND_STAND)
    last_line = text.splitlines()[-1]
    assert last_line.startswith("Blackjack climb 7: ")
    assert parse_route(last_line) == Route(7, 2, 4)
    marks = re.search(r" \[([+x]+)\] ", last_line)[1]
    assert len(re.findall(r"^Room \d of 8: ", text, re.MULTILINE)) == len(marks)
    assert [line for line in text.splitlines() if "$" in line and not re.search("core|made,|climb 7:", line)] == []
    assert not saved_file().exists()


@pytest.mark.slow
def test_bets_are_read_as_they_are_typed():
    text = climb("--seed", "7", "--won", "4", typed="4\nhorseshoe\n11\n0\n2?\n Four Chips\nc\ns\n\nq\n")
    assert "You take Horseshoe." in text
    assert "You have only 10 chips." in text
    assert "If you bet 2 chips: your chance is 70%." in text
    assert "On average, in chips: stand +0.25, hit -2.92, double -5.84." in text
    assert text.count("You bet 4 chips") == 2
    assert text.splitlines()[-1].startswith("Blackjack climb 7: unfinished, at room 1 of 8")


@pytest.mark.slow
def test_a_double_that_cannot_be_paid_is_refused():
    text = climb("--seed", "7", typed="1\nALL IN\nd\n")
    assert "You bet 10 chips" in text
    assert "You cannot afford to double" in text


@pytest.mark.slow
def test_at_level_5_the_meter_waits_for_the_bet():
    before, _, after = climb("--seed", "7", "--level", "5", typed="1\n?\n2?\ne\n").partition("You bet 5 chips")
    assert "%" not in before
    assert re.match(r": your chance is \d+%", after)


@pytest.mark.slow
def test_a_win_is_counted_up_favour_by_favour():
    text = climb("--seed", "7", "--won", "4", typed="1\n" + "1\ns\n" * 40)
    wins = re.findall(r"You win (\d+) chips?\.\.\.\n  Horseshoe x5 makes it (\d+)\.", text)
    assert wins
    assert all(int(total) == 5 * int(plain) for plain, total in wins)


@pytest.mark.slow
def test_a_saved_climb_resumes_in_mid_hand_and_ends_as_if_never_left():
    save(CLIMB, SavedClimb(Route(7)))
    left = climb(typed="1\n4\n")
    assert left.splitlines()[-1].endswith("To go on: blackjack-tui --game climb")
    resumed = climb(typed=f"s\n{ALL_IN_AND_STAND}")
    assert "Hand 1 of 10 is unfinished. You bet 4 chips of your 10." in resumed
    unbroken = climb("--seed", "7", typed=f"1\n4\ns\n{ALL_IN_AND_STAND}")
    assert resumed.splitlines()[-1] == unbroken.splitlines()[-1].replace(" (practice)", "")
    save(SHELF, Shelf(level_open=3))
    assert "at level 2" in climb(typed="4\n2\n")


@pytest.mark.slow
def test_the_ordinary_table_imports_none_of_the_climb():
    program = "import sys, blackjack_tui.cli.main, blackjack_tui.cli.play, blackjack_tui.cli.plain; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "climb" not in modules


def test_the_manual_gives_each_favour_in_its_own_words():
    manual = (ROOT / "docs" / "climb.md").read_text(encoding="utf-8")
    assert [
        key for key, favour in FAVOURS.items() if f"| {favour.name} | {favour.words} | `{key}` |" not in manual
    ] == []
