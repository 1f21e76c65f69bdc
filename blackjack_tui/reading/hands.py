"""A hand against an up card, as players ask about it: `A7 v 2`, `16vT`, `pair of 8s against an ace`."""

import re

from blackjack_tui.engine.errors import LONGEST_LINE, BlackjackError, quoted
from blackjack_tui.reading.cards import Wanted, read_cards
from blackjack_tui.reading.text import tidy, with_digits

_AGAINST = r"versus|against|vs\.?|v(?!e)\.?|(?=\bdealer)"
_ROUND_THE_UP_CARD = r"\b(?:the|dealer(?:'?s)?|show(?:s|ing)|has|up(?:[ -]?card)?(?: of)?)\b|[?:]"
_UP_CARDS = {"11": "A", "x": "T", "face": "T", "face card": "T", "paint": "T", "deuce": "2"}
_RANK = r"(10|[2-9atjqk]|ace|deuce|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)"
_PAIRS = (rf"(?:a )?(?:pair(?: of)?|p)[ -]?{_RANK}(?:'?e?s)?", rf"{_RANK}(?:'?e?s)? pair", rf"{_RANK}'?e?s")
_TWO_OF_A_RANK = rf"^(?:two |2 (?=[a-z]{{3}}))(?={_RANK}'?e?s$)"
_MORE_OF_A_RANK = rf"(?:(three|four|five)|([345])(?= [a-z]{{3}})) {_RANK}'?e?s"
_TOTALS = (
    r"(?:an? )?(?P<kind>hard|soft|h|s)?[ -]?(?P<total>[0-9]{1,2})",
    r"(?P<total>[0-9]{1,2}) (?P<kind>hard|soft)",
)


def read_question(text: str, up: str | None) -> tuple[list[Wanted], Wanted]:
    """The hand and the up card, which is either in the text or given apart from it."""
    hand, *against = re.split(_AGAINST, text, maxsplit=1, flags=re.I)
    if against and up is not None:
        raise BlackjackError(f"The up card is named twice: {quoted(against[0].strip())} and --up. Keep one.")
    if up is None and not against:
        raise BlackjackError("Name the dealer's up card, as in A7 v 2, or with --up.")
    if against:  # With --up, `two aces` has always been a Two and the Ace of Spades.
        hand = re.sub(_TWO_OF_A_RANK, "pair of ", hand.strip(), flags=re.I)
        if alike := re.fullmatch(_MORE_OF_A_RANK, hand.lower()):
            how_many = int(with_digits(alike[1] or alike[2]))
            hand = " ".join([alike[3].replace("deuce", "2")] * how_many)
    return _read_hand(hand), _read_up_card(against[0] if up is None else up)


def _read_up_card(text: str) -> Wanted:
    text = re.sub(_ROUND_THE_UP_CARD, " ", " ".join(tidy(text).split()), flags=re.I).strip()
    text = re.sub(r"^an? +(?=[0-9]|(?i:[atjqkefnd]|si|se))", "", text)
    shown = read_cards(_UP_CARDS.get(text.lower(), text))
    if len(shown) != 1:
        raise BlackjackError(f"The dealer's up card (--up) is one card, not {len(shown)}.")
    return shown[0]


def _read_hand(text: str) -> list[Wanted]:
    held = read_cards(text if len(text) > LONGEST_LINE else _as_cards(text))
    if len(held) < 2:
        raise BlackjackError("A hand has at least two cards. Name them, or a total such as 16 or soft 18.")
    return held


def _as_cards(text: str) -> str:
    words = tidy(text).lower().strip(" ,:")
    for pattern in _PAIRS:
        if pair := re.fullmatch(pattern, words):
            return f"{pair[1]} {pair[1]}".replace("deuce", "2")
    for pattern in _TOTALS:
        total = re.fullmatch(pattern, with_digits(words))
        # `a 7` is an Ace and a 7, and `88` is two cards.
        if total and (total["kind"] or (not words.startswith("a") and int(total["total"]) <= 21)):
            return _cards_for(int(total["total"]), soft=total["kind"] in ("soft", "s"))
    return re.sub("(?i)(?<![a-wyz])x", "T", text)


def _cards_for(total: int, *, soft: bool) -> str:
    """An Ace or a ten and the rest. A smaller total is two middling cards, and a pair only if it must be."""
    if soft and 12 <= total <= 21:
        return f"A {'A' if total == 12 else total - 11}"
    if soft or not 4 <= total <= 21:
        raise BlackjackError(f"There is nothing to decide on {total}. Hard totals go from 4 to 20, soft from 12 to 20.")
    if total == 21:
        return "T 6 5"
    if total >= 12:
        return f"T {'T' if total == 20 else total - 10}"
    low = max(2, (total - 1) // 2)
    return f"{total - low} {low}"
