"""Bets on several boxes as players write them: `2x50`, `$50 x 2`, `two hands of 25 and 50`."""

import re
from collections.abc import Callable

from blackjack_tui.engine.errors import LONGEST_LINE, BlackjackError, quoted
from blackjack_tui.engine.money import Limits, to_dollars
from blackjack_tui.reading.amounts import THOUSANDS, parse_cents
from blackjack_tui.reading.text import NUMBER_WORDS, tidy, with_digits

_MOST_BOXES = 3
_AMOUNT = r"\$?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,10})(?:\.[0-9]{1,3})?k?\$?"
_HANDS = r" ?(?:hands?|box(?:es)?|spots?)"
_AMOUNTS = rf"(?P<amounts>{_AMOUNT}(?:(?:[,;] ?| ){_AMOUNT}(?!\d|{_HANDS}))*)"
_EACH = r"(?: each| apiece)?"
_SO_MANY_HANDS = (
    rf"{_AMOUNTS}{_EACH} ?(?:on each of|on|x|@) ?(?P<boxes>[0-9]{{1,10}}){_HANDS}{_EACH}",
    rf"(?P<boxes>[0-9]{{1,10}}){_HANDS} ?(?:of|at|for|x|@|:|,)? ?{_AMOUNTS}{_EACH}",
)
_TIMES = rf"(?P<left>{_AMOUNT}) ?[x*@] ?(?P<right>{_AMOUNT}){_EACH}"
# The only words that may be passed over.
_FILLERS = r"^bet\b|\band\b|&|(?<=[\dk]) ?(?:dollars?|bucks|usd)\b"
_NUMBER_WORD = rf"(?:{'|'.join(NUMBER_WORDS)})"


def parse_bets(text: str, limits: Limits) -> list[int]:
    """Cents for each box. A comma parts boxes or marks thousands: the table's limits decide, or it is refused."""
    text = re.sub(r"\$\s+(?=\d)", "$", text)
    if len(text) <= LONGEST_LINE and re.search(r"[^\d\s$,;.]", text):
        text = _spelled_out(text, lambda amount: limits.allow([parse_cents(amount)]))
    bets: list[int] = []
    for word in re.split(r"[\s;]+", text.strip()):
        word = word.strip(",")
        if not re.fullmatch(rf"\$?{THOUSANDS}(\.00?)?", word, re.ASCII):
            bets += [parse_cents(part) for part in word.split(",") if part]
            continue
        whole = parse_cents(word)
        boxes = [parse_cents(part) for part in word.split(",")]
        as_boxes = ",0" not in word and limits.allow(boxes)
        if as_boxes and limits.allow([whole]):
            raise BlackjackError(
                f"{quoted(word)} could be one bet or several. Type {to_dollars(whole)}, or part boxes by spaces."
            )
        bets += boxes if as_boxes else [whole]
    return bets


def _spelled_out(text: str, allowed: Callable[[str], bool]) -> str:
    """The text with one amount for each box. `allowed` says whether the table takes an amount."""
    words = tidy(text).lower()
    for run in re.findall(rf"\b{_NUMBER_WORD}(?:[ -]{_NUMBER_WORD})+\b", words):
        if not with_digits(run).isdigit():
            raise BlackjackError(f"{quoted(run)} could be one bet or several. Type it in figures.")
    if split := re.search(r"(?<![\d,])\d,\d\d? ?k\b", words):
        raise BlackjackError(f"{quoted(split[0])} could be one bet or two. Use a point, or part boxes by spaces.")
    words = re.sub(_FILLERS, " ", with_digits(words))
    words = re.sub(r"(?<=\d) k\b", "k", " ".join(words.split()))
    # A bar keeps the boxes of one phrase out of the next one's list of amounts.
    for pattern in _SO_MANY_HANDS:
        words = re.sub(_standing_alone(pattern), lambda hands: f"|{_on_each_hand(hands)}|", words)
    words = re.sub(_standing_alone(_TIMES), lambda times: _multiplied(times, allowed), words)
    return words.replace("|", " ").strip() or text


def _standing_alone(pattern: str) -> str:
    return rf"(?<![\w.$-]){pattern}(?![\w.])"


def _on_each_hand(hands: re.Match[str]) -> str:
    """One amount is for every hand. Several are for a hand each."""
    boxes = int(hands["boxes"])
    amounts = [amount.replace(",", "") for amount in re.findall(_AMOUNT, hands["amounts"])]
    if not 1 <= boxes <= _MOST_BOXES:
        raise _not_boxes(hands[0])
    if len(amounts) not in (1, boxes):
        raise BlackjackError(f"{quoted(hands[0])} has {len(amounts)} bets. Give one for each hand, or one for all.")
    return " ".join(amounts * boxes if len(amounts) == 1 else amounts)


def _multiplied(times: re.Match[str], allowed: Callable[[str], bool]) -> str:
    """Either number may be the boxes. The table's limits decide, or it is refused."""
    readings = {(times["left"], times["right"]), (times["right"], times["left"])}
    possible = sorted(
        (int(boxes), amount.replace(",", ""))
        for boxes, amount in readings
        if boxes.isdigit() and 1 <= int(boxes) <= _MOST_BOXES
    )
    if not possible:
        raise _not_boxes(times[0])
    bets = [" ".join([amount] * boxes) for boxes, amount in possible if allowed(amount)]
    if len(bets) > 1:
        raise BlackjackError(f"{quoted(times[0])} could be {bets[0]} or {bets[1]}. Type the one that you mean.")
    boxes, amount = possible[0]
    return bets[0] if bets else " ".join([amount] * boxes)


def _not_boxes(typed: str) -> BlackjackError:
    return BlackjackError(f"{quoted(typed)} is not a bet on 1 to {_MOST_BOXES} boxes, such as 2x50.")
