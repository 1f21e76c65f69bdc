from functools import cache
from unittest.mock import Mock

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import Limits
from blackjack_tui.modes.check_out import table
from blackjack_tui.modes.check_out.finished import FinishedCheckOut
from blackjack_tui.modes.check_out.marking import (
    RAISES_WANTED,
    CheckOutReport,
    MarkedBet,
    MarkedPlay,
    Prices,
    Sheet,
    Skill,
    losses,
)
from blackjack_tui.modes.check_out.mode import begin_check_out, saved_check_out
from blackjack_tui.modes.check_out.verdicts import GAME, last_verdict, verdicts
from blackjack_tui.modes.check_out.words import cost_in_words, next_step, pace_in_words, reason
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.index_plays import play_at
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.training.drills import DrillTopic
from blackjack_tui.training.trainer import Trainer
from tests.helpers import last_round, sit


@pytest.fixture(autouse=True)
def rough_survey(monkeypatch):
    monkeypatch.setattr(table, "PRECISION", 1)


@cache
def calculator():
    return sit().profile.calculator


def home_for(**given):
    home = sit(**given)
    home.profile.calculator = calculator()
    return home


def by_the_book(check_out, decision):
    rules, system = decision.rules, check_out.options.counting
    indices = check_out.options.learned(rules, system, calculator().indices(rules, system))
    return play_at(decision, indices, check_out.count.reading)


class Bot:
    """It keeps its own count, from the cards that it is shown."""

    def __init__(self, check_out, *, bet=None, play=by_the_book, miscount=lambda _: 0):
        self.check_out, self.play, self.miscount = check_out, play, miscount
        self.bet = bet or (lambda check_out: check_out.ramp_check.call.cents)
        self.running = self.start = check_out.count.running

    def step(self):
        check_out = self.check_out
        if check_out.mode.sheet.due is not None:
            check_out.answer_count(
                check_out.mode.question, self.running + self.miscount(len(check_out.mode.sheet.answers))
            )
            if check_out.mode.sheet.shoe_ended:
                self.running = self.start
            return
        if played := check_out.casino.open_round:
            check_out.play(self.play(check_out, played.decision))
        elif cents := self.bet(check_out):
            check_out.deal([cents])
        else:
            check_out.watch()
        if not check_out.casino.legal:
            self.running += check_out.options.counting.sum(check_out.casino.round.face_up)

    def finish(self):
        while not self.check_out.mode.finished:
            self.step()
        return self.check_out.mode.handed_in().result()


@pytest.mark.slow
def test_a_perfect_counter_is_ready_and_home_is_left_alone():
    home = home_for()
    check_out = begin_check_out(home.profile)
    result = Bot(check_out).finish()
    assert (result.ready, result.cost, result.to_practise) == (True, 0, None)
    assert all(mark.right == mark.asked > 0 for mark in result.marks.values())
    assert result.sheet.shoes >= 3 and result.sheet.raises >= RAISES_WANTED
    check_out.mode.handed_in().record(result)
    check_out.mode.handed_in().record(result)
    FinishedCheckOut.last_judged(home.profile).record(result)
    assert [(each.day, each.ready) for each in verdicts(home.profile.database)] == [(home.profile.clock().date(), True)]
    assert (home.casino.bankroll_cents, last_round(home)) == (1000_00, None)


def never_draws(_check_out, decision):
    return Action.DECLINE if decision.offer else Action.STAND


@pytest.mark.slow
@pytest.mark.parametrize(
    ("habits", "skill", "evidence"),
    [
        ({"bet": lambda _: 10_00}, Skill.BETS, "you bet $10, where your ramp called for"),
        ({"miscount": lambda asked: asked % 3}, Skill.COUNT, "when the count was"),
        ({"play": lambda _, decision: chart_play(decision, decision.legal)}, Skill.INDICES, "Better to"),
        ({"play": never_draws}, Skill.PLAYS, "Better to"),
    ],
)
def test_each_bad_habit_is_not_yet_and_is_the_thing_to_practise(habits, skill, evidence):
    home = home_for()
    result = Bot(begin_check_out(home.profile), **habits).finish()
    assert (result.ready, result.to_practise) == (False, skill)
    assert evidence in next_step(result)[1]
    assert (result.cost > 0) == (skill is not Skill.COUNT)
    assert skill is not Skill.PLAYS or Trainer(home.profile).syllabus().topic(DrillTopic.MISTAKES)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 5])
