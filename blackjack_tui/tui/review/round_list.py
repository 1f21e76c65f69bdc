"""The list of rounds. A DataTable has to hold every row, so this is a ScrollView that reads only those that show."""

from dataclasses import dataclass

from rich.segment import Segment
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive, var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from blackjack_tui.engine.money import dollars, roughly
from blackjack_tui.review.counting import count_to_bet_by, missed_ramp_call
from blackjack_tui.review.report import SelectedRounds
from blackjack_tui.storage.history import PastRound
from blackjack_tui.tui.art.canvas import shortened
from blackjack_tui.tui.art.look import by_sign
from blackjack_tui.tui.pointer import Pointer
from blackjack_tui.tui.widgets.clickable import LEFT_BUTTON

_HEADINGS = ("Round", "When", "Count", "Bet", "You", "Dealer", "Mistakes", "Result")
_WIDTH_WITHOUT_CARDS = 54
_ROOM_FOR_THE_COUNT = 100  # a narrower list has it only for a counter


class RoundList(ScrollView, can_focus=True):
    """Past rounds, one to a line, under a line of headings that stays where it is."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES = {
        f"round-list--{name}" for name in ("heading", "cursor", "hover", "pressed", "faint", "gain", "loss")
    }
    BINDINGS = [
        Binding("enter", "choose", "Replay", tooltip="Step through this round on the table"),
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "scroll_pages(-1)", show=False),
        Binding("pagedown", "scroll_pages(1)", show=False),
        Binding("home", "newest", show=False),
        Binding("end", "oldest", show=False),
    ]

    rounds: var[SelectedRounds | None] = var(None, init=False, always_update=True)
    cursor = reactive(0, init=False, always_update=True)
    hovered: reactive[int | None] = reactive(None)
    pressed: reactive[int | None] = reactive(None)

    @dataclass
    class Highlighted(Message):
        place: int
        count: int

    @dataclass
    class RoundChosen(Message):
        past: PastRound

    def __init__(self, rounds: SelectedRounds, *, counter: bool) -> None:
        super().__init__()
        self.counter = counter
        self.set_reactive(RoundList.rounds, rounds)
        self._loaded: dict[int, PastRound] = {}

    @property
    def count(self) -> int:
        return len(self.rounds or ())

    @property
    def rows_showing(self) -> int:
        return max(1, self.size.height - 1)

    def on_mount(self) -> None:
        self.watch_rounds()

    def on_show(self) -> None:
        self.focus()

    def watch_rounds(self) -> None:
        self._loaded.clear()
        self.virtual_size = Size(0, self.count + 1)
        self.cursor = 0
        self.refresh_bindings()

    def validate_cursor(self, cursor: int) -> int:
        return max(0, min(self.count - 1, cursor))

    def watch_cursor(self, cursor: int) -> None:
        self.scroll_to_region(Region(0, cursor, 1, 2), animate=False, immediate=True, x_axis=False)
        self.post_message(self.Highlighted(cursor, self.count))

    def round_at(self, place: int) -> PastRound:
        """The round at a place in the list. Reading one reads a screenful either side of it, and forgets the others."""
        assert self.rounds
        if place not in self._loaded:
            first = max(0, place - self.rows_showing)
            self._loaded = dict(enumerate(self.rounds.page(first, 2 * self.rows_showing + 1), first))
        return self._loaded[place]

    def _place_at(self, y: int) -> int | None:
        place = self.scroll_offset.y + y - 1
        return place if y > 0 and place < self.count else None

    # Drawing

    def render_line(self, y: int) -> Strip:
        width = self.scrollable_content_region.width
        place = self._place_at(y)
        style = self.rich_style
        segments = []
        with_count = self.counter or width >= _ROOM_FOR_THE_COUNT
        if y == 0:
            style = self.get_component_rich_style("round-list--heading")
            segments = [Segment(" " + "".join(_in_columns(_HEADINGS, width, with_count)), style)]
        elif place is not None:
            states = (("pressed", self.pressed), ("cursor", self.cursor), ("hover", self.hovered))
            if state := next((name for name, row in states if row == place), None):
                style = self.get_component_rich_style(f"round-list--{state}")
            past = self.round_at(place)
            result = by_sign(past.net_cents, gain="gain", loss="loss", zero="")
            bet = "faint" if missed_ramp_call(past) is None else "loss"
            inks = ("faint", "faint", "faint", bet, "", "", "loss", result)
            segments = [Segment("▸" if place == self.cursor else " ", style)]
            for text, ink in zip(_in_columns(_facts(past), width, with_count), inks, strict=True):
                colour = self.get_component_rich_style(f"round-list--{ink}", partial=True) if ink else None
                segments.append(Segment(text, style + colour))
        return Strip(segments).adjust_cell_length(width, style)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "choose" or self.count > 0

    def action_move(self, rows: int) -> None:
        self.cursor += rows

    def action_scroll_pages(self, pages: int) -> None:
        self.cursor += pages * self.rows_showing

    def action_newest(self) -> None:
        self.cursor = 0

    def action_oldest(self) -> None:
        self.cursor = self.count - 1

    def action_choose(self) -> None:
        self.post_message(self.RoundChosen(self.round_at(self.cursor)))

    # The mouse: one click highlights a round, and another replays it

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._place_at(event.y)

    def on_leave(self) -> None:
        self.hovered = None
        self.pressed = None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if Pointer.of(self.app).press(event, self) and event.button == LEFT_BUTTON:
            self.pressed = self._place_at(event.y)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        place = self.pressed
        self.pressed = None
        if place is None or place != self._place_at(event.y):
            return
        if place == self.cursor:
            self.action_choose()
        else:
            self.cursor = place


def _facts(past: PastRound) -> tuple[str, ...]:
    cost_cents = sum(made.grade.cost_cents for made in past.mistakes if made.grade)
    return (
        f"{past.id:,}",
        f"{past.time:%d %b %H:%M}",
        count_to_bet_by(past),
        ("" if missed_ramp_call(past) is None else "✗") + roughly(sum(past.bets_cents)).removesuffix(".00"),
        " | ".join(past.held),
        " ".join(card.rank for card in past.dealer),
        f"✗ {roughly(cost_cents)}" if past.mistakes else "",
        dollars(past.net_cents, signed=True),
    )


def _in_columns(facts: tuple[str, ...], width: int, with_count: bool) -> tuple[str, ...]:
    number, when, count, bet, held, dealer, mistakes, result = facts
    count = f"{count:>5}" if with_count else ""
    cards = max(2, width - _WIDTH_WITHOUT_CARDS - len(count))
    player_width = cards * 3 // 5
    dealer_width = cards - player_width
    return (
        f"{number:>8}  ",
        f"{when:<13}",
        count,
        f"{bet:>7}  ",
        f"{shortened(held, player_width):<{player_width}} ",
        f"{shortened(dealer, dealer_width):<{dealer_width}}",
        f"{mistakes:>9}",
        f" {result:>9}",
    )
