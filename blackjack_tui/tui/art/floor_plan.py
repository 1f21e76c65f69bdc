"""Where everything stands on a table of a given size. It depends on the size and the seats, never on the cards."""

from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.tui.art.cards import HUGE, LARGE, MEDIUM, SMALL, TINY, Size
from blackjack_tui.tui.art.props import SHOE_WIDTH

DEALER_WIDTH = 13
FACE_WIDTH = 9
_ROOM_FOR_FACE = 24  # columns of a seat that is not at the rail
_SEATS_IN_COLUMN = 3
_SEATS_ALONG_COLUMN = {1: (0.6,), 2: (0.12, 0.95), 3: (0, 0.5, 1)}  # how far down each is, by how many there are
_SQUARENESS = {1: 4, 2: 3.5, 3: 2.8}  # of the table's curve, by the rows of its rail. An oval's would be 2


class Span(NamedTuple):
    left: int
    right: int  # the column after the last

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def centre(self) -> int:
        return (self.left + self.right) // 2


class Scale(NamedTuple):
    """The sizes of the table's parts, for windows of at least a certain size."""

    dealer: Size
    own: Size
    words: int  # rows
    chips: int  # rows beneath the player's cards; with none, the chips stand beside them
    rail: int  # rows
    least_width: int = 0

    @property
    def least_height(self) -> int:
        return 3 + self.dealer.height + self.words + self.own.height + self.chips + self.rail


_SCALES = (
    Scale(HUGE, HUGE, 4, 6, 3, least_width=150),
    Scale(LARGE, HUGE, 3, 5, 3, least_width=110),
    Scale(LARGE, LARGE, 2, 3, 2),
    Scale(MEDIUM, LARGE, 1, 3, 2),
    Scale(MEDIUM, MEDIUM, 1, 3, 1),
    Scale(MEDIUM, MEDIUM, 1, 0, 1),
)


class SeatArea(NamedTuple):
    """Another player's part of the table: a row of cards, a row of words, and chips if `rows` leaves room."""

    span: Span
    y: int
    rows: int
    size: Size
    on_right: bool
    has_face: bool = False  # beside the span, on the side of the rail

    @property
    def face_column(self) -> int:
        return self.span.right + 1 if self.on_right else self.span.left - 1 - FACE_WIDTH


