"""The strategy chart's rows, columns and codes, and the records that the odds return. No NumPy here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.hand import Hand

HARD_ROWS = tuple(f"H{total}" for total in range(5, 21))
SOFT_ROWS = tuple(f"S{total}" for total in range(13, 21))
PAIR_ROWS = tuple(f"P{rank}" for rank in "23456789TA")
ROWS = HARD_ROWS + SOFT_ROWS + PAIR_ROWS
UPS = tuple("23456789TA")

LETTERS = {"H": Action.HIT, "S": Action.STAND, "D": Action.DOUBLE, "P": Action.SPLIT, "R": Action.SURRENDER}
LETTER_OF = {action: letter for letter, action in LETTERS.items()}
LEGEND = {
    "H": "hit",
    "S": "stand",
    "Dh": "double, or else hit",
    "Ds": "double, or else stand",
    "P": "split",
    "Rh": "surrender, or else hit",
    "Rs": "surrender, or else stand",
    "Rp": "surrender, or else split",
}


def letter_of(pips: int) -> str:
    return "A23456789T"[pips - 1]


def pips_of(letter: str) -> int:
    return "A23456789T".index(letter) + 1


def row_of(hand: Hand, *, may_split: bool = True) -> str:
    """The hand's row. Two 2s or two Aces that cannot be split give `H4` and `S12`, which the chart lacks."""
    if hand.pair and may_split:
        return f"P{letter_of(hand.cards[0].pips)}"
    return f"{'S' if hand.soft else 'H'}{hand.total}"


def up_name(up: str) -> str:
    return "10" if up == "T" else up


def row_name(row: str) -> str:
    """`hard 16`, `soft 18` or `8,8`."""
    if row[0] == "P":
        return f"{up_name(row[1])},{up_name(row[1])}"
    return f"{'hard' if row[0] == 'H' else 'soft'} {row[1:]}"


def cell_name(row: str, up: str) -> str:
    return f"{row_name(row)} v {up_name(up)}"


class Cell(NamedTuple):
    code: str
    values: Mapping[Action, float]  # per unit bet, averaged over the row's two-card hands
    chance: float  # that a round opens with this decision

    def play(self, legal: Collection[Action]) -> Action | None:
        """The chart's answer, if it has a legal one."""
        return next((LETTERS[letter] for letter in self.code.upper() if LETTERS[letter] in legal), None)


@dataclass(frozen=True, slots=True)
class IndexPlay:
    """Make the play `above` at or above the true count `index`, and `below` under it. Both are keys of LETTERS."""

    row: str
    up: str
    index: int
    above: str
    below: str
    worth: float  # gain over the chart, in bets per round


@dataclass(frozen=True, slots=True)
class Indices:
    insurance: int
    plays: tuple[IndexPlay, ...]  # most valuable first


class RemovalEffects(NamedTuple):
    """A round's expected return per unit bet, as a linear function of the shoe's make-up."""

    base: float  # from a full shoe
    slopes: tuple[float, ...]  # for each value, Aces first: the change per unit of its share of the unseen cards
