"""A bet ramp as players write it: `TC +2: 2 units, +3 or more -> $60`.

Each line is a title, a table's heading, or steps made of the phrases in `ramp_wordings`. Steps must take every word
of their line, and in only one way. They are then put together, and refused if they disagree.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from typing import NamedTuple, TypeVar

from blackjack_tui.engine.counting import RunningScale
from blackjack_tui.engine.errors import BlackjackError, check_length, quoted
from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.reading import ramp_wordings as wordings
from blackjack_tui.reading.phrasebook import Phrasebook, is_number, usual_spellings
from blackjack_tui.reading.ramp_wordings import Column, Reach, Stake
from blackjack_tui.reading.text import check_thousands, listed_lines, tidy, with_digits
from blackjack_tui.strategy.ramps import BELOW_ANY_COUNT, FLAT, MOST_STEPS, MOST_UNITS, Ramp, in_units, like_dollars

_Kind = TypeVar("_Kind", bound=Enum)


def _book_of(kinds: type[_Kind]) -> Phrasebook[_Kind]:
    return Phrasebook([(kind.value, kind) for kind in kinds], wordings.FILLERS)


_COUNTS = _book_of(Reach)
_BETS = _book_of(Stake)
_COLUMNS = _book_of(Column)
_ENTERING = Phrasebook([(wordings.ENTERING, None)])
_UNIT_SIZE = Phrasebook([(wordings.UNIT_SIZE, None)], wordings.FILLERS)
_SEVERAL_HANDS = Phrasebook([(wordings.SEVERAL_HANDS, None)])
_USUAL = usual_spellings(wordings.SPELLINGS)

_SIGN = r"(?:(?<![\d+.])(?<!\du)[+-])?"  # after a number, as in `3-4` and `5+`, it is no sign
_FIGURES = r"[1-9]\d{0,2}(?:,\d{3})+(?![\d:=])|\d+(?:\.\d+)?|(?<![\w.])\.\d+"
_WORD = rf"{_SIGN}(?:{_FIGURES})|[a-z]+|[-=]+>|[<>]=|=<|\.\.|\S"
_IDIOMS = {
    r"\bminus (?=\d)": "-",
    r"\bplus (?=\d)": "+",
    r"\bdon'?t\b": "do not",
    r"^([+-]?\d+\+?), ?(\$?\d+(?:\.\d+)?)$": r"\1 , \2",  # a line of CSV, even `2,100`
    r"[\"*]": "",
}
_SPREAD = r"(?:(?:bet )?spread:? )?\$?(\d{1,7})(?:u| units?)?(?: ?(?:-|to) ?\$?(\d{1,7}))+ ?(?:u|units?)? ?(?:spread)?"
_BARE_NUMBERS = r"\d{1,7}(, ?|\s)\d{1,7}(?:\1\d{1,7})+"
_FLAT = r"flat(?:[ -]?bet(?:s|ting)?)?"
_BETWEEN_STEPS = (",", ":", "(", ")", "and", "then")
_USUAL_SPREAD = 8
_FARTHEST_COUNT = 999
_UNLIKELY_FIRST_COUNT = 10


class NoRampError(BlackjackError):
    """What was typed is a spread, or one bet. The message ends with a ramp that could be typed instead."""


class _Counts(NamedTuple):
    """From `low` to `high`. Without a low end they go on down; with neither, they are all that no other step names."""

    low: int | None
    high: int | None


class _Bet(NamedTuple):
    stake: Stake
    amount: float  # in dollars or in units, as `stake` says


class _Step(NamedTuple):
    counts: _Counts
    bets: tuple[_Bet, ...]  # one bet, perhaps said twice: `$40 (4 units)`
    top: bool = False  # it is called the maximum


_ELSEWHERE = _Counts(None, None)
_SIT_OUT = _Bet(Stake.OUT, 0)


def read_ramp(text: str, unit_cents: int, scale: RunningScale | None = None) -> Ramp:
    """A typed ramp, whose bet must change. With a `scale`, its counts are running counts."""
    ramp = _read(text, unit_cents, scale)
    if not any(ramp.bets):
        raise BlackjackError("That ramp never bets: it sits out at every count.")
    if ramp.flat:
        raise NoRampError(f"The bet never changes: it is always one unit. {_offer(_USUAL_SPREAD, scale)}")
    return ramp


def read_ramp_or_flat(text: str, unit_cents: int, scale: RunningScale | None = None) -> Ramp:
    """For a plan, where the bet may stay the same if that is asked for by name."""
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
    steps: list[_Step] = []
    columns: list[Column] = []
    for number, text_line in enumerate(lines, 1):
        line = _RampLine(text_line, unit_cents)
        line.check_kind_of_count(scale)
        rows_to_come = number < len(lines) and all(_SIT_OUT in step.bets for step in steps)
        if not columns and rows_to_come and (heading := line.heading()):
            columns = heading
        elif steps or not line.is_title():
            steps += line.steps(columns, first=not steps)
    if not 1 <= sum(step.counts != _ELSEWHERE for step in steps) <= MOST_STEPS:
        raise BlackjackError(f"A ramp has 1 to {MOST_STEPS} steps of count:units, as in 2:2 3:4 4:8.")
    _check_dollars_or_units(steps, unit_cents)
    return _joined(steps, unit_cents)


def _check_is_a_ramp(words: str, scale: RunningScale | None) -> None:
    if re.fullmatch(_FLAT, words):
        raise NoRampError(f"The bet never changes: it is always one unit. {_offer(_USUAL_SPREAD, scale)}")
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


class _RampLine:
    """One line of the text. Its readers yield each thing that could start at a place, and the place after it."""

    def __init__(self, text: str, unit_cents: int) -> None:
        for idiom, plainly in _IDIOMS.items():
            text = re.sub(idiom, plainly, text)
        self.text = text
        self.unit_cents = unit_cents
        self.typed = list(re.finditer(_WORD, text, re.ASCII))
        self.words = [_USUAL.get(word[0], word[0].replace(",", "") or ",") for word in self.typed]
        for place, word in enumerate(self.words):
            if is_number(word) and (word.endswith("00") or "$" in (self._at(place - 1), self._at(place + 1))):
                check_thousands(self.typed[place][0])

    def check_kind_of_count(self, scale: RunningScale | None) -> None:
        if scale and "tc" in self.words:
            title = scale.system.title
            raise BlackjackError(f"{quoted(self.text)} is by the true count, but {title} bets by the running count.")
        if not scale and "rc" in self.words:
            raise BlackjackError(f"{quoted(self.text)} is by the running count, but this system uses the true count.")

    def is_title(self) -> bool:
        known = wordings.TITLE_WORDS.split()
        return all(word in known for word in self.words) and any(word in wordings.TITLE_NOUNS for word in self.words)

    def heading(self) -> list[Column]:
        """The columns that the line names, if it is a table's heading: one of counts, and one or more of bets."""
        columns = []
        place = 0
        while place < len(self.words):
            if found := _COLUMNS.find(self.words, place):
                columns.append(found[0].meaning)
                place = found[0].end
            elif self.words[place] in (*_BETWEEN_STEPS, "-"):
                place += 1
            else:
                return []
        named_twice = columns[:2] == [Column.COUNT, Column.COUNT]  # as in `True count (TC)`
        columns = columns[named_twice:]
        return columns if columns.count(Column.COUNT) == 1 < len(columns) else []

    def steps(self, columns: Sequence[Column], *, first: bool) -> tuple[_Step, ...]:
        """The only steps that take every word of the line. The `first` of a ramp may be a bare `out`."""
        size = len(self.words)
        if re.search(r"\dx\d", self.text) or any(_SEVERAL_HANDS.find(self.words, place) for place in range(size)):
            raise BlackjackError(f"{quoted(self.text)} bets on several hands. A ramp gives the bet on each box.")
        readings: dict[int, list[tuple[_Step, ...]]] = {0: [()]}  # of the words before each place; two are enough
        for place in range(size):
            if place not in readings:
                continue
            for steps, end in self._entries(place, columns, first=first and () in readings[place]):
                longer = [*readings.get(end, []), *(before + steps for before in readings[place])]
                readings[end] = list(dict.fromkeys(longer))[:2]
        if size not in readings:
            stuck = re.split(r"[,;] ", self.text[self.typed[max(readings)].start() :])[0]
            raise BlackjackError(f"{quoted(stuck)} is not a step. Write count:units, as in 2:2 3:4 4:8.")
        if len(readings[size]) > 1:
            raise BlackjackError(f"{quoted(self.text)} can be read in two ways. Write count:units, as in 2:2 3:4 4:8.")
        return readings[size][0]

    def _at(self, place: int) -> str:
        return self.words[place] if 0 <= place < len(self.words) else ""

    def _past(self, place: int, *words: str) -> int:
        while self._at(place) in words:
            place += 1
        return place

    def _entries(
        self, place: int, columns: Sequence[Column], *, first: bool
    ) -> Iterator[tuple[tuple[_Step, ...], int]]:
        if self._parts_steps(place):
            yield (), place + 1
        if first and self._at(place) in ("ramp", "bet") and self._at(place + 1) in (":", "ramp"):
            yield (), place + 1
        for size in _UNIT_SIZE.find(self.words, place):
            self._check_unit(float(size.numbers[0]))
            yield (), size.end
        for step, end in (*self._wonging(place, first=first), *self._steps_at(place, columns)):
            yield (step,), end

    def _parts_steps(self, place: int) -> bool:
        """A colon is no gap between two numbers, though a table's bar is."""
        if self._at(place) == ":" and self.typed[place][0] != "|":
            return place > 0 and self._at(place - 1) in ("out", "ramp", "bet")
        return self._at(place) in _BETWEEN_STEPS

    def _check_unit(self, unit_dollars: float) -> None:
        if unit_dollars * DOLLAR_CENTS != self.unit_cents:
            raise BlackjackError(
                f"The ramp has a unit of ${unit_dollars:g}, but yours is {dollars(self.unit_cents)}. "
                "Set the unit first."
            )

    def _wonging(self, place: int, *, first: bool) -> Iterator[tuple[_Step, int]]:
        """Steps for the low counts that name no bet, or no count: `wong in at +1`, `out`, `otherwise 1 unit`."""
        for entering in _ENTERING.find(self.words, place):
            for counts, end in self._counts(entering.end):
                if counts.low is not None and counts.high in (None, counts.low):
                    yield _Step(_Counts(None, counts.low - 1), (_SIT_OUT,)), end
        if self._at(place) == "otherwise":
            for bet, end in self._bets(self._past(place + 1, ":")):
                yield _Step(_ELSEWHERE, (bet,)), end
        for bet, end in self._bets(place):
            if (first and bet == _SIT_OUT) or self._at(end) == "otherwise":
                yield _Step(_ELSEWHERE, (bet,)), self._past(end, "otherwise")
            elif first and bet.stake is Stake.UNITS and self.words[end : end + 2] == [",", "then"]:
                yield _Step(_Counts(BELOW_ANY_COUNT, None), (bet,)), end

    def _steps_at(self, place: int, columns: Sequence[Column]) -> Iterator[tuple[_Step, int]]:
        if columns:
            yield from self._row(place, columns, _Step(_ELSEWHERE, ()))
        else:
            yield from self._count_then_bet(place)
        yield from self._bet_then_count(place, in_a_table=bool(columns))

    def _row(self, place: int, columns: Sequence[Column], step: _Step) -> Iterator[tuple[_Step, int]]:
        """The step, with the cells of these columns added."""
        if step.bets or step.counts != _ELSEWHERE:
            if not columns:
                yield from self._with_notes(step, place)
                return
            place = self._past(place, ":", ",", "-")
        if columns[0] is Column.COUNT:
            for counts, end in self._counts(place):
                yield from self._row(end, columns[1:], step._replace(counts=counts))
            return
        for bet, end in self._bets(place):
            if bet.stake is Stake.BARE and columns[0] is not Column.BET:
                bet = bet._replace(stake=Stake.UNITS if columns[0] is Column.UNITS else Stake.DOLLARS)
            yield from self._row(end, columns[1:], step._replace(bets=(*step.bets, bet)))

    def _count_then_bet(self, place: int) -> Iterator[tuple[_Step, int]]:
        for counts, after in self._counts(self._past(place, "at", "for")):
            one_pair = after == place + 1 and place == 0 and len(self.words) <= 4
            comma = self._at(after) == "," and (one_pair or self._at(after + 1) == "bet")
            for bet, end in self._bets(after + 1 if comma else self._past(after, ":", "-", "then")):
                yield from self._with_notes(_Step(counts, (bet,)), end)

    def _bet_then_count(self, place: int, *, in_a_table: bool) -> Iterator[tuple[_Step, int]]:
        """A bare number is a bet here only before `at`."""
        for bet, after in self._bets(place):
            for step, noted in self._with_notes(_Step(_ELSEWHERE, (bet,)), after):
                at_once = bet == _SIT_OUT or (bet.stake is not Stake.BARE and not in_a_table)
                if self._at(noted) == "at" or at_once:
                    for counts, end in self._counts(self._past(noted, "at", "for", "on", "in", ":", *wordings.FILLERS)):
                        yield step._replace(counts=counts), end

    def _with_notes(self, step: _Step, place: int) -> Iterator[tuple[_Step, int]]:
        """The step with the note in brackets after its bet, if it has one: `(min bet)`, `($40)` or `(max)`."""
        yield step, place
        if self._at(place) != "(":
            return
        if self._at(place + 1) == "max" and self._at(end := self._past(place + 2, "bet")) == ")":
            yield step._replace(top=True), end + 1
        for bet, end in self._bets(place + 1):
            if self._at(end) == ")" and bet.stake is not Stake.BARE:
                yield step._replace(bets=(*step.bets, bet)), end + 1

    def _counts(self, place: int) -> Iterator[tuple[_Counts, int]]:
        if self._at(place) == ":" and self.typed[place][0] != "=":
            return
        for reach, numbers, end in _COUNTS.find(self.words, place):
            if all("." not in number and abs(float(number)) <= _FARTHEST_COUNT for number in numbers):
                counts = _reached(reach, [int(number) for number in numbers])
                if reach is not Reach.BETWEEN or int(numbers[0]) != int(numbers[1]):
                    yield counts, end

    def _bets(self, place: int) -> Iterator[tuple[_Bet, int]]:
        for stake, numbers, end in _BETS.find(self.words, place):
            if re.match(r"\$\d", self.text[self.typed[end - 1].start() :]):  # that sign is the next amount's
                continue
            if stake is Stake.OUT:
                yield _SIT_OUT, end
            elif stake is Stake.MINIMUM:
                yield _Bet(Stake.UNITS, 1), end
            elif numbers[0].startswith(("+", "-")):
                continue
            elif stake is Stake.THOUSANDS:
                yield _Bet(Stake.DOLLARS, 1000 * float(numbers[0])), end
            else:
                yield _Bet(stake, float(numbers[0])), end


