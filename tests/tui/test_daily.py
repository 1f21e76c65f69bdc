import re
from datetime import date

import pytest
from textual.geometry import Region

from blackjack_tui.coaching.advice import play_name
from blackjack_tui.coaching.table_words import rules_that_matter
from blackjack_tui.engine.actions import Action
from blackjack_tui.modes.daily.deal import table_on
from blackjack_tui.modes.daily.diary import Daily
from blackjack_tui.modes.daily.hands import TABLES
from blackjack_tui.modes.daily.mode import open_daily
from blackjack_tui.modes.daily.review import costliest_first
from blackjack_tui.modes.free_play.mode import open_free_play
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.profile.options import Speed
from blackjack_tui.storage.database import Database
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.daily.misses import draw_miss
from blackjack_tui.tui.daily.result_screen import ResultScreen
from blackjack_tui.tui.daily.same_cards import draw_round
from blackjack_tui.tui.daily.screen import DailyScreen
from blackjack_tui.tui.table.screen import TableScreen
from tests.helpers import Clock, sit
from tests.session.test_daily import TODAY, YESTERDAY, by_the_chart, play_rounds
from tests.tui.driver import table

pytestmark = pytest.mark.slow


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def daily(clock, tmp_path):
    database = Database(tmp_path / "saved.sqlite3")
    yield Daily(sit(database=database, clock=clock, speed="off", coach="always", count="shown").profile)
    database.close()


async def visit(game, day=None):
    await game.app.push_screen(DailyScreen(game.session.profile, day))
    await game.settle()


async def stand(game):
    await game.press("n s" if game.screen.state.decision.offer else "s")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_the_last_rounds_across_midnight_and_the_result(daily, clock, size):
    play_rounds(open_daily(daily, TODAY), rounds=17)
    async with table(session=open_free_play(daily.profile, Setup()), size=size) as game:
        await visit(game, TODAY)
        game.shows("round 18 of 20", "Welcome back.")
        clock.pass_(hours=13)
        for _ in range(3):
            await game.press("space c")
            await stand(game)
            game.hides("Better", "Well played", "✓", "✗", "Running", "PRACTICE", "/20")
        await game.press("space")
        twenty = open_daily(daily, TODAY)
        game.shows(twenty.mode.result_line, "Best", "on average", "the coach")
        game.shows("Streak: 1 day." if size == (80, 24) else "a streak begins")
        await game.click("#copy")
        assert [sent.message[:34] for sent in game.app._notifications] == ["Your terminal was asked to copy it"]
        game.hides("Copied")
        assert game.app.clipboard == twenty.mode.result_line
        await game.press("escape")
        game.shows(f"You scored {twenty.mode.score} of 20.", "today")
    assert game.session.casino.bankroll_cents == 1000_00


async def test_leaving_in_mid_round_resumes_there(daily):
    async with table(session=open_free_play(daily.profile, Setup())) as game:
        await visit(game)
        game.shows("March 2026", "Wednesday 4 March 2026", table_on(TODAY).name, "Space Play")
        await game.press("enter space")
        hand = game.screen.state.decision.hand
        await game.press("escape")
        game.shows("waiting at round", "1 of 20", "Resume")
        await game.click("#open")
        assert game.screen.state.decision.hand == hand


async def test_the_calendar_by_key_stops_at_today(daily):
    async with table(session=open_free_play(daily.profile, Setup())) as game:
        await visit(game)
        await game.press("right down pagedown")
        game.shows("Wednesday 4 March 2026")
        await game.press("up")
        game.shows("Wednesday 25 February 2026", "Space Practice")
        await game.press("pageup pageup left")
        game.shows("Wednesday 24 December 2025")
        await game.press("space")
        game.shows("PRACTICE", "24 Dec", "round 1 of 20")
        await game.press("escape t")
        game.shows("Wednesday 4 March 2026")


async def test_the_calendar_by_mouse_has_an_earlier_result_and_its_practice(daily, clock):
    play_rounds(open_daily(daily, TODAY), by_the_chart)
    clock.pass_(days=30)
    async with table(session=open_free_play(daily.profile, Setup())) as game:
        await visit(game)
        await game.click_text("◂")
        await game.click_text("20/20")
        game.shows("Wednesday 4 March 2026", "You scored 20 of 20.", "best 1")
        await game.click("#open")
        game.shows("Perfect", "P E R F E C T   D A Y")
        await game.click_key("All rounds")
        game.shows("Just as the coach plays.")
        await game.click_key("Back")
        await game.click_key("Back")
        await game.click("#practise")
        game.shows("PRACTICE", "round 1 of 20")


async def test_the_calendar_has_a_first_day(daily):
    async with table(session=open_free_play(daily.profile, Setup())) as game:
        await visit(game, date.min)
        await game.press("escape left up pageup")
        game.shows("Monday 1 January 1")


