"""A bet ramp as players write it: `TC +2: 2 units, +3 or more -> $60`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from blackjack_tui.engine.errors import BlackjackError, check_length, quoted
from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.engine.typed import tidy, with_digits
from blackjack_tui.strategy.ramps import FLAT, MOST_UNITS, Ramp, in_figures, in_units

_SIT_OUT = r"(?:(?:sit|wong)(?:ting)?[ -]?)?out\b"
_IDIOMS = {
    r"\A[^\d\n]*\n|(?m:^[-|: ]+$)": "",  # a table's heading and its rule
    r"(?m)^([^,\s$]+), ?(\$?\d+)$": r"\1:\2",  # a line of CSV
    r"(?<![a-z])(?:tcs?|rc|true|running|counts?|(?<!no )bet|ramp|if|when|of|is|then)(?![a-z])|[()\[\]]": " ",
    r"(?:\bor|\band|&) (?:more|above|higher|up|over|greater|better)": "up",
    r"(?:\bor|\band|&) (?:less|below|lower|under|fewer|worse)": "down",
    r"\bat least|\bfrom": ">=",
    r"\bup to|\bat most|=<": "<=",
    r"\bbelow|\bunder|\bless than": "<",
    r"\babove|\bover|\bmore than": ">",
    r"[-=]+>": ":",
    r"\bmin(?:imum)?\b": "1u",
    rf"\b{_SIT_OUT}|\bno bet\b": "0out",
    r"(?<=[:= $])\.(?=\d)": "0.",
    r" +": " ",
}
_RANGE_END = r" ?(?:to|-|\.\.) ?(?P<last>[+-]?\d{1,3})(?= ?[:=|])"
_COUNT = rf"(?P<sign>[<>]=?|=)? ?(?P<count>(?:\+ ?|-)?\d{{1,3}})(?!\d)(?:{_RANGE_END})?"
_ONWARD = r"(?P<onward>\+| \+(?! ?\d)|-(?= ?[:=])| ?up| ?down)?"
_AMOUNT = r"\d{1,3}(?:,\d{3})+(?![:=])|\d{1,7}(?:\.\d{1,8})?"
_BET = rf"(?P<dollars>\$)? ?(?P<bet>{_AMOUNT})(?P<unit>k?\$|k| ?(?:units?|u|x|dollars?|out))?"
_AT = r" ?(?:at|@|for|(?<=out )(?=<)) ?"
_END = r"(?=[\s,;|/]|\.(?!\d)|$)"
_STEPS = (
    rf"(?=\$|[\d.]+ ?(?:u|x|dollar|out)|\d+ ?(?:at|@) ?[+<>-]){_BET}{_AT}{_COUNT}{_ONWARD}{_END}",
    rf"(?:at |@ ?)?{_COUNT}{_ONWARD}(?: ?[:=|] ?| - | |(?=\$)){_BET}{_END}",
)
_BETWEEN_STEPS = r"(?:[\s,;|/.]|and\b)*"
_SPREAD = r"(?:spread:? )?\$?(\d{1,7})(?:u| units?)?(?: ?(?:-|to) ?\$?(\d{1,7}))+ ?(?:u|units?)? ?(?:spread)?"
_BARE_NUMBERS = r"\d{1,7}(, ?| )\d{1,7}(?:\1\d{1,7})+"
_FLAT = r"flat(?:[ -]?bet(?:s|ting)?)?"
_USUAL_SPREAD = 8


class NoRampError(BlackjackError):
    """What was typed is a spread, or one bet. The message ends with a ramp that could be typed instead."""


def read_ramp(text: str, unit_cents: int, ko_decks: int | None = None) -> Ramp:
    """A typed ramp, whose bet must change. `ko_decks` is the shoe, if the counts are KO's running counts."""
    ramp = _read(text, unit_cents, ko_decks)
    if not any(ramp.bets):
        raise BlackjackError("That ramp never bets: it sits out at every count.")
    if ramp.flat:
        raise NoRampError(f"The bet never changes: it is always one unit. {_offer(_USUAL_SPREAD, ko_decks)}")
    return ramp


def read_ramp_or_flat(text: str, unit_cents: int, ko_decks: int | None = None) -> Ramp:
    """For a plan, where the bet may stay the same if that is asked for by name."""
    return FLAT if re.fullmatch(_FLAT, tidy(text).lower()) else read_ramp(text, unit_cents, ko_decks)


