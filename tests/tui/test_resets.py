"""No screen or worker outlives the data that a reset erases."""

import threading
from random import Random

from blackjack_tui.sitting import check_out_outing, check_out_table
from blackjack_tui.sitting.check_out import UNDER_WAY, verdicts
from blackjack_tui.sitting.check_out_outing import CheckOut, FinishedCheckOut
from blackjack_tui.tui.dialogs.screens import Notice
from blackjack_tui.tui.table.screen import TableScreen
from tests.helpers import play_at_random, sit
from tests.sitting.test_check_out import Bot, home_for
from tests.tui.driver import table


async def test_a_new_bankroll_closes_review():
    sitting = sit(speed="off", rules="1D")
    play_at_random(sitting, Random(1), 5)
    async with table(sitting=sitting) as game:
        await game.press("v 4")
        await game.app.run_action("options")
        await game.press("2 end up enter y")
        game.shows("You have a new bankroll.")
        await game.press("enter")
        assert game.app.screen_stack == [game.screen]
        game.shows("$1,000")


def finished_check_out(monkeypatch):
    monkeypatch.setattr(check_out_table, "PRECISION", 1)
    bot = Bot(CheckOut.begin(home_for(system="ko", speed="off")))
    bot.finish()
    return bot.check_out


async def test_starting_again_stops_a_check_out_that_is_being_judged(monkeypatch):
    home = finished_check_out(monkeypatch).home
    judging, stopped = threading.Event(), threading.Event()

    def judge_without_end(_home, _options, _sheet, progress):
        judging.set()
        try:
            while not stopped.wait(0.01):
                progress(0.5)
        finally:
            stopped.set()

    monkeypatch.setattr(check_out_outing, "result_of", judge_without_end)
    async with table(sitting=home) as game:
        await game.app.run_action("check_out")
        await game.settle()
        await game.pilot.press("r")
        await game.until(judging.is_set)
        await game.app.run_action("options")
        await game.pilot.press("2", "end", "enter", "y")
        await game.until(lambda: isinstance(game.screen, Notice))
        assert stopped.is_set()
        assert (verdicts(home.database), UNDER_WAY.load(home.database)) == ([], None)


async def test_the_last_result_is_kept_while_another_check_out_is_under_way(monkeypatch):
    finished = finished_check_out(monkeypatch).handed_in()
    finished.record(finished.result())
    async with table(sitting=finished.home) as game:
        await game.app.run_action("check_out")
        await game.press("s")
        await game.until(lambda: isinstance(game.screen, TableScreen))
        await game.press("w escape")
        game.shows("Resume shoe 1", "Last result")
        assert FinishedCheckOut.last_judged(finished.home).sheet == finished.sheet
