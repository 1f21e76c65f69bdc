"""A day in words."""

from datetime import date


def short_date(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"
