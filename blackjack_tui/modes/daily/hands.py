"""The tables and the hands that the daily twenty is drawn from.

Every past day is made from these, in this order, so none of them may ever change.
"""

from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import Situation


class DailyTable(NamedTuple):
    name: str
    rules: Rules


TABLES = tuple(
    DailyTable(name, Rules.parse(rules))
    for name, rules in (
        ("The classic shoe", "6D S17 DAS LS"),
        ("Double deck", "2D H17 DAS"),
        ("No hole card", "6D S17 D9 DAS SP2 ENHC"),
        ("The deep shoe", "8D H17 DAS LS"),
        ("The tight deck", "1D H17 D10"),
        ("Four plain decks", "4D S17"),
        ("The kind double deck", "2D S17 DAS LS"),
        ("The busy shoe", "6D H17 DAS RSA"),
        ("Early surrender", "6D S17 DAS ENHC ES10"),
        ("Single deck", "1D S17 DAS"),
        ("The hard bargain", "6D H17 LS"),
    )
)


class Theme(NamedTuple):
    """Hands that ask one kind of question, and how many of them a day has."""

    rounds: int
    situations: tuple[Situation, ...]


def _theme(rounds: int, **ups_by_row: str) -> Theme:
    return Theme(rounds, tuple(Situation(row, up) for row, ups in ups_by_row.items() for up in ups))


# Each lies near a line on the chart where the play changes, or is a hand that people get wrong.
_STIFFS = _theme(3, H12="234567", H13="2347", H14="27", H15="278", H16="278")
_WORST = _theme(2, H14="T", H15="9T", H16="9T", H17="T")
_DOUBLES = _theme(3, H8="56", H9="23467", H10="289T", H11="89T")
_HIGH_DOUBLES = _theme(3, H10="2789T", H11="289T")
_SOFT_DOUBLES = _theme(3, S13="456", S14="456", S15="345", S16="346", S17="236", S18="2346", S19="56")
_SOFT = _theme(2, S17="78", S18="789T")
_MORE_SOFT = _theme(3, S17="278", S18="26789T")
_PAIRS = _theme(5, P2="2378", P3="2378", P4="456", P5="69T", P6="237", P7="278T", P8="9T", P9="26789T", PT="56", PA="T")
_AGAINST_AN_ACE = _theme(2, H10="A", H11="A", H15="A", H16="A", H17="A", S18="A", P8="A", P9="A", PT="A", PA="A")


def themes_for(rules: Rules) -> tuple[Theme, ...]:
    """Twenty rounds in all. A double that the table forbids is no question, so other hands take its place."""
    if rules.double_from is None:
        return _STIFFS, _WORST, _DOUBLES, _SOFT_DOUBLES, _SOFT, _PAIRS, _AGAINST_AN_ACE
    stiffs = _STIFFS._replace(rounds=4)
    pairs = _PAIRS._replace(rounds=6)
    return stiffs, _WORST, _HIGH_DOUBLES, _MORE_SOFT, pairs, _AGAINST_AN_ACE
