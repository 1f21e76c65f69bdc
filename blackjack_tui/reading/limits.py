"""A table's limits as players write them."""

import re

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.money import Limits
from blackjack_tui.reading.amounts import parse_money
from blackjack_tui.reading.text import plain_words

_AMOUNT = r"(?:\$ ?)?(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?(?: ?(?:k|thousand|m|million))?(?:\$| ?dollars?)?"
_BETWEEN = r"(?: ?(?:-? ?to ?-?|--?|[:/]|\.\.|and) ?|, | )"
_FORMS = (
    rf"(?:from |between )?({_AMOUNT})(?: ?min(?:imum)?)?{_BETWEEN}({_AMOUNT})(?: ?max(?:imum)?)?",
    rf"min(?:imum)?[:=]? ?({_AMOUNT}){_BETWEEN}max(?:imum)?[:=]? ?({_AMOUNT})",
)


def parse_limits(text: str) -> Limits:
    """The minimum and the maximum in whole dollars: `15-500`, `$15 to $2,000`, `25/5k` or `min 15, max 500`."""
    words = plain_words(text).strip()
    for form in _FORMS:
        if match := re.fullmatch(form, words, re.ASCII):
            return Limits(parse_money(match[1]), parse_money(match[2]))
    raise BlackjackError(
        f"{quoted(text.strip())} is not a table's limits. Write the minimum and the maximum in dollars, as in 15-500."
    )
