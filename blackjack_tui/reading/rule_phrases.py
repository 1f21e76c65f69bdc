"""Table rules in players' own words, turned into tokens: `6 decks, dealer hits soft 17` is `6D H17`.

`rule_line` cuts each line into pieces, and `rule_answers` gives each yes and no to its rule.
"""

from typing import Any

from blackjack_tui.engine.errors import BlackjackError, check_length, quoted
from blackjack_tui.engine.rulebook import BY_TOKEN, RULEBOOK
from blackjack_tui.engine.rules import Rules, Said
from blackjack_tui.reading.cut_card import Depth
from blackjack_tui.reading.rule_answers import answered
from blackjack_tui.reading.rule_line import RulePiece, RulesLine
from blackjack_tui.reading.rule_wordings import (
    ACES_TO_THREE,
    Wording,
)
from blackjack_tui.reading.text import listed_lines


def read_rules(text: str, base: Rules) -> list[Said]:
    """The tokens that the text says. A cut card is placed in the shoe of `base`, unless the text names another."""
    check_length(text)
    lines = listed_lines(text)
    if len(lines) > 1 and all(line.startswith("-") for line in lines):
        lines = [line[1:] for line in lines]
    rules: list[RulePiece] = []
    for line in lines:
        rules += answered(RulesLine(line).pieces())

    said = [Said(rule.typed, token) for rule in rules for token in _tokens_of(rule)]
    _check_known(said)
    decks = _first_said(said, "decks", base)
    shoe = Rules(decks, no_tens=_first_said(said, "no_tens", base))
    for meaning, numbers, typed in rules:
        if isinstance(meaning, Depth):
            said.append(Said(typed, meaning.token(typed, numbers, shoe)))
        if meaning is ACES_TO_THREE and all(token != "SP3" for _, token in said):
            raise BlackjackError(
                f"{quoted(typed)}: Aces alone cannot be limited to three hands. "
                "Write RSA, or RSA SP3 if that is the limit for every pair."
            )
    _check_known(said)
    return said


def _first_said(said: list[Said], field: str, base: Rules) -> Any:
    """The value that the text first gives to a rule, or else the `base` table's."""
    choices = (BY_TOKEN[token] for _, token in said)
    return next((choice.value for rule, choice in choices if rule.field == field), getattr(base, field))


def _tokens_of(rule: RulePiece) -> list[str]:
    if isinstance(rule.meaning, Depth):
        shoe = rule.meaning.shoe(rule.numbers)
        return [f"{shoe}D"] if shoe else []
    assert isinstance(rule.meaning, Wording)
    return rule.meaning.tokens.format(*rule.numbers).split()


def _check_known(said: list[Said]) -> None:
    for typed, token in said:
        if token not in BY_TOKEN:
            usual = "" if token == typed.upper() or len(token) > 8 else f", or {token}"
            raise BlackjackError(f"Unknown rule {quoted(typed)}{usual}. {_range_of(token)}")


def _range_of(token: str) -> str:
    """The choices that there are, for a token whose number is none of them."""
    if token.startswith("PEN"):
        shallowest, *_, deepest = RULEBOOK["penetration"].choices
        return f"The cut card goes from {shallowest.token} to {deepest.token}."
    if token.startswith("CHARLIE"):
        return "A Charlie has 5, 6 or 7 cards: CHARLIE5, CHARLIE6 or CHARLIE7."
    if token.startswith("SP"):
        return "A box splits to 2, 3 or 4 hands: SP2, SP3 or SP4."
    if ":" in token:
        payouts = ", ".join(choice.token for choice in RULEBOOK["blackjack_pays"].choices)
        return f"A blackjack pays one of {payouts}. A table's limits are set in Options."
    fewest, *_, most = RULEBOOK["decks"].choices
    return f"Decks go from {fewest.token} to {most.token}."
