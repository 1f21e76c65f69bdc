"""The Plan screen. Most tests stand a made-up survey in for the simulation, so that their figures can be checked."""

from contextlib import asynccontextmanager
from dataclasses import replace
from threading import Event

import pytest
from textual import events

from blackjack_tui.planning.draft import FIGURES, Budget, Draft
from blackjack_tui.planning.plan import Plan, Stakes
from blackjack_tui.planning.planner import ErrorCost, Planner
from blackjack_tui.planning.survey import AtCount, Survey, Table
from blackjack_tui.planning.words import headline
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.tui.art.canvas import Canvas, filled_to
from blackjack_tui.tui.art.fan import Range, draw_fan
from blackjack_tui.tui.art.look import blend
from blackjack_tui.tui.plan.screen import PlanScreen
from tests.helpers import sit
from tests.tui.driver import table

pytestmark = pytest.mark.slow

FREQUENCIES = {-2: 0.2, -1: 0.2, 0: 0.3, 1: 0.12, 2: 0.08, 3: 0.05, 4: 0.03, 5: 0.02}


def survey_of(rules):
    """Half a per cent for each count, and a better start with fewer decks."""
    start = -0.004 if rules.decks > 2 else -0.002
    by_count = tuple(AtCount(count, share, start + 0.005 * count, 1.3) for count, share in FREQUENCIES.items())
    return Survey(10**6, by_count, tuple(tuple(1e-11 * (row == at) for at in by_count) for row in by_count))


@pytest.fixture
def made_up(monkeypatch):
    def surveys(self, table, enough, seed=None, progress=None):
        yield survey_of(table.rules)

    monkeypatch.setattr(Planner, "table_for", lambda self, rules, system, others, *_: Table(rules, system, others))
    monkeypatch.setattr(Planner, "own_table", lambda self, options, _: Table(options.rules, options.counting))
    monkeypatch.setattr(Planner, "surveys", surveys)


@asynccontextmanager
async def planning(**given):
    async with table(**{"count": "shown"} | given) as game:
        await game.app.action_open("plan")
        await game.settle()
        yield game


async def type_in(game, field, text):
    await game.click_at(*game.find(f"#{field}").region.offset)
    await game.pilot.press(*text)
    await game.press("enter")


def words(game):
    return " ".join(" ".join(line[2:] for line in game.lines[2:5]).split())


def expected(game, ramp="2:2 3:4 4:6 5:8", unit=10, bankroll=10_000, hours=20, pace=209):
    stakes = Stakes(Ramp.parse(ramp), 100 * unit, 100 * bankroll, hours, pace, game.session.options.limits)
    return headline(Plan.of(survey_of(game.session.profile.rules), stakes))


async def test_someone_who_does_not_count_is_told_what_an_evening_costs_and_it_is_kept():
    async with table() as game:
        await game.press("t")
        await game.click_key("Plan a trip")
        game.shows("flat bets of $10", "4 hours", "money lasts", "Too few rounds to know", "the bankroll")
        assert game.screen.planner.kept(Table(game.session.profile.rules, game.session.options.counting))
        await game.press("p")
        game.shows("STRATEGY")


async def test_it_opens_on_the_players_own_table_and_bets(made_up):
    async with planning(others=2, unit_cents=25_00, ramps={"hi-lo": Ramp.parse("1:2 3:4")}) as game:
        assert words(game) == expected(game, "1:2 3:4", unit=25, pace=105)
        game.shows("Hi-Lo · 3 players", "I count")


async def test_figures_change_by_key_click_wheel_and_typing_and_are_remembered(made_up):
    async with planning() as game:
        await game.press("down right")
        await type_in(game, "bankroll", "7.5K")
        await game.click_text("▸", "#hours")
        await game.mouse(events.MouseScrollDown, *game.find("#pace").region.offset)
        await game.settle()
        assert words(game) == expected(game, unit=15, bankroll=7500, hours=30, pace=200)
        await game.press("escape t p")
        assert words(game) == expected(game, bankroll=7500, hours=30, pace=200)


async def test_bad_figures_are_refused_by_name_and_the_last_good_plan_stays(made_up):
    refusals = [
        ("1", "bankroll", "0", "A bankroll is from"),
        ("1", "bankroll", "50", "The top bet, $80"),
        ("1", "hours", "[/]", "is not a number"),
        ("2", "spread", "12-1", "upside"),
        ("2", "risk", "100", "A risk is from"),
        ("3", "rival-others", "9", "seats"),
    ]
    async with planning() as game:
        for page, field, text, reason in refusals:
            await game.press(page)
            await type_in(game, field, text)
            game.shows(reason)
            assert words(game) == expected(game)
            await game.press("escape")
            game.hides(reason)


