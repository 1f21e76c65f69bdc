"""The few rows of the chart that a stop is about, worked out for its table."""

from typing import NamedTuple

from blackjack_tui.engine.cards import DECK, unseen_counts
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import INSURANCE, UPS, Kind, Situation, kind_of, pips_of, row_label
from blackjack_tui.modes.tour.arranging import HI_LO
from blackjack_tui.modes.tour.stops import Stop
from blackjack_tui.odds.decisions import insurance_value
from blackjack_tui.profile.calculator import Calculator
from blackjack_tui.progress import Progress

FIRST_TABLES = Rules.parse("6D S17 DAS")  # the first four stops all have its chart
UNSOLVED = "·"
_HEADINGS = {Kind.HARD: "Hard", Kind.SOFT: "Soft", Kind.PAIR: "Pairs"}


class LessonCell(NamedTuple):
    text: str  # the letter of a play, unless the row is about the count or insurance
    unusual: bool = False  # the first four stops have another play here


class LessonLine(NamedTuple):
    label: str
    cells: tuple[LessonCell, ...]  # one for each of UPS


def heading_of(stop: Stop) -> str:
    """What goes over the labels of the rows."""
    if stop.counting:
        return "Card"
    first, *others = {kind_of(row) for rows in stop.chart_rows for row in rows.split()}
    return "Hand" if others or stop.side_bets else _HEADINGS[first]


def unsolved_rows(stop: Stop) -> list[LessonLine]:
    """The lesson's rows, with a dot for each play. They need no odds."""
    dots = (LessonCell(UNSOLVED),) * len(UPS)
    return [*_rows_off_the_chart(stop), *(LessonLine(_label(rows), dots) for rows in stop.chart_rows)]


def solved_rows(stop: Stop, calculator: Calculator, progress: Progress | None = None) -> list[LessonLine]:
    """The lesson's rows. It blocks on the odds, unless the charts are already in the file."""
    here = calculator.chart_codes(stop.rules, progress)
    usual = calculator.chart_codes(FIRST_TABLES, progress)
    solved = _rows_off_the_chart(stop)
    for rows in stop.chart_rows:
        situations = [Situation(rows.split()[0], up) for up in UPS]
        cells = tuple(LessonCell(here[each][0], here[each][0] != usual[each][0]) for each in situations)
        solved.append(LessonLine(_label(rows), cells))
    return solved


def _label(rows: str) -> str:
    """`8,8` for one row, or `13-16` for several that are played alike."""
    first, *others = rows.split()
    return f"{row_label(first)}-{row_label(others[-1])}" if others else row_label(first)


def _rows_off_the_chart(stop: Stop) -> list[LessonLine]:
    """Each card's count, or whether to insure, at the stops that teach those."""
    if stop.counting:
        return [LessonLine("Count", tuple(LessonCell(signed(HI_LO.sum([DECK[pips_of(up) - 1]]))) for up in UPS))]
    if stop.side_bets:
        answer = "Yes" if insurance_value(unseen_counts(stop.rules, [DECK[0]])) > 0 else "No"
        return [LessonLine("Insure", tuple(LessonCell(answer if up == INSURANCE.up else "") for up in UPS))]
    return []
