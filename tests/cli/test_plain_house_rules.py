"""`--plain` names what a house rule does, as it happens."""

import pytest

from blackjack_tui.cli.narration import narrate
from tests.engine.test_casino import dealt
from tests.engine.test_company import table
from tests.helpers import run


@pytest.mark.parametrize(
    ("rules", "cards", "keys", "said"),
    [
        (
            "FD",
            "6 K 5 9 9",
            "d",
            ["Free double: the house puts up a $10 button.", "You win $20. The button won $10 of"],
        ),
        ("FS", "8 K 8 9 K K", "p s s", ["Free split: ", "(18). You lose $10.", "(18). You lose only the button."]),
        ("CHARLIE5", "2 6 2 5 3 3 4", "h h h", ["14, a Charlie.", "(14). Charlie! You win $10."]),
        ("PUSH22", "K 6 K 6 K", "s", ["(22, which pushes).", "The dealer's 22 pushes. Push: your bet is returned."]),
        ("BONUS", "8H K 6H K 7H", "h", ["Bonus! Suited 6-7-8 pays 2 to 1. You win $20."]),
        ("RESCUE", "6 6 5 5 2", "d r", ["(13). Rescued: you lose $10."]),
        ("ENHC OBO", "K K 2 5 A", "d", ["Her blackjack takes original bets only. You lose $10."]),
    ],
)
def test_a_house_rule_is_named(rules, cards, keys, said):
    played = dealt(rules, cards, keys).round
    told = "\n".join(narrate(played, played.events))
    assert [words for words in said if words not in told] == []


def test_another_players_button_and_rescue_are_told():
    game = table("FD RESCUE", "6 A 9 5 K 9 2", plays="double surrender")
    events = game.deal(10)
    told = narrate(game.round, events)
    assert "Player 1 doubles for free, with a button." in told and "Player 1 rescues the double." in told
    assert "Player 1 surrendered and loses $20, by rescuing a double." in told


@pytest.mark.slow
def test_the_prompts_name_a_free_double_and_a_rescue():
    typed = "10\nrescue\nfree double\nh\nrescue\nq\n"
    out = run("--plain", "--rules", "FD RESCUE", "--cards", "6 K 5 9 2", typed=typed).stdout
    assert out.count("Hit (h), stand (s), free double (d)") == 2
    assert "Doubled: keep (s) the hand, rescue (r) it and lose $10" in out
    assert "takes no more cards" in out and "Bankroll: $990.00" in out
