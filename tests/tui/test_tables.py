"""The My tables screen, and saved tables in Options and Plan."""

import pytest
from rich.cells import cell_len

from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.profile.tables import MyTables
from blackjack_tui.strategy.chosen_indices import IndexChoice
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.training.course import STEPS, Result
from blackjack_tui.training.placement import GROUPS
from blackjack_tui.training.trainer import Trainer
from blackjack_tui.tui.plan.screen import PlanScreen
from tests.helpers import last_round, sit
from tests.tui import test_plan
from tests.tui.driver import table

pytestmark = pytest.mark.slow

made_up = test_plan.made_up
PITCH = Rules.parse("2D H17 DAS")


def at_home(cards=None, away="Away"):
    """With a second table saved."""
    session = sit(cards, speed="off", count="shown")
    tables = MyTables(session.profile)
    home = tables.save("Home", session.options)
    session.profile.choose_indices(PITCH, IndexChoice(best=5))
    session.profile.choose(
        rules=PITCH, limits=Limits(25_00, 2000_00), unit_cents=25_00, ramps={"hi-lo": Ramp.parse("1:2 3:6")}
    )
    tables.save(away, session.options)
    session.profile.choose_indices(PITCH, IndexChoice(best=9))
    session.profile.choose(**tables.changes_for(home))
    return session


def names(game):
    return [each.name for each in game.session.options.tables]


async def test_a_table_is_saved_renamed_and_deleted_by_mouse():
    async with table() as game:
        await game.press("m")
        game.shows("Keep the tables that you play", "Your table now", "$5 to $500")
        await game.click("#first", "#yes")
        game.shows("Type a name")
        await game.pilot.press(*"[/] q1")
        await game.click("#yes")
        game.shows("▸1  [/] q1  in use")
        await game.click_key("Rename")
        await game.pilot.press(*"[/] Q1")
        await game.click("#yes")
        await game.click_key("Delete")
        game.shows("Delete [/] Q1?")
        await game.click("#no")
        assert names(game) == ["[/] Q1"]
        await game.press("d y")
        assert names(game) == []
        await game.press("enter down u r d 1")
        game.shows("Keep the tables that you play")


async def test_two_keys_switch_and_an_open_round_is_played_out_first():
    async with table(session=at_home("T 6 T 9")) as game:
        await game.press("space m 7 2")
        assert game.session.casino.rules == STRIP
        await game.press("s space")
        assert (game.session.casino.rules, game.session.casino.limits.minimum_cents) == (PITCH, 25_00)


async def test_a_click_marks_a_table_and_the_button_goes_there():
    async with table(session=at_home()) as game:
        await game.press("m")
        await game.click_text("Away")
        game.shows("2D H17 DAS", "+1:2 +3:6", "the best 5")
        assert game.session.profile.rules == STRIP
        await game.click("#play")
        assert game.session.casino.rules == PITCH


async def test_a_change_is_pointed_out_until_the_table_is_updated():
    async with table(session=at_home()) as game:
        game.session.profile.choose(unit_cents=15_00)
        await game.press("o 2")
        await game.click_text("My tables…")
        game.shows("Home  changed", "Changed since it was saved: unit.")
        await game.press("u y")
        game.shows("Home  in use", "$15")
        await game.press("2")
        game.shows("Minimum bet", "$2,000")


async def test_starting_again_takes_an_amount():
    async with table(session=at_home()) as game:
        await game.press("o 2 end enter 0 enter")
        assert game.session.casino.bankroll_cents == 1000_00
        await game.press("backspace 2 0 k enter")
        game.shows("You have started again")
        assert (game.session.casino.bankroll_cents, names(game)) == (20_000_00, ["Home", "Away"])


@pytest.mark.parametrize(("row", "kept"), [("end up", True), ("end", False)])
async def test_a_new_bankroll_keeps_training_and_starting_again_does_not(row, kept):
    async with table("T T 8 9") as game:
        trainer, step = Trainer(game.session.profile), STEPS[0]
        trainer.place(GROUPS, trainer.syllabus())
        trainer.finish(step, Result(20, 20, 9.5))
        await game.press(f"space s o 2 {row} enter 5 k enter")
        assert (game.session.casino.bankroll_cents, last_round(game.session)) == (5000_00, None)
        game.shows("You have a new bankroll" if kept else "You have started again")
        progress = [trainer.best(step), trainer.groups_known(), trainer.syllabus().share_of_worth_met]
        assert list(map(bool, progress)) == [kept] * 3


async def test_the_bankroll_on_offer_pays_for_a_bet():
    async with table(limits=Limits.of_dollars(2000, 5000)) as game:
        await game.press("o 2 end enter y")
        assert game.session.casino.bankroll_cents == 2000_00


@pytest.mark.usefixtures("made_up")
async def test_plan_is_narrowed_to_a_table_and_its_ramp_is_used_there_alone():
    async with table(session=at_home(away="東京のテーブルで遊ぶ")) as game:
        await game.app.visit(PlanScreen(game.session.profile))
        await game.press("right")
        game.shows("東", "2D H17 DAS", "$25")
        assert {cell_len(line) for line in game.lines} == {80}
        assert game.screen.wanted[0].target.choice.best == 5
        await game.press("down down right 2 u")
        assert [each.unit_cents for each in game.session.options.tables] == [10_00, 50_00]
        assert (game.session.profile.rules, game.session.options.unit_cents) == (STRIP, 10_00)
        await game.press("1 right down down right 2 u")
        assert game.session.options.tables[0].unit_cents == game.session.options.unit_cents == 15_00


@pytest.mark.usefixtures("made_up")
async def test_compare_gives_each_saved_table_its_own_bets():
    async with table(session=at_home()) as game:
        await game.app.visit(PlanScreen(game.session.profile))
        await game.press("3 down down down left")
        game.shows("Home", "Away", "SCORE", "Average bet")
        stakes = game.screen.summary.outlook.rival.stakes
        assert (stakes.unit_cents, stakes.ramp) == (25_00, Ramp.parse("1:2 3:6"))
        assert [job.target.choice.best for job in game.screen.wanted] == [20, 5]
        await game.press("down right")
        game.shows("These rules")