def test_flat_betting_costs_the_whole_win_however_high_the_shoes_rose(seed):
    result = Bot(begin_check_out(home_for(seed=seed).profile), bet=lambda _: 10_00).finish()
    assert 1 < result.cost < 1.5
    assert "would cost all of" in cost_in_words(result)


@pytest.mark.slow
def test_a_plan_that_loses_is_never_ready():
    result = Bot(begin_check_out(home_for(rules="6D H17 6:5", system="ko").profile)).finish()
    assert all(mark.passed for mark in result.marks.values())
    assert (result.ready, result.cost) == (False, None)
    assert "not shown to win" in reason(result)


@pytest.mark.slow
def test_it_goes_the_same_way_when_resumed_whatever_the_options_become():
    def sheet(*, resuming):
        home = home_for(ramps={"hi-lo": Ramp.parse("out 0:1 2:4")})
        bot = Bot(begin_check_out(home.profile))
        home.profile.choose(system="zen", unit_cents=25_00, ramps={"hi-lo": Ramp()})
        while bot.check_out.mode.sheet.shoes < 2:
            bot.step()
            if resuming:
                bot.check_out = saved_check_out(home.profile)
        assert last_verdict(home.profile.database) is None
        return [bet._replace(seconds=0) for bet in bot.check_out.mode.sheet.bets], bot.check_out.mode.sheet.answers

    bets, answers = sheet(resuming=True)
    assert (bets, answers) == sheet(resuming=False)
    assert any(bet.bet_cents == 0 for bet in bets) and all(each.right for each in (*bets, *answers))


@pytest.mark.slow
def test_a_slip_in_the_count_is_held_against_one_answer_in_its_shoe():
    bot = Bot(begin_check_out(home_for().profile), miscount=lambda _: 1)
    while bot.check_out.mode.sheet.shoes < 2 or bot.check_out.mode.sheet.due is not None:
        bot.step()
    answers = bot.check_out.mode.sheet.answers
    assert sum(not each.right for each in answers) == 2 < len(answers)


def test_slowness_is_measured_on_the_players_stopwatch():
    home, now = home_for(), [0.0]
    home.profile.stopwatch = lambda: now[0]
    check_out = begin_check_out(home.profile)
    now[0] += 9
    check_out.deal([10_00])
    assert pace_in_words(check_out.mode.sheet) == "1 bet took over 8 seconds."


def test_errors_are_priced_by_the_edge_and_a_lucky_one_earns_nothing():
    bets = (MarkedBet(4, 60_00, 10_00, False, True, 1), MarkedBet(2, 20_00, 80_00, False, True, 1))
    plays = (MarkedPlay(False, False, 0.1, 80_00, 1), MarkedPlay(True, False, 0.02, 60_00, 1))
    lost = losses(Sheet(bets, plays), Prices({2: 0.005, 3: 0.01}, 10_00, 15_00, spread_cents=22))
    assert lost == pytest.approx({Skill.BETS: 22 * 50 / 55, Skill.PLAYS: 75, Skill.INDICES: 60})
    assert "about 30% of the $12 an hour that your plan wins" in cost_in_words(
        CheckOutReport(Sheet(), 12_00, {Skill.BETS: 0.3})
    )


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"rules": "6D CSM"}, "continuous shuffler"),
        ({"ramps": {"hi-lo": Ramp()}}, "flat"),
        ({"limits": Limits(5_00, 50_00)}, r"bets \$80, outside"),
        ({"limits": Limits(15_00, 500_00)}, r"bets \$10, outside"),
    ],
)
def test_what_cannot_be_checked_is_refused_by_name(given, cause):
    with pytest.raises(BlackjackError, match=cause):
        begin_check_out(home_for(**given).profile)


def test_a_check_out_with_a_part_missing_is_damage():
    home = home_for()
    begin_check_out(home.profile)
    GAME.delete(home.profile.database)
    with pytest.raises(StorageError):
        saved_check_out(home.profile)


@pytest.mark.slow
def test_each_move_is_saved_once_and_each_play_is_graded_once():
    check_out = begin_check_out(home_for().profile)
    bot, moves = Bot(check_out), 30
    check_out.save, check_out.coach.advise = Mock(wraps=check_out.save), Mock(wraps=check_out.coach.advise)
    for _ in range(moves):
        bot.step()
    assert check_out.save.call_count == moves
    assert check_out.coach.advise.call_count == len(check_out.mode.sheet.plays) > 0
