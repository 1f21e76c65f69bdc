"""The command palette."""

from functools import partial

from textual.await_complete import AwaitComplete
from textual.command import CommandPalette, Hit, Hits, Provider

from blackjack_tui.lazy import lazy_function
from blackjack_tui.tui.page import Page

_find_options = lazy_function("blackjack_tui.tui.options.search", "find_options")


class Palette(CommandPalette):
    def __init__(self, id: str) -> None:
        super().__init__(placeholder="Search for commands and options…", id=id)

    def dismiss(self, result: None = None) -> AwaitComplete:
        """Close once only. The stock palette closes the screen beneath too, if a second click or Enter is waiting."""
        return super().dismiss(result) if self.is_active else AwaitComplete()


class OptionProvider(Provider):
    """Finds any option, and opens Options on its row."""

    async def search(self, query: str) -> Hits:
        if not isinstance(self.screen, Page):
            return
        matcher = self.matcher(query)
        # A command whose title begins with the query comes first, and one that only has its letters comes last.
        best = matcher.match(f"{query} option")
        for found in _find_options(query, self.screen.profile.options):
            yield Hit(
                best * (0.99 if found.by_label else 0.98),
                matcher.highlight(found.label) if found.by_label else found.label,
                partial(self.app.run_action, f"open_option('{found.name}')"),
                help=found.about,
            )
