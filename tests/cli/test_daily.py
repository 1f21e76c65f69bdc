import re
from contextlib import closing
from datetime import date, timedelta
from itertools import islice

import pytest

from blackjack_tui.coaching.grading import advise
from blackjack_tui.keys import KEY_OF
from blackjack_tui.reading.dates import parse_day
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.location import saved_file
from blackjack_tui.strategy.standard import Standard
from tests.helpers import Clock, asked, run, sit
from tests.session.test_daily import TODAY, by_the_chart, play_rounds, practising

pytestmark = pytest.mark.slow

STANDING = "n\ns\n" * 40  # one of the two is refused, unless insurance is offered


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("blackjack_tui.cli.play.local_time", clock)
    return clock


def daily(*flags, typed=""):
    result = run("--game", "daily", *flags, typed=typed)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def right_answers(day):
    return answers_of(day, by_the_chart)


def second_best(decision):
    return list(advise(decision, Standard.BASIC).values)[1]


def answers_of(day, choose):
    twenty = play_rounds(practising(day), choose)
    return [f"{KEY_OF[choice.action]}\n" for choice in twenty.mode.log.plays]


def rounds_opened(text):
    return [int(number) for number in re.findall(r"Round (\d+) of 20: ", text)]


def test_each_round_opens_once_and_the_line_to_copy_comes_last():
    text = daily(typed="".join(right_answers(TODAY)))
    assert rounds_opened(text) == list(range(1, 21))
    assert len(re.findall(r"(?m)^Round \d+ of 20: \w+ of \w+, \w+ of \w+ \(.*shows \w+ of \w+\.$", text)) == 20
    assert text.splitlines()[-1] == "Daily 2026-03-04: 20/20 ✓✓✓✓✓ ✓✓✓✓✓ ✓✓✓✓✓ ✓✓✓✓✓ · blackjack-tui"
    assert text.count("Daily 2026-03-04") == 1
    assert (asked("stats")["rounds"], asked("stats")["bankroll_cents"]) == (0, 1000_00)


def test_the_coach_is_silent_until_the_end_whatever_the_options():
    database = Database(saved_file())
    sit(database=database, coach="always", count="shown", standard="perfect", others=2)
    database.close()
    during, after = daily(typed="?\n" + STANDING).split("What the coach would have done")
    assert rounds_opened(during) == list(range(1, 21))
    assert not re.search("Coach:|Better|Count|Player|mistake", during)
    assert "a mistake. You: stand" in after
    assert "Better to" in after


def test_a_mistake_of_a_few_cents_is_called_close_and_no_other_is():
    text = daily(typed="".join(answers_of(TODAY, second_best)))
    mistakes = re.findall(r"cost \$([\d.]+) on average\.( That was a close one\.)?", text)
    assert {bool(close) for _, close in mistakes} == {True, False}
    assert all(float(cost) <= 0.10 if close else float(cost) >= 0.10 for cost, close in mistakes)


def test_leaving_at_any_point_loses_nothing():
    answers, texts = iter(right_answers(TODAY)), []
    while typed := "".join(islice(answers, 3)):
        texts.append(daily(typed=f"{typed}q\n"))
    assert all(len(set(opened)) == len(opened) > 0 for opened in map(rounds_opened, texts))
    assert ["Daily 2026" in text for text in texts] == [False] * (len(texts) - 1) + [True]
    assert texts[-1].splitlines()[-1].startswith("Daily 2026-03-04: 20/20")


def test_a_finished_day_shows_its_result_and_is_practice_from_the_next(clock):
    line, answers = daily(typed=STANDING).splitlines()[-1], "".join(right_answers(TODAY))
    again = daily(typed=answers)
    assert (rounds_opened(again), again.splitlines()[-1]) == ([], line)
    clock.pass_(days=1)
    assert daily("--date", "yesterday").splitlines()[-1] == line
    practice = daily("--date", "yesterday", typed=f"y\n{answers}")
    assert re.findall(r"(?m)^Daily .*: (\d+)/20 .*\(practice\) · blackjack-tui$", practice) == ["20"]
    assert daily("--date", "yesterday", typed="n\n").splitlines()[-1] == line


def test_yesterdays_unfinished_try_is_pointed_out(clock):
    daily(typed="n\ns\n")
    clock.pass_(days=1)
    assert "Add --date 2026-03-04" in daily()
    assert "practice" not in daily("--date", "4", "March", "2026", typed=STANDING)


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-02-25", " 2026/2/25 ", "2026.02.25", "20260225", "2026–02–25", "25/02/2026", "2-25-2026"),
        *("25 Feb 2026", "FEBRUARY 25th, 2026", "25th of February 2026", "2026-feb-25", "25feb2026"),
    ],
)
def test_dates_as_people_type_them(typed):
    assert parse_day(typed, TODAY) == date(2026, 2, 25) == parse_day("Yesterday", TODAY - timedelta(6))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--date", "2026-03-05"], "--date: 2026-03-05 is in the future"),
        (["--date", "tomorrow"], "in the future"),
        (["--date", "2026-02-30"], "no day of the calendar"),
        (["--date", "0000-01-01"], "no day of the calendar"),
        (["--date", "01/02/2026"], "could be 2026-01-02 or 2026-02-01"),
        (["--date", "26-02-01"], "is not a date"),
        (["--date", "may june 2026"], "is not a date"),
        (["--date", ""], "is not a date"),
        (["--date", "9" * 5000], "at most 1,000 characters"),
        (["--rules", "reno"], "--rules does not go with --game daily"),
        (["--cards", "A K"], "--cards does not go"),
        (["--seed", "0"], "--seed does not go"),
        (["--others", "0"], "--others does not go"),
        (["--bankroll", "50"], "--bankroll does not go"),
        (["--side-bets"], "--side-bets does not go"),
        (["--game", "duel", "--date", "2026-03-01"], "--date goes with --game daily"),
    ],
)
def test_refusals_name_their_cause(flags, cause):
    result = run("--game", "daily", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_second_copy_is_offered_yesterday_and_never_dealt_today():
    with closing(Database(saved_file(), to_play=True)):
        declined, accepted = daily(typed="y\nn\n"), daily(typed="y\ny\n")
    assert "would give today's hands away" in declined
    assert not rounds_opened(declined)
    assert "The daily twenty for 2026-03-03 (practice)" in accepted
