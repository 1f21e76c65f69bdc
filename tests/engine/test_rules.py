import pytest
from hypothesis import given

from blackjack_tui import BlackjackError, Rules
from tests.engine.strategies import any_rules


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("H17", "6D H17"),
        ("ls, das,h17  2d", "2D H17 DAS LS"),
        ("SD DOA 6/5", "1D S17 6:5"),
        ("DD 2D", "2D S17"),
        ("strip H17", "6D H17 DAS LS"),
        ("Atlantic City", "8D S17 DAS LS"),
        ("strip ENHC ES", "6D S17 DAS ENHC ES"),
        ("downtown", "2D H17 DAS PEN65"),
        ("reno", "1D H17 D10 PEN60"),
        ("european", "6D S17 D9 DAS SP2 ENHC"),
        ("six-five", "8D H17 6:5 DAS"),
    ],
)
def test_rules_as_players_write_them(text, meaning):
    assert str(Rules.parse(text)) == meaning


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("9D", "9D"),
        ("PEN24", "PEN24"),
        ("H17 s17", "H17 and s17"),
        ("strip ENHC", "LS"),
        ("ES", "ENHC"),
        ("H17 strip", "must come first"),
    ],
)
def test_bad_rules_are_named(text, named):
    with pytest.raises(BlackjackError, match=named):
        Rules.parse(text)


@given(any_rules())
def test_rules_read_back_as_written(rules):
    assert Rules.parse(str(rules)) == rules == Rules.parse(rules.in_full)
