"""No screen or worker outlives the data that a reset erases."""

import threading
from random import Random

import pytest

from blackjack_tui.modes.check_out import finished as finished_module
from blackjack_tui.modes.check_out import table as check_out_table
from blackjack_tui.modes.check_out.finished import FinishedCheckOut
from blackjack_tui.modes.check_out.mode import begin_check_out
from blackjack_tui.modes.check_out.verdicts import UNDER_WAY, verdicts
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.tui.dialogs.screens import Notice
from blackjack_tui.tui.table.screen import TableScreen
from tests.helpers import play_at_random, sit, sit_with
from tests.session.test_check_out import Bot, home_for
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def test_a_new_bankroll_closes_review():
    session = sit(speed="off", rules="1D")
    play_at_random(session, Random(1), 5)
    async with table(session=session) as game:
        await game.press("v 4")
        await game.app.action_open("options")
        await game.press("2 end up enter y")
        game.shows("You have a new bankroll.")
        await game.press("enter")
        assert game.app.screen_stack == [game.screen]
        game.shows("$1,000")


def finished_check_out(monkeypatch):
    monkeypatch.setattr(check_out_table, "PRECISION", 1)
    bot = Bot(begin_check_out(home_for(system="ko", speed="off").profile))
    bot.finish()
    return bot.check_out


async def test_starting_again_stops_a_check_out_that_is_being_judged(monkeypatch):
    home = sit_with(Setup(), finished_check_out(monkeypatch).profile.database)
    judging, stopped = threading.Event(), threading.Event()

    def judge_without_end(_home, _options, _sheet, progress):
        judging.set()
        try:
            while not stopped.wait(0.01):
                progress(0.5)
        finally:
            stopped.set()

    monkeypatch.setattr(finished_module, "result_of", judge_without_end)
    async with table(session=home) as game:
        await game.app.action_open("check_out")
        await game.settle()
        await game.pilot.press("r")
        await game.until(judging.is_set)
        await game.app.action_open("options")
        await game.pilot.press("2", "end", "enter", "y")
        await game.until(lambda: isinstance(game.screen, Notice))
        assert stopped.is_set()
        assert (verdicts(home.profile.database), UNDER_WAY.load(home.profile.database)) == ([], None)


async def test_the_last_result_is_kept_while_another_check_out_is_under_way(monkeypatch):
    finished = finished_check_out(monkeypatch).mode.handed_in()
    finished.record(finished.result())
    async with table(session=sit_with(Setup(), finished.profile.database)) as game:
        await game.app.action_open("check_out")
        await game.press("s")
        await game.until(lambda: isinstance(game.screen, TableScreen))
        await game.press("w escape")
        game.shows("Resume shoe 1", "Last result")
        assert FinishedCheckOut.last_judged(finished.profile).sheet == finished.sheet
