"""A daily twenty's mistakes on the felt, a page at a time: the cards, both plays, the reason and the cost."""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.coaching.advice import play_name
from blackjack_tui.engine.decision import Decision
from blackjack_tui.modes.daily.review import Miss
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, UNDERLINE, Canvas, Run
from blackjack_tui.tui.art.cards import SMALL, Size
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import fan, spread_out
from blackjack_tui.tui.art.look import INK, LOST, PAPER, WON, Look
from blackjack_tui.tui.art.showcase import SIZES
from blackjack_tui.tui.daily.round_picture import RoundPicture
from blackjack_tui.tui.widgets.picture import RedrawVar

_LEAST_WIDTH = 75  # of one mistake's place
_LEAST_HEIGHT = 10
_MOST_HEIGHT = 16
_MOST_WORDS = 46  # columns, with their margins
_VERSUS = 3  # columns between the hand and the dealer's card
_TIGHT_STEP = 3  # columns of a covered card, enough for its rank and suit


class MissPage(NamedTuple):
    """Which of the mistakes are on show, counted from 0."""

    first: int
    size: int
    total: int

    @property
    def last(self) -> int:
        return min(self.first + self.size, self.total) - 1

    @property
    def title(self) -> str:
        if self.total == 1:
            return "Your one mistake"
        if self.size >= self.total:
            return f"Your {self.total} mistakes"
        if self.first == self.last:
            return f"Mistake {self.first + 1} of {self.total}"
        between = "and" if self.last == self.first + 1 else "to"
        return f"Mistakes {self.first + 1} {between} {self.last + 1} of {self.total}"


class Misses(RoundPicture):
    misses: RedrawVar[Sequence[Miss]] = RedrawVar(())
    place = RedrawVar(0)  # of a mistake that stays on show, whatever the window's size

    @property
    def most_across_and_down(self) -> tuple[int, int]:
        width, height = self.outer_size
        return max(1, width // _LEAST_WIDTH), max(1, height // _LEAST_HEIGHT)

    @property
    def page(self) -> MissPage:
        across, down = self.most_across_and_down
        size = across * down
        return MissPage(self.place // size * size, size, len(self.misses))

    def turn(self, step: int) -> None:
        """Go so many pages on. The pages wrap round."""
        page = self.page
        if page.total:
            self.place = (page.first // page.size + step) % ceil(page.total / page.size) * page.size

    def paint(self, canvas: Canvas) -> None:
        if not self.misses:
            return
        page = self.page
        on_a_page = min(page.size, page.total)
        most_across, most_down = self.most_across_and_down
        across = min(most_across, max(ceil(on_a_page**0.5), ceil(on_a_page / most_down)))
        down = ceil(on_a_page / across)
        height = min(_MOST_HEIGHT, canvas.height // down)
        width = min(_MOST_WORDS + 4 * height + 2, canvas.width // across)  # taller cards are wider too
        left = (canvas.width - across * width) // 2
        top = (canvas.height - down * height) // 2
        for place, miss in enumerate(self.misses[page.first : page.last + 1]):
            row, column = divmod(place, across)
            room = Region(left + column * width, top + row * height, width, height)
            draw_miss(canvas, miss, room, hovered=miss.number == self.hovered)
            canvas.hotspot(*room, miss.number)


def draw_miss(canvas: Canvas, miss: Miss, room: Region, *, hovered: bool = False) -> None:
    """The cards on the left, and the words on a plate to their right."""
    words_width = min(_MOST_WORDS, room.width // 2 + 2)
    for_cards, for_words = room.shrink((0, 2, 0, 1)).split_vertical(-words_width)
    _draw_cards(canvas, miss.decision, for_cards.shrink((0, 2, 0, 0)))
    _draw_words(canvas, _lines(miss, canvas.look, words_width - 4, hovered=hovered), for_words)


def _draw_cards(canvas: Canvas, decision: Decision, room: Region) -> None:
    """The hand against the dealer's card, in the largest cards that fit, with a name under each."""
    look = canvas.look
    hand = decision.hand

    def fits(size: Size) -> bool:
        least_width = spread_out(hand.cards, size, _TIGHT_STEP).width + _VERSUS + size.width
        return size.height + 2 <= room.height and least_width <= room.width

    size = next(filter(fits, SIZES), SMALL)
    dealer = fan([decision.up], size, size.width, 0).moved_to(room.right - size.width)
    spread = fan(hand.cards, size, room.width - _VERSUS - size.width, 0)
    spread = spread.moved_to(dealer.left - _VERSUS - spread.width)
    y = room.y + (room.height - size.height - 1) // 2
    draw_fan(canvas, spread, y, hand.cards)
    draw_fan(canvas, dealer, y, [decision.up])
    canvas.write(dealer.left - 2, y + size.height // 2, "v", look.felt_faint)
    for name, cards in ((f"your {hand.label}", spread), ("dealer", dealer)):
        canvas.centre(y + size.height, Run(f" {name} ", look.felt_text, 0, look.felt), about=cards.centre)


def _draw_words(canvas: Canvas, lines: list[list[Run]], room: Region) -> None:
    """The plate reaches half a row above the words and half a row below."""
    look = canvas.look
    if len(lines) + 2 > room.height:
        lines = [line for line in lines if line]
    top = room.y + max(1, (room.height - len(lines) - 1) // 2)
    if look.line_art:
        canvas.fill(room.x, top - 1, room.width, len(lines) + 2, look.shade)
        canvas.frame(room.x, top - 1, room.width, len(lines) + 2, look.shade_text, FADE)
    else:
        canvas.pixels(room.x, 2 * top - 1, ["#" * room.width] * (2 * len(lines) + 2), {"#": look.shade})
    for y, line in enumerate(lines, top):
        canvas.runs(room.x + 2, y, *line)


def _lines(miss: Miss, look: Look, width: int, *, hovered: bool) -> list[list[Run]]:
    """The words about a mistake, row by row. An empty row can be left out."""
    ink = look.shade_text
    return [
        [Run(f"Round {miss.number}", ink, BOLD | (UNDERLINE if hovered else 0)), Run(f" · {miss.name}", ink)],
        [],
        [
            Run("You ", ink),
            Run(f" {play_name(miss.action)} ", PAPER, BOLD | MARK, LOST),
            Run("  Best ", ink),
            Run(f" {play_name(miss.best)} ", INK, BOLD | MARK, WON),
        ],
        [],
        *([Run(line, ink)] for line in wrap(miss.reason, width)),
        *([Run(line, ink, BOLD)] for line in wrap(miss.cost_words, width)),
    ]
