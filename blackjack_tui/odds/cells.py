"""The strategy chart's codes, and the records that the odds return. No NumPy here."""

from collections.abc import Callable, Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Suit
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.situation import Situation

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


class TooFewCards(BlackjackError):
    """The shoe has no exact answer: it could run out, or it cannot have dealt this situation."""

    def __init__(self, reason: str = "Too few cards are left in the shoe to be sure of finishing the round.") -> None:
        super().__init__(reason)


class Suiting(Enum):
    """What a note asks of the suits of two cards."""

    ANY = auto()
    SUITED = auto()  # one suit, spades included
    SPADES = auto()

    def fits(self, hand: Hand) -> bool:
        suits = {card.suit for card in hand}
        if self is Suiting.SPADES:
            return suits == {Suit.SPADES}
        return self is Suiting.ANY or len(suits) == 1


class MoreCards(NamedTuple):
    """With this many cards or more, the row's total is played by another code."""

    code: str
    cards: int


class BonusInReach(NamedTuple):
    """These two cards, one short of a 6-7-8 or a 7-7-7, are played by another code."""

    code: str
    pips: tuple[int, int]  # the lower first
    suits: Suiting


class OnButton(NamedTuple):
    """A hand that has only a button on it, after a free split, is played by another code."""

    code: str


CellNote = MoreCards | BonusInReach | OnButton


class Cell(NamedTuple):
    code: str
    values: Mapping[Action, float]  # per unit bet, averaged over the row's two-card hands
    chance: float  # that a round opens with this decision
    notes: tuple[CellNote, ...] = ()  # only under house rules; where several apply, the last one holds

    def for_hand(self, hand: Hand, *, on_button: bool = False) -> "Cell":
        """This cell, with the code that its notes give for these cards."""
        code = self.code
        for note in self.notes:
            match note:
                case OnButton():
                    applies = on_button
                case MoreCards():
                    applies = len(hand) >= note.cards
                case BonusInReach():
                    applies = tuple(sorted(card.pips for card in hand)) == note.pips and note.suits.fits(hand)
            if applies:
                code = note.code
        return self._replace(code=code)

    def play(self, legal: Collection[Action]) -> Action | None:
        """The chart's answer, if it has a legal one."""
        return next((LETTERS[letter] for letter in self.code.upper() if LETTERS[letter] in legal), None)


class IndexPlay(NamedTuple):
    """Make the play `above` at or above the count `index`, and `below` under it. Both are keys of LETTERS."""

    row: str
    up: str
    index: int  # type: ignore[assignment]  # it hides tuple.index, which nothing needs
    above: str
    below: str
    worth: float  # gain over the chart, in bets per round
    running: bool = False  # the index is a running count, and not a true count

    @property
    def situation(self) -> Situation:
        return Situation(self.row, self.up)


class Indices(NamedTuple):
    insurance: int
    plays: tuple[IndexPlay, ...]  # most valuable first


WHOLE_COUNTS = range(-20, 20)  # true counts
RUNNING_COUNTS = range(-60, 61)


class Departure(NamedTuple):
    """What it gains to leave the chart's play for the other play of an index."""

    upward: bool  # the chart is left at or above the index, and not below it
    gains: tuple[float, ...]  # in bets per round dealt, from each of `counts`; a loss where the chart is right
    running: bool = False  # its counts are running counts

    @property
    def counts(self) -> range:
        return RUNNING_COUNTS if self.running else WHOLE_COUNTS

    def worth(self, index: int, bet_at: Callable[[int], float]) -> float:
        """Per round, to a player who turns at this index and bets so much at each count."""
        by_count = zip(self.counts, self.gains, strict=True)
        return sum(gain * bet_at(count) for count, gain in by_count if (count >= index) is self.upward)


class RemovalEffects(NamedTuple):
    """A round's expected return per unit bet, as a linear function of the shoe's make-up."""

    base: float  # from a full shoe
    slopes: tuple[float, ...]  # for each value, Aces first: the change per unit of its share of the unseen cards
