"""Bots that play without fault are never told otherwise, at the table or in a check-out."""

import math
from functools import cache

import pytest

from blackjack_tui.coaching.advice import LearnedIndices
from blackjack_tui.coaching.grading import advise
from blackjack_tui.engine.counting import SYSTEMS, Count
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.modes.check_out.marking import CheckOutReport, MarkedBet, Sheet, shoes_to_deal
from blackjack_tui.modes.check_out.mode import begin_check_out
from blackjack_tui.odds.cells import TooFewCards
from blackjack_tui.odds.decisions import decision_odds, full_shoe_odds
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.index_plays import play_at
from blackjack_tui.strategy.standard import Standard
from tests.helpers import sit, stand_out

ROUNDS = 600
HI_LO = SYSTEMS["hi-lo"]
CARDS_JUDGED_TO = {"exact": 1, "quarter": 13, "half": 26}
UNCOUNTED = ("spanish", "free-bet")


@cache
def profile():
    return sit().profile


@cache
def indices_for(rules):
    return profile().learned_indices(rules, HI_LO)


def judged_true_count(count, cards_judged_to):
    marks = max(1, math.floor(count.cards_unseen / cards_judged_to + 0.5))
    return math.floor(count.running * 52 / (marks * cards_judged_to))


def index_play(decision, cards_judged_to):
    true_count = judged_true_count(HI_LO.count_at(decision), cards_judged_to)
    return play_at(decision, indices_for(decision.rules), true_count)


def perfect_play(decision):
    try:
        return decision_odds(decision, decision.unseen).best(decision.legal)
    except TooFewCards:
        return full_shoe_odds(decision).best(decision.legal)


def test_every_honest_judgement_of_the_decks_is_a_fair_reading():
    for cards in range(1, 8 * 52):
        for running in range(-20, 21):
            count = Count(running, cards, balanced=True)
            readings = count.fair_readings
            assert readings[0] == count.true
            assert {judged_true_count(count, each) for each in CARDS_JUDGED_TO.values()} <= set(readings)


@pytest.mark.parametrize(
    ("running", "cards", "readings"),
    [(4, 52, [2, 3, 4, 5, 6, 7, 8]), (-3, 78, [-3, -2]), (9, 208, [2]), (2, 13, [2, 3, 4, 5, 6, 7, 8]), (0, 0, [0])],
)
def test_the_fair_readings_have_no_gaps_and_go_no_further(running, cards, readings):
    assert sorted(Count(running, cards, balanced=True).fair_readings) == readings


def test_a_bet_between_the_half_deck_readings_is_on_the_ramp_at_the_table():
    session = sit("2 3 4 5 T", rules="1D", check_bets=True)
    session.deal([10_00])
    stand_out(session)
    assert (session.count.running, session.count.decks) == (3, 1)
    assert [session.off_ramp([dollars * 100]) is None for dollars in (10, 20, 40, 60, 80)] == [False, *[True] * 4]


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["reno", "downtown"])
def test_no_bot_makes_a_mistake_by_a_standard_that_allows_its_play(preset):
    """Every bot is judged on every decision, and they take turns to make the play."""
    rules = Rules.parse(preset)
    learned = LearnedIndices(HI_LO, indices_for(rules))
    casino = sit(rules=preset, bankroll=1_000_000).casino
    departures = 0
    for number in range(ROUNDS):
        casino.deal(5)
        while casino.legal:
            decision = casino.round.decision
            right = {standard: advise(decision, standard, learned).right for standard in Standard}
            by_chart = chart_play(decision, decision.legal)
            by_shoe = perfect_play(decision)
            by_index = [index_play(decision, cards) for cards in CARDS_JUDGED_TO.values()]
            assert by_chart in right[Standard.BASIC] & advise(decision, Standard.INDICES).right
            assert all(by_shoe in plays for plays in right.values())
            assert set(by_index) <= right[Standard.INDICES]
            departures += by_shoe is not by_chart
            casino.play((by_chart, by_shoe, by_index[0])[number % 3])
    assert departures > ROUNDS / 20


def take_the_check_out(preset, cards_judged_to, seed):
    home = sit(rules=preset, seed=seed)
    home.profile.calculator = profile().calculator
    check_out = begin_check_out(home.profile)
    options = check_out.options
    while not check_out.mode.finished:
        if check_out.mode.sheet.due is not None:
            check_out.answer_count(check_out.mode.question, check_out.mode.sheet.due)
        elif played := check_out.casino.open_round:
            check_out.play(index_play(played.decision, cards_judged_to))
        else:
            units = options.ramp(options.rules.decks).units(judged_true_count(check_out.count, cards_judged_to))
            check_out.deal([options.bet_cents(units)])
    return CheckOutReport(check_out.mode.sheet, 0, {})


@pytest.mark.slow
@pytest.mark.parametrize("judging", CARDS_JUDGED_TO)
@pytest.mark.parametrize("preset", [preset for preset in PRESETS if preset not in UNCOUNTED])
def test_a_perfect_counter_gets_full_marks_in_the_check_out(preset, judging):
    cards_judged_to = CARDS_JUDGED_TO[judging]
    result = take_the_check_out(preset, cards_judged_to, seed=cards_judged_to)
    assert result.ready
    assert all(mark.right == mark.asked for mark in result.marks.values())


@pytest.mark.parametrize("preset", UNCOUNTED)
def test_a_table_with_house_rules_is_refused_by_their_names(preset):
    profile = sit(rules=preset).profile
    with pytest.raises(BlackjackError, match="No check-out under") as refusal:
        begin_check_out(profile)
    assert all(rule in str(refusal.value) for rule in profile.rules.house_rules)


@pytest.mark.slow
def test_a_perfect_counter_passes_though_the_first_shoes_call_for_no_raise():
    assert take_the_check_out("atlantic-city", 26, seed=33).ready


RAISE = MarkedBet(4, 60_00, 60_00, right=True, raised=True, seconds=1)


@pytest.mark.parametrize(
    ("sheet", "shoes"),
    [
        (Sheet(), 3),
        (Sheet((RAISE,) * 6, shoes=3, shoe_ended=True), 3),
        (Sheet((RAISE,), shoes=3, shoe_ended=True), 4),
        (Sheet((RAISE,), shoes=6, shoe_ended=True), 6),
        (Sheet(shoes=6, shoe_ended=True), 7),
        (Sheet((RAISE,), shoes=7), 8),
        (Sheet((RAISE,), shoes=8, shoe_ended=True), 8),
        (Sheet(shoes=60, shoe_ended=True), 60),
    ],
)
def test_the_shoes_go_on_until_the_bets_have_been_tested(sheet, shoes):
    assert shoes_to_deal(sheet, planned=3) == shoes
