"""Keys that reach Plan all at once, and pastes of several lines."""

import pytest

from blackjack_tui.engine.rules import Rules
from blackjack_tui.planning.draft import Budget, Draft
from blackjack_tui.strategy.ramps import Ramp
from tests.tui import test_plan
from tests.tui.driver import table
from tests.tui.test_key_order import DOWN, ESCAPE, burst, pasted

made_up = test_plan.made_up
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("made_up")]

BACK_TAB = "\x1b[Z"


@pytest.mark.parametrize(("ending", "bankroll"), [("\r\t", 34_443), ("\t", 34_443), (f"{ESCAPE}{DOWN}", 10_000)])
async def test_figures_are_typed_ended_and_kept_on_leaving(ending, bankroll):
    async with table(count="shown") as game:
        await burst(game, f"tp\t\t\r344439\x7f{ending}\r2,5\r")
        await burst(game, ESCAPE)
        assert Draft.of(game.session.profile).budget == Budget(100 * bankroll, 2.5)


async def test_a_paste_opens_a_closed_field():
    async with table(count="shown") as game:
        await burst(game, "tp\t\t" + pasted("$7,50") + "0\r")
        await burst(game, ESCAPE)
        assert Draft.of(game.session.profile).budget.bankroll_cents == 7500_00


async def test_keys_follow_the_pages_and_a_paste_is_read_whole():
    ramp = pasted("1:2\n2:4\n3:6\n")
    rules = pasted("2 decks\nH17\nDAS")
    async with table(count="shown") as game:
        await burst(game, f"tp2{BACK_TAB}\r{ramp}\ru3\t\t\r{rules}\r1\t\r25\r")
        assert game.session.options.ramp(6) == Ramp.parse("1:2 2:4 3:6")
        assert game.screen.draft.rival.rules == Rules.parse("2D H17 DAS")
        assert game.screen.draft.unit_cents == 25_00
