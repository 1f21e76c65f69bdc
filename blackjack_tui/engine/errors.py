"""The one error that the engine raises."""


class BlackjackError(ValueError):
    """A card, rule, bet or play was refused, and nothing changed. The message is written for the player."""


def quoted(text: str) -> str:
    """Somebody's input as a message shows it: short, and with control characters spelled out."""
    return repr(text if len(text) <= 30 else text[:27] + "...")