def _read(text: str, unit_cents: int, ko_decks: int | None) -> Ramp:
    with suppress(BlackjackError):
        return Ramp.parse(text)
    check_length(text)
    words = with_digits(tidy(text).lower())
    if re.fullmatch(_FLAT, words):
        return FLAT
    words, out = re.subn(rf"\A{_SIT_OUT}(?! ?(?:at|@|for|below|under|when|if|<))[:,;]?", "", words)
    for idiom, plainly in _IDIOMS.items():
        words = re.sub(idiom, plainly, words).strip()
    if spread := re.fullmatch(_SPREAD, words):
        top = round(int(spread[2]) / max(1, int(spread[1])))
        raise NoRampError(f"{quoted(text.strip())} is a spread, not a ramp. {_offer(top, ko_decks)}")
    if re.fullmatch(_BARE_NUMBERS, words) and (bets := [*map(int, re.findall(r"\d+", words))]) == sorted(set(bets)):
        offer = _offer(round(bets[-1] / max(1, bets[0])), ko_decks)
        raise NoRampError(f"{quoted(text.strip())} could be bets alone, or counts and bets by turns. {offer}")
    written = list(_steps(words))
    if any(map(_in_dollars, written)):
        for step in written:
            if not (step["dollars"] or step["unit"]) and _could_be_dollars(step["bet"], unit_cents):
                raise BlackjackError(
                    f"{quoted(step[0])} could be dollars or units. Write ${step['bet']} or {step['bet']}u."
                )
    steps: list[tuple[int, float]] = []
    floors: dict[int, float] = {}
    for step in written:
        count, units = _count(step), _units(step, unit_cents)
        if _holds_below(step, lowest=count == min(map(_count, written))):
            if units not in (0, 1):
                raise BlackjackError(
                    f"Below the first step the bet is one unit, {dollars(unit_cents)}, so {quoted(step[0])} cannot be. "
                    "Make your smallest bet the unit."
                )
            floors[count - 1 if step["sign"] == "<" else max(count, int(step["last"] or count))] = units
        else:
            steps.append((count + 1 if step["sign"] == ">" else count, units))
    return _joined(steps, floors, out=bool(out))


def _joined(steps: list[tuple[int, float]], floors: dict[int, float], *, out: bool) -> Ramp:
    """`floors` has the bet, of one unit or none, at each count and below. Just above sitting out, it is one unit."""
    sat_out = max((floor for floor, units in floors.items() if not units), default=None)
    for count, units in steps:
        above = [floor for floor in floors if count <= floor]
        if above and units != floors[min(above)]:
            raise BlackjackError(f"The count {count} has two different bets.")
    if sat_out is not None and sat_out + 1 not in dict(steps):
        steps = [*steps, (sat_out + 1, 1)]
    if floors and not steps:
        return FLAT
    words = [f"{count}:{in_figures(units)}" for count, units in steps]
    return Ramp.parse(" ".join(["out", *words] if out or sat_out is not None else words))


def _steps(words: str) -> Iterator[re.Match[str]]:
    while words := re.sub(rf"\A{_BETWEEN_STEPS}", "", words):
        step = next(filter(None, (re.match(pattern, words, re.ASCII) for pattern in _STEPS)), None)
        if not step:
            typed = re.split(r"[,;\n]", words)[0]
            raise BlackjackError(f"{quoted(typed)} is not a step. Write count:units, as in 2:2 3:4 4:8.")
        yield step
        words = words[step.end() :]


def _count(step: re.Match[str]) -> int:
    return int(step["count"].replace(" ", ""))


def _holds_below(step: re.Match[str], *, lowest: bool) -> bool:
    """A player who sits out at the lowest count named does not come back at a worse one."""
    sign, onward = step["sign"], (step["onward"] or "").strip()
    leaves = lowest and step["unit"] == "out" and sign in (None, "=") and not onward
    return leaves or sign in ("<", "<=") or onward in ("down", "-")


def _in_dollars(step: re.Match[str]) -> bool:
    return bool(step["dollars"]) or (step["unit"] or "").strip().startswith(("$", "k", "dollar"))


def _could_be_dollars(bet: str, unit_cents: int) -> bool:
    return Fraction(bet.replace(",", "")) * DOLLAR_CENTS >= max(unit_cents, 2 * DOLLAR_CENTS)


def _units(step: re.Match[str], unit_cents: int) -> float:
    units, unit = float(step["bet"].replace(",", "")), (step["unit"] or "").strip()
    if _in_dollars(step):
        units = in_units(units * DOLLAR_CENTS * (1000 if unit.startswith("k") else 1), unit_cents)
    if units > MOST_UNITS:
        raise BlackjackError(f"{quoted(step[0])} is not a bet of 0 to {MOST_UNITS} units of {dollars(unit_cents)}.")
    return units


def _offer(top: int, ko_decks: int | None) -> str:
    """A ramp that rises evenly from true +2 to its top bet at +5."""
    top = top if 2 <= top <= MOST_UNITS else _USUAL_SPREAD
    first_count = {max(2, round(top * (count - 1) / 4)): count for count in (5, 4, 3, 2)}
    ramp = Ramp(tuple(sorted((count, units) for units, count in first_count.items())))
    return f"For a 1-{top} spread, type count:units, such as {ramp.for_ko(ko_decks) if ko_decks else ramp}"
