import os
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta

import pytest

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import DECK, to_codes
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.seats import Seat
from blackjack_tui.engine.situation import Kind, Situation, letter_of, row_of
from blackjack_tui.modes.daily.deal import (
    BANKROLL_CENTS,
    BET_CENTS,
    ROUNDS,
    result_line,
    shoe_for,
    situations_on,
    table_on,
)
from blackjack_tui.modes.daily.hands import TABLES

EVERY_TABLE = [date(2026, 12, 1) + timedelta(days) for days in range(len(TABLES))]
DIGEST = """
from datetime import date
from hashlib import sha256
from blackjack_tui.engine.cards import to_codes
from blackjack_tui.modes.daily.deal import shoe_for, table_on
days = [date(2026, 12, day) for day in range(1, 12)]
dealt = [table_on(day).rules.in_full + to_codes(shoe_for(day, n).cards) for day in days for n in range(1, 21)]
print(sha256(" ".join(dealt).encode()).hexdigest()[:16])
"""


@pytest.mark.parametrize(
    ("day", "number", "rules", "cards"),
    [
        (date(2026, 12, 1), 1, "8D H17 DAS LS", "6C 10C 9H 3D 4D 9S"),
        (date(2026, 12, 25), 7, "4D S17", "QH 5S KC 5C 6H AS"),
        (date(2028, 2, 29), 20, "6D H17 DAS RSA", "3D 2S 3H 7S KH 8D"),
    ],
)
def test_known_days_deal_what_they_always_have(day, number, rules, cards):
    assert str(table_on(day).rules) == rules
    assert to_codes(list(shoe_for(day, number).cards)[:6]) == cards


@pytest.mark.slow
def test_every_card_at_every_table_is_the_same_in_another_process():
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Pacific/Auckland"}
    assert (
        subprocess.check_output([sys.executable, "-c", DIGEST], env=elsewhere, text=True).strip() == "b2427398df26162b"
    )


def test_the_table_changes_by_the_day():
    assert len({table_on(day).rules for day in EVERY_TABLE}) == len(TABLES)


@pytest.mark.slow
@pytest.mark.parametrize("day", [*EVERY_TABLE, date.min, date.max], ids=str)
def test_twenty_different_hands_each_with_a_whole_shoe_and_a_play_to_make(day):
    situations, rules = situations_on(day), table_on(day).rules
    assert len(set(situations)) == len(situations) == ROUNDS
    assert min(Counter(each.kind for each in situations)[kind] for kind in Kind) >= 3
    for number, situation in enumerate(situations, 1):
        shoe = shoe_for(day, number)
        assert Counter([*shoe.burned, *shoe.cards]) == Counter(DECK * rules.decks)
        played = Round(rules, shoe, BANKROLL_CENTS).deal([Seat(BET_CENTS)])
        if played.decision.offer:
            played.play(Action.DECLINE)
        assert Action.HIT in played.legal
        assert Situation(row_of(played.decision.hand), letter_of(played.decision.up.pips)) == situation


@pytest.mark.slow
def test_the_cards_that_are_drawn_are_not_arranged():
    drawn = [card for day in EVERY_TABLE for n in range(1, 21) for card in list(shoe_for(day, n).cards)[4:9]]
    assert Hand(drawn).hard / len(drawn) == pytest.approx(85 / 13, abs=0.3)


def test_the_line_to_copy_has_only_the_date_the_score_the_marks_and_the_games_name():
    marks = [number not in (4, 20) for number in range(1, 21)]
    start = "Daily 2026-12-01: 18/20 ✓✓✓✗✓ ✓✓✓✓✓ ✓✓✓✓✓ ✓✓✓✓✗"
    assert result_line(date(2026, 12, 1), marks, practice=False) == f"{start} · blackjack-tui"
    assert result_line(date(2026, 12, 1), marks, practice=True) == f"{start} (practice) · blackjack-tui"
