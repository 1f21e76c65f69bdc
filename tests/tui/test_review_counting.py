from blackjack_tui.sitting.tables import MyTables
from tests.helpers import play
from tests.sitting.test_counting_record import after_low_cards
from tests.tui.driver import table


async def test_someone_who_does_not_count_is_not_scolded():
    async with table(sitting=after_low_cards(speed="off")) as game:
        await game.press("v 6")
        game.shows("No counting to show today", "You need not count")


async def test_a_counters_errors_show_on_the_page_in_the_list_and_in_replay():
    sitting = after_low_cards(speed="off", check_bets=True)
    sitting.deal([10_00])
    play(sitting, "s")
    sitting.keep_answer(3)
    async with table(sitting=sitting) as game:
        await game.press("v")
        await game.click_text("6 Counting")
        game.shows("1 of 2 right, 50%", "0 of 1 right", "errors cost $", "graded by indices")
        await game.press("4")
        game.shows("Count", "+6", "✗$10")
        await game.press("enter")
        assert [count.running for count in game.app.screen.counts] == [3, 2]
        await game.press("end")
        game.shows("Running", "Your ramp called for $80.", "as +3, not +2")


async def test_an_answer_at_the_table_is_kept():
    async with table("T T T 9 " * 6, count_questions=True) as game:
        while not game.app.screen.question:
            await game.press("space s")
        await game.press("5 enter v 6")
        game.shows("0 of 1 right")


async def test_one_table_by_key_and_by_mouse():
    sitting = after_low_cards(speed="off")
    MyTables(sitting.player).save("[b]Reno", sitting.in_force)
    async with table(sitting=sitting) as game:
        await game.press("v")
        game.shows("All tables", "over 1 round")
        await game.press("t")
        game.shows("No casino rounds today at [b]Reno.")
        await game.press("5")
        game.shows("AT EVERY TABLE")
        await game.press("1")
        await game.click("#one-table")
        game.shows("over 1 round")
