"""A bet ramp as players write it: `TC +2: 2 units, +3 or more -> $60`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from blackjack_tui.engine.errors import BlackjackError, check_length, quoted
from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.engine.typed import tidy, with_digits
from blackjack_tui.strategy.ramps import Ramp

_IDIOMS = {
    r"\A[^\d\n]*\n|(?m:^[-|: ]+$)": "",  # a table's heading and its rule
    r"(?m)^([^,\s]+), ?(\$?\d+)$": r"\1:\2",  # a line of CSV
    r"(?<![a-z])(?:tcs?|rc|true|running|counts?|bet|ramp|if|when|of|is|then)(?![a-z])|[()\[\]]": " ",
    r"(?:\bor|\band|&) (?:more|above|higher|up|over|greater|better)": "up",
    r"(?:\bor|\band|&) (?:less|below|lower|under|fewer|worse)": "down",
    r"\bat least|\bfrom": ">=",
    r"\bup to|\bat most|=<": "<=",
    r"\bbelow|\bunder|\bless than": "<",
    r"\babove|\bover|\bmore than": ">",
    r"[-=]+>": ":",
    r"\bmin(?:imum)?\b": "1u",
    r" +": " ",
}
_COUNT = r"(?P<sign>[<>]=?|=)? ?(?P<count>(?:\+ ?|-)?\d{1,3})(?!\d)(?: ?(?:to|-|\.\.) ?[+-]?\d{1,3}(?= ?[:=|]))?"
_ONWARD = r"(?P<onward>\+| \+(?! ?\d)|-(?= ?[:=])| ?up| ?down)?"
_AMOUNT = r"\d{1,3}(?:,\d{3})+(?![:=])|\d{1,7}(?:\.\d{1,3})?"
_BET = rf"(?P<dollars>\$)? ?(?P<bet>{_AMOUNT})(?P<unit>k?\$|k| ?(?:units?|u|x|dollars?))?"
_END = r"(?=[\s,;|/]|\.(?!\d)|$)"
_STEPS = (
    rf"(?=\$|[\d.]+ ?(?:u|x|dollar)|\d+ ?(?:at|@) ?[+<>-]){_BET} ?(?:at|@|for) ?{_COUNT}{_ONWARD}{_END}",
    rf"(?:at |@ ?)?{_COUNT}{_ONWARD}(?: ?[:=|] ?| - | |(?=\$)){_BET}{_END}",
)
_BETWEEN_STEPS = r"(?:[\s,;|/.]|and\b)*"
_SPREAD = r"(?:spread:? )?\$?(\d{1,7})(?:u| units?)?(?: ?(?:-|to) ?\$?(\d{1,7}))+ ?(?:u|units?)? ?(?:spread)?"
_USUAL_SPREAD = 8


def read_ramp(text: str, unit_cents: int, ko_decks: int | None = None) -> Ramp:
    """A typed ramp, whose bet must change. `ko_decks` is the shoe, if the counts are KO's running counts."""
    ramp = _read(text, unit_cents, ko_decks)
    if all(units == 1 for _, units in ramp.steps):
        raise BlackjackError(f"The bet never changes: it is always one unit. {_offer(_USUAL_SPREAD, ko_decks)}")
    return ramp


def _read(text: str, unit_cents: int, ko_decks: int | None) -> Ramp:
    with suppress(BlackjackError):
        return Ramp.parse(text)
    check_length(text)
    words = with_digits(tidy(text).lower())
    for idiom, plainly in _IDIOMS.items():
        words = re.sub(idiom, plainly, words).strip()
    if words == "flat":
        return Ramp(())
    if spread := re.fullmatch(_SPREAD, words):
        top = round(int(spread[2]) / max(1, int(spread[1])))
        raise BlackjackError(f"{quoted(text.strip())} is a spread, not a ramp. {_offer(top, ko_decks)}")
    written = list(_steps(words))
    if any(map(_in_dollars, written)):
        for step in written:
            if not (step["dollars"] or step["unit"]) and _could_be_dollars(step["bet"], unit_cents):
                raise BlackjackError(
                    f"{quoted(step[0])} could be dollars or units. Write ${step['bet']} or {step['bet']}u."
                )
    steps: list[tuple[int, int]] = []
    floors: list[int] = []
    for step in written:
        count, units = int(step["count"].replace(" ", "")), _units(step, unit_cents)
        if step["sign"] in ("<", "<=") or (step["onward"] or "").strip() in ("down", "-"):
            if units != 1:
                raise BlackjackError(
                    f"Below the first step the bet is one unit, {dollars(unit_cents)}, so {quoted(step[0])} cannot be. "
                    "Make your smallest bet the unit."
                )
            floors.append(count - 1 if step["sign"] == "<" else count)
        else:
            steps.append((count + 1 if step["sign"] == ">" else count, units))
    for count, units in steps:
        if units != 1 and any(count <= floor for floor in floors):
            raise BlackjackError(f"The count {count} has two different bets.")
    if floors and not steps:
        return Ramp(())
    return Ramp.parse(" ".join(f"{count}:{units}" for count, units in steps))


def _steps(words: str) -> Iterator[re.Match[str]]:
    while words := re.sub(rf"\A{_BETWEEN_STEPS}", "", words):
        step = next(filter(None, (re.match(pattern, words, re.ASCII) for pattern in _STEPS)), None)
        if not step:
            typed = re.split(r"[,;\n]", words)[0]
            raise BlackjackError(f"{quoted(typed)} is not a step. Write count:units, as in 2:2 3:4 4:8.")
        yield step
        words = words[step.end() :]


def _in_dollars(step: re.Match[str]) -> bool:
    return bool(step["dollars"]) or (step["unit"] or "").strip().startswith(("$", "k", "dollar"))


def _could_be_dollars(bet: str, unit_cents: int) -> bool:
    return Fraction(bet.replace(",", "")) * DOLLAR_CENTS >= max(unit_cents, 2 * DOLLAR_CENTS)


def _units(step: re.Match[str], unit_cents: int) -> int:
    units, unit = Fraction(step["bet"].replace(",", "")), (step["unit"] or "").strip()
    if _in_dollars(step):
        units *= Fraction(DOLLAR_CENTS * (1000 if unit.startswith("k") else 1), unit_cents)
    if units.denominator != 1 or not 1 <= units <= 999:
        raise BlackjackError(f"{quoted(step[0])} is not a bet of 1 to 999 whole units of {dollars(unit_cents)}.")
    return int(units)


def _offer(top: int, ko_decks: int | None) -> str:
    """A ramp that rises evenly from true +2 to its top bet at +5."""
    top = top if 2 <= top <= 999 else _USUAL_SPREAD
    first_count = {max(2, round(top * (count - 1) / 4)): count for count in (5, 4, 3, 2)}
    ramp = Ramp(tuple(sorted((count, units) for units, count in first_count.items())))
    return f"For a 1-{top} spread, type count:units, such as {ramp.for_ko(ko_decks) if ko_decks else ramp}"
