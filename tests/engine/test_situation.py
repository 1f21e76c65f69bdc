import pytest

from blackjack_tui import Casino
from blackjack_tui.engine.situation import INSURANCE, Kind, Situation


@pytest.mark.parametrize(
    ("cards", "stored", "name", "kind"),
    [
        ("T K 6 9", "H16 T", "hard 16 v 10", Kind.HARD),
        ("A 3 7 9", "S18 3", "soft 18 v 3", Kind.SOFT),
        ("K 6 Q 9", "PT 6", "10,10 v 6", Kind.PAIR),
    ],
)
def test_a_hand_has_its_place_on_the_chart(cards, stored, name, kind):
    casino = Casino(cards=cards)
    casino.deal(10)
    situation = Situation.of(casino.round.decision)
    assert (str(situation), situation.name, situation.kind, situation.on_chart) == (stored, name, kind, True)
    assert Situation.parse(stored) == situation


def test_insurance_is_a_situation_off_the_chart():
    casino = Casino(cards="T A 6 9")
    casino.deal(10)
    assert Situation.of(casino.round.decision) == Situation.parse("insurance") == INSURANCE
    assert (str(INSURANCE), INSURANCE.name, INSURANCE.on_chart) == ("insurance", "insurance", False)
