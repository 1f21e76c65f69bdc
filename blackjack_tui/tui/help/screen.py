"""`?`: how to play, this table's rules, and the keys."""

import sys

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.events import ScreenResume
from textual.lazy import Lazy
from textual.widgets import TabPane

from blackjack_tui.engine.game import Game
from blackjack_tui.profile.options import Options
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.session import Session
from blackjack_tui.tui.help.article import Article
from blackjack_tui.tui.help.gallery import Gallery
from blackjack_tui.tui.help.topics import Topic, casino_topics, simple_topics
from blackjack_tui.tui.page import QUIT, OptionsChanged, Page, back
from blackjack_tui.tui.widgets.pages import Pages, page_keys


class HelpScreen(Page):
    CSS_PATH = ["../forms.tcss", "help.tcss"]
    BINDINGS = [
        *page_keys(4),
        Binding("tab", "turn(1)", "Next page", tooltip="A digit goes straight to its page"),
        Binding("right,space", "turn(1)", show=False, priority=True),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        *back("question_mark"),
        QUIT,
    ]

    def __init__(self, session: Session[Mode], game: Game = Game.CASINO) -> None:
        super().__init__(session.profile, "Help")
        self.session = session
        self.game = game
        self.topics = self.current_topics()
        self.pages = Pages()
        self.gallery = Gallery()
        self.gallery.examples = self.topics[0].examples

    @property
    def options(self) -> Options:
        return self.session.options

    def current_topics(self) -> list[Topic]:
        can_suspend = not self.app.is_web and sys.platform != "win32"
        if self.game is Game.CASINO:
            return casino_topics(self.session, can_suspend=can_suspend)
        return simple_topics(self.game, can_suspend=can_suspend)

    @on(ScreenResume)
    @on(OptionsChanged)
    def follow_options(self) -> None:
        """Make the help again if the palette, or a screen that was over this one, has changed the table."""
        if self.is_active and self.topics != self.current_topics():
            self.app.switch_screen(HelpScreen(self.session, self.game))

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            with self.pages:
                for number, topic in enumerate(self.topics, 1):
                    article = Article(topic.passages)
                    yield TabPane(f"{number} {topic.title}", VerticalScroll(article if number == 1 else Lazy(article)))
            yield self.gallery

    def on_tabbed_content_tab_activated(self) -> None:
        number = self.pages.number
        self.gallery.examples = self.topics[number - 1].examples
        self.gallery.set_class(number > 1, "-optional")
        self.set_focus(self.pages.get_pane(self.pages.active).query_one(VerticalScroll))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.session.mode.is_home or action != "command_palette"  # as at the table beneath

    def action_page(self, number: int) -> None:
        if number <= len(self.topics):
            self.pages.turn_to(number)

    def action_turn(self, step: int) -> None:
        self.pages.turn_to(self.pages.number + step)
