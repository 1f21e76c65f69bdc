"""The command palette."""

from textual.await_complete import AwaitComplete
from textual.command import CommandPalette


class Palette(CommandPalette):
    def dismiss(self, result: None = None) -> AwaitComplete:
        """Close once only. The stock palette closes the screen beneath too, if a second click or Enter is waiting."""
        return super().dismiss(result) if self.is_active else AwaitComplete()
