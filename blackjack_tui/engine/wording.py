"""Small turns of phrase that several layers share."""


def counted(number: int, noun: str) -> str:
    """`1 round` or `1,200 rounds`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
