"""Bets are whole dollars; everything else is integer cents, and is named so."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from blackjack_tui.engine.errors import BlackjackError, quoted

BUY_IN = 1000
FIRST_BET = 10
HIGHEST_MAXIMUM = 1_000_000
HIGHEST_BANKROLL = 1_000_000_000

_THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3})+"


def dollars(cents: float, *, signed: bool = False, exact: bool = False) -> str:
    """`$1,007.50`, or `$25` when there are no cents and `exact` is off."""
    amount = round(cents)
    whole, part = divmod(abs(amount), 100)
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}${whole:,}" + (f".{part:02}" if part or exact else "")


def roughly(cents: float) -> str:
    """For a narrow column: `$4.10`, `$319` or `$152K`."""
    if abs(cents) >= 1_000_000:
        return f"{dollars(round(cents / 100_000) * 100)}K"
    return dollars(cents, exact=True) if abs(cents) < 10_000 else dollars(round(cents, -2))


def parse_dollars(text: str) -> int:
    """Whole dollars from `25`, `$1,000` or `25.00`."""
    match = re.fullmatch(rf"\$?\s*(\d{{1,100}}|{_THOUSANDS})(?:\.00?)?\s*\$?", text.strip(), re.ASCII)
    if not match:
        raise BlackjackError(f"{quoted(text.strip())} is not an amount in whole dollars, such as 25.")
    return int(match[1].replace(",", ""))


@dataclass(frozen=True, slots=True)
class Limits:
    minimum: int = 5
    maximum: int = 500

    def __post_init__(self) -> None:
        if self.maximum > HIGHEST_MAXIMUM:
            raise BlackjackError(f"A table's maximum bet is at most ${HIGHEST_MAXIMUM:,}.")
        if self.minimum < 1:
            raise BlackjackError("A table's minimum bet is at least $1.")
        if self.minimum > self.maximum:
            raise BlackjackError(f"The minimum, ${self.minimum:,}, cannot be above the maximum, ${self.maximum:,}.")

    def allow(self, bets: Sequence[int]) -> bool:
        return all(self.minimum <= bet <= self.maximum for bet in bets)

    def clamp(self, bet: int) -> int:
        return max(self.minimum, min(self.maximum, bet))

    def __str__(self) -> str:
        return f"${self.minimum:,} to ${self.maximum:,}"


def parse_bets(text: str, limits: Limits) -> list[int]:
    """One bet for each box. A comma parts boxes or marks thousands: the table's limits decide, or it is refused."""
    bets: list[int] = []
    for word in re.split(r"[\s;]+", re.sub(r"\$\s+(?=\d)", "$", text).strip()):
        word = word.strip(",")
        if not re.fullmatch(rf"\$?{_THOUSANDS}(\.00?)?", word, re.ASCII):
            bets += [parse_dollars(part) for part in word.split(",") if part]
            continue
        whole, boxes = parse_dollars(word), [parse_dollars(part) for part in word.split(",")]
        as_boxes = ",0" not in word and limits.allow(boxes)
        if as_boxes and limits.allow([whole]):
            raise BlackjackError(f"{quoted(word)} could be one bet or several. Type {whole}, or part boxes by spaces.")
        bets += boxes if as_boxes else [whole]
    return bets
