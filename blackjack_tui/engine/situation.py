"""A decision as the strategy chart files it: the hand's row and the dealer's column."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.hand import Hand

HARD_ROWS = tuple(f"H{total}" for total in range(5, 21))
SOFT_ROWS = tuple(f"S{total}" for total in range(13, 21))
PAIR_ROWS = tuple(f"P{rank}" for rank in "23456789TA")
ROWS = HARD_ROWS + SOFT_ROWS + PAIR_ROWS
UPS = tuple("23456789TA")

RESCUE_ROW = "rescue"  # any doubled hand that may be given up

_OFF_THE_CHART = ("H4", "S12", RESCUE_ROW)
_BY_PIPS = "A23456789T"


class Kind(StrEnum):
    """The chart's three blocks, by the letter that starts their rows."""

    HARD = "H"
    SOFT = "S"
    PAIR = "P"


class Situation(NamedTuple):
    row: str  # "H16", "S18" or "P8"
    up: str  # one of UPS

    @classmethod
    def of(cls, decision: Decision) -> "Situation":
        if decision.offer:
            return INSURANCE
        if decision.doubled:
            return cls(RESCUE_ROW, letter_of(decision.up.pips))
        return cls(row_of(decision.hand, may_split=Action.SPLIT in decision.legal), letter_of(decision.up.pips))

    @classmethod
    def parse(cls, text: str) -> "Situation":
        """A situation from its stored form, which `str` gives: `H16 T`, or `insurance`."""
        if text == str(INSURANCE):
            return INSURANCE
        row, up = text.split()
        if row not in (*ROWS, *_OFF_THE_CHART) or up not in UPS:
            raise ValueError(f"{text} is no situation")
        return cls(row, up)

    @property
    def name(self) -> str:
        """The situation in words: `hard 16 v 10`."""
        return self.row if self == INSURANCE else f"{row_name(self.row)} v {up_name(self.up)}"

    @property
    def kind(self) -> Kind:
        """The block of the chart that the hand is in. Insurance and a rescue have none."""
        return kind_of(self.row)

    @property
    def on_chart(self) -> bool:
        """Whether the chart has a cell for it: not insurance, a rescue, or two 2s or Aces that cannot be split."""
        return self.row in ROWS

    def __str__(self) -> str:
        return self.row if self == INSURANCE else f"{self.row} {self.up}"


INSURANCE = Situation("insurance", "A")


def letter_of(pips: int) -> str:
    return _BY_PIPS[pips - 1]


def pips_of(letter: str) -> int:
    return _BY_PIPS.index(letter) + 1


def row_of(hand: Hand, *, may_split: bool = True) -> str:
    """The hand's row. Two 2s or two Aces that cannot be split give `H4` and `S12`, which the chart lacks."""
    if hand.pair and may_split:
        return f"{Kind.PAIR}{letter_of(hand.cards[0].pips)}"
    return f"{Kind.SOFT if hand.soft else Kind.HARD}{hand.total}"


def kind_of(row: str) -> Kind:
    return Kind(row[0])


def up_name(up: str) -> str:
    return "10" if up == "T" else up


def row_label(row: str) -> str:
    """A row's label within its block: `16` or `8,8`."""
    if kind_of(row) is Kind.PAIR:
        return f"{up_name(row[1])},{up_name(row[1])}"
    return row[1:]


def row_name(row: str) -> str:
    """A row in words: `hard 16`, `soft 18`, `8,8` or `rescue`."""
    if row == RESCUE_ROW:
        return row
    kind = kind_of(row)
    return row_label(row) if kind is Kind.PAIR else f"{kind.name.lower()} {row_label(row)}"