def _reached(reach: Reach, numbers: list[int]) -> _Counts:
    count = numbers[0] if numbers else 0
    return {
        Reach.AT: _Counts(count, count),
        Reach.FROM: _Counts(count, None),
        Reach.ABOVE: _Counts(count + 1, None),
        Reach.UP_TO: _Counts(None, count),
        Reach.BELOW: _Counts(None, count - 1),
        Reach.BETWEEN: _Counts(min(numbers, default=0), max(numbers, default=0)),
        Reach.NEGATIVE: _Counts(None, -1),
        Reach.POSITIVE: _Counts(1, None),
        Reach.EVERY: _Counts(BELOW_ANY_COUNT, None),
    }[reach]


def _check_dollars_or_units(steps: list[_Step], unit_cents: int) -> None:
    """Bare numbers are units, unless they look like dollars, or stand among dollars and are large enough to be."""
    stakes = {bet.stake for step in steps for bet in step.bets}
    bare = [(step.counts.low or 0, bet.amount) for step in steps for bet in step.bets if bet.stake is Stake.BARE]
    if Stake.DOLLARS in stakes:
        unclear = [amount for _, amount in bare if amount * DOLLAR_CENTS >= max(unit_cents, 2 * DOLLAR_CENTS)]
    elif Stake.UNITS in stakes:
        unclear = [amount for _, amount in bare if amount] if like_dollars(bare, least=2 * _USUAL_SPREAD) else []
    else:
        unclear = [amount for _, amount in bare if amount] if like_dollars(bare) else []
    if unclear:
        amount = f"{unclear[0]:g}"
        raise BlackjackError(f"The bet of {amount} could be dollars or units. Write each as ${amount} or as {amount}u.")


