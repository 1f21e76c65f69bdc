"""A line of bets that ends with side bets, as players write it: `25 10 pairs=5 21+3=5`, or `25, $5 on pairs`."""

import re
from typing import NamedTuple

from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import with_and
from blackjack_tui.reading.amounts import parse_cents
from blackjack_tui.reading.bets import parse_bets
from blackjack_tui.reading.text import hint_at_slip, tidy, with_digits

_NAME = "|".join(bet.terms.spellings for bet in SideBet)
_STAKE = r"(?:\$ ?)?-?\d(?:[\d.]|,(?=\d{3}\b))*k?\$?"
_STAKED = (
    rf"(?<![\w$.=:+])(?P<stake>{_STAKE}) on (?P<name>{_NAME})",
    rf"(?P<name>{_NAME}) ?(?:[=:@]|for)? ?(?!{_NAME})(?P<stake>{_STAKE})",
)
_JOINING = r"(?:[\s,;&+]|\b(?:and|with|plus|each|dollars?)\b)*"
_EXAMPLE = "as in 25 pairs=5 21+3=5"


class Wagers(NamedTuple):
    bets_cents: list[int]
    side_cents: dict[SideBet, int]  # on each box


def parse_side_bet(text: str) -> SideBet:
    """From its name alone."""
    name = tidy(text).lower()
    for bet in SideBet:
        if re.fullmatch(bet.terms.spellings, name):
            return bet
    raise _not_a_side_bet(name)


def parse_wagers(text: str, limits: Limits) -> Wagers:
    words = with_digits(tidy(text).lower())
    if unknown := re.search(r"(?<![^\s,;])([^\s,;=]+) ?=", re.sub(rf"(?:{_NAME}) ?=", " ", words)):
        raise _not_a_side_bet(unknown[1])
    if not re.search(_NAME, words):
        return Wagers(parse_bets(text, limits), {})
    side_cents: dict[SideBet, int] = {}

    def take(staked: re.Match[str]) -> str:
        bet = parse_side_bet(staked["name"])
        if bet in side_cents:
            raise BlackjackError(f"{bet} is named twice. Its one stake goes on every box.")
        side_cents[bet] = parse_cents(staked["stake"])
        return "\n"

    for staked in _STAKED:
        words = re.sub(staked, take, words)
    if bare := re.search(_NAME, words):
        raise BlackjackError(f"{quoted(bare[0])} needs its stake after it, {_EXAMPLE}.")
    bets, _, rest = words.partition("\n")
    bets = re.sub(f"{_JOINING}$", "", bets)
    if not bets or not re.fullmatch(_JOINING, rest):
        raise BlackjackError(f"Type the bets first and the side bets last, {_EXAMPLE}.")
    return Wagers(parse_bets(bets, limits), side_cents)


def _not_a_side_bet(name: str) -> BlackjackError:
    names = with_and(SideBet)
    return BlackjackError(f"{quoted(name)} is not a side bet.{hint_at_slip(name, SideBet)} There are {names}.")
