"""A date, as people type it."""

import re
from datetime import date, timedelta

from blackjack_tui.engine.errors import BlackjackError, check_length, quoted
from blackjack_tui.reading.text import tidy

_MONTHS = "january february march april may june july august september october november december"
_MONTH_OF = {name[:end]: month for month, name in enumerate(_MONTHS.split(), 1) for end in range(3, len(name) + 1)}
_DAYS_FROM_TODAY = {"today": 0, "yesterday": -1, "tomorrow": 1}


def parse_day(text: str, today: date) -> date:
    """A day, from `2026-12-01`, `2026/12/1`, `20261201`, `1 Dec 2026` or `yesterday`. An unclear one is refused."""
    check_length(text)
    typed = tidy(text).lower()
    if typed in _DAYS_FROM_TODAY:
        return today + timedelta(_DAYS_FROM_TODAY[typed])
    readings = _readings(typed)
    if not readings:
        raise BlackjackError(f"{quoted(text)} is not a date. Write it as YYYY-MM-DD, such as {today}.")
    days = sorted({day for reading in readings if (day := _on_the_calendar(*reading))})
    if not days:
        raise BlackjackError(f"{quoted(text)} is no day of the calendar. Write the date as YYYY-MM-DD.")
    if len(days) > 1:
        raise BlackjackError(f"{quoted(text)} could be {days[0]} or {days[1]}. Write the date as YYYY-MM-DD.")
    return days[0]


def _readings(typed: str) -> list[tuple[int, int, int]]:
    """Each year, month and day that the text could mean."""
    typed = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\bof\b", "", typed)
    typed = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", typed)
    parts = re.findall(r"[a-z]+|[0-9]+|[^\s,./_-]", typed)
    months = [_MONTH_OF[part] for part in parts if part in _MONTH_OF]
    years = [int(part) for part in parts if re.fullmatch("[0-9]{4}", part)]
    small = [int(part) for part in parts if re.fullmatch("[0-9]{1,2}", part)]
    if len(parts) != 3 or len(years) != 1 or not small or len(months + small) != 2:
        return []
    year = years[0]
    first, second = months + small
    if months or len(parts[0]) == 4:
        return [(year, first, second)]
    return [(year, first, second), (year, second, first)]


def _on_the_calendar(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
