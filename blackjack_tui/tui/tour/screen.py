"""The tour's map, and the way in to each stop."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widgets import Button

from blackjack_tui.modes.tour.mode import open_visit
from blackjack_tui.modes.tour.progress import Tour
from blackjack_tui.modes.tour.stops import STARS_FOR_DECOR, STOPS, Stop
from blackjack_tui.profile.options import Decor
from blackjack_tui.profile.profile import Profile
from blackjack_tui.tui.art.tour_map import MapStop
from blackjack_tui.tui.dialogs.screens import Confirm
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back
from blackjack_tui.tui.table.screen import TableScreen
from blackjack_tui.tui.tour.details import Details, stars_so_far
from blackjack_tui.tui.tour.pictures import TourMap
from blackjack_tui.tui.tour.summary import SummaryScreen


class TourScreen(Page):
    CSS_PATH = ["../forms.tcss", "tour.tcss"]
    HELP = (
        "Each stop teaches one thing, in a few minutes and on its own chips: your bankroll is never touched. "
        "Its three stars are for playing well, not for winning. One star opens the next stop, and "
        f"{STARS_FOR_DECOR} win its felt and card back, which you can then choose in Options. "
        "You can leave a stop at any time, and take it up again."
    )
    # With priority, so that a key typed ahead goes to the table that is chosen.
    BINDINGS = [
        Binding("enter", "play", "Play", priority=True, tooltip="Sit down at this stop"),
        Binding("space", "play", show=False, priority=True),
        Binding("a", "afresh", "Start afresh", priority=True, tooltip="Give up this visit, and begin another"),
        Binding("left", "across(-1)", show=False, priority=True),
        Binding("right", "across(1)", "Choose", key_display="Arrows", priority=True, tooltip="Or type a stop's number"),
        Binding("up", "down(-1)", show=False, priority=True),
        Binding("down", "down(1)", show=False, priority=True),
        Binding("tab", "along(1)", show=False, priority=True),
        Binding("shift+tab", "along(-1)", show=False, priority=True),
        *(Binding(str(place + 1), f"choose({place})", show=False, priority=True) for place in range(len(STOPS[:9]))),
        EXPLAIN,
        *back(),
        QUIT,
    ]

    chosen = var(0, init=False)

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, "The tour")
        self.tour = Tour(profile)
        self.map = TourMap()
        self.details = Details(profile.calculator)
        self.top_bar.about = "Stars are for playing well, not for luck"
        self.set_reactive(TourScreen.chosen, STOPS.index(self.tour.next_stop))

    @property
    def stop(self) -> Stop:
        return STOPS[self.chosen]

    def compose_body(self) -> ComposeResult:
        yield self.map
        yield self.details

    def on_screen_resume(self) -> None:
        """Show the player's progress. Textual calls this when the screen is first shown, too."""
        onward = self.tour.next_stop
        self.top_bar.figure = stars_so_far(self.tour)
        self.map.places = tuple(self._place(stop, is_next=stop is onward) for stop in STOPS)
        self.watch_chosen()

    def _place(self, stop: Stop, *, is_next: bool) -> MapStop:
        stars = self.tour.stars(stop)
        if self.tour.under_way(stop):
            word = "resume"
        elif is_next and not all(stars):
            word = "next"
        else:
            word = ""
        return MapStop(Decor(stop.key), stop.title, stars, self.tour.is_open(stop), word)

    def watch_chosen(self) -> None:
        self.map.chosen = self.chosen
        self.details.show(self.tour, self.stop)
        self.refresh_bindings()

    # Choosing a stop

    def action_choose(self, place: int) -> None:
        self.chosen = place

    def action_along(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(STOPS)

    def action_across(self, step: int) -> None:
        self.chosen = self.map.plan.beside(self.chosen, step)

    def action_down(self, step: int) -> None:
        self.chosen = self.map.plan.above_or_below(self.chosen, step)

    async def on_tour_map_stop_clicked(self, message: TourMap.StopClicked) -> None:
        """A click on the stop that is already chosen goes in."""
        if message.place == self.chosen:
            await self.run_action("play")
        self.chosen = message.place

    # Going in

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "afresh":
            return bool(self.tour.under_way(self.stop))
        return action != "play" or self.tour.is_open(self.stop)

    async def on_button_pressed(self, message: Button.Pressed) -> None:
        await self.run_action(message.button.id or "")

    def action_play(self) -> None:
        if self.is_active:
            session = open_visit(self.tour, self.stop)
            self.app.push_screen(TableScreen(session, lambda: SummaryScreen(self.profile, session.mode.summary())))

    def action_afresh(self) -> None:
        question = f"Start the {self.stop.title} afresh? Stars from finished visits are kept."
        if self.is_active:
            self.app.push_screen(Confirm(question, "Start afresh", "Keep my place"), self._start_afresh)

    def _start_afresh(self, confirmed: bool | None) -> None:
        if confirmed:
            self.tour.abandon_visit(self.stop)
            self.action_play()

    def on_summary_screen_left(self, message: SummaryScreen.Left) -> None:
        self.chosen = STOPS.index(message.bound_for)
        if message.to_play:
            self.action_play()
