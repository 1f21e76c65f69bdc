"""A plan's figures as players write them: `$20k`, `2.5 hours`, `100 million`, `Illustrious 18`."""

import re
from fractions import Fraction

from blackjack_tui.engine.errors import BlackjackError, check_length, quoted
from blackjack_tui.engine.money import parse_cents, to_cents
from blackjack_tui.engine.phrasebook import Phrasebook
from blackjack_tui.engine.typed import check_thousands, tidy, with_digits
from blackjack_tui.planning.plan import MOST_HOURS
from blackjack_tui.planning.survey import HIGHEST_PRECISION
from blackjack_tui.strategy.chosen_indices import ALL_PLAYS, ILLUSTRIOUS_AS_PUBLISHED, IndexChoice

_SCALES = {"k|thousand": 10**3, "m|mm|mn|mil|million": 10**6, "b|bn|billion": 10**9, "t|trillion": 10**12, "": 1}
_FIGURES = r"(?:[1-9]\d{0,2}(?:[, _]\d{3})+|\d+|(?=\.\d))(?:\.\d+)?(?:e[+-]?\d{1,3})?"
_HOURS = r" ?(?:h|hrs?|hours?)"
_MINUTES = r" ?(?:m|mins?|minutes?)"
_CLOCK = rf"(\d+)(?::(?=\d\d$)|{_HOURS} ?)([0-5]\d)(?:{_MINUTES})?"
_INDICES = "indices|indexes|index|plays|play|index_plays?"
_NAMED_INDICES: Phrasebook[IndexChoice | None] = Phrasebook(
    [
        (f"none|no|off|basic {_INDICES}", None),
        (f"all|full the? {_INDICES}", ALL_PLAYS),
        (f"the? i|ill|illustrious 18 {_INDICES}", ILLUSTRIOUS_AS_PUBLISHED),
        (f"the? i|ill|illustrious 18 +|&|,|/|and? the? f|fab 4 {_INDICES}", ILLUSTRIOUS_AS_PUBLISHED),
    ]
)
_BEST_INDICES = Phrasebook([(f"the? best|top? # {_INDICES}", None)])


def _plainly(text: str) -> str:
    check_length(text)
    return with_digits(tidy(text).lower())


def _number(words: str) -> Fraction | None:
    """`1,500`, `1.5k`, `1e8`, `10^8` or `a billion`. Never negative."""
    words = re.sub(r"^an? ", "1 ", re.sub(r"^10 ?(?:\^|\*\*) ?", "1e", words.strip()))
    if not words[-1:].isalpha():
        check_thousands(words)
    for names, scale in _SCALES.items():
        if match := re.fullmatch(rf"({_FIGURES}) ?(?:{names})", words, re.ASCII):
            return Fraction(re.sub("[, _]", "", match[1])) * scale
    return None


def parse_money(text: str) -> int:
    """In cents, from whole dollars: `25`, `$10,000`, `20k` or `1.5 million dollars`."""
    amount = _number(re.sub(r"^\$|(?:\$|dollars?|usd)$", "", _plainly(text)))
    return to_cents(int(amount)) if amount is not None and amount.denominator == 1 else parse_cents(text)


def parse_hours(text: str) -> float:
    """`20`, `2.5 hours`, `2:30`, `1h 30m` or `90 minutes`."""
    words = _plainly(text)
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
    """In rounds played out: `100m`, `1e8`, `100,000,000` or `1 billion`."""
    rounds = _number(re.sub(r"(?:rounds?|hands?)$", "", _plainly(text)))
    if rounds is None or rounds < 1:
        raise BlackjackError(f"{quoted(text.strip())} is not a precision. Give a number of rounds, such as 100m.")
    if rounds > HIGHEST_PRECISION:
        raise BlackjackError(f"The precision is at most 10 billion rounds ({HIGHEST_PRECISION:,}).")
    return round(rounds)


def parse_indices(text: str) -> IndexChoice | None:
    """None, which never insures; the published `i18`; `all`; or the best so many, with insurance."""
    unhyphenated = re.sub(r"(?<=[a-z])-|(?<=\d)-(?=[a-z])", " ", _plainly(text))
    words = re.findall(r"[a-z]+|\d{1,9}|\S", unhyphenated)
    if named := _NAMED_INDICES.read_whole(words):
        return named.meaning
    if best := _BEST_INDICES.read_whole(words):
        return IndexChoice(best=int(best.numbers[0]))
    raise BlackjackError(f"{quoted(text.strip())} is not a set of indices. Give none, i18, all, or how many.")
