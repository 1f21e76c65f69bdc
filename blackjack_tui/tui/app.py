"""The application: its theme, the way to its screens, and the palette's commands."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen
from textual.worker import WorkerFailed

from blackjack_tui.coaching.table_words import chart_title
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.lazy import lazy_function
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import Options, ThemeName
from blackjack_tui.session.session import Session
from blackjack_tui.storage.errors import StorageError
from blackjack_tui.tui.art.look import Colours
from blackjack_tui.tui.art.palettes import look_for
from blackjack_tui.tui.ascii import AsciiOnly
from blackjack_tui.tui.background import stop_background_work
from blackjack_tui.tui.destinations import DESTINATIONS, Origin
from blackjack_tui.tui.dialogs import late as dialogs
from blackjack_tui.tui.key_order import KeyOrderApp
from blackjack_tui.tui.keyboard import usual_key
from blackjack_tui.tui.page import OptionsChanged, Page
from blackjack_tui.tui.palette import OptionProvider, Palette, ScreenProvider
from blackjack_tui.tui.pointer import Pointer
from blackjack_tui.tui.resets import ask_to_reset
from blackjack_tui.tui.table.screen import TableScreen
from blackjack_tui.tui.themes import TableTheme, look_of
from blackjack_tui.tui.too_small import TooSmallScreen, is_too_small

_simple_screen = lazy_function("blackjack_tui.tui.table.simple_screen", "SimpleScreen")

_COLOURS: dict[str | None, Colours] = {
    "standard": Colours.SIXTEEN,
    "windows": Colours.SIXTEEN,
    "256": Colours.EIGHT_BIT,
}


class BlackjackApp(KeyOrderApp[bool]):
    """The full-screen game. Its result is True if the player is still there to be told how it went."""

    TITLE = "Blackjack"
    TOOLTIP_DELAY = 0.9
    CSS_PATH = ["app.tcss", "table/table.tcss"]
    COMMANDS = App.COMMANDS | {OptionProvider, ScreenProvider}
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("ctrl+p", "command_palette", "Commands", priority=True, tooltip="Find any screen, game or option"),
    ]

    def __init__(
        self,
        session: Session[FreePlay],
        in_use: str | None = None,
        *,
        colourless: bool = False,
        unicode: bool = True,
        driver_class: type[Driver] | None = None,
    ) -> None:
        """`in_use` is the offer of a practice game, when another copy has the saved one."""
        super().__init__(driver_class, ansi_color=colourless or None)
        self.session = session
        self.in_use = in_use
        self.profile = session.profile
        self.game = session.mode.setup.game
        self.failure: StorageError | None = None
        self.colours = Colours.NONE if colourless else _COLOURS.get(self.console.color_system, Colours.TRUE)
        self.unicode = unicode
        self._ascii = AsciiOnly()
        # Set quietly: changing the theme would parse the stylesheets a second time before the first frame.
        self.set_reactive(App.theme, self._register_theme(session.options))
        self.stylesheet.set_variables(self.get_css_variables())

    def _register_theme(self, options: Options) -> str:
        self.register_theme(TableTheme(options.theme, look_for(options, self.colours, unicode=self.unicode)))
        return options.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if look_of(self).ascii else filters

    def on_options_changed(self) -> None:
        """Take the look of the page in front, which may be a mode's table with a felt of its own."""
        pages = [screen for screen in self.screen_stack if isinstance(screen, Page)]
        options = pages[-1].options if pages else self.profile.options
        if look_for(options, self.colours, unicode=self.unicode) != look_of(self):
            self.set_reactive(App.theme, self._register_theme(options))
            self.mutate_reactive(App.theme)  # the look can change under one name

    def get_default_screen(self) -> Screen[None]:
        """The player's own table lies under every other screen."""
        return TableScreen(self.session)

    async def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self.on_options_changed(), immediate=True)
        await self.action_play(self.game)
        if day := self.session.mode.setup.daily:
            await self.visit(DESTINATIONS["daily"].make(self._origin, day=day))
        if self.session.mode.setup.climb:
            await self.visit(DESTINATIONS["climb"].make(self._origin, setup=self.session.mode.setup))
        if self.in_use:
            self.push_screen(dialogs.confirm(self.in_use, "Practice", "Leave"), self._stay_or_leave)

    def _stay_or_leave(self, stays: bool | None) -> None:
        if not stays:
            self.exit()

    # Input

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            if key := usual_key(event):
                await super().on_event(key)
        else:
            await super().on_event(event)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        Pointer.of(self).press(event, self.mouse_over)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        Pointer.of(self).move(event)

    def on_resize(self, event: events.Resize) -> None:
        covered = isinstance(self.screen, TooSmallScreen)
        if is_too_small(event.size) and not covered:
            self.push_screen(TooSmallScreen())
        elif covered and not is_too_small(event.size):
            self.pop_screen()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "command_palette":
            return not self.screen.is_modal and bool(self.screen.check_action(action, parameters))
        return True

    # Leaving

    async def action_quit(self) -> None:
        self.exit(True)

    async def on_unmount(self) -> None:
        await stop_background_work()  # before the file is closed

    def _handle_exception(self, error: Exception) -> None:
        """If the file fails, stop at once: a result that was not saved must never be shown.

        Textual has no public hook for an error in a handler, an action or a worker.
        """
        cause = error.error if isinstance(error, WorkerFailed) else error
        if isinstance(cause, StorageError):
            self.failure = cause
            self.panic()
        else:
            super()._handle_exception(error)

    # The screens

    async def visit(self, screen: Screen[Any]) -> None:
        """Open a screen, in place of another of its kind if one is open."""
        while any(type(other) is type(screen) for other in self.screen_stack):
            await self.pop_screen()
        await self.push_screen(screen)

    async def action_play(self, game: str) -> None:
        """Go to the table of a `Game`, closing every other screen."""
        self.game = Game(game)
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        if self.game is not Game.CASINO:
            await self.push_screen(_simple_screen(self.session, self.game))

    async def action_play_for_chips(self, house_game: str = "") -> None:
        """Go to the table of a `HouseGame` or, without one, to the player's own."""
        wanted = HouseGame(house_game) if house_game else None
        if wanted is not self.profile.options.house_game:
            self.profile.choose(house_game=wanted)
        await self.action_play(Game.CASINO)
        self.screen.post_message(OptionsChanged())

    async def action_open(self, name: str) -> None:
        """Open one of the `DESTINATIONS`."""
        destination = DESTINATIONS[name]
        if destination.over_own_table:
            await self.action_play(Game.CASINO)
            await self.push_screen(destination.make(self._origin))
        else:
            await self.visit(destination.make(self._origin))

    async def action_open_option(self, name: str) -> None:
        """Open Options on the row of this name."""
        await self.visit(DESTINATIONS["options"].make(self._origin, first_row=name))

    @property
    def _origin(self) -> Origin:
        table_in_front = self.screen.session if isinstance(self.screen, TableScreen) else None
        return Origin(self.session, self.game, table_in_front)

    def action_reset(self, keep_training: bool) -> None:
        ask_to_reset(self, self.session, keep_training=keep_training)

    # The palette

    async def action_command_palette(self) -> None:  # type: ignore[override]
        await self.push_screen(Palette(id="--command-palette"))

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        for name, destination in DESTINATIONS.items():
            yield SystemCommand(destination.title, destination.about, partial(self.action_open, name))
        yield SystemCommand("Quit", "Leave the game", self.action_quit)
        for game in Game:
            go = self.action_play_for_chips if game is Game.CASINO else partial(self.action_play, game)
            yield SystemCommand(f"Play {game}", "Go to its table", go)
        for each in HouseGame:
            yield SystemCommand(f"Play {each.label}", "Go to its table", partial(self.action_play_for_chips, each))
        for rules in map(Rules.parse, PRESETS):
            about = chart_title(rules, self.profile.options)
            yield SystemCommand(f"Rules: {rules.title}", about, partial(self.choose_rules, rules))
        for theme in ThemeName:
            yield SystemCommand(f"Theme: {theme.label}", "Change the colours", partial(self.choose_theme, theme))

    def choose_rules(self, rules: Rules) -> None:
        self.profile.choose(rules=rules)
        self.screen.post_message(OptionsChanged())

    def choose_theme(self, theme: ThemeName) -> None:
        self.profile.choose(theme=theme)
        self.screen.post_message(OptionsChanged())