async def test_the_ramp_is_edited_in_place_and_reaches_the_table_only_when_used(made_up):
    async with planning(size=(80, 30), others=1) as game:
        await game.press("2 right up right")
        game.shows("+0.6%", "8.0%", "N0 is", "SCORE is")
        assert words(game) == expected(game, "1:1.5 2:3 3:4 4:6 5:8", pace=139)
        y = next(y for y, line in enumerate(game.lines) if line.startswith("   -2"))
        await game.click_at(game.lines[y].index("◂   1"), y)
        await game.mouse(events.MouseScrollDown, game.lines[y].index("◂  out") + 3, y + 1)
        await game.settle()
        assert str(game.session.options.ramp(6)) == "+2:2 +3:4 +4:6 +5:8"
        await game.click("#use")
        assert game.session.options.ramp(6) == Ramp.parse("out 0:1 1:1.5 2:3 3:4 4:6 5:8")


async def test_it_suggests_a_ramp_and_sizes_it_for_a_risk(made_up):
    async with planning() as game:
        await game.press("2")
        await type_in(game, "spread", "1 to 60")
        await game.press("r")
        assert max(game.screen.draft.ramp.bets) == 50
        game.hides("outside your table's limits")
        await type_in(game, "risk", "1 in 10")
        await game.click("#fit-bankroll")
        assert game.screen.summary.outlook.plan.ruin == pytest.approx(0.1, abs=0.001)
        game.shows("allows a unit up to", "or a bankroll from")
        await game.press("left n")
        assert game.screen.draft.unit_cents == 5_00
        assert all(units % 1 == 0 for units in game.screen.draft.ramp.bets)


async def test_a_losing_plan_is_called_one_and_has_no_safe_size(made_up):
    async with planning(ramps={"hi-lo": Ramp.parse("5:2")}) as game:
        await game.press("2 b")
        game.shows("A losing plan", "A plan that does not win")


async def test_mistakes_can_turn_a_winning_plan_into_a_losing_one(made_up, monkeypatch):
    monkeypatch.setattr(Planner, "error_cost", lambda self: ErrorCost(0.02, 500))
    async with planning() as game:
        game.shows("About $", "It loses about", "2.00%")


async def test_two_tables_are_compared(made_up):
    async with planning() as game:
        await game.press("3")
        game.shows("Downtown", "The second table is better")
        await type_in(game, "rival-rules", "8 decks, h17")
        game.shows("8D H17", "nothing to choose")
        await game.press("down right")
        game.shows("139", "The first table is better")


async def test_a_large_window_shows_every_page_and_a_small_one_goes_back_to_one(made_up):
    async with planning(size=(200, 55)) as game:
        await game.press("2 right 3")
        game.shows("WITH YOUR MISTAKES", "+2:3", "The second table is better")
        await game.pilot.resize_terminal(80, 24)
        await game.press("down right")
        game.hides("N0 is")
        assert game.is_showing(game.screen.editor)


async def test_the_simulation_stops_when_asked_and_when_the_screen_is_left(made_up, monkeypatch):
    running = Event()

    def endless(self, table, enough, seed=None, progress=None):
        running.set()
        try:
            while True:
                yield survey_of(table.rules)
                Event().wait(0.02)
        finally:
            running.clear()

    monkeypatch.setattr(Planner, "surveys", endless)
    async with table(count="shown") as game:
        await game.app.action_open("plan")
        for key in ("s", "escape"):
            await game.until(lambda: running.is_set() and "sharpening" in game.text and "About $" in game.text)
            await game.pilot.press(key)
            await game.until(lambda: not running.is_set())
            if isinstance(game.screen, PlanScreen):
                game.shows("stopped", "About $")
                await game.pilot.press("s")


async def test_the_ramp_under_options_shows_its_win_and_risk(made_up):
    async with table() as game:
        await game.press("o 5")
        game.hides("This ramp")
        await game.press("end")
        game.shows("It wins about", "$10,000")
        await game.pilot.press("enter", *"5:2")
        await game.press("enter")
        game.shows("It loses about")


@pytest.mark.parametrize(
    "saved",
    ["nonsense", {"trip": {"bankroll_cents": 0, "hours": 1}}, {"rounds_per_hour": -1}, {"risk": 7}]
    + [{"rival": {"rules": "6D", "others": others}} for others in (-9, 9)],
)
def test_damaged_figures_give_way_to_the_usual_ones(saved):
    session = sit(count="shown")
    usual = Draft.of(session.profile)
    FIGURES.save(session.profile.database, saved)
    assert Draft.of(session.profile) == usual


def test_a_budget_that_the_bets_have_outgrown_is_kept_and_does_not_bar_the_way_to_flat_bets():
    draft = Draft.of(sit().profile).with_budget(Budget(20_00, 2)).counting().with_unit(100_00).counting(False).checked()
    assert (draft.budget, draft.stakes.shortfall_cents) == (Budget(20_00, 2), 80_00)


