"""A file of format 4 that holds one of everything opens whole."""

from datetime import date

import pytest

from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import STRIP
from blackjack_tui.sitting import check_out_table
from blackjack_tui.sitting.check_out import verdicts
from blackjack_tui.sitting.check_out_outing import FinishedCheckOut
from blackjack_tui.sitting.daily import Daily
from blackjack_tui.sitting.draft import Draft
from blackjack_tui.sitting.first_hand import FirstHand
from blackjack_tui.sitting.tour import Tour
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.storage import history, lessons
from blackjack_tui.storage.codec import encode
from blackjack_tui.training.course import STEPS
from blackjack_tui.training.flash import Grouping
from blackjack_tui.training.tour.stops import STOPS
from tests.helpers import Clock, asked, stand_out
from tests.storage.files import restore, saved
from tests.storage.test_released_file import holds


@pytest.fixture
def released():
    return restore("format-4-everything")


@pytest.fixture
def sitting(released):
    clock = Clock()
    clock.pass_(days=1)
    return saved(clock=clock)


@pytest.mark.parametrize("opened_since", [False, True])
def test_history_and_stats_say_the_same(released, opened_since):
    if opened_since:
        saved().database.close()
    assert holds(asked("history"), released["history"])
    assert holds(asked("stats"), released["stats"])


def test_the_open_round_and_duel_go_on_with_the_same_cards(released, sitting):
    assert encode([hand.cards for hand in sitting.casino.hands]) == released["open_hands"]
    assert encode(list(sitting.casino.shoe.cards)[:5]) == released["next_cards"]
    assert len(sitting.casino.company.others) == 2
    assert encode(sitting.simple[Game.DUEL].hand.cards) == released["duel_hand"]
    stand_out(sitting)
    assert all(sitting.events_of(past) for past in history.oldest_first(sitting.database))
    assert history.last_finished(sitting.database) == released["stats"]["rounds"] + 1


def test_options_tables_and_indices_keep_their_meaning(sitting):
    options = sitting.options
    assert (options.theme, options.standard, options.limits) == ("velvet", "indices", Limits.of_dollars(5, 1000))
    assert [table.name for table in options.tables] == ["El [b]Cortez", "Big ramp", "Home"]
    assert [options.tables[0].ramp.units(count) for count in (-2, -1, 0, 2)] == [1, 0, 1, 4]
    assert [options.tables[1].ramp.units(count) for count in (-1, 0, 3)] == [1, 10, 50]
    learned = sitting.calculator.learned_indices(STRIP, options.counting)
    assert (learned.insurance, len(learned.plays)) == (4, 6)


def test_the_first_hand_the_stars_and_the_open_visit_are_kept(released, sitting):
    assert sitting.player.has_taken_lesson
    assert len(FirstHand(sitting).rounds) == 1
    tour = Tour(sitting)
    assert list(tour.stars(STOPS[0])) == released["stars"]
    assert encode(tour.visit(STOPS[1]).casino.hand.cards) == released["visit_hand"]


def test_the_dailies_are_kept(released, sitting):
    daily = Daily(sitting)
    assert daily.open(date(2026, 3, 4)).result_line == released["daily_line"]
    assert encode(daily.open(date(2026, 3, 5)).casino.hand.cards) == released["daily_hand"]
    assert len(daily.open(date(2026, 3, 1)).rounds) == 1
    assert daily.streak == 1


def test_the_check_out_is_kept(released, sitting, monkeypatch):
    monkeypatch.setattr(check_out_table, "PRECISION", 1)
    assert [verdict.ready for verdict in verdicts(sitting.database)] == [released["ready"]]
    result = FinishedCheckOut.last_judged(sitting).result()
    assert [[mark.right, mark.asked] for mark in result.marks.values()] == released["marks"]


def test_training_and_plans_figures_are_kept(released, sitting):
    trainer = Trainer(sitting)
    assert (trainer.best(STEPS[0]), trainer.best(STEPS[2])) == ((19, 20, 31.5), (9, 10, 40))
    assert (trainer.flash_choice(), trainer.pace(Grouping.PAIRS), trainer.groups_known()) == (("pairs", 2), 90, 1)
    assert len(lessons.load_all(sitting.database, lambda memory, owed: owed)) == released["lessons"]
    assert Draft.of(sitting).budget == (34_000_00, 37.5)