class FloorPlan(NamedTuple):
    width: int
    height: int
    scale: Scale
    dealer_row: int
    words_row: int
    hands_row: int

    @property
    def label_row(self) -> int:
        return self.hands_row + self.scale.own.height

    @property
    def margin(self) -> int:
        """The columns from the side of the window to the shoe or the tray."""
        return 2 if self.scale.rail == 1 else 2 * self.scale.rail + (self.width - 80) // 24

    @property
    def shoe_column(self) -> int:
        return self.width - self.margin - SHOE_WIDTH

    @property
    def props_row(self) -> int:
        return 0 if self.scale.rail == 1 else self.dealer_row

    @property
    def shoe_rows(self) -> int:
        return 2 if self.scale.rail == 1 else 3

    @property
    def figures_row(self) -> int:
        """The first row for figures under the shoe, where three fit."""
        return self.props_row + 1 + self.shoe_rows

    @property
    def small_dealer(self) -> bool:
        return self.width < 88 or self.scale.rail == 1

    @property
    def dealer_span(self) -> Span:
        """The columns of the dealer's picture, between the tray and her cards."""
        width = DEALER_WIDTH - 2 * self.small_dealer
        left = max(self.margin + 10, (self.width - 3 * self.scale.dealer.width) // 2 - width - 4)
        return Span(left, left + width)

    @property
    def call_row(self) -> int:
        """The row for the dealer's words, just beneath her."""
        return self.dealer_row + (5 if self.small_dealer else 4 + self.scale.rail)

    @property
    def dealers_cards(self) -> Span:
        """The columns for the dealer's cards. Her total goes on the side where she is not."""
        return Span(self.dealer_span.right + 2, self.shoe_column - 10)

    def half_width(self, pixel_row: float, inset: float) -> float:
        """Half the table's width at a row, `inset` from its edge.

        It is half of a squarish oval, straight at the top.
        """
        compact = self.scale.rail == 1
        shoulder = 0.7 * self.height
        power = _SQUARENESS[self.scale.rail]
        across = self.width / 2 + (3 if compact else 1) - inset
        down = 2 * self.height - shoulder - inset
        depth = max(0.0, pixel_row + 0.5 - shoulder) / max(1, down)
        return float(across * (1 - depth**power) ** (1 / power)) if depth < 1 else 0

    def felt_at(self, row: int) -> Span:
        left = max(1, round(self.width / 2 - self.half_width(2 * row + 1, 2 * self.scale.rail)) + 1)
        return Span(left, self.width - left)


@lru_cache(maxsize=8)
def floor_plan(width: int, height: int) -> FloorPlan:
    scale = next((each for each in _SCALES if each.least_height <= height and each.least_width <= width), _SCALES[-1])
    spare = max(0, height - scale.least_height)
    dealer_row = 1 + spare // 4
    words_row = dealer_row + scale.dealer.height + (spare + 3) // 4
    return FloorPlan(width, height, scale, dealer_row, words_row, words_row + scale.words + 1 + (spare + 1) // 4)


class Seating(NamedTuple):
    own: Span
    places: tuple[SeatArea, ...]  # in seat order: down the left of the table, and up the right


@lru_cache(maxsize=16)
def seating(plan: FloorPlan, before: int, after: int) -> Seating:
    left = _side(plan, before)
    right = _side(plan, after)
    edges = [
        max((place.span.right + 1 for place in side), default=min(plan.felt_at(plan.label_row).left, 6))
        for side in (left, right)
    ]
    if before and after:
        edges = [max(edges)] * 2
    mirrored = [
        place._replace(span=Span(plan.width - place.span.right, plan.width - place.span.left), on_right=True)
        for place in reversed(right)
    ]
    return Seating(Span(edges[0], plan.width - edges[1]), (*left, *mirrored))


def _side(plan: FloorPlan, seats: int) -> list[SeatArea]:
    """Seats on the left of the table: along the rail, and in a second column if more than fit there."""
    inner = seats // 2 if seats > _SEATS_IN_COLUMN else 0
    rail = plan.scale.rail
    edge = max(20, round(plan.width * 0.255)) if rail > 1 else max(20, plan.width // 4)
    top = max(plan.call_row + 2, plan.figures_row + 3) if rail > 1 else plan.figures_row + 3
    along_rail = range(top, plan.label_row + rail - 1)
    below_words = range(plan.hands_row - (rail == 1), plan.label_row + 1 + plan.scale.chips)
    gap = int(inner == _SEATS_IN_COLUMN)  # two full columns would run together without it
    return [
        *_column(plan, seats - inner, along_rail, Span(0, edge), gap),
        *_column(plan, inner, below_words, Span(edge + rail, edge + rail + edge * 3 // 4), gap),
    ]


def _column(plan: FloorPlan, seats: int, rows: range, span: Span, gap: int) -> list[SeatArea]:
    """One column of seats, with the largest cards that leave `gap` rows between them."""
    if not seats:
        return []
    each = (len(rows) + gap) // max(2, seats) - gap
    if each > MEDIUM.height and span.width >= 36:
        size = MEDIUM
    elif each > SMALL.height:
        size = SMALL
    else:
        size = TINY
    height = size.height + (4 if each >= size.height + 4 else 1)
    places = []
    for along in _SEATS_ALONG_COLUMN[seats]:
        y = rows.start + round(along * (len(rows) - height))
        left = max(span.left, plan.felt_at(y + height - 1).left)
        if not span.left:  # they follow the curve even where the window has cut it off
            left = max(left, plan.margin + round(along * along * span.width / 4))
        has_face = plan.scale.rail == 3 and size != TINY and (not span.left or span.width >= _ROOM_FOR_FACE)
        if has_face:
            left = max(left, span.left + FACE_WIDTH + 1)
        places.append(SeatArea(Span(left, span.right), y, height, size, on_right=False, has_face=has_face))
    return places
