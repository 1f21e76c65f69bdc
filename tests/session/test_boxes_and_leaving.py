"""Two boxes, leaving the shoe and the Ace side count: at the table, in the counter's record and in the check-out."""

import pytest

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.modes.check_out import table
from blackjack_tui.modes.check_out.marking import CheckOutReport, Skill
from blackjack_tui.modes.check_out.mode import begin_check_out, saved_check_out
from blackjack_tui.modes.check_out.table import refusal, seated
from blackjack_tui.modes.check_out.words import how_tested, next_step
from blackjack_tui.review.counting import missed_ramp_call
from blackjack_tui.storage import games
from blackjack_tui.strategy.index_plays import play_at
from blackjack_tui.strategy.ramp_calls import LEAVING, RampCall
from blackjack_tui.strategy.ramps import Ramp
from tests.helpers import last_round, sit, stand_out
from tests.session.test_check_out import calculator, home_for

LOW_CARDS = "2 3 4 5 T"
TENS = "T T T T"


def after(cards, ramp, rules="2D", system="hi-lo", **options):
    session = sit(cards, rules=rules, system=system, ramps={system: Ramp.parse(ramp)}, check_bets=True, **options)
    session.deal([10_00])
    stand_out(session)
    return session


@pytest.mark.parametrize(
    ("ramp", "bets", "on_it"),
    [
        ("1:4", [40], True),
        ("1:4", [30, 30], True),
        ("1:4", [25, 25, 25], True),
        ("1:4", [40, 40], False),
        ("1:4", [20, 20], False),
        ("1:4", [50, 10], False),
        ("1:2x3", [30, 30], True),
        ("1:2x3", [40], True),
        ("1:2x3", [30], False),
        ("1:2x3", [60], False),
        ("9:4", [10], True),
        ("9:4", [10, 10], False),
        ("9:4", [7, 7], False),
    ],
)
def test_a_bet_is_on_the_ramp_if_it_carries_its_risk(ramp, bets, on_it):
    session = after(LOW_CARDS, ramp)
    bets_cents = [100 * bet for bet in bets]
    assert (session.off_ramp(bets_cents) is None) == on_it
    session.deal(bets_cents)
    stand_out(session)
    assert (missed_ramp_call(last_round(session)) is None) == on_it


def test_two_boxes_with_no_room_become_one_at_the_same_risk():
    session = sit(rules="1D", others=1, ramps={"hi-lo": Ramp.parse("0:2x3")})
    assert session.ramp_check.call == RampCall(41_00)


def test_staying_where_the_ramp_leaves_is_off_it():
    session = after(TENS, "leave -2 2:4")
    assert session.off_ramp_to_leave() is None
    assert "called for leaving the shoe" in session.off_ramp([10_00])
    session.deal([10_00])
    stand_out(session)
    assert missed_ramp_call(last_round(session)) == LEAVING


def test_a_word_on_leaving_names_an_unbalanced_count_as_a_running_count():
    session = sit(system="red-7", check_bets=True)
    assert session.off_ramp_to_leave() == "Your ramp called for staying: the running count was -12."


@pytest.mark.parametrize(
    ("system", "aces", "by_decks"), [("hi-lo", False, True), ("red-7", False, False), ("hi-opt-2", True, True)]
)
def test_the_check_out_says_what_it_asks_of_each_system(system, aces, by_decks):
    home = sit(system=system, ace_side_count=True)
    tested = how_tested(home.options.counting)
    assert ("Aces" in tested[Skill.COUNT], "half a deck" in tested[Skill.BETS]) == (aces, by_decks)
    assert ("Count the Aces too." in str(begin_check_out(home.profile).mode.greeting())) == aces


def test_leaving_gives_a_fresh_shoe_that_is_saved_at_once():
    session = after(LOW_CARDS, "leave -2 1:2x3")
    assert "called for 2 boxes of $30" in session.off_ramp([10_00])
    assert "called for staying" in session.off_ramp_to_leave()
    session.leave_shoe()
    saved = games.load_casino(session.profile.database)
    assert (session.count.running, saved.seen, saved.shoe.cards) == (0, [], session.casino.shoe.cards)


@pytest.mark.parametrize("mixed", [True, False])
def test_only_mixed_company_is_new_after_leaving(mixed):
    session = sit(others=4, mixed_company=mixed)
    before = session.casino.company
    session.leave_shoe()
    assert (session.casino.company != before) == mixed