def _units(step: _Step, unit_cents: int) -> float:
    amounts = set()
    for stake, amount in step.bets:
        cents = amount * (DOLLAR_CENTS if stake is Stake.DOLLARS else unit_cents)
        if cents > MOST_UNITS * unit_cents:
            raise BlackjackError(f"{amount:,.7g} is not a bet of 0 to {MOST_UNITS} units of {dollars(unit_cents)}.")
        amounts.add(in_units(cents, unit_cents) if stake is Stake.DOLLARS else round(amount, 8))
    if len(amounts) > 1:
        raise BlackjackError(
            f"One step bets both {min(amounts):g} and {max(amounts):g} units of {dollars(unit_cents)}. "
            "Set the unit first, or give each bet once."
        )
    return amounts.pop()


def _joined(steps: list[_Step], unit_cents: int) -> Ramp:
    """Each bet holds up to the next step, but just above `or less` or `sit out` the bet is one unit."""
    bets = [(_with_floor(step, steps), _units(step, unit_cents)) for step in steps]
    if any(step.top and _units(step, unit_cents) < max(units for _, units in bets) for step in steps):
        raise BlackjackError("A bet is called the maximum, but another is larger.")
    floors = {units for counts, units in bets if counts.low is None}
    if floors - {0, 1}:
        raise BlackjackError(
            f"Below the first step the bet is one unit, {dollars(unit_cents)}, so it cannot be "
            f"{min(floors - {0, 1}):g} units there. Make your smallest bet the unit."
        )
    sat_out = {counts.high for counts, units in bets if counts.low is None and counts.high is not None and not units}
    if len(sat_out) > 1:
        raise BlackjackError("The ramp comes in at one count and leaves at another. It can have only one such count.")
    _check_agreement(bets)

    starts = {counts.low: units for counts, units in bets if counts.low is not None}
    for high in sat_out:
        starts.setdefault(high + 1, 1)
    if not starts:
        return FLAT
    out = 0 in floors or (not floors and starts[min(starts)] == 0)
    if not sat_out and floors == {0, 1}:
        raise BlackjackError("The lowest counts have two different bets.")
    changes = []
    before: float = 0 if out else 1
    for count, units in sorted(starts.items()):
        if units != before:
            changes.append((count, units))
        before = units
    return Ramp(tuple(changes), out)


