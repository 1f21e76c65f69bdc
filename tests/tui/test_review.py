import subprocess
import sys
import threading
from random import Random

import pytest
from textual import events
from textual.widgets import ProgressBar

from blackjack_tui.engine.rules import Rules
from blackjack_tui.review.report import SelectedRounds
from blackjack_tui.tui.review.leaks import HeatMap, LeakList
from blackjack_tui.tui.review.round_list import RoundList
from tests.helpers import Clock, play_at_random, sit
from tests.tui.driver import table

pytestmark = pytest.mark.slow


async def test_an_empty_history_explains_itself():
    async with table() as game:
        await game.press("v")
        for key in "1234p":
            await game.press(key)
            game.shows("No casino rounds yet")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_every_page_by_mouse(size):
    session = sit(speed="off")
    play_at_random(session, Random(1), 60)
    async with table(session=session, size=size) as game:
        await game.click_text("Review")
        game.shows("over 60 rounds", "Table", "Play", "such run", "expected", "rounds")
        await game.click_text("Accuracy")
        game.shows("Right plays", "100%")
        await game.click_text("Career")
        game.shows("Best run", "Bankroll's peak", "Duel")
        await game.click_text("4 Rounds")
        await game.click("#period")
        await game.press("end")
        game.shows("60 of 60", "This week")
        await game.click_text("Leaks")
        game.shows("WHAT COST MOST", "#", "*", "+")
        await game.click_text("Drill my leaks")
        game.shows("What is the play?")


async def test_one_round_is_too_few_to_judge_or_plot():
    async with table("T T T 9") as game:
        await game.press("space s v")
        game.shows("over 1 round", "too few rounds")
        await game.press("2")
        game.shows("too few decisions")
        await game.press("question_mark")
        game.shows("Luck: the rest.")


async def test_a_round_replays_forwards_and_back():
    async with table("T T T 9  TS 6S 3S QH 2D 9C") as game:
        await game.press("space s space h s v 4 f")
        game.shows("1 of 1")
        await game.press("enter")
        game.shows("Round 2", "Better to stand", "Hit -$2.")
        game.hides("2♦", "Q♥")
        await game.press("right right")
        game.shows("2♦", "Q♥", "WIN +$10")
        await game.press("left")
        game.hides("Q♥")
        await game.click("#earlier")
        game.shows("Step 1 of 3")
        await game.click("#later", "#later", "#later")
        game.shows("Step 3 of 3", "+$10 on this round")


def after(rounds, **given):
    session = sit(speed="off", **given)
    play_at_random(session, Random(1), rounds)
    return session


async def test_the_list_reads_only_the_rounds_near_those_that_show(monkeypatch):
    read, page = [], SelectedRounds.page
    monkeypatch.setattr(SelectedRounds, "page", lambda self, skip, size: read.append(size) or page(self, skip, size))
    async with table(session=after(200)) as game:
        await game.press("v 4 end")
        game.shows("200 of 200", "▸       1  ")
        assert sum(read) < 100
        await game.press("pageup up home down")
        game.shows("2 of 200", "▸     199  ")


async def test_the_list_and_its_filters_by_mouse():
    async with table(session=after(60)) as game:
        await game.press("v 4")
        rounds = game.find(RoundList)
        x, y = rounds.region.x + 20, rounds.region.y + 1
        await game.mouse(events.MouseScrollDown, x, y)
        await game.until(lambda: rounds.scroll_y == 2)
        await game.click_at(x, y, button=3)
        await game.click("#mistakes", button=3)
        game.shows("1 of 60")
        await game.click_at(x, y)
        game.shows("3 of 60")
        await game.click_at(x, y)
        game.shows("Replay", "Round 58")
        await game.press("escape")
        await game.click("#mistakes")
        assert 0 < rounds.count < 60
        assert all(rounds.round_at(place).mistakes for place in range(rounds.count))
        await game.press("p down")
        game.shows(f"2 of {rounds.count}", "This week")
        await game.press("3 4 down")
        game.shows(f"3 of {rounds.count}")


async def test_the_heat_map_and_the_list_mark_the_same_leak():
    async with table(session=after(60)) as game:
        await game.press("v 3 down")
        heat_map = game.find(HeatMap)
        assert heat_map.selected == heat_map.leaks[1].situation
        await game.click_text("+ ", HeatMap)
        assert heat_map.selected == heat_map.leaks[game.find(LeakList).highlighted].situation


async def test_an_empty_today_gives_way_to_all_time():
    clock = Clock()
    session = after(3, clock=clock)
    clock.pass_(days=30)
    async with table(session=session) as game:
        await game.press("v")
        game.shows("All time", "over 3 rounds")
        await game.press("p")
        game.shows("No casino rounds today")
        await game.press("p")
        game.shows("No casino rounds this week")


@pytest.mark.parametrize("key", ["q", "escape"])
async def test_many_rule_sets_show_progress_and_are_abandoned_on_leaving(monkeypatch, key):
    session, begun, stopped = sit(speed="off"), [], threading.Event()
    for decks in (1, 2, 4, 6, 8):
        for dealer in ("S17", "H17"):
            for surrender in ("", "LS", "RSA"):
                session.profile.choose(rules=Rules.parse(f"{decks}D {dealer} {surrender}"))
                session.set_table()
                play_at_random(session, Random(1), 1)

    def never_done(rules, progress):
        begun.append(rules)
        try:
            while True:
                progress(0.5)
                stopped.wait(0.01)
        finally:
            stopped.set()

    monkeypatch.setattr("blackjack_tui.odds.chart.removal_effects", never_done)
    monkeypatch.setattr(session.coach, "grade_all", lambda progress=None: None)
    async with table(session=session) as game:
        await game.pilot.press("v")
        await game.until(lambda: begun and game.find(ProgressBar).progress > 0.2)
        game.shows("Adding it up", "21")
        await game.pilot.press(key)
    assert stopped.wait(60)
    assert len(begun) == 1


def test_the_screens_are_imported_without_numpy():
    screens = ", ".join(f"blackjack_tui.tui.{name}.screen" for name in ("review", "chart", "indices"))
    code = f"import sys, {screens}; assert not {{'numpy', 'textual_plot'}} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
