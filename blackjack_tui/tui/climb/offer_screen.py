"""The choice of a favour, before each room."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import Screen
from textual.timer import Timer

from blackjack_tui.modes.climb.climb import Climb
from blackjack_tui.modes.climb.rooms import CLIMB_ROOMS
from blackjack_tui.modes.climb.route import OFFERED
from blackjack_tui.profile.options import Options, Speed
from blackjack_tui.tui.climb.offer_pictures import WHAT_FAVOURS_ARE, HeldFavours, OfferedCards, RoomTerms, Tower
from blackjack_tui.tui.page import EXPLAIN, QUIT, Page, back, hidden, shown
from blackjack_tui.tui.table.key_guard import SECOND_PRESS_SECONDS, KeyGuard

_DEAL_FRAMES = {Speed.RELAXED: 30, Speed.QUICK: 18}
_FRAME_SECONDS = 1 / 30
_ANY_TAKING_KEY = "take"  # the guard treats them as one, since any of them may be down from the screen before


class OfferScreen(Page):
    """Three favours, of which one is taken. `then` makes the screen that takes this one's place."""

    CSS_PATH = "offer.tcss"
    HELP = (
        f"{WHAT_FAVOURS_ARE} A win that sets off a x3 and a x5 pays x15, and a loss is never multiplied. "
        "You take one before each room, with 1, 2 or 3, or the arrows and Enter. "
        "If you miss a room's goal, a spare try starts that room again. "
        "You can leave now, and the same three will be waiting."
    )
    BINDINGS = [
        shown("enter", "take_chosen", "Take it", tooltip="Take this favour, and go into the room"),
        hidden("space", "take_chosen"),
        shown("right", "along(1)", "Choose", key_display="Arrows", tooltip="Or type a favour's number to take it"),
        hidden("down,tab", "along(1)"),
        hidden("left,up,shift+tab", "along(-1)"),
        *(hidden(str(place + 1), f"take({place})") for place in range(OFFERED)),
        EXPLAIN,
        *back(),
        QUIT,
    ]

    def __init__(self, climb: Climb, then: Callable[[], Screen[None]]) -> None:
        super().__init__(climb.profile, "The climb")
        self.climb = climb
        self.then = then
        self.cards = OfferedCards(climb)
        self._guard = KeyGuard(climb.profile.stopwatch, self.set_timer)
        self._shown_at = 0.0
        self._dealing: Timer | None = None
        spares = climb.saved.spares_left
        self.top_bar.about = f"Room {climb.room.number} of {len(CLIMB_ROOMS)}: {climb.room.title}"
        self.top_bar.figure = f"{spares or 'No'} spare {'try' if spares == 1 else 'tries'}"

    @property
    def options(self) -> Options:
        return self.climb.options

    def compose_body(self) -> ComposeResult:
        yield Tower(self.climb)
        with Vertical():
            yield RoomTerms(self.climb)
            yield self.cards
            yield HeldFavours(self.climb)

    def on_mount(self) -> None:
        if frames := _DEAL_FRAMES.get(self.options.speed):
            self.cards.dealt = 0
            self._dealing = self.set_interval(_FRAME_SECONDS, partial(self._deal, 1 / frames))

    def on_screen_resume(self) -> None:
        """The key or click that closed another screen may come again. Textual calls this at first sight, too."""
        self._shown_at = self.profile.stopwatch()
        self._guard.spend(_ANY_TAKING_KEY, SECOND_PRESS_SECONDS)

    def _deal(self, share: float) -> None:
        self.cards.dealt = min(1, self.cards.dealt + share)
        if self.cards.dealt == 1 and self._dealing:
            self._dealing.stop()
            self._dealing = None

    def action_along(self, step: int) -> None:
        self._deal(1)
        self._guard.make_way_for("arrow")
        self.cards.chosen = (self.cards.chosen + step) % len(self.cards.offer)

    def action_take_chosen(self) -> None:
        self.action_take(self.cards.chosen)

    def action_take(self, place: int) -> None:
        if self._dealing:
            self._deal(1)
            self._guard.spend(_ANY_TAKING_KEY)
        else:
            self._guard.press(_ANY_TAKING_KEY, partial(self._take, place))

    def on_offered_cards_clicked(self, message: OfferedCards.Clicked) -> None:
        if self._dealing:
            self._deal(1)
            self._shown_at = self.profile.stopwatch()
        elif self.profile.stopwatch() >= self._shown_at + SECOND_PRESS_SECONDS:
            self._take(message.place)

    def _take(self, place: int) -> None:
        if self.is_active and self.climb.offer:
            self.climb.take(self.cards.offer[place])
            self.app.switch_screen(self.then())
