"""The command palette."""

from textual.await_complete import AwaitComplete
from textual.command import CommandPalette


class Palette(CommandPalette):
    def dismiss(self, result: None = None) -> AwaitComplete:
        """The stock one closes the screen beneath it too, if a second click or Enter is already waiting."""
        return super().dismiss(result) if self.is_active else AwaitComplete()
