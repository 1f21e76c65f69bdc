from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from tests.helpers import sit
from tests.tui.driver import table


async def test_a_rule_moves_the_edge_and_waits_for_the_round_to_end():
    async with table("T 6 8 A") as game:
        await game.press("space o")
        game.shows("0.33%")
        await game.press("down down down right")
        game.shows("0.53%", "worse for you", "after the round")
        await game.press("escape s")
        game.shows("WIN", "6D H17 DAS LS", "New shoe")
        assert sit(database=game.sitting.database).casino.rules == Rules.parse("strip H17")


async def test_typed_rules_are_checked_and_stay_text():
    async with table() as game:
        await game.press("o down enter")
        await game.pilot.press(*"[/]q", "enter")
        game.shows("Unknown rule '[/]q'")
        await game.pilot.press("ctrl+u", *"reno, das", "enter")
        await game.settle()
        await game.press("escape")
        game.shows("1D H17 D10 DAS PEN60", "hits soft 17")


async def test_limits_and_theme_by_mouse():
    async with table() as game:
        await game.click_text("Options")
        await game.click_text("Table")
        await game.click_text("$5 ")
        await game.pilot.press(*"25")
        await game.click_text("OK")
        await game.click_text("Look")
        await game.click_text("Emerald")
        await game.click_text("Back")
        game.shows("Deal $25")
        assert (game.sitting.options.limits, game.sitting.options.theme) == (Limits.of_dollars(25, 500), "midnight")


async def test_starting_again_is_confirmed():
    async with table("T T 8 9") as game:
        await game.press("space s o 2 up enter n")
        assert game.sitting.casino.bankroll_cents == 99_000
        await game.press("enter y enter escape")
        game.shows("$1,000", "Place your bet")
