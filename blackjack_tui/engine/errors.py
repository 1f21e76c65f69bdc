"""The one error that the engine raises, and what the front ends share in refusing input."""

LONGEST_LINE = 1000
LINE_TOO_LONG = f"A line holds at most {LONGEST_LINE:,} characters."


class BlackjackError(ValueError):
    """A card, rule, bet or play was refused, and nothing changed. The message is written for the player."""


def quoted(text: str) -> str:
    """Somebody's input as a message shows it: short, and with control characters spelled out."""
    return repr(text if len(text) <= 30 else text[:27] + "...")
