from dataclasses import fields

import pytest

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.profile.options import OptionChanges, Options, Speed
from blackjack_tui.profile.profile import OPTIONS
from blackjack_tui.review.report import SelectedRounds
from blackjack_tui.storage.history import Selection
from blackjack_tui.training.drills import DrillTopic
from blackjack_tui.training.trainer import Trainer
from tests.helpers import last_round, play, sit


def test_every_option_can_be_chosen_by_name():
    assert OptionChanges.__annotations__ == {field.name: field.type for field in fields(Options)}


def test_options_are_saved_in_dollars_and_by_name():
    session = sit()
    session.profile.choose(unit_cents=25_00, limits=Limits.of_dollars(10, 2000), speed=Speed.OFF)
    saved = OPTIONS.load(session.profile.database)
    assert (saved["unit"], saved["limits"], saved["speed"], "unit_cents" in saved) == (25, [10, 2000], "off", False)
    again = sit(database=session.profile.database).options
    assert again == session.options and again.speed is Speed.OFF


def test_only_choosing_rules_overrides_those_of_the_run():
    session = sit(rules="1D")
    session.profile.choose(totals=False)
    assert session.profile.rules.decks == 1
    session.profile.choose(rules=Rules.parse("2D"))
    assert session.profile.rules.decks == 2


def test_bets_stay_whole_dollars_when_the_bankroll_is_not():
    session = sit("T T 6 9", bankroll=15)
    with pytest.raises(BlackjackError, match="whole dollars"):
        session.deal([7_50])
    session.deal([15_00])
    play(session, "r")
    assert (session.casino.bankroll_cents, session.affordable_bets(), session.ramp_check.call.cents) == (
        7_50,
        [7_00],
        7_00,
    )


def test_finished_rounds_are_read_through_the_sitting():
    session = sit("T T 6 9  6 6 5 T 9 T  T T 6 9")
    assert last_round(session) is None
    for keys in ("r", "d", ""):
        session.deal([10_00])
        play(session, keys)
    last, rounds = last_round(session), SelectedRounds(session.profile, Selection((range(1, 3),)))
    assert (last.bets_cents, last.hands[0].box, last.hands[0].outcome) == ([10_00], 1, Outcome.WIN)
    assert (len(rounds), [past.held for past in rounds.page(0, 5)]) == (2, [["6 5 9 dbl"], ["10 6 sur"]])


def test_mistakes_are_the_first_thing_to_train():
    session = sit("T 6 6 9 K")
    trainer = Trainer(session.profile)
    assert trainer.suggestion(trainer.syllabus()).choice is DrillTopic.ALL
    session.deal([10_00])
    play(session, "h")
    assert trainer.suggestion(trainer.syllabus()) == (DrillTopic.MISTAKES, "practise 1 hand under My mistakes.")


def test_a_word_on_the_bet_keeps_the_running_count_from_a_player_who_will_be_asked_it():
    assert sit(check_bets=True).off_ramp([50_00]) == "Your ramp called for $10: the count was running 0, true 0."
    asked = sit(check_bets=True, count_questions=True)
    assert asked.off_ramp([50_00]) == "Your ramp called for $10: the true count was 0."
