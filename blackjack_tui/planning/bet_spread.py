"""The range of a counter's bets, and reading it as typed."""

import re
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError, check_length, quoted
from blackjack_tui.engine.money import DOLLAR_CENTS
from blackjack_tui.engine.typed import tidy, with_digits
from blackjack_tui.strategy.ramps import MOST_UNITS, in_figures, in_units

_BET = r"(\$)? ?(\d{1,3}(?:,\d{3})+|\d{1,9}(?:\.\d{1,3})?) ?(\$|dollars?)?(?:units?|u|x)?"
_SPREAD = rf"(?:spread:? ?)?(?:from )?(?:{_BET} ?(?:-? ?to ?-?|--?|[:/,]|\.\.| ) ?)??{_BET}(?: spread)?"


class Spread(NamedTuple):
    """The smallest and the largest bet, in units."""

    low: float
    high: float

    def __str__(self) -> str:
        return f"{in_figures(self.low)}-{in_figures(self.high)}"


def parse_spread(text: str, unit_cents: int = 10 * DOLLAR_CENTS) -> Spread:
    """`1-12`, `1 to 12`, `1:12`, `12` or `$10-$120`. From 0, it sits the bad counts out, and then bets 1 or more."""
    check_length(text)
    match = re.fullmatch(_SPREAD, with_digits(tidy(text).lower()), re.ASCII)
    if not match:
        raise BlackjackError(
            f"{quoted(text.strip())} is not a spread. Write the smallest and the largest bet in units, as in 1-12."
        )
    in_dollars = any(match.group(1, 3, 4, 6))

    def units(figures: str) -> float:
        amount = float(figures.replace(",", ""))
        return in_units(amount * DOLLAR_CENTS, unit_cents) if in_dollars else amount

    spread = Spread(units(match[2]) if match[2] else 1, units(match[5]))
    if spread.low > spread.high:
        raise BlackjackError(f"The spread {quoted(text.strip())} is upside down. Put the smallest bet first.")
    if not 0 < spread.high <= MOST_UNITS:
        raise BlackjackError(f"A spread's top bet is more than 0 units, and at most {MOST_UNITS}.")
    return spread
