"""Copying a line for the player to paste elsewhere."""

from textual.widget import Widget

IF_NOT_COPIED = "If nothing pastes, start the game with --no-mouse and select the line."


def copy_line(asker: Widget, line: str) -> None:
    """Ask the terminal to copy a line. It never says whether it has, and some do not."""
    asker.app.copy_to_clipboard(line)
    asker.notify(f"Your terminal was asked to copy it. {IF_NOT_COPIED}")
