"""Amounts of money, time and rounds as players write them: `$20k`, `2.5 hours`, `100 million`."""

import re
from fractions import Fraction

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.money import HIGHEST_BANKROLL_CENTS, Limits, dollars, to_cents
from blackjack_tui.reading.text import check_thousands, plain_words

MOST_HOURS = 100_000
HIGHEST_PRECISION = 10_000_000_000
THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3})+"

_SCALES = {"k|thousand": 10**3, "m|mm|mn|mil|million": 10**6, "b|bn|billion": 10**9, "t|trillion": 10**12, "": 1}
_FIGURES = r"(?:[1-9]\d{0,2}(?:[, _]\d{3})+|\d+|(?=\.\d))(?:\.\d+)?(?:e[+-]?\d{1,3})?"
_HOURS = r" ?(?:h|hrs?|hours?)"
_MINUTES = r" ?(?:m|mins?|minutes?)"
_CLOCK = rf"(\d+)(?::(?=\d\d$)|{_HOURS} ?)([0-5]\d)(?:{_MINUTES})?"


def parse_cents(text: str) -> int:
    """Cents, from whole dollars as they are typed: `25`, `$1,000`, `25.00` or `1.5k`."""
    if thousands := re.fullmatch(r"\$?\s*(?=\.?\d)(\d{0,9})(?:\.(\d{1,3}))? ?[kK]\$?", text.strip(), re.ASCII):
        return to_cents(int(thousands[1] + (thousands[2] or "").ljust(3, "0")))
    match = re.fullmatch(rf"\$?\s*(\d{{1,100}}|{THOUSANDS})(?:\.00?)?\s*\$?", text.strip(), re.ASCII)
    if not match:
        check_thousands(text)
        raise BlackjackError(f"{quoted(text.strip())} is not an amount in whole dollars, such as 25.")
    return to_cents(int(match[1].replace(",", "")))


def parse_buy_in(text: str, limits: Limits) -> int:
    cents = parse_cents(text)
    if not limits.minimum_cents <= cents <= HIGHEST_BANKROLL_CENTS:
        least = dollars(limits.minimum_cents)
        most = dollars(HIGHEST_BANKROLL_CENTS)
        raise BlackjackError(f"A buy-in is from {least}, the minimum bet, to {most}.")
    return cents


def _number(words: str) -> Fraction | None:
    """The number in `1,500`, `1.5k`, `1e8`, `10^8` or `a billion`. Never negative."""
    words = re.sub(r"^an? ", "1 ", re.sub(r"^10 ?(?:\^|\*\*) ?", "1e", words.strip()))
    if not words[-1:].isalpha():
        check_thousands(words)
    for names, scale in _SCALES.items():
        if match := re.fullmatch(rf"({_FIGURES}) ?(?:{names})", words, re.ASCII):
            return Fraction(re.sub("[, _]", "", match[1])) * scale
    return None


def parse_money(text: str) -> int:
    """Cents, from whole dollars: `25`, `$10,000`, `20k` or `1.5 million dollars`."""
    amount = _number(re.sub(r"^\$|(?:\$|dollars?|usd)$", "", plain_words(text)))
    return to_cents(int(amount)) if amount is not None and amount.denominator == 1 else parse_cents(text)


def parse_hours(text: str) -> float:
    """Hours, from `20`, `2.5 hours`, `2:30`, `1h 30m` or `90 minutes`."""
    words = plain_words(text)
    if clock := re.fullmatch(_CLOCK, words, re.ASCII):
        hours: Fraction | None = int(clock[1]) + Fraction(int(clock[2]), 60)
    elif minutes := re.fullmatch(rf"(\d+){_MINUTES}", words, re.ASCII):
        hours = Fraction(int(minutes[1]), 60)
    else:
        hours = _number(re.sub(rf"(?<=[\d ]){_HOURS}$", "", re.sub("^an ", "1 ", words)))
    if hours is None or not 0 < hours <= MOST_HOURS or not float(hours):
        raise BlackjackError(f"{quoted(text.strip())} is not a number of hours above 0 and up to {MOST_HOURS:,}.")
    return float(hours)


def parse_precision(text: str) -> int:
    """A number of rounds to play out, from `100m`, `1e8`, `100,000,000` or `1 billion`."""
    rounds = _number(re.sub(r"(?:rounds?|hands?)$", "", plain_words(text)))
    if rounds is None or rounds < 1:
        raise BlackjackError(f"{quoted(text.strip())} is not a precision. Give a number of rounds, such as 100m.")
    if rounds > HIGHEST_PRECISION:
        raise BlackjackError(f"The precision is at most 10 billion rounds ({HIGHEST_PRECISION:,}).")
    return round(rounds)
