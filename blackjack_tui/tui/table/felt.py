"""The felt: the cards, the bets and the count."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import var

from blackjack_tui.session.notes import Offer
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.circles import BetLayout, Circle
from blackjack_tui.tui.art.felt import draw_figures, draw_report, draw_table
from blackjack_tui.tui.art.plaques import draw_introduction
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.art.welcome import draw_welcome
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import OnFelt


class FeltView(NamedTuple):
    scene: Scene | None = None
    layout: BetLayout | None = None  # the bets being made up
    figures: Sequence[tuple[str, str]] = ()  # under the shoe
    report: Sequence[str] = ()  # in place of everything else
    introduction: Sequence[str] = ()  # over the dealer's place, while that is empty
    welcome: Sequence[Offer] = ()  # around the betting circle


class Felt(OnFelt, ClickablePicture):
    view = var(FeltView(), init=False, always_update=True)  # a scene changes in place

    @dataclass
    class CircleChosen(Message):
        """A betting circle was clicked."""

        circle: Circle

    @dataclass
    class ChipTaken(Message):
        """A betting circle was right-clicked."""

        circle: Circle

    _drawn: object = None

    def watch_view(self, view: FeltView) -> None:
        showing = view, view.scene and (view.scene.changes, view.scene.moving, view.scene.progress)
        if showing != self._drawn:
            self._drawn = showing
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        scene, layout, figures, report, introduction, welcome = self.view
        if report:
            draw_report(canvas, report)
        elif scene:
            draw_table(canvas, scene, layout, self.hovered)
            draw_figures(canvas, figures)
            if welcome:
                draw_welcome(canvas, welcome, self.hovered)
            if introduction and not scene.hands:
                draw_introduction(canvas, introduction)

    def explain(self, part: Hashable) -> Content | None:
        if not isinstance(part, Circle):
            return None
        pays = f"{part.side.label} is a side bet, settled after the deal. " if part.side else ""
        return Content(f"{pays}A click picks this circle, and a right-click takes a chip off.")

    def clicked(self, part: Hashable, event: events.Click) -> None:
        if isinstance(part, Offer):
            self.app.simulate_key(part.key)
        elif isinstance(part, Circle):
            self.post_message(self.CircleChosen(part))

    def right_clicked(self, part: Hashable) -> None:
        if isinstance(part, Circle):
            self.post_message(self.ChipTaken(part))