def _with_floor(step: _Step, steps: list[_Step]) -> _Counts:
    """A player who sits out at the lowest counts named does not come back at a worse one."""
    low, high = step.counts
    named = [count for other in steps for count in other.counts if count is not None]
    if _SIT_OUT in step.bets and high is not None and low == min(named):
        return _Counts(None, high)
    return step.counts


def _check_agreement(bets: list[tuple[_Counts, float]]) -> None:
    """No step starts among another's counts with another bet, though ranges may meet: `1-2: 2, 2-3: 4`."""
    for (low, high), units in bets:
        for other, other_units in bets:
            if other.low is None or units == other_units:
                continue
            within = high is not None and other.low <= high and (low is None or low < other.low)
            meets = low is not None and other.low == high != other.high
            if other.low == low or (within and not meets):
                raise BlackjackError(f"The count {other.low} has two different bets.")


def _offer(top: int, scale: RunningScale | None) -> str:
    """A ramp that rises evenly from true +2 to its top bet at +5."""
    top = top if 2 <= top <= MOST_UNITS else _USUAL_SPREAD
    first_count = {max(2, round(top * (count - 1) / 4)): count for count in (5, 4, 3, 2)}
    ramp = Ramp(tuple(sorted((count, units) for units, count in first_count.items())))
    if scale:
        ramp = ramp.in_running_counts(scale)
    return f"For a 1-{top} spread, type count:units, such as {ramp}"