async def test_every_round_can_be_reached_and_a_resize_keeps_the_place(daily):
    twenty = play_rounds(open_daily(daily, YESTERDAY))
    wrong = [place for place, right in enumerate(twenty.mode.marks) if not right]
    async with table(session=open_free_play(daily.profile, Setup())) as game:
        await game.app.push_screen(ResultScreen(twenty.mode))
        await game.settle()
        game.shows("(practice) · blackjack-tui", "Copy")
        await game.press("c a")
        costliest = wrong.index(costliest_first(twenty.mode.review())[0].number - 1)
        for place in [*wrong[costliest + 1 :], *wrong[: costliest + 1]]:
            await game.press("n")
            assert game.screen.same_cards.played.number == place + 1
        await game.press("end")
        await game.pilot.resize_terminal(200, 55)
        await game.until(lambda: "ends " in game.text)
        assert (game.screen.round_list.highlighted, game.app.clipboard) == (19, twenty.mode.result_line)


async def test_the_mistakes_are_paged_by_key_and_mouse_and_each_leads_to_its_round(daily):
    twenty = play_rounds(open_daily(daily, YESTERDAY))
    misses = costliest_first(twenty.mode.review())
    assert misses[0].cost > misses[1].cost > misses[-1].cost
    async with table(session=open_free_play(daily.profile, Setup())) as game:
        await game.app.push_screen(ResultScreen(twenty.mode))
        await game.settle()
        await game.press("space enter left")
        game.shows(f"Mistake {len(misses)} of {len(misses)}", f"Round {misses[-1].number} ·")
        await game.press("n")
        await game.click_text("▸")
        game.shows("Mistake 2 of", f"Round {misses[1].number} · {misses[1].name}")
        await game.click("Misses")
        assert game.screen.same_cards.played.number == misses[1].number
        await game.press("escape")
        await game.click_text("✓", "Banner")
        assert game.screen.same_cards.played.number == twenty.mode.marks.index(True) + 1
        await game.press("escape")
        await game.pilot.resize_terminal(200, 55)
        await game.until(lambda: f"Mistakes 1 to 6 of {len(misses)}" in game.text)


async def test_the_shower_on_a_perfect_day_falls_and_comes_to_rest(daily, monkeypatch):
    monkeypatch.setattr("blackjack_tui.tui.daily.result_screen._SHOWER_SECONDS", 0.05)
    twenty = play_rounds(open_daily(daily, TODAY), by_the_chart)
    daily.profile.choose(speed=Speed.RELAXED)
    async with table(session=open_free_play(daily.profile, Setup())) as game:
        await game.app.push_screen(ResultScreen(twenty.mode))
        await game.until(lambda: game.find("PerfectDay").fallen == 1)
        game.shows("●", "P E R F E C T")


@pytest.mark.parametrize("size", [(80, 10), (88, 10), (75, 10), (92, 11), (112, 16)])
def test_all_the_words_of_a_mistake_fit_beside_its_cards(size):
    twenty = play_rounds(open_daily(Daily(sit().profile), YESTERDAY), lambda decision: decision.legal[0])
    for miss in (miss for played in twenty.mode.review() for miss in played.misses):
        canvas = Canvas(*size, Look(), "#000000")
        draw_miss(canvas, miss, Region(0, 0, *size))
        rows = ["".join(row).replace("▀", " ") for row in canvas.chars]
        left = next(row.index("Round") for row in rows if "Round" in row)
        words = " ".join(" ".join(row[left:] for row in rows).split())
        plays = f"You {play_name(miss.action)} Best {play_name(miss.best)}"
        assert words == f"Round {miss.number} · {miss.name} {plays} {miss.reason} {miss.cost_words}"
        assert sum(row[:left].count(suit) for row in rows for suit in "♠♥♦♣") > len(miss.decision.hand)


def test_both_ways_to_play_each_round_fit_the_smallest_window():
    def splitting(decision):
        return (
            decision.legal[0]
            if decision.offer
            else next(each for each in (Action.SPLIT, Action.HIT) if each in decision.legal)
        )

    for played in play_rounds(open_daily(Daily(sit().profile), YESTERDAY), splitting).mode.review():
        canvas = Canvas(30, 16, Look(), "#000000")
        draw_round(canvas, played)
        text = "\n".join(map("".join, canvas.chars))
        lines = [played.yours] if played.alike else [played.yours, played.by_coach]
        assert re.findall(r"dealer (\d+)", text) == [str(line.dealer.total) for line in lines], text


def test_every_tables_rules_fit_beside_the_calendar():
    assert max(len(line) for each in TABLES for line in rules_that_matter(each.rules)) <= 28


async def test_a_small_window_keeps_the_rules_in_view_and_says_when_the_score_comes(daily):
    session = open_daily(daily, YESTERDAY)
    async with table(session=open_free_play(daily.profile, Setup())) as game:
        await game.app.push_screen(TableScreen(session))
        await game.press("space")
        if session.casino.open_round.decision.offer:
            await game.press("n")
        game.shows("No double after a split")
        await game.press("c")
        game.shows("You cannot ask the coach in this game.")
        await game.press("s")
        game.shows("Your score comes at the end.")
