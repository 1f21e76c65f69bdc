"""A bet ramp as players write it: `TC +2: 2 units, +3 or more -> $60`.

`ramp_line` reads the steps of each line, and `ramp_steps` joins them. Text that is no ramp, or that could be read in
two ways, is refused here.
"""

import re
from contextlib import suppress

from blackjack_tui.engine.counting import RunningScale
from blackjack_tui.engine.errors import BlackjackError, check_length, quoted
from blackjack_tui.engine.money import DOLLAR_CENTS
from blackjack_tui.reading.phrasebook import is_number
from blackjack_tui.reading.ramp_line import RampLine
from blackjack_tui.reading.ramp_steps import ELSEWHERE, SIT_OUT, TypedStep, joined
from blackjack_tui.reading.ramp_wordings import BetForm, Column
from blackjack_tui.reading.text import listed_lines, tidy, with_digits
from blackjack_tui.strategy.ramps import FLAT, MOST_STEPS, MOST_UNITS, Ramp, like_dollars

_SPREAD = r"(?:(?:bet )?spread:? )?\$?(\d{1,7})(?:u| units?)?(?: ?(?:-|to) ?\$?(\d{1,7}))+ ?(?:u|units?)? ?(?:spread)?"
_BARE_NUMBERS = r"\d{1,7}(, ?|\s)\d{1,7}(?:\1\d{1,7})+"
_FLAT = r"flat(?:[ -]?bet(?:s|ting)?)?"
_USUAL_SPREAD = 8
_UNLIKELY_FIRST_COUNT = 10


class NoRampError(BlackjackError):
    """What was typed is a spread, or one bet. The message ends with a ramp that could be typed instead."""


def read_ramp(text: str, unit_cents: int, scale: RunningScale | None = None) -> Ramp:
    """A typed ramp, whose bet must change, unless it leaves the shoe or plays several boxes.

    With a `scale`, its counts are running counts.
    """
    ramp = _read(text, unit_cents, scale)
    if not any(ramp.bets):
        raise BlackjackError("That ramp never bets: it sits out at every count.")
    if ramp.flat and ramp.leave_at is None and ramp.most_boxes == 1:
        raise _never_changes(scale)
    return ramp


def read_ramp_or_flat(text: str, unit_cents: int, scale: RunningScale | None = None) -> Ramp:
    """A typed ramp for a plan, where the bet may stay the same if `flat` is asked for by name."""
    return FLAT if re.fullmatch(_FLAT, tidy(text).lower()) else read_ramp(text, unit_cents, scale)


def _read(text: str, unit_cents: int, scale: RunningScale | None) -> Ramp:
    with suppress(BlackjackError):
        usual = Ramp.parse(text)
        if usual.stored == str(usual) and not re.search(r"\.\d00\b", text):
            return usual
    check_length(text)
    lines = [with_digits(line.lower()) for line in listed_lines(text)]
    _check_is_a_ramp("\n".join(lines), scale)
    _check_table_needs_no_heading(lines, scale)
    steps: list[TypedStep] = []
    columns: list[Column] = []
    for number, text_line in enumerate(lines, 1):
        line = RampLine(text_line, unit_cents)
        line.check_kind_of_count(scale)
        rows_to_come = number < len(lines) and all(step.leaves or SIT_OUT in step.bets for step in steps)
        if not columns and rows_to_come and (heading := line.heading()):
            columns = heading
        elif steps or not line.is_title():
            steps += line.steps(columns, first=all(step.leaves for step in steps))
    if not 1 <= sum(step.counts != ELSEWHERE for step in steps) <= MOST_STEPS:
        raise BlackjackError(f"A ramp has 1 to {MOST_STEPS} steps of count:units, as in 2:2 3:4 4:8.")
    _check_dollars_or_units(steps, unit_cents)
    return joined(steps, unit_cents)


def _check_is_a_ramp(words: str, scale: RunningScale | None) -> None:
    if re.fullmatch(_FLAT, words):
        raise _never_changes(scale)
    if spread := re.fullmatch(_SPREAD, words):
        top = round(int(spread[2]) / max(1, int(spread[1])))
        raise NoRampError(f"{quoted(words)} is a spread, not a ramp. {_offer(top, scale)}")
    if re.fullmatch(_BARE_NUMBERS, words):
        bets = [int(bet) for bet in re.findall(r"\d+", words)]
        if bets == sorted(bets):
            offer = _offer(round(bets[-1] / max(1, bets[0])), scale)
            raise NoRampError(f"{quoted(words)} could be bets alone, or counts and bets by turns. {offer}")


def _check_table_needs_no_heading(lines: list[str], scale: RunningScale | None) -> None:
    """Refuses bare figures that may have the counts along a row, or the bets in the first column."""
    rows = [re.findall(r"[^\s,|]+", line) for line in lines]
    if len(rows) < 2 or not all(row and all(map(is_number, row)) for row in rows):
        return
    if len(rows) == 2 and len(rows[0]) == len(rows[1]) > 2:
        raise BlackjackError("That could be a row of counts over a row of bets. Write count:units, as in 2:2 3:4 4:8.")
    if scale is None and all(float(row[0]) >= _UNLIKELY_FIRST_COUNT for row in rows):
        raise BlackjackError("The first column could be bets. Put a heading above it, such as TC Units, or Bet ($) TC.")


def _check_dollars_or_units(steps: list[TypedStep], unit_cents: int) -> None:
    """Bare numbers are units, unless they look like dollars, or stand among dollars and are large enough to be."""
    forms = {bet.form for step in steps for bet in step.bets}
    bare = [(step.counts.low or 0, bet.amount) for step in steps for bet in step.bets if bet.form is BetForm.BARE]
    if BetForm.DOLLARS in forms:
        unclear = [amount for _, amount in bare if amount * DOLLAR_CENTS >= max(unit_cents, 2 * DOLLAR_CENTS)]
    elif BetForm.UNITS in forms:
        unclear = [amount for _, amount in bare if amount] if like_dollars(bare, least=2 * _USUAL_SPREAD) else []
    else:
        unclear = [amount for _, amount in bare if amount] if like_dollars(bare) else []
    if unclear:
        amount = f"{unclear[0]:g}"
        raise BlackjackError(f"The bet of {amount} could be dollars or units. Write each as ${amount} or as {amount}u.")


def _never_changes(scale: RunningScale | None) -> NoRampError:
    return NoRampError(f"The bet never changes: it is always one unit. {_offer(_USUAL_SPREAD, scale)}")


def _offer(top: int, scale: RunningScale | None) -> str:
    """A ramp that rises evenly from true +2 to its top bet at +5."""
    top = top if 2 <= top <= MOST_UNITS else _USUAL_SPREAD
    first_count = {max(2, round(top * (count - 1) / 4)): count for count in (5, 4, 3, 2)}
    ramp = Ramp(tuple(sorted((count, units) for units, count in first_count.items())))
    if scale:
        ramp = ramp.in_running_counts(scale)
    return f"For a 1-{top} spread, type count:units, such as {ramp}"
