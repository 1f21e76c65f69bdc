import pytest

from blackjack_tui.modes.check_out import table as check_out_table
from blackjack_tui.modes.check_out.mode import CheckOut, begin_check_out, saved_check_out
from blackjack_tui.modes.check_out.verdicts import last_verdict
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.tui.table.screen import TableScreen
from blackjack_tui.tui.themes import look_of
from tests.session.test_check_out import Bot, home_for
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def open_check_out(game):
    await game.app.action_open("check_out")
    await game.settle()


async def test_a_flat_ramp_is_refused_by_name():
    async with table(ramps={"hi-lo": Ramp()}) as game:
        await open_check_out(game)
        await game.press("s")
        game.shows("Your ramp is flat")
        assert saved_check_out(game.session.profile) is None


async def test_the_cards_cannot_be_hurried_and_a_settled_round_is_swept(monkeypatch):
    monkeypatch.setattr(CheckOut, "sweep_seconds", 0.01)
    async with table(session=home_for(system="ko", speed="off", count="shown"), size=(120, 36)) as game:
        await open_check_out(game)
        game.shows("3 steady players", "85% to pass")
        await game.click("#start")
        await game.until(lambda: isinstance(game.screen, TableScreen))
        screen = game.screen
        assert not look_of(screen).totals
        await game.press("w x question_mark", gap=0.2)
        await game.click_at(40, 10, gap=0.1)
        assert screen.playback.running
        game.time += 100
        await game.until(lambda: not screen.playback.running and not screen.state.scene.hands)
        game.hides("Running", "%", "LAST ROUNDS")
        await game.press("escape")
        game.shows("Resume shoe 1", "Start afresh")
        assert look_of(game.screen).totals
        await game.press("s y")
        await game.until(lambda: isinstance(game.screen, TableScreen))
        game.shows("A new shoe.")


async def test_a_question_outlasts_a_break_and_the_last_leads_to_the_result(monkeypatch):
    monkeypatch.setattr(check_out_table, "PRECISION", 1)
    home = home_for(system="ko")
    bot = Bot(begin_check_out(home.profile), bet=lambda _: 10_00)
    while bot.check_out.mode.sheet.shoes < bot.check_out.mode.shoes:
        bot.step()
    async with table(session=home) as game:
        await open_check_out(game)
        await game.press("r")
        game.shows("as the shoe ended?")
        game.hides("running count is")
        await game.press("9 9 enter")
        game.hides("✗", "✓")
        await game.press("space")
        game.shows("Below the pass mark: bets.", "Practise next: betting by your ramp", "You took 1 break.")
        assert last_verdict(home.profile.database).ready is False
        await game.press("escape")
        game.shows("not yet", "Last result")
        await game.press("l")
        await game.click("#train")
        assert type(game.screen).__name__ == "TrainScreen"


async def test_leaving_the_shoe_is_marked_and_asks_for_the_count_and_the_aces():
    async with table(session=home_for(system="hi-opt-2", ace_side_count=True)) as game:
        await open_check_out(game)
        await game.click("#start")
        await game.until(lambda: isinstance(game.screen, TableScreen))
        screen = game.screen
        game.shows("l Leave shoe")
        await game.press("l")
        game.time += 100
        await game.until(lambda: screen.state.question)
        game.shows("as you left the shoe")
        await game.press("0 enter")
        game.shows("How many Aces")
        await game.press("0 enter")
        sheet = screen.mode.sheet
        assert [(bet.left, bet.right) for bet in sheet.bets] == [(True, False)]
        assert [(answer.of_aces, answer.right) for answer in sheet.answers] == [(False, True), (True, True)]


@pytest.mark.parametrize(
    ("count", "size", "listed"),
    [("off", (120, 36), False), ("shown", (80, 24), True), ("request", (80, 24), False), ("request", (120, 36), True)],
)
async def test_a_counters_key_bar_offers_leaving_where_there_is_room(count, size, listed):
    async with table("10 9 6 8", size=size, count=count) as game:
        (game.shows if listed else game.hides)("l Leave shoe")
        game.shows("q Quit")
        await game.press("space")
        shoe = game.session.casino.shoe
        await game.press("l")
        assert game.session.casino.shoe is shoe and game.session.casino.legal
        await game.press("s")
        assert game.session.casino.seen
        await game.press("l")
        assert not game.session.casino.seen