def test_leaving_is_refused_in_a_round_and_at_a_continuous_shuffler():
    session = sit("T 9 T 8")
    session.deal([10_00])
    with pytest.raises(BlackjackError, match="Finish this round"):
        session.leave_shoe()
    with pytest.raises(BlackjackError, match="no shoe to leave"):
        sit(rules="6D CSM").leave_shoe()


def test_leaving_is_mentioned_only_to_a_counter():
    assert (sit().offers_leaving, sit(check_bets=True).offers_leaving) == (False, True)


def test_the_aces_are_asked_for_after_the_count_and_move_the_bet():
    session = after("A 8 A 9", "-1:2 0:4", system="hi-opt-2", ace_side_count=True, count_questions=True)
    assert (session.count.running, session.ramp_check.call.cents) == (0, 10_00)
    question = next(filter(None, (session.mode.round_shown(False) for _ in range(9))))
    session.answer_count(question, 0)
    session.answer_count(question.follow_up, 1)
    assert [(answer.of_aces, answer.right) for answer in last_round(session).answers] == [(False, True), (True, False)]
    assert str(session.mode.word_on_count(question.follow_up, 1)) == "✗ Not 1. You have seen 2 Aces."


def test_stand_ins_leave_room_for_the_boxes_but_the_players_own_company_may_not():
    ramps = {"hi-lo": Ramp.parse("2:2x3")}
    assert seated(sit(rules="1D", ramps=ramps).options).others == 0
    assert "room for 1" in refusal(sit(others=6, ramps=ramps).options)


def take_the_check_out(system, ramp, *, leaves=True, **options):
    """The counter keeps their own counts, and reads the ramp for themselves."""
    ramp = Ramp.parse(ramp)
    home = home_for(system=system, ramps={system: ramp}, **options)
    check_out = begin_check_out(home.profile)
    counting = check_out.options.counting
    rules = check_out.casino.rules
    indices = check_out.options.learned(rules, counting, calculator().indices(rules, counting))
    seen = []
    while not check_out.mode.finished:
        count = counting.count(rules, seen)
        reading = count.for_bets.reading
        if question := check_out.mode.question:
            check_out.answer_count(question, count.aces.seen if question.asks_aces else count.running)
            if check_out.mode.sheet.shoe_ended and not check_out.mode.question:
                seen = []
        elif leaves and ramp.leaves(reading):
            check_out.leave_shoe()
            check_out = saved_check_out(home.profile)
        else:
            check_out.deal([check_out.options.bet_cents(ramp.units(reading))] * ramp.boxes(reading))
            while played := check_out.casino.open_round:
                check_out.play(play_at(played.decision, indices, check_out.count.reading))
            seen += check_out.casino.round.face_up
    return check_out.mode.handed_in()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "ramp"),
    [("hi-lo", "leave -1 1:2 2:2x3 4:2x6"), ("ko", "leave -22 -16:2x2 -4:2x4"), ("hi-opt-2", "leave -2 2:2x3")],
)
def test_a_perfect_counter_who_spreads_and_leaves_gets_full_marks(system, ramp):
    sheet = take_the_check_out(system, ramp, ace_side_count=True).sheet
    result = CheckOutReport(sheet, 0, {})
    assert result.ready
    assert all(mark.right == mark.asked for mark in result.marks.values())
    assert sheet.shoes_left
    assert any(bet.boxes == 2 for bet in sheet.bets)
    assert any(answer.of_aces for answer in sheet.answers) == (system == "hi-opt-2")


@pytest.mark.slow
def test_the_plan_prices_a_check_out_and_never_leaving_fails_it(monkeypatch):
    monkeypatch.setattr(table, "PRECISION", 1)
    perfect = take_the_check_out("hi-lo", "leave -1 1:2 2:2x3 4:2x6").result()
    assert (perfect.ready, perfect.cost) == (True, 0)
    result = take_the_check_out("hi-lo", "leave -1 1:2 2:2x3 4:2x6", leaves=False).result()
    assert (result.ready, result.to_practise) == (False, Skill.BETS)
    assert result.cost > 0
    assert "where your ramp called for leaving the shoe" in next_step(result)[1]
