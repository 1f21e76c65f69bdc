"""Where the cut card goes, as players say it: `75%`, `4.5/6`, `1.5 decks cut off`."""

import math
from enum import Enum, auto
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.rules import Rules

_MOST_DECKS = 8
_HALF = 50
_PLAIN_FRACTIONS = {(1, 2), (1, 3), (2, 3), (1, 4), (3, 4)}


class Side(Enum):
    """Which part of the shoe an amount measures."""

    DEALT = auto()
    CUT_OFF = auto()
    LIKELY_DEALT = auto()  # believed only of the larger part
    LIKELY_CUT_OFF = auto()  # believed only of the smaller part
    EITHER = auto()


class Measure(Enum):
    """What an amount counts. The value is its phrase."""

    PERCENT = "# % deck?"
    CARDS = "# card"
    FRACTION_OF_A_DECK = "# / # deck"
    DECKS_OF_DECKS = "# deck? of|out_of # deck|d?"
    FRACTION = "# / # d?"
    DECKS = "# deck|d"
    NUMBER = "#"


_BEFORE_THE_AMOUNT = {
    "deck? pen at?": Side.LIKELY_DEALT,
    "dealt": Side.DEALT,
    "cut_off|cutoff": Side.CUT_OFF,
    "cut": Side.LIKELY_CUT_OFF,
    "cut at|after|card|card_at|card_after": Side.EITHER,
}
_AFTER_THE_AMOUNT = {
    "pen": Side.LIKELY_DEALT,
    "dealt": Side.DEALT,
    "cut_off|cutoff|behind_cut_card|from_end|from_back": Side.CUT_OFF,
    "cut": Side.LIKELY_CUT_OFF,
}


class Depth(NamedTuple):
    measure: Measure
    side: Side
    named: bool = True  # a word such as `pen` or `cut off` says what it measures

    def shoe(self, numbers: tuple[str, ...]) -> str | None:
        """The decks in the shoe, if the amount names them: `5/6` does, but `3/4 pen` is a part of any shoe."""
        if len(numbers) == 1 or self._is_plain_fraction(numbers):
            return None
        return numbers[1]

    def token(self, typed: str, numbers: tuple[str, ...], rules: Rules) -> str:
        """Such as `PEN75`, in the shoe of these rules."""
        percent = self._percent(typed, numbers, rules)
        dealt = _rounded(percent)
        cut_off = _rounded(max(0, 100 - percent))
        if self.side is Side.DEALT or (self.side is Side.LIKELY_DEALT and percent >= _HALF):
            return dealt
        if self.side is Side.CUT_OFF or (self.side is Side.LIKELY_CUT_OFF and percent <= _HALF):
            return cut_off
        in_percent = self.measure in (Measure.PERCENT, Measure.NUMBER) and not 1 <= float(numbers[0]) <= _MOST_DECKS
        if dealt == cut_off or (self.side is Side.LIKELY_DEALT and self.named and in_percent):
            return dealt
        raise BlackjackError(f"Is {quoted(typed)} dealt or cut off? Write {dealt} if dealt, or {cut_off} if cut off.")

    def _is_plain_fraction(self, numbers: tuple[str, ...]) -> bool:
        as_fraction = self.named and self.measure in (Measure.FRACTION, Measure.FRACTION_OF_A_DECK)
        return as_fraction and tuple(map(float, numbers)) in _PLAIN_FRACTIONS

    def _percent(self, typed: str, numbers: tuple[str, ...], rules: Rules) -> float:
        decks = rules.decks
        amount = float(numbers[0])
        cut = self.side in (Side.CUT_OFF, Side.LIKELY_CUT_OFF)
        if self._is_plain_fraction(numbers):
            of_a_deck = self.measure is Measure.FRACTION_OF_A_DECK
            if decks > 1 and of_a_deck != cut:
                raise BlackjackError(
                    f"{quoted(typed)} could be a part of one deck, or of the shoe. "
                    "Write the per cent dealt, as in PEN75."
                )
            return 100 * amount / float(numbers[1]) / (decks if of_a_deck else 1)
        if len(numbers) == 2:
            if self.measure is Measure.FRACTION_OF_A_DECK and not self.named and amount.is_integer():
                raise BlackjackError(f"{quoted(typed)} could be a choice of decks, or how many are dealt. Say which.")
            return 100 * amount / decks
        if self.measure is Measure.PERCENT:
            return amount
        if self.measure is Measure.NUMBER and self.side is Side.LIKELY_DEALT and not 1 <= amount <= _MOST_DECKS:
            return amount if amount > 1 else 100 * amount
        if self.measure is Measure.CARDS or (self.measure is Measure.NUMBER and amount > _MOST_DECKS):
            return 100 * amount / (len(rules.deck) * decks)
        return 100 * amount / decks


def depth_phrases() -> list[tuple[str, Depth]]:
    """Rows for a phrasebook. Of two that fit the same words, the earlier is meant."""
    rows = [("cut card at? # %", Depth(Measure.PERCENT, Side.LIKELY_DEALT, named=False))]
    for measure in Measure:
        rows += [(f"{words} {measure.value}", Depth(measure, side)) for words, side in _BEFORE_THE_AMOUNT.items()]
        for words, side in _AFTER_THE_AMOUNT.items():
            rows.append((f"pen|cut_card|cut_card_at? {measure.value} {words}", Depth(measure, side)))
    for measure in (Measure.PERCENT, Measure.FRACTION, Measure.FRACTION_OF_A_DECK, Measure.DECKS_OF_DECKS):
        rows.append((measure.value, Depth(measure, Side.LIKELY_DEALT, named=False)))
    return rows


def _rounded(percent: float) -> str:
    return f"PEN{math.floor(min(percent, 999) + 0.5)}"
