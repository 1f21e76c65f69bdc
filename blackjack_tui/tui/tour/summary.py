"""How a visit went. It takes the table's place, so nothing here answers to Space or Enter until it is picked out."""

from dataclasses import dataclass

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Static

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STARS_FOR_DECOR, Stop, stop_after
from blackjack_tui.modes.tour.summary import StopSummary
from blackjack_tui.profile.options import Decor
from blackjack_tui.profile.profile import Profile
from blackjack_tui.tui.page import QUIT, Page
from blackjack_tui.tui.themes import look_of
from blackjack_tui.tui.tour.details import how_to_open, stars_so_far, swatch
from blackjack_tui.tui.tour.lesson_grid import LessonGrid
from blackjack_tui.tui.tour.pictures import RoomView, StarBanner
from blackjack_tui.tui.widgets.form_button import FormButton


class SummaryScreen(Page):
    CSS_PATH = ["../forms.tcss", "tour.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("t", "onward", "Travel on", tooltip="Read about the next stop"),
        Binding("a", "again", "Again", tooltip="Play this stop again, with new cards"),
        Binding("f", "use_decor", "Use the felt", tooltip="Take this felt, dealer and card back to free play"),
        Binding("escape", "map", "Map", tooltip="Go back to the map"),
        Binding("m", "map", show=False),
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
        Binding("up", "read_on(-1)", show=False),
        Binding("down", "read_on(1)", show=False),
        QUIT,
    ]

    @dataclass
    class Left(Message):
        """Posted to the screen beneath: the map."""

        bound_for: Stop
        to_play: bool = False

    def __init__(self, profile: Profile, summary: StopSummary) -> None:
        super().__init__(profile, summary.stop.title)
        self.summary = summary
        self.stop = summary.stop
        self.tour = Tour(profile)
        self.decor = Decor(self.stop.key)
        self.following = stop_after(self.stop)
        self.grid = LessonGrid(profile.calculator)
        self.top_bar.about = self.stop.teaches
        self.top_bar.figure = stars_so_far(self.tour)

    @property
    def _may_go_on(self) -> bool:
        return self.following is not None and self.tour.is_open(self.following)

    @property
    def _decor_in_use(self) -> bool:
        return self.options.felt is self.decor and self.options.card_back is self.decor

    @property
    def _may_use_decor(self) -> bool:
        return self.tour.has_won_decor(self.stop) and not self._decor_in_use

    def compose_body(self) -> ComposeResult:
        yield StarBanner(self.summary)
        with Horizontal(id="report"):
            yield RoomView(self.decor)
            with Vertical(id="words"):
                yield Static(self._score())
                yield Static(self._news(), id="news")
                with Horizontal(id="recap"):
                    yield self.grid
                    with VerticalScroll(can_focus=False):
                        yield Static(self.stop.lesson, markup=False, id="lesson")
                        if self.summary.mistakes:
                            yield Static(self._mistakes(), id="mistakes")
                        yield Static(self.summary.takeaway, markup=False, id="takeaway", classes="faint")
        with HorizontalGroup(id="ways"):
            if self._may_go_on:
                yield FormButton("Travel on", "t", id="onward", main=True)
            yield FormButton("Again", "a", id="again", main=not self._may_go_on and self.following is not None)
            yield FormButton("Map", "m", id="map")
            if self._may_use_decor:
                yield FormButton("Use the felt", "f", id="use_decor")

    def on_mount(self) -> None:
        self.grid.show(self.stop)

    def _score(self) -> Content:
        summary = self.summary
        chips = dollars(summary.net_cents, signed=True) if summary.net_cents else "level"
        return Content.assemble(
            (f"{summary.right_plays} of {counted(summary.plays, 'play')} right", "bold $accent"),
            (f"  ·  chips {chips} (stars ignore money)", "$faint"),
        )

    def _news(self) -> Content:
        lines = []
        if opened := self.summary.opened:
            lines.append((f"▸ The {opened.title} is open: {opened.teaches.lower()}.", "bold $success"))
        elif not self.following:
            lines.append(("▸ This is the end of the road. Train has a whole course in counting.", "$secondary"))
        elif not self._may_go_on:
            lines.append((f"▸ The {self.following.title} is next. {how_to_open(self.following)}", "$secondary"))
        if not self.tour.has_won_decor(self.stop):
            lines.append((f"▸ {counted(STARS_FOR_DECOR, 'star')} here win this felt and card back.", "$secondary"))
        elif self._decor_in_use:
            lines.append(("✓ Free play has this felt and card back now.", "$success"))
        elif self.summary.won_decor:
            lines.append(("▸ You have won this felt, its dealer and this card back.", "bold $success"))
        else:
            lines.append(("▸ This felt and card back are already yours.", "$faint"))
        return Content("\n").join(Content.styled(*line) for line in lines) + swatch(self.stop, look_of(self))

    def _mistakes(self) -> Content:
        return Content("\n").join(Content.assemble(("✗ ", "$error"), words) for words in self.summary.mistakes)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "use_decor":
            return self._may_use_decor
        return action != "onward" or self._may_go_on

    async def on_button_pressed(self, message: Button.Pressed) -> None:
        await self.run_action(message.button.id or "")

    def action_read_on(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)

    def action_use_decor(self) -> None:
        self.profile.choose(felt=self.decor, card_back=self.decor)
        self.query_one("#news", Static).update(self._news())
        self.set_focus(None)
        self.query_one("#use_decor").display = False
        self.refresh_bindings()

    def action_onward(self) -> None:
        self._leave(self.Left(self.following or self.stop))

    def action_again(self) -> None:
        self._leave(self.Left(self.stop, to_play=True))

    def action_map(self) -> None:
        self._leave(self.Left(self.stop))

    def _leave(self, message: Left) -> None:
        if self.is_active:
            self.dismiss()
            self.app.screen.post_message(message)
