"""Bets on several boxes as players write them: `2x50`, `$50 x 2`, `two hands of 50`."""

import re
from collections.abc import Callable

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.typed import tidy, with_digits

_MOST_BOXES = 3
_AMOUNT = r"\$?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,10})(?:\.[0-9]{1,3})?k?\$?"
_BOXES = r"(?P<boxes>[0-9]{1,10}) ?(?:hands?|box(?:es)?|spots?)"
_SEVERAL = (
    rf"{_BOXES} ?(?:of|at|for|x|@)? ?(?P<amount>{_AMOUNT})",
    rf"(?P<amount>{_AMOUNT}) ?(?:on|x|@) ?{_BOXES}",
    rf"(?P<boxes>{_AMOUNT}) ?(?P<times>[x*@]) ?(?P<amount>{_AMOUNT})",
)


def spell_out_bets(text: str, allowed: Callable[[str], bool]) -> str:
    """The text with one amount for each box. `allowed` says whether the table takes an amount."""

    def each_box(match: re.Match[str]) -> str:
        readings = {(match["boxes"], match["amount"])}
        if "times" in match.groupdict():
            readings.add((match["amount"], match["boxes"]))
        possible = sorted(
            (int(boxes), amount.replace(",", ""))
            for boxes, amount in readings
            if boxes.isdigit() and 1 <= int(boxes) <= _MOST_BOXES
        )
        if not possible:
            raise BlackjackError(f"{quoted(match[0])} is not a bet on 1 to {_MOST_BOXES} boxes, such as 2x50.")
        bets = [" ".join([amount] * boxes) for boxes, amount in possible if allowed(amount)]
        if len(bets) > 1:
            raise BlackjackError(f"{quoted(match[0])} could be {bets[0]} or {bets[1]}. Type the one that you mean.")
        boxes, amount = possible[0]
        return bets[0] if bets else " ".join([amount] * boxes)

    words = re.sub(r"\b(?:bet|each|and|dollars?|bucks|usd)\b", " ", with_digits(tidy(text).lower()))
    words = re.sub(r"(?<=\d) k\b", "k", " ".join(words.split()))
    for pattern in _SEVERAL:
        words = re.sub(rf"(?<![\w.$]){pattern}(?![\w.])", each_box, words)
    return words or text
