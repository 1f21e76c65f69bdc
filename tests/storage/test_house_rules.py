"""Buttons, rescues and bonuses are saved whole, and leave no mark on an ordinary round."""

import pytest

from blackjack_tui.engine.actions import Action, SettleReason
from blackjack_tui.storage.errors import StorageError
from tests.helpers import asked, events_of, last_round, play, run, sit
from tests.storage.files import saved

RULES = "DAS FS RESCUE BONUS"
CARDS = "7S K 7S K 7S 7S 4 2"


def test_a_rescue_is_asked_again_after_a_restart():
    session = sit(CARDS, rules=RULES)
    session.deal([10_00])
    play(session, "p h d")
    decision = session.casino.round.decision
    session = sit(rules=RULES, database=session.profile.database)
    assert session.casino.round.decision == decision and decision.doubled and decision.button_cents == 10_00
    session.play(Action.SURRENDER)
    past = last_round(session)
    assert past.decisions[-1].decision == decision
    assert events_of(session, past) == session.casino.round.events
    assert [hand.reason for hand in past.hands] == [SettleReason.SPADES_777, SettleReason.RESCUED]
    assert past.held == ["7 7 7 bonus", "7 4 2 free dbl rescued"]


def test_history_names_buttons_and_reasons_only_where_they_are():
    session = saved(f"{CARDS} K K 9 9", rules=RULES)
    for keys in ("p h d r", "s"):
        session.deal([10_00])
        play(session, keys)
    with session.profile.database.transaction() as sql:
        stored = " ".join(sql.execute("SELECT events, hands FROM rounds WHERE id = 2").fetchone())
    assert "button" not in stored and "reason" not in stored
    house, ordinary = asked("history")
    assert [(hand.get("button_cents"), hand["reason"], hand["net_cents"]) for hand in house["hands"]] == [
        (None, "spades 7-7-7", 30_00),
        (10_00, "rescued", 0),
    ]
    assert list(ordinary["hands"][0]) == ["box", "cards", "bet_cents", "insurance_cents", "outcome", "net_cents"]
    assert "split | hit | double | surrender,3000" in run("history", "--csv").stdout


@pytest.mark.parametrize("suits", ["[]", "[[6,6,6,6]]", "[[6,6,6,6],[6,6,6,6],[6,6,6,6]]"])
def test_suits_that_do_not_add_up_are_damage(suits):
    session = sit(CARDS, rules=RULES)
    session.deal([10_00])
    play(session, "s")
    with session.profile.database.transaction(write=True) as sql:
        sql.execute("UPDATE decisions SET unseen_suits = ?", (suits,))
    with pytest.raises(StorageError, match="suits do not add up"):
        last_round(session)
