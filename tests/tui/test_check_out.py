from blackjack_tui.sitting import check_out_table
from blackjack_tui.sitting.check_out import last_verdict
from blackjack_tui.sitting.check_out_outing import CheckOut
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.tui.check_out.goal import CheckOutGoal
from blackjack_tui.tui.table.screen import TableScreen
from blackjack_tui.tui.themes import look_of
from tests.sitting.test_check_out import Bot, home_for
from tests.tui.driver import table


async def open_check_out(game):
    await game.app.run_action("check_out")
    await game.settle()


async def test_a_flat_ramp_is_refused_by_name():
    async with table(true_ramp=Ramp()) as game:
        await open_check_out(game)
        await game.press("s")
        game.shows("Your ramp is flat")
        assert CheckOut.saved(game.sitting) is None


async def test_the_cards_cannot_be_hurried_and_a_settled_round_is_swept(monkeypatch):
    monkeypatch.setattr(CheckOutGoal, "sweep_seconds", 0.01)
    async with table(sitting=home_for(system="ko", speed="off", count="shown"), size=(120, 36)) as game:
        await open_check_out(game)
        game.shows("KO has none", "3 steady players", "85% to pass")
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
    bot = Bot(CheckOut.begin(home), bet=lambda _: 10_00)
    while bot.check_out.sheet.shoes < bot.check_out.shoes:
        bot.step()
    async with table(sitting=home) as game:
        await open_check_out(game)
        await game.press("r")
        game.shows("as the shoe ended?")
        game.hides("running count is")
        await game.press("9 9 enter")
        game.hides("✗", "✓")
        await game.press("space")
        game.shows("Below the mark: bets.", "Practise next: betting by your ramp", "You took 1 break.")
        assert last_verdict(home.database).ready is False
        await game.press("escape")
        game.shows("not yet", "Last result")
        await game.press("l")
        await game.click("#train")
        assert type(game.screen).__name__ == "TrainScreen"
