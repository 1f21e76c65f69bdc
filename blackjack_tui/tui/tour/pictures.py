"""The tour's pictures: the map, a stop's room, and the stars that a visit won."""

from collections.abc import Hashable
from dataclasses import dataclass
from textwrap import wrap

from textual import events
from textual.message import Message

from blackjack_tui.modes.tour.summary import StopSummary
from blackjack_tui.profile.options import Decor
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.rooms import bare_table, draw_room
from blackjack_tui.tui.art.stars import draw_star
from blackjack_tui.tui.art.tour_map import MapStop, draw_map
from blackjack_tui.tui.art.tour_plan import TourPlan
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar

_VERDICTS = ("No stars this time", "One star", "Two stars", "All three stars!")


class TourMap(ClickablePicture):
    places: RedrawVar[tuple[MapStop, ...]] = RedrawVar(())
    chosen = RedrawVar(0)

    @dataclass
    class StopClicked(Message):
        place: int

    @property
    def plan(self) -> TourPlan:
        return TourPlan.fitting(*self.outer_size, len(self.places))

    def paint(self, canvas: Canvas) -> None:
        if self.places and canvas.height:
            draw_map(canvas, self.places, self.chosen, self.hovered)

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, int)
        self.post_message(self.StopClicked(part))


class RoomView(Picture):
    decor = RedrawVar(Decor.THEME)

    def __init__(self, decor: Decor = Decor.THEME) -> None:
        super().__init__()
        self.set_reactive(RoomView.decor, decor)

    def paint(self, canvas: Canvas) -> None:
        draw_room(canvas, self.decor)


class StarBanner(Picture):
    """Each star over its words and its figure, on the stop's own felt."""

    def __init__(self, summary: StopSummary) -> None:
        super().__init__()
        self.summary = summary

    def paint(self, canvas: Canvas) -> None:
        table = bare_table(canvas, Decor(self.summary.stop.key))
        stars = self.summary.stars
        look = table.look
        pitch = min(40, table.width // len(stars))
        rows = 9 if table.height >= 15 else 5
        spare = max(0, table.height - rows - 5)  # after the verdict, three rows of words and the rail
        gap = int(spare >= 3)
        top = (spare - 2 * gap + 1) // 2
        table.centre(top, Run(" ".join(_VERDICTS[sum(star.met for star in stars)].upper()), look.print, BOLD))
        for place, star in enumerate(stars):
            about = (table.width + pitch * (2 * place + 1 - len(stars))) // 2
            draw_star(table, about, top + 1 + gap, rows, earned=star.met)
            ink = (look.felt_text, BOLD) if star.met else (look.felt_faint, 0)
            lines = [*wrap(star.words, pitch - 2), f"{'✓' if star.met else '✗'} {star.figure}"]
            for y, line in enumerate(lines, top + 1 + rows + 2 * gap):
                table.centre(y, Run(line, *ink), about=about)
        canvas.cover_with(table)
