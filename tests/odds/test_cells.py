import pytest

from blackjack_tui.engine.hand import Hand
from blackjack_tui.odds.cells import BonusInReach, Cell, MoreCards, OnButton, Suiting

NOTED = Cell("S", {}, 0, (OnButton("Dh"), MoreCards("H", 4), BonusInReach("H", (6, 8), Suiting.SUITED)))


@pytest.mark.parametrize(
    ("cards", "on_button", "code"),
    [
        ("9S 5S", False, "S"),
        ("9S 5S", True, "Dh"),
        ("8H 6H", False, "H"),
        ("8H 6S", False, "S"),
        ("2S 4S 8S", False, "S"),
        ("2S 4S 4H 4D", False, "H"),
    ],
)
def test_a_note_changes_the_code_of_the_hands_that_it_names(cards, on_button, code):
    assert NOTED.for_hand(Hand.parse(cards), on_button=on_button).code == code
