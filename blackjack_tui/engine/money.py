"""Money is integer cents, and is named so. Dollars are for the edges: typed text, the library and saved bets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError

DOLLAR_CENTS = 100
BUY_IN_CENTS = 1000 * DOLLAR_CENTS
FIRST_BET_CENTS = 10 * DOLLAR_CENTS
HIGHEST_MAXIMUM_CENTS = 1_000_000 * DOLLAR_CENTS
HIGHEST_BANKROLL_CENTS = 1_000_000_000 * DOLLAR_CENTS


def to_cents(whole_dollars: int) -> int:
    return whole_dollars * DOLLAR_CENTS


def to_dollars(cents: int) -> int:
    """An amount in whole dollars, rounded down."""
    return cents // DOLLAR_CENTS


def bettable(cents: int) -> int:
    """As much of an amount as can be bet, since bets are whole dollars."""
    return cents - cents % DOLLAR_CENTS


def dollars(cents: float, *, signed: bool = False, exact: bool = False) -> str:
    """An amount as it is shown: `$1,007.50`, or `$25` when there are no cents and `exact` is off."""
    amount = round(cents)
    whole, part = divmod(abs(amount), 100)
    figures = f"${whole:,}.{part:02}" if part or exact else f"${whole:,}"
    if amount < 0:
        return f"-{figures}"
    return f"+{figures}" if signed and amount else figures


def roughly(cents: float) -> str:
    """An amount that fits a narrow column: `$4.10`, `$319` or `$152K`."""
    if abs(cents) >= 1_000_000:
        return f"{dollars(round(cents / 100_000) * 100)}K"
    return dollars(cents, exact=True) if abs(cents) < 10_000 else dollars(round(cents, -2))


class PayRatio(NamedTuple):
    """What a bet pays, such as 3 to 2."""

    wins: int
    stakes: int

    def on(self, bet_cents: int) -> int:
        """The winnings on a bet, in cents."""
        return bet_cents * self.wins // self.stakes

    def __str__(self) -> str:
        return f"{self.wins} to {self.stakes}"


@dataclass(frozen=True, slots=True)
class Limits:
    minimum_cents: int = 5 * DOLLAR_CENTS
    maximum_cents: int = 500 * DOLLAR_CENTS

    def __post_init__(self) -> None:
        if self.maximum_cents > HIGHEST_MAXIMUM_CENTS:
            raise BlackjackError(f"A table's maximum bet is at most {dollars(HIGHEST_MAXIMUM_CENTS)}.")
        if self.minimum_cents < DOLLAR_CENTS:
            raise BlackjackError("A table's minimum bet is at least $1.")
        if self.minimum_cents % DOLLAR_CENTS or self.maximum_cents % DOLLAR_CENTS:
            raise BlackjackError("A table's limits are whole dollars.")
        if self.minimum_cents > self.maximum_cents:
            minimum = dollars(self.minimum_cents)
            maximum = dollars(self.maximum_cents)
            raise BlackjackError(f"The minimum, {minimum}, cannot be above the maximum, {maximum}.")

    @classmethod
    def of_dollars(cls, minimum: int, maximum: int) -> "Limits":
        return cls(to_cents(minimum), to_cents(maximum))

    def allow(self, bets_cents: Sequence[int]) -> bool:
        return all(self.minimum_cents <= bet <= self.maximum_cents for bet in bets_cents)

    def clamp(self, bet_cents: int) -> int:
        return max(self.minimum_cents, min(self.maximum_cents, bet_cents))

    def __str__(self) -> str:
        return f"{dollars(self.minimum_cents)} to {dollars(self.maximum_cents)}"
