"""A bet spread as players write it: `1-12`, `1 to 12 units`, `$10-$120`."""

import re
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.reading.text import check_thousands, plain_words
from blackjack_tui.strategy.ramps import MOST_BOXES, MOST_UNITS, SMALLEST_TABLE_BET, Spread, in_units

_BET = r"(?:\$ ?)?(?:\d{1,3}(?:,\d{3})+|\d{1,9}(?:\.\d{1,3})?)(?: ?(?:\$|dollars?|units?|u|x))?"
_TO = r" ?(?:-? ?to ?-?|--?|[:/,]|\.\.| ) ?"
_SPREAD = rf"(?:spread:? ?)?(?:from )?(?:(?P<low>{_BET}){_TO})??(?P<high>{_BET})(?: spread)?"
_AMOUNT = r"(?:\$ ?)?[\d.,]+(?: ?(?:\$|dollars?|units?|u))?"
_HANDS = r"(?:hands?|spots?|box(?:es)?)"
_TOPS_ON_BOXES = (
    rf"(?<![\d.$])(?<!\$ )(?P<boxes>\d) ?(?:x|{_HANDS}(?: of| at)?) ?(?P<each>{_AMOUNT})(?: each)?",
    r"(?P<each>\$ ?[\d.,]+) ?x ?(?P<boxes>\d)",
    rf"(?P<each>{_AMOUNT}) on (?:each of )?(?P<boxes>\d) {_HANDS}",
)


class _End(NamedTuple):
    """The smallest or the largest bet, as it was typed."""

    amount: float
    in_dollars: bool
    in_units: bool

    @classmethod
    def read(cls, typed: str) -> "_End":
        in_dollars = "$" in typed or "dollar" in typed
        if in_dollars or typed.endswith("00"):
            check_thousands(typed)
        return cls(float(re.sub(r"[^\d.]", "", typed)), in_dollars, "u" in typed or "x" in typed)


def parse_spread(text: str, unit_cents: int = 10 * DOLLAR_CENTS) -> Spread:
    """`1-12`, `1 to 12`, `1:12`, `12`, `$10-$120`, or `1-2x6` for two boxes of 6 units at the top.

    From 0, it sits the bad counts out, and then bets 1 or more.
    """
    words, boxes = _without_boxes(plain_words(text))
    match = re.fullmatch(_SPREAD, words, re.ASCII)
    if not match:
        raise BlackjackError(
            f"{quoted(text.strip())} is not a spread. Write the smallest and the largest bet in units, as in 1-12."
        )
    low = _End.read(match["low"] or "1 unit")
    high = _End.read(match["high"])
    if _is_unclear(low, high, unit_cents):
        raise BlackjackError(
            f"Is {quoted(text.strip())} in dollars or units? Your unit is {dollars(unit_cents)}. "
            "Write both bets alike, as in $10-$120 or 1-12 units."
        )

    def units(end: _End) -> float:
        in_dollars = (low.in_dollars or high.in_dollars) and not end.in_units
        return in_units(end.amount * DOLLAR_CENTS, unit_cents) if in_dollars else end.amount

    spread = Spread(units(low), units(high), boxes)
    if spread.low > spread.high:
        raise BlackjackError(f"The spread {quoted(text.strip())} is upside down. Put the smallest bet first.")
    if not 0 < spread.high <= MOST_UNITS:
        raise BlackjackError(f"A spread's top bet is more than 0 units, and at most {MOST_UNITS}.")
    return spread


def _without_boxes(words: str) -> tuple[str, int]:
    """The spread with its top bet on one box, and the boxes that were named for that bet."""
    for pattern in _TOPS_ON_BOXES:
        if top := re.search(rf"{pattern}(?: spread)?$", words, re.ASCII):
            if not 1 <= int(top["boxes"]) <= MOST_BOXES:
                raise BlackjackError(f"A spread ends on 1 to {MOST_BOXES} boxes. Put the boxes first, as in 1-2x6.")
            return words[: top.start()] + top["each"], int(top["boxes"])
    return words, 1


def _is_unclear(low: _End, high: _End, unit_cents: int) -> bool:
    if any(end.in_dollars and end.in_units for end in (low, high)):
        return True
    if low.in_dollars:  # in `$25 to 12 units`, the unit could be $25
        return high.in_units and low.amount * DOLLAR_CENTS != unit_cents
    if high.in_dollars:  # in `1-$120`, the 1 could be a unit
        return not low.in_units and 0 < low.amount < SMALLEST_TABLE_BET
    return SMALLEST_TABLE_BET <= low.amount <= high.amount and not (low.in_units or high.in_units)
