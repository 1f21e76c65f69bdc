"""The command palette."""

from functools import partial

from textual.await_complete import AwaitComplete
from textual.command import CommandPalette, Hit, Hits, Provider

from blackjack_tui.lazy import lazy_function
from blackjack_tui.tui.destinations import DESTINATIONS
from blackjack_tui.tui.page import Page

_find_options = lazy_function("blackjack_tui.tui.options.search", "find_options")
_is_found_in = lazy_function("blackjack_tui.tui.word_search", "is_found_in")

# What else a player might type for a screen, by its name in `DESTINATIONS`.
_OTHER_NAMES = {
    "train": "drills practice practise placement test flash counting course my mistakes",
    "review": "career leaks accuracy result rounds history replay statistics stats",
    "first_hand": "learn in two minutes lesson tutorial beginner",
    "chart": "basic strategy",
    "options": "settings preferences",
    "help": "keys how to play",
}


class Palette(CommandPalette):
    def __init__(self, id: str) -> None:
        super().__init__(placeholder="Search for commands and options…", id=id)

    def dismiss(self, result: None = None) -> AwaitComplete:
        """Close once only. The stock palette closes the screen beneath too, if a second click or Enter is waiting."""
        return super().dismiss(result) if self.is_active else AwaitComplete()


class ScreenProvider(Provider):
    """Finds a screen by what is on it. Textual's own provider finds it by its title."""

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for name, other_names in _OTHER_NAMES.items():
            screen = DESTINATIONS[name]
            if _is_found_in(query, other_names) and not matcher.match(screen.title):
                go = partial(self.app.run_action, f"open('{name}')")
                yield Hit(matcher.match(f"{query} option") * 0.97, screen.title, go, help=screen.about)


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
