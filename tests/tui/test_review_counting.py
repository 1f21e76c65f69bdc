from random import Random

import pytest

from blackjack_tui.profile.tables import MyTables
from blackjack_tui.session.notes import CountQuestion
from tests.helpers import play, play_at_random, sit
from tests.session.test_counting_record import after_low_cards
from tests.tui.driver import table

pytestmark = pytest.mark.slow

FIVE_TABS = "1 Result  2 Accuracy  3 Leaks  4 Rounds  5 Career"


async def test_someone_who_does_not_count_has_five_pages():
    async with table(session=after_low_cards(speed="off")) as game:
        await game.press("v 5 6")
        game.shows("Review", FIVE_TABS, "YOUR CAREER")
        game.hides("Counting")
        await game.press("tab")
        game.shows("over 1 round")
        game.hides("t Table")


async def test_a_new_counter_is_told_where_each_skill_is_turned_on():
    async with table(session=after_low_cards(speed="off", count_questions=True)) as game:
        await game.press("v 6")
        game.shows(f"{FIVE_TABS}  6 Counting", "No counting to show today", "(Options, Counting)", "(Options, Coach)")


async def test_a_record_keeps_the_page_when_the_aids_are_off():
    session = after_low_cards(speed="off", check_bets=True)
    session.profile.choose(check_bets=False)
    async with table(session=session) as game:
        await game.press("v")
        await game.press("6")
        game.shows(f"{FIVE_TABS}  6 Counting", "1 of 1 right")


async def test_a_trend_waits_for_enough_tries():
    session = sit(speed="off", check_bets=True)
    play_at_random(session, Random(1), 14)
    async with table(session=session) as game:
        await game.press("v 6")
        game.shows("A trend needs 1 more try.")
        await game.press("escape")
        play_at_random(session, Random(1), 1)
        await game.press("v 6")
        game.shows("earlier", "lately")
        game.hides("A trend needs")


async def test_a_counters_errors_show_on_the_page_in_the_list_and_in_replay():
    session = after_low_cards(speed="off", check_bets=True)
    session.deal([10_00])
    play(session, "s")
    session.answer_count(CountQuestion(session.count.running), 3)
    async with table(session=session) as game:
        await game.press("v")
        await game.click_text("6 Counting")
        game.shows("1 of 2 right, 50%", "0 of 1 right", "1 error cost $", "grading by indices")
        await game.press("4")
        game.shows("Count", "+6", "✗$10")
        await game.press("enter")
        assert [count.running for count in game.app.screen.counts] == [3, 2]
        await game.press("end")
        game.shows("Running", "Your ramp called for $80.", "as +3, not +2")


async def test_an_answer_at_the_table_is_kept():
    async with table("T T T 9 " * 6, count_questions=True) as game:
        while not game.app.screen.state.question:
            await game.press("space s")
        await game.press("5 enter v 6")
        game.shows("0 of 1 right")


async def test_one_table_by_key_and_by_mouse():
    session = after_low_cards(speed="off")
    MyTables(session.profile).save("[b]Reno", session.options)
    async with table(session=session) as game:
        await game.press("v")
        game.shows("t Table", "over 1 round")
        await game.press("t")
        game.shows("No casino rounds today at [b]Reno.", "Only your play at [b]Reno")
        await game.press("5")
        game.shows("AT EVERY TABLE")
        await game.press("1")
        await game.click_key("Table")
        game.shows("over 1 round")
        game.hides("Reno")


async def test_a_long_name_covers_nothing():
    session, name = sit(speed="off"), "Golden Nugget, downtown!"
    MyTables(session.profile).save(name, session.options)
    play_at_random(session, Random(1), 20)
    async with table(session=session) as game:
        await game.press("v 3 t")
        game.shows(name, "WHAT COST MOST", "Hard", "A,A", "q Quit")
        await game.press("4")
        game.shows(name, "1 of 20", "t Table", "q Quit")
