"""The felt: the cards, the bets and the count."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import var

from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.felt import draw_boxes, draw_figures, draw_report, draw_table
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.table.bet_slip import Bets
from blackjack_tui.tui.widgets.clickable import ClickablePicture


class FeltView(NamedTuple):
    scene: Scene | None = None
    bets: Bets | None = None  # being made up
    figures: Sequence[tuple[str, str]] = ()  # under the shoe
    report: Sequence[str] = ()  # in place of everything else


class Felt(ClickablePicture):
    view = var(FeltView(), init=False, always_update=True)  # a scene changes in place

    @dataclass
    class BoxChosen(Message):
        box: int

    @dataclass
    class ChipTaken(Message):
        box: int

    def watch_view(self) -> None:
        self.redraw()

    def ground(self, look: Look) -> str:
        return look.felt

    def paint(self, canvas: Canvas) -> None:
        scene, bets, figures, report = self.view
        if report:
            draw_report(canvas, report)
        elif scene:
            draw_table(canvas, scene)
            draw_figures(canvas, figures)
            if bets and not scene.hands:
                draw_boxes(canvas, bets.cents, bets.box, self.hovered)

    def explain(self, part: Hashable) -> Content | None:
        return None if part is None else Content("A click picks this box, and a right-click takes a chip off.")

    def clicked(self, part: Hashable, event: events.Click) -> None:
        assert isinstance(part, int)
        self.post_message(self.BoxChosen(part))

    def right_clicked(self, part: Hashable) -> None:
        assert isinstance(part, int)
        self.post_message(self.ChipTaken(part))
