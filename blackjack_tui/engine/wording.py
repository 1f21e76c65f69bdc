"""Small turns of phrase that several layers share."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """`1 round` or `1,200 rounds`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def with_and(names: Iterable[str]) -> str:
    """`a`, `a and b` or `a, b and c`."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
