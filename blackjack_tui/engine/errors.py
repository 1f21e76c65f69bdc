"""The one error that the engine raises, and what the front ends share in refusing input."""

from collections.abc import Iterable

LONGEST_LINE = 1000
LINE_TOO_LONG = f"A line holds at most {LONGEST_LINE:,} characters."


class BlackjackError(ValueError):
    """A card, rule, bet or play was refused, and nothing changed. The message is written for the player."""


def quoted(text: str) -> str:
    """Somebody's input as a message shows it: short, and with control characters spelled out."""
    return repr(text if len(text) <= 30 else text[:27] + "...")


def check_text(value: object, argument: str) -> None:
    if not isinstance(value, str):
        raise BlackjackError(f"{argument} must be text, not {type(value).__name__}.")


def check_length(text: str) -> None:
    if len(text) > LONGEST_LINE:
        raise BlackjackError(LINE_TOO_LONG)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """` Did you mean H17?`, or nothing if no known word is near. The same letters in another order are nearest."""
    from difflib import get_close_matches  # late, since only a refusal needs it

    typed = word[:30].lower()
    spelled = {each.lower(): each for each in reversed(list(known))}
    nearest = [each for each in spelled if sorted(each) == sorted(typed)] or get_close_matches(typed, spelled, n=1)
    return f" Did you mean {spelled[nearest[0]]}?" if nearest else ""
