"""Plan at tables with limits of their own, and at tables that the player is not at."""

from threading import Event

import pytest

from blackjack_tui.engine.money import Limits
from blackjack_tui.planning.draft import Budget, Draft
from blackjack_tui.planning.planner import Planner
from blackjack_tui.profile.tables import MyTables
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.tui.plan.screen import PlanScreen
from tests.helpers import sit
from tests.tui import test_plan
from tests.tui.driver import table
from tests.tui.test_plan import planning, survey_of, type_in

made_up = test_plan.made_up
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("made_up")]


@pytest.fixture
def notices(monkeypatch):
    said = []
    monkeypatch.setattr(PlanScreen, "notify", lambda self, words, **_: said.append(words))
    return said


def with_two_tables():
    """At Home. Away's ramp asks for $100 to $800, and its maximum is $600."""
    session = sit(speed="off", count="shown")
    tables = MyTables(session.profile)
    home = tables.save("Home", session.options)
    session.profile.choose(limits=Limits(100_00, 600_00), unit_cents=100_00)
    tables.save("Away", session.options)
    session.profile.choose(**tables.changes_for(home))
    return session


async def test_a_small_bankroll_at_a_high_table_gets_no_unit_and_the_true_loss():
    async with planning(limits=Limits(15_00, 500_00), unit_cents=3_00) as game:
        await type_in(game, "bankroll", "3000")
        game.shows("A losing plan", "Table limits: $15 to $500")
        await game.press("2")
        game.shows("The bankroll is too small.")
        await game.press("n")
        game.shows("The bankroll is too small", "for this table", "Set bankroll")
        assert game.screen.draft.unit_cents == 3_00


async def test_stepping_through_the_tables_loses_nothing_and_each_has_its_own_limits():
    async with planning(session=with_two_tables()) as game:
        await type_in(game, "bankroll", "500")
        await type_in(game, "hours", "7:30")
        await game.press("2 r")
        suggested = game.screen.draft.ramp
        await game.press("1 right")
        game.shows("Away", "The top bet, $600, is above the bankroll, $500")
        await game.press("right 3 down down down left")
        game.shows("too small for the second table, where the top bet is $600")
        assert game.screen.draft.ramp == suggested != game.session.options.ramp(6)
        assert game.screen.draft.budget == Draft.of(game.session.profile).budget == Budget(500_00, 7.5)


async def test_a_change_to_another_table_leaves_the_bets_being_tried():
    async with planning(session=with_two_tables()) as game:
        await game.press("2 r")
        suggested = game.screen.draft.ramp
        tables = MyTables(game.session.profile)
        tables.rename(tables.all[1], "Elsewhere")
        game.screen.look_again()
        assert (game.screen.draft.ramp, game.screen.draft.tables[1].name) == (suggested, "Elsewhere")


async def test_use_says_which_table_it_changed(notices):
    session = with_two_tables()
    session.profile.choose(others=2)
    usual = session.options.ramp(6)
    async with planning(session=session) as game:
        await game.press("left 2 right u")
        assert session.options.tables[1].ramp != usual == session.options.ramp(6)
        await game.press("1 left 2 r u")
        assert session.options.tables[0].ramp == session.options.ramp(6) != usual
    assert notices[0].startswith("The ramp saved for Away is now")
    assert "Your present bets are unchanged" in notices[0]
    assert notices[1].startswith("Your ramp at Home, where you are playing, is now")


def test_use_works_again_once_it_has_made_the_table_as_it_was_saved():
    session = with_two_tables()
    session.profile.choose(unit_cents=20_00)
    draft = Draft.of(session.profile).with_unit(10_00).use(session.profile)
    draft.with_ramp(Ramp.parse("1:3")).use(session.profile)
    assert session.options.ramp(6) == Ramp.parse("1:3")


async def test_a_ramp_for_other_rules_is_not_saved(notices):
    async with planning() as game:
        before = game.session.options
        await game.press("3 right 2 r u")
        game.shows("Not used: this plan is for 2D")
        assert (game.session.options, notices) == (before, [])


async def test_a_suggestion_that_the_limits_make_flat_is_not_saved_over_the_ramp():
    async with planning(limits=Limits(15_00, 15_00)) as game:
        await game.press("2 r u")
        game.shows("Flat bets need no ramp")


async def test_the_simulation_has_saved_by_the_time_that_its_screen_has_gone(monkeypatch):
    saved = Event()

    def endless(self, table, enough, seed=None, progress=None):
        try:
            while True:
                yield survey_of(table.rules)
                Event().wait(0.2)
        finally:
            saved.set()

    monkeypatch.setattr(Planner, "surveys", endless)
    async with table(count="shown") as game:
        await game.app.action_open("plan")
        await game.until(lambda: "About $" in game.text)
        await game.app.pop_screen()
        assert saved.is_set()
