"""A file of format 4 that holds one of everything opens whole."""

from datetime import date

import pytest

from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.modes.check_out import table
from blackjack_tui.modes.check_out.finished import FinishedCheckOut
from blackjack_tui.modes.check_out.verdicts import verdicts
from blackjack_tui.modes.daily.diary import Daily
from blackjack_tui.modes.daily.mode import open_daily
from blackjack_tui.modes.first_hand.mode import open_first_hand
from blackjack_tui.modes.first_hand.taken import has_taken_lesson
from blackjack_tui.modes.tour.mode import open_visit
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STOPS
from blackjack_tui.planning.draft import Draft
from blackjack_tui.storage import history, lessons
from blackjack_tui.storage.codec import encode
from blackjack_tui.training.course import STEPS
from blackjack_tui.training.flash import Grouping
from blackjack_tui.training.trainer import Trainer
from tests.helpers import Clock, asked, events_of, stand_out
from tests.storage.files import restore, saved
from tests.storage.test_released_file import holds


@pytest.fixture
def released():
    return restore("format-4-everything")


@pytest.fixture
def session(released):
    clock = Clock()
    clock.pass_(days=1)
    return saved(clock=clock)


@pytest.mark.parametrize("opened_since", [False, True])
def test_history_and_stats_say_the_same(released, opened_since):
    if opened_since:
        saved().profile.database.close()
    assert holds(asked("history"), released["history"])
    assert holds(asked("stats"), released["stats"])


def test_the_open_round_and_duel_go_on_with_the_same_cards(released, session):
    assert encode([hand.cards for hand in session.casino.hands]) == released["open_hands"]
    assert encode(list(session.casino.shoe.cards)[:5]) == released["next_cards"]
    assert len(session.casino.company.others) == 2
    assert encode(session.mode.simple_games[Game.DUEL].hand.cards) == released["duel_hand"]
    stand_out(session)
    assert all(events_of(session, past) for past in history.oldest_first(session.profile.database))
    assert history.last_finished(session.profile.database) == released["stats"]["rounds"] + 1


def test_options_tables_and_indices_keep_their_meaning(session):
    options = session.options
    assert (options.theme, options.standard, options.limits) == ("velvet", "indices", Limits.of_dollars(5, 1000))
    assert [table.name for table in options.tables] == ["El [b]Cortez", "Big ramp", "Home"]
    assert [options.tables[0].ramp.units(count) for count in (-2, -1, 0, 2)] == [1, 0, 1, 4]
    assert [options.tables[1].ramp.units(count) for count in (-1, 0, 3)] == [1, 10, 50]
    learned = session.profile.learned_indices(STRIP, options.counting)
    assert (learned.insurance, len(learned.plays)) == (4, 6)


def test_the_first_hand_the_stars_and_the_open_visit_are_kept(released, session):
    assert has_taken_lesson(session.profile.database)
    assert len(open_first_hand(session.profile).mode.rounds) == 1
    tour = Tour(session.profile)
    assert list(tour.stars(STOPS[0])) == released["stars"]
    assert encode(open_visit(tour, STOPS[1]).casino.hand.cards) == released["visit_hand"]


def test_the_dailies_are_kept(released, session):
    daily = Daily(session.profile)
    assert open_daily(daily, date(2026, 3, 4)).mode.result_line == f"{released['daily_line']} · blackjack-tui"
    assert encode(open_daily(daily, date(2026, 3, 5)).casino.hand.cards) == released["daily_hand"]
    assert len(open_daily(daily, date(2026, 3, 1)).mode.rounds) == 1
    assert daily.streak == 1


@pytest.mark.slow
def test_the_check_out_is_kept(released, session, monkeypatch):
    monkeypatch.setattr(table, "PRECISION", 1)
    assert [verdict.ready for verdict in verdicts(session.profile.database)] == [released["ready"]]
    result = FinishedCheckOut.last_judged(session.profile).result()
    assert [[mark.right, mark.asked] for mark in result.marks.values()] == released["marks"]


def test_training_and_plans_figures_are_kept(released, session):
    trainer = Trainer(session.profile)
    assert (trainer.best(STEPS[0]), trainer.best(STEPS[2])) == ((19, 20, 31.5), (9, 10, 40))
    assert (trainer.flash_choice(), trainer.pace(Grouping.PAIRS), trainer.groups_known()) == (("pairs", 2), 90, 1)
    assert len(lessons.load_all(session.profile.database, lambda memory, owed: owed)) == released["lessons"]
    assert Draft.of(session.profile).budget == (34_000_00, 37.5)
