"""The planner's tables, what it keeps, and the cost of mistakes."""

import pytest

from blackjack_tui import BlackjackError, Rules
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.odds.cells import Indices
from blackjack_tui.planning import planner as planning
from blackjack_tui.planning.planner import Planner
from blackjack_tui.planning.survey import Table, Tactics
from blackjack_tui.profile.options import Options
from blackjack_tui.strategy.chosen_indices import ILLUSTRIOUS_AS_PUBLISHED, IndexChoice
from blackjack_tui.strategy.published import published_indices
from tests.helpers import last_round, play, sit

pytestmark = pytest.mark.slow

HI_LO = SYSTEMS["hi-lo"]
RULES = Rules.parse("1D")
TABLE = Table(RULES, HI_LO)


@pytest.fixture
def planner():
    session = sit()
    return Planner(session.profile)


def at_once(_survey):
    return True


def test_a_table_has_the_indices_that_were_chosen(planner):
    computed = planner.calculator.indices(RULES, HI_LO)
    best = planner.table_for(RULES, HI_LO, 1, IndexChoice(best=3))
    assert best == Table(RULES, HI_LO, 1, Indices(computed.insurance, computed.plays[:3]))
    assert planner.table_for(RULES, HI_LO, 0, None) == TABLE
    assert planner.table_for(RULES, HI_LO, 0, ILLUSTRIOUS_AS_PUBLISHED).indices == published_indices(RULES)


def test_there_are_no_indices_under_a_continuous_shuffler(planner):
    assert planner.own_table(Options(rules=Rules.parse("CSM"))).indices is None


def test_the_players_own_table_seats_as_many_as_fit(planner):
    assert planner.own_table(Options(rules=RULES, system="ko", others=6)).others == RULES.seats - 1
    with pytest.raises(BlackjackError, match="seats"):
        planner.table_for(RULES, HI_LO, 6, None)


@pytest.mark.parametrize("seed", [10**17, -(10**30)])
def test_a_survey_with_a_huge_seed_is_kept(planner, seed):
    assert list(planner.surveys(TABLE, at_once, seed=seed)) == [planner.kept(TABLE)]


def test_a_survey_that_is_stopped_is_kept_and_carried_on(planner):
    run = planner.surveys(TABLE, lambda _: False, seed=1)
    first = next(run)
    run.close()
    assert planner.kept(TABLE) == first
    again, second = planner.surveys(TABLE, lambda survey: survey.rounds > first.rounds)
    assert (again, planner.kept(TABLE)) == (first, second)
    assert list(planner.surveys(TABLE, at_once, seed=1)) == [first]
    assert planner.kept(TABLE) == second


def test_a_long_survey_is_kept_as_it_goes(planner):
    planner.profile.stopwatch = iter(range(0, 1000, 5)).__next__
    run = planner.surveys(TABLE, lambda _: False, seed=1)
    first, _ = next(run), next(run)
    assert planner.kept(TABLE) == first
    run.close()


def test_only_the_latest_surveys_are_kept(planner, monkeypatch):
    monkeypatch.setattr(planning.SURVEY, "_most_kept", 2)
    tables = [Table(RULES, SYSTEMS[name]) for name in ("hi-lo", "ko", "zen")]
    for table in tables:
        list(planner.surveys(table, at_once, seed=1))
    assert [bool(planner.kept(table)) for table in tables] == [False, True, True]


@pytest.mark.parametrize("damage", ["'[]'", "json_set(value, '$.shoes', 0)"])
def test_a_damaged_survey_is_simulated_again(planner, damage):
    (survey,) = planner.surveys(TABLE, at_once, seed=1)
    with planner.database.transaction(write=True) as sql:
        sql.execute(f"UPDATE cache SET value = {damage} WHERE name = 'survey'")
    assert planner.kept(TABLE) is None
    list(planner.surveys(TABLE, at_once, seed=1))
    assert planner.kept(TABLE) == survey


def test_the_cost_of_mistakes_is_a_share_of_the_bet_in_graded_rounds():
    session = sit("T 7 9 T  T 7 9 T 5  A 7 K T  T 7 9 T")
    planner = Planner(session.profile)
    assert planner.error_cost() == (0, 0)
    for bet_cents, keys in ((10_00, "s"), (50_00, "h"), (10_00, "")):
        session.deal([bet_cents])
        play(session, keys)
        if keys == "h":
            session.coach.grade_all()
            (mistake,) = last_round(session).mistakes
    session.deal([10_00])
    play(session, "s")
    cost = planner.error_cost()
    assert (cost.share, cost.rounds, cost.too_few) == (pytest.approx(mistake.grade.cost_cents / 50_00 / 3), 3, True)


def test_a_survey_is_kept_for_its_own_boxes_leaving_point_and_side_count(planner):
    table = TABLE._replace(system=SYSTEMS["hi-opt-1"], tactics=Tactics(((2, 2),), leave_at=-2))
    (survey,) = planner.surveys(table, at_once, seed=1)
    assert planner.kept(table) == survey
    assert planner.kept(table.playing(Tactics(((3, 2),), leave_at=-2))) is None
    assert planner.kept(table.playing(Tactics(((2, 2),), leave_at=-3))) is None
    assert planner.kept(table._replace(system=table.system.with_aces())) is None
