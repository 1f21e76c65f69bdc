"""Money is integer cents, and is named so. Dollars are for the edges: typed text, the library and saved bets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from blackjack_tui.engine.errors import LONGEST_LINE, BlackjackError, quoted
from blackjack_tui.engine.typed import check_thousands

DOLLAR_CENTS = 100
BUY_IN_CENTS = 1000 * DOLLAR_CENTS
FIRST_BET_CENTS = 10 * DOLLAR_CENTS
HIGHEST_MAXIMUM_CENTS = 1_000_000 * DOLLAR_CENTS
HIGHEST_BANKROLL_CENTS = 1_000_000_000 * DOLLAR_CENTS

_THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3})+"


def to_cents(whole_dollars: int) -> int:
    return whole_dollars * DOLLAR_CENTS


def to_dollars(cents: int) -> int:
    """Whole dollars, rounded down."""
    return cents // DOLLAR_CENTS


def bettable(cents: int) -> int:
    """As much of an amount as can be bet, since bets are whole dollars."""
    return cents - cents % DOLLAR_CENTS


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


def parse_cents(text: str) -> int:
    """From whole dollars as they are typed: `25`, `$1,000`, `25.00` or `1.5k`."""
    if thousands := re.fullmatch(r"\$?\s*(?=\.?\d)(\d{0,9})(?:\.(\d{1,3}))? ?[kK]\$?", text.strip(), re.ASCII):
        return to_cents(int(thousands[1] + (thousands[2] or "").ljust(3, "0")))
    match = re.fullmatch(rf"\$?\s*(\d{{1,100}}|{_THOUSANDS})(?:\.00?)?\s*\$?", text.strip(), re.ASCII)
    if not match:
        check_thousands(text)
        raise BlackjackError(f"{quoted(text.strip())} is not an amount in whole dollars, such as 25.")
    return to_cents(int(match[1].replace(",", "")))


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
            minimum, maximum = dollars(self.minimum_cents), dollars(self.maximum_cents)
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


def parse_bets(text: str, limits: Limits) -> list[int]:
    """Cents for each box. A comma parts boxes or marks thousands: the table's limits decide, or it is refused."""
    text = re.sub(r"\$\s+(?=\d)", "$", text)
    if len(text) <= LONGEST_LINE and re.search(r"[^\d\s$,;.]", text):
        from blackjack_tui.engine.bet_phrases import spell_out_bets

        text = spell_out_bets(text, lambda amount: limits.allow([parse_cents(amount)]))
    bets: list[int] = []
    for word in re.split(r"[\s;]+", text.strip()):
        word = word.strip(",")
        if not re.fullmatch(rf"\$?{_THOUSANDS}(\.00?)?", word, re.ASCII):
            bets += [parse_cents(part) for part in word.split(",") if part]
            continue
        whole, boxes = parse_cents(word), [parse_cents(part) for part in word.split(",")]
        as_boxes = ",0" not in word and limits.allow(boxes)
        if as_boxes and limits.allow([whole]):
            raise BlackjackError(
                f"{quoted(word)} could be one bet or several. Type {to_dollars(whole)}, or part boxes by spaces."
            )
        bets += boxes if as_boxes else [whole]
    return bets


def parse_buy_in(text: str, limits: Limits) -> int:
    if not limits.minimum_cents <= (cents := parse_cents(text)) <= HIGHEST_BANKROLL_CENTS:
        least, most = dollars(limits.minimum_cents), dollars(HIGHEST_BANKROLL_CENTS)
        raise BlackjackError(f"A buy-in is from {least}, the minimum bet, to {most}.")
    return cents
