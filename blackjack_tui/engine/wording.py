"""Small turns of phrase that several layers share."""

from collections.abc import Iterable

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = [*_UNITS.split(), "seventeen", "eighteen", "nineteen", "twenty"]
_NUMBERS += [f"twenty-{unit}" for unit in _NUMBERS[1:10]] + ["thirty"]


def counted(number: int, noun: str) -> str:
    """A number with its noun: `1 round` or `1,200 rounds`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def with_and(names: Iterable[str]) -> str:
    """`a`, `a and b` or `a, b and c`."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def spelled_out(number: int) -> str:
    """`two` or `twenty-one`. Past thirty it stays in figures."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
