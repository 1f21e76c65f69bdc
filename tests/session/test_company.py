from random import Random

import pytest

from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Manner, Position
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.modes.free_play.seating import unseated_note
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.storage.database import Database
from blackjack_tui.training.course import STEPS
from blackjack_tui.training.full_shoe import open_full_shoe
from blackjack_tui.training.trainer import Trainer
from tests.helpers import play_at_random, sit, sit_with, stand_out

PAIRS, POKER = SideBet


def test_seating_leaves_a_seeded_shoe_alone():
    alone, in_company = sit(rules="2D"), sit(rules="2D", others=4, mixed_company=True)
    while in_company.casino.shoe.discards or not in_company.deals:
        in_company.watch()
    alone.casino.shoe.shuffle()
    assert alone.casino.shoe.cards == in_company.casino.shoe.cards


def test_the_flags_hold_for_one_run():
    database = sit(others=2, mixed_company=True, position="third base").profile.database
    flagged = sit_with(Setup(others=5, side_bets=True), database)
    company = flagged.casino.company
    assert ([seat.manner for seat in company.others], company.before) == ([Manner.STEADY] * 5, 2)
    flagged.profile.choose(position=Position.FIRST_BASE)
    flagged.set_table()
    assert flagged.casino.company == company._replace(before=0) and flagged.options.side_bets
    later = sit_with(Setup(), database)
    assert (len(later.casino.company.others), later.options.side_bets) == (2, False)


def test_too_many_by_flag_are_refused_by_name():
    with pytest.raises(BlackjackError, match="2 decks has 5 seats"):
        sit_with(Setup(rules=Rules.parse("2D"), others=5), Database())


def test_as_many_sit_down_as_the_rules_have_room_for():
    session = sit(others=4)
    session.deal([5_00, 5_00, 5_00])
    session.profile.choose(rules=Rules.parse("reno"))
    assert not session.set_table() and len(session.casino.company.others) == 4
    stand_out(session)
    assert session.set_table()
    for each in (session, sit(database=session.profile.database)):
        assert (len(each.casino.company.others), each.bets_cents, each.side_bets) == (1, [5_00], [{}])
        assert "only 1 of your 4" in unseated_note(each.options)
    session.profile.choose(rules=Rules.parse("strip"))
    session.set_table()
    assert (len(session.casino.company.others), unseated_note(session.options)) == (4, None)


def test_the_others_bet_within_new_limits():
    session = sit(others=6)
    session.profile.choose(limits=Limits.of_dollars(100, 200))
    session.set_table()
    assert all(100_00 <= seat.bet_cents <= 200_00 for seat in session.casino.company.others)


@pytest.mark.slow
def test_a_mixed_table_changes_only_between_shoes_and_never_takes_a_box():
    session, changes = sit(rules="2D", others=4, mixed_company=True, bankroll=100_000), 0
    most_played = 1
    for _ in range(120):
        before, boxes = session.casino.company, session.casino.most_boxes
        session.deal([5_00] * boxes)
        stand_out(session)
        if session.casino.company != before:
            changes, most_played = changes + 1, max(most_played, session.casino.most_boxes)
            assert not session.casino.shoe.discards and session.casino.most_boxes >= boxes
    assert changes > 3 and most_played > 1


def test_side_bets_need_turning_on():
    session = sit()
    with pytest.raises(BlackjackError, match="Side bets are off"):
        session.deal([10_00], [{PAIRS: 5_00}])
    assert session.casino.round is None


def test_the_last_side_bets_are_kept_and_cut_to_fit():
    session = sit("TS 9D 9C 7H 8S TD", side_bets=True, bankroll=59)
    session.deal([10_00, 10_00], [{PAIRS: 5_00, POKER: 3_00}, {PAIRS: 4_00}])
    stand_out(session)
    again = sit(database=session.profile.database)
    assert again.side_bets == [{PAIRS: 5_00, POKER: 3_00}, {PAIRS: 4_00}]
    assert (again.casino.bankroll_cents, again.affordable_side_bets()) == (27_00, [{PAIRS: 5_00}, {}])
    again.profile.choose(limits=Limits.of_dollars(1, 4))
    again.set_table()
    assert again.side_bets == [{PAIRS: 4_00, POKER: 3_00}, {PAIRS: 4_00}]
    again.profile.choose(side_bets=False)
    again.set_table()
    assert again.side_bets == [{}, {}]


def test_the_edge_of_a_side_bet_knows_no_hidden_card():
    one, other = (
        sit(f"{hidden} 9C 5S 3D 7D {hidden}", rules="2D PITCH", others=1, position="third base")
        for hidden in ("KH", "QS")
    )
    for session in (one, other):
        assert session.side_bet_edge(PAIRS) == pytest.approx(22.3301, abs=1e-4)
        session.casino.strategy = lambda _manner, decision: decision.legal[1]  # stand
        session.deal([10_00])
    assert one.side_bet_edge(POKER) == other.side_bet_edge(POKER) != pytest.approx(11.1672, abs=1e-3)


def test_there_is_nothing_to_count_under_a_continuous_shuffler():
    session = sit(rules="CSM", check_bets=True, others=2, mixed_company=True)
    company = session.casino.company
    play_at_random(session, Random(1), 20)
    assert (session.countable, session.off_ramp([500_00]), session.casino.company) == (False, None, company)
    practice = open_full_shoe(Trainer(session.profile), STEPS[-1])
    assert practice.countable and not practice.casino.company.others
