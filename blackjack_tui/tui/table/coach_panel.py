"""The panel beside a wide table: the coach's figures, and the day's."""

from typing import NamedTuple

from textual.reactive import var

from blackjack_tui.engine.actions import Action
from blackjack_tui.sitting.review import Today
from blackjack_tui.training.advice import Advice
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.coach import draw_panel
from blackjack_tui.tui.widgets.picture import Picture


class PanelView(NamedTuple):
    advice: Advice | None = None
    mistake: Action | None = None  # if the advice is about a play already made
    idle: str = ""  # in place of advice
    today: Today | None = None


class CoachPanel(Picture):
    view = var(PanelView(), init=False)

    def watch_view(self) -> None:
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        draw_panel(canvas, *self.view)
