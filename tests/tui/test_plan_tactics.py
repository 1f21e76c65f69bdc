"""Boxes, leaving and the Ace side count on the Plan screen."""

import pytest

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.planning.draft import Draft
from blackjack_tui.planning.planner import Planner
from blackjack_tui.planning.survey import Table, Tactics
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.tui.plan.fields import LEAVE, WALK, bet_field
from tests.helpers import sit
from tests.tui.test_plan import planning, survey_of, type_in


@pytest.fixture
def surveyed(monkeypatch):
    """The tables that have been simulated, each with a made-up survey."""
    tables = []

    def surveys(self, table, enough, seed=None, progress=None):
        tables.append(table)
        survey = survey_of(table.rules)
        by_count = tuple(at._replace(boxes=table.tactics.boxes(at.count)) for at in survey.by_count)
        yield survey._replace(by_count=by_count, tactics=table.tactics)

    monkeypatch.setattr(Planner, "table_for", lambda self, rules, system, others, *_: Table(rules, system, others))
    monkeypatch.setattr(Planner, "surveys", surveys)
    return tables


@pytest.fixture
def draft():
    return Draft.of(sit(count="shown").profile)


@pytest.mark.parametrize("text", ["2x3", "2 X 3", "2 hands of 3", "two boxes of $30 each", "2x$30", "$30 x 2"])
def test_a_bet_is_typed_with_its_boxes(draft, text):
    assert str(bet_field(3, range(-2, 7)).typed(draft, text).ramp) == "+2:2 +3:2x3 +4:6 +5:8"


@pytest.mark.parametrize(("text", "count"), [("-2", -2), ("Leave at −3", -3), ("minus two", -2), ("Never", None)])
def test_a_leaving_point_is_typed(draft, text, count):
    assert LEAVE.typed(LEAVE.typed(draft, "-5"), text).ramp.leave_at == count


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        (LEAVE, "2", "would leave a fresh shoe"),
        (LEAVE, "-1.5", "not a count"),
        (WALK, "2.5", "whole number"),
        (WALK, "-1", "from 0 to"),
        (bet_field(3, range(-2, 7)), "6x2", "Put the boxes first"),
        (bet_field(-2, range(-2, 7)), "out", "needs someone else"),
    ],
)
def test_what_cannot_be_played_is_refused(draft, field, text, cause):
    with pytest.raises(BlackjackError, match=cause):
        field.typed(draft, text).checked()


@pytest.mark.slow
async def test_boxes_and_leaving_simulate_again_and_amounts_do_not(surveyed):
    async with planning() as game:
        await game.press("2 down x")
        await game.click_text("▸", "#leave")
        await game.click_text("◂", "#leave")
        game.shows("leave -2 +2:2 +3:2x4 +4:2x6 +5:2x8", "A second box is", "Leaving is", "s Sharpen")
        assert game.screen.summary.outlook.survey.tactics == Tactics(((3, 2),), -2)
        surveyed.clear()
        await type_in(game, "walk", "10")
        await game.click_text("4", "Counts")
        await game.press("right")
        game.shows("a walk of 10 rounds")
        assert game.screen.draft.ramp.bets != (1, 2, 4, 6, 8)
        assert not surveyed
        await game.press("u")
        assert game.session.options.ramp(6) == game.screen.draft.ramp


@pytest.mark.slow
async def test_a_suggestion_spreads_to_two_boxes_and_keeps_the_leaving_point(surveyed):
    async with planning(ramps={"hi-lo": Ramp.parse("leave -2 2:2")}) as game:
        await game.press("2")
        await type_in(game, "spread", "1-2x6")
        await game.press("r")
        await game.until(lambda: game.screen.draft.ramp.most_boxes == 2)
        ramp = game.screen.draft.ramp
        assert (ramp.leave_at, ramp.bet(0), ramp.bet(5)) == (-2, (1, 1), (6, 2))


@pytest.mark.slow
async def test_a_saved_ramp_that_sits_out_heads_up_has_no_figure_until_there_is_company(surveyed):
    async with planning(ramps={"hi-lo": Ramp.parse("out 1:2 3:4")}) as game:
        game.shows("Sitting out needs someone else", "leave -2")
        game.hides("an hour")
        await game.press("3 down right")
        game.shows("About $")


@pytest.mark.slow
async def test_the_ace_count_is_offered_where_the_system_takes_one(surveyed):
    async with planning(system="hi-opt-2") as game:
        await game.press("2")
        await game.click_text("▸", "#aces")
        assert surveyed[-1].system.counts_aces
        await game.press("u")
        assert game.session.options.ace_side_count


@pytest.mark.slow
async def test_someone_who_does_not_count_sees_none_of_it(surveyed):
    async with planning(count="off", system="hi-opt-2") as game:
        await game.press("2")
        game.hides("Boxes", "Leave at", "Walk", "Ace count", "second box")
        assert {table.tactics for table in surveyed} == {Tactics()}


@pytest.mark.slow
@pytest.mark.parametrize(("ramp", "others"), [("out 1:2", 0), ("2:2x3", 6), ("leave 3 4:2", 0)])
async def test_an_unplayable_ramp_is_never_priced_or_used_and_a_suggestion_replaces_it(surveyed, ramp, others):
    async with planning(others=others, ramps={"hi-lo": Ramp.parse(ramp)}) as game:
        await game.press("2 n u")
        game.shows("Not used")
        assert not surveyed
        await game.press("r")
        await game.until(lambda: game.screen.summary.outlook.plan)
        await game.app.action_open("options")
        await game.settle()
        await game.press("5 end")
        game.hides("It wins about", "It loses about")
