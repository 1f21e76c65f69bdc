"""One line of a typed ramp: a title, a table's heading, or steps made of the phrases in `ramp_wordings`."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import TypeVar

from blackjack_tui.engine.counting import RunningScale
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.money import DOLLAR_CENTS, dollars
from blackjack_tui.reading import ramp_wordings as wordings
from blackjack_tui.reading.phrasebook import Phrasebook, is_number, usual_spellings
from blackjack_tui.reading.ramp_steps import ELSEWHERE, LEAVE, SIT_OUT, CountRange, StepBet, TypedStep
from blackjack_tui.reading.ramp_wordings import BetForm, Column, Reach
from blackjack_tui.reading.text import check_thousands
from blackjack_tui.strategy.ramps import BELOW_ANY_COUNT

_Kind = TypeVar("_Kind", bound=Enum)


def _book_of(kinds: type[_Kind]) -> Phrasebook[_Kind]:
    return Phrasebook([(kind.value, kind) for kind in kinds], wordings.FILLERS)


_COUNTS = _book_of(Reach)
_BETS = _book_of(BetForm)
_COLUMNS = _book_of(Column)
_ENTERING = Phrasebook([(wordings.ENTERING, None)])
_UNIT_SIZE = Phrasebook([(wordings.UNIT_SIZE, None)], wordings.FILLERS)
_BOXES_BEFORE_BET = Phrasebook([(wordings.BOXES_BEFORE_BET, None)])
_BOXES_AFTER_BET = Phrasebook([(wordings.BOXES_AFTER_BET, None)], wordings.FILLERS)
_TIMES_BOXES = Phrasebook([(wordings.TIMES_BOXES, None)])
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
_BETWEEN_STEPS = (",", ":", "(", ")", "and", "then")
_FARTHEST_COUNT = 999


class RampLine:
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
        if columns[:2] == [Column.COUNT, Column.COUNT]:  # named twice, as in `True count (TC)`
            del columns[0]
        return columns if columns.count(Column.COUNT) == 1 and len(columns) > 1 else []

    def steps(self, columns: Sequence[Column], *, first: bool) -> tuple[TypedStep, ...]:
        """The only steps that take every word of the line. The `first` of a ramp may be a bare `out`."""
        size = len(self.words)
        readings: dict[int, list[tuple[TypedStep, ...]]] = {0: [()]}  # of the words before each place; two are enough
        for place in range(size):
            if place not in readings:
                continue
            no_bet_yet = any(all(step.leaves for step in before) for before in readings[place])
            for steps, end in self._entries(place, columns, first=first and no_bet_yet):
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
    ) -> Iterator[tuple[tuple[TypedStep, ...], int]]:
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

    def _wonging(self, place: int, *, first: bool) -> Iterator[tuple[TypedStep, int]]:
        """Steps for the low counts that name no bet, or no count: `wong in at +1`, `out`, `otherwise 1 unit`."""
        for entering in _ENTERING.find(self.words, place):
            for counts, end in self._counts(entering.end):
                if counts.low is not None and counts.high in (None, counts.low):
                    yield TypedStep(CountRange(None, counts.low - 1), (SIT_OUT,)), end
        if self._at(place) == "otherwise":
            for bet, end in self._bets(self._past(place + 1, ":")):
                yield TypedStep(ELSEWHERE, (bet,)), end
        for bet, end in self._bets(place):
            if (first and bet == SIT_OUT) or self._at(end) == "otherwise":
                yield TypedStep(ELSEWHERE, (bet,)), self._past(end, "otherwise")
            elif first and bet.form is BetForm.UNITS and self.words[end : end + 2] == [",", "then"]:
                yield TypedStep(CountRange(BELOW_ANY_COUNT, None), (bet,)), end

    def _steps_at(self, place: int, columns: Sequence[Column]) -> Iterator[tuple[TypedStep, int]]:
        if columns:
            yield from self._row(place, columns, TypedStep(ELSEWHERE, ()))
        else:
            yield from self._count_then_bet(place)
        yield from self._bet_then_count(place, in_a_table=bool(columns))

    def _row(self, place: int, columns: Sequence[Column], step: TypedStep) -> Iterator[tuple[TypedStep, int]]:
        """The step, with the cells of these columns added."""
        if step.bets or step.counts != ELSEWHERE:
            if not columns:
                yield from self._with_notes(step, place)
                return
            place = self._past(place, ":", ",", "-")
        if columns[0] is Column.COUNT:
            for counts, end in self._counts(place):
                yield from self._row(end, columns[1:], step._replace(counts=counts))
            return
        for bet, end in self._bets(place):
            if bet.form is BetForm.BARE and columns[0] is not Column.BET:
                bet = bet._replace(form=BetForm.UNITS if columns[0] is Column.UNITS else BetForm.DOLLARS)
            yield from self._row(end, columns[1:], step._replace(bets=(*step.bets, bet)))

    def _count_then_bet(self, place: int) -> Iterator[tuple[TypedStep, int]]:
        for counts, after in self._counts(self._past(place, "at", "for")):
            one_pair = after == place + 1 and place == 0 and len(self.words) <= 4
            comma = self._at(after) == "," and (one_pair or self._at(after + 1) == "bet")
            for bet, end in self._bets(after + 1 if comma else self._past(after, ":", "-", "then")):
                yield from self._with_notes(TypedStep(counts, (bet,)), end)

    def _bet_then_count(self, place: int, *, in_a_table: bool) -> Iterator[tuple[TypedStep, int]]:
        """A bare number is a bet here only before `at`."""
        for bet, after in self._bets(place):
            for step, noted in self._with_notes(TypedStep(ELSEWHERE, (bet,)), after):
                at_once = bet in (SIT_OUT, LEAVE) or (bet.form is not BetForm.BARE and not in_a_table)
                if self._at(noted) == "at" or at_once:
                    for counts, end in self._counts(self._past(noted, "at", "for", "on", "in", ":", *wordings.FILLERS)):
                        yield step._replace(counts=counts), end

    def _with_notes(self, step: TypedStep, place: int) -> Iterator[tuple[TypedStep, int]]:
        """The step with the note in brackets after its bet, if it has one: `(min bet)`, `($40)` or `(max)`."""
        yield step, place
        if self._at(place) != "(":
            return
        if self._at(place + 1) == "max" and self._at(end := self._past(place + 2, "bet")) == ")":
            yield step._replace(top=True), end + 1
        for bet, end in self._bets(place + 1):
            if self._at(end) == ")" and bet.form is not BetForm.BARE:
                yield step._replace(bets=(*step.bets, bet)), end + 1

    def _counts(self, place: int) -> Iterator[tuple[CountRange, int]]:
        if self._at(place) == ":" and self.typed[place][0] != "=":
            return
        for reach, numbers, end in _COUNTS.find(self.words, place):
            if all("." not in number and abs(float(number)) <= _FARTHEST_COUNT for number in numbers):
                counts = _reached(reach, [int(number) for number in numbers])
                if reach is not Reach.BETWEEN or int(numbers[0]) != int(numbers[1]):
                    yield counts, end

    def _bets(self, place: int) -> Iterator[tuple[StepBet, int]]:
        """A bet on one box, or on several: `2x3`, `2 hands of 3`, `$75 x 2` or `3 units on 2 boxes`."""
        for before in _BOXES_BEFORE_BET.find(self.words, place):
            for bet, end in self._amounts(before.end):
                yield from self._on_boxes(bet, before.numbers[0], end)
        for bet, end in self._amounts(place):
            yield bet, end
            times = [] if bet.form is BetForm.BARE else _TIMES_BOXES.find(self.words, end)
            for after in (*_BOXES_AFTER_BET.find(self.words, end), *times):
                yield from self._on_boxes(bet, after.numbers[0], after.end)

    def _on_boxes(self, bet: StepBet, boxes: str, end: int) -> Iterator[tuple[StepBet, int]]:
        if boxes.isdigit() and bet not in (SIT_OUT, LEAVE):
            yield bet._replace(boxes=int(boxes)), self._past(end, "each")

    def _amounts(self, place: int) -> Iterator[tuple[StepBet, int]]:
        for form, numbers, end in _BETS.find(self.words, place):
            if re.match(r"\$\d|x[$\d]", self.text[self.typed[end - 1].start() :]):  # that sign is the next number's
                continue
            if form is BetForm.OUT:
                yield SIT_OUT, end
            elif form is BetForm.LEAVE:
                yield LEAVE, end
            elif form is BetForm.MINIMUM:
                yield StepBet(BetForm.UNITS, 1), end
            elif numbers[0].startswith(("+", "-")):
                continue
            elif form is BetForm.THOUSANDS:
                yield StepBet(BetForm.DOLLARS, 1000 * float(numbers[0])), end
            else:
                yield StepBet(form, float(numbers[0])), end


def _reached(reach: Reach, numbers: list[int]) -> CountRange:
    count = numbers[0] if numbers else 0
    return {
        Reach.AT: CountRange(count, count),
        Reach.FROM: CountRange(count, None),
        Reach.ABOVE: CountRange(count + 1, None),
        Reach.UP_TO: CountRange(None, count),
        Reach.BELOW: CountRange(None, count - 1),
        Reach.BETWEEN: CountRange(min(numbers, default=0), max(numbers, default=0)),
        Reach.NEGATIVE: CountRange(None, -1),
        Reach.POSITIVE: CountRange(1, None),
        Reach.EVERY: CountRange(BELOW_ANY_COUNT, None),
    }[reach]