async def test_options_left_open_beneath_show_the_ramp_that_was_used(made_up):
    async with table(count="shown") as game:
        await game.press("o 5")
        await game.app.action_open("plan")
        await game.settle()
        await game.press("2 right u escape")
        assert game.find("#ramp Entry").value == "+2:3 +3:4 +4:6 +5:8"


async def test_flat_bets_are_never_saved_over_the_ramp():
    async with table() as game:
        await game.press("t p 2 u")
        game.shows("Flat bets need no ramp")
        assert str(game.session.options.ramp(6)) == "+2:2 +3:4 +4:6 +5:8"


async def test_bets_past_the_limits_are_warned_of_and_priced_as_the_table_takes_them(made_up, monkeypatch):
    notices = []
    monkeypatch.setattr(PlanScreen, "notify", lambda self, words, **_: notices.append(words))
    async with planning(unit_cents=840_00) as game:
        await game.press("2 u")
        assert "outside your table's limits, $5 to $500" in notices[0]
        await game.app.action_open("options")
        await game.settle()
        await game.press("5 end")
        game.shows("It loses about")


async def test_a_suggestion_waits_for_the_survey_with_the_index_plays(made_up, monkeypatch):
    def surveys(self, table, enough, seed=None, progress=None):
        yield survey_of(replace(table.rules, decks=2) if table.indices else table.rules)

    monkeypatch.setattr(Planner, "table_for", lambda self, *site: Table(*site[:4]))
    monkeypatch.setattr(Planner, "surveys", surveys)
    async with table() as game:
        await game.press("t p 2 r")
        await game.until(lambda: not game.screen.awaited)
        first = game.screen.draft.ramp
        await game.press("r")
        assert game.screen.draft.ramp == first != game.session.options.ramp(6)


async def test_enter_types_the_bet_of_a_count_starting_at_the_first_step(made_up):
    async with planning(others=1, ramps={"hi-lo": Ramp.parse("-1:2 3:4")}) as game:
        for typed in ("$30", "out", "1.5u"):
            await game.press("2 enter")
            await game.pilot.press(*typed)
            await game.press("enter down")
        game.shows("-1:3 0:0 +1:1.5 +2:2 +3:4")
        await game.press("enter x enter")
        game.shows("is not a bet")


async def test_the_screen_names_its_figures_and_what_it_assumes(made_up):
    async with planning(rules="CSM") as game:
        game.shows("half", "9 trips in 10")
        await game.press("2")
        game.shows("leaves nothing to count", "Lifetime risk", "These bets need")


async def test_the_plot_has_no_green_below_zero(made_up):
    async with planning() as game:
        look = game.find("TripFan").canvas.look
    canvas = Canvas(47, 16, look, look.panel)
    draw_fan(canvas, lambda _: Range(-1000_00, 480_00, 1960_00), 20, 100_000_00)
    zero = next(y for y in range(16) if "".join(canvas.chars[y][:8]).strip() == "$0")
    greens = {blend(look.panel, look.gain(1), share) for share in (0.25, 0.5)}
    assert canvas.background_at(30, zero - 2) in greens
    assert (canvas.background_at(30, zero) in greens, canvas.chars[zero][30]) == (True, filled_to(4))


async def test_the_verdict_is_given_once(made_up):
    async with planning(size=(120, 36), ramps={"hi-lo": Ramp.parse("5:2")}) as game:
        game.shows("A LOSING PLAN", "It costs about")
        game.hides("A losing plan")


@pytest.mark.usefixtures("made_up")
async def test_a_page_is_whole_however_it_first_comes_into_sight():
    async with planning() as game:
        ramp = game.screen.draft.ramp
        for key in ("3", "tab", "2", "r", "down"):
            game.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await game.until(lambda: game.screen.draft.ramp != ramp)
        game.shows("Suggest a ramp", "SCORE")
    async with planning() as game:
        await game.click_text("3 Compare")
        game.shows("Second table", "Rounds an hour")
        await game.pilot.resize_terminal(200, 55)
        await game.until(lambda: "These bets need" in game.text)


@pytest.mark.usefixtures("made_up")
async def test_keys_typed_ahead_reach_plan_and_open_a_field_that_shows():
    async with table(count="shown") as game:
        for key in "tp3":
            game.app.post_message(events.Key(key, key))
        await game.until(lambda: "BETTER" in game.text)
        for key in ("2", "enter"):
            game.app.post_message(events.Key(key, None))
        await game.until(lambda: game.screen.query("Entry"))
        await game.until(lambda: game.is_showing(game.find("Entry")))
        await game.pilot.resize_terminal(120, 36)
        await game.until(lambda: game.find("BetRow").size.width == game.find("Counts").size.width > 60)
