"""A page with a felt on it: the game's tables, the drills and the replay."""

from collections.abc import Callable, Collection
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.spot import Spot
from blackjack_tui.keys import KEY_OF
from blackjack_tui.training.advice import Advice
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.coach import Note, draw_note, draw_values
from blackjack_tui.tui.art.controls import Key, draw_buttons
from blackjack_tui.tui.screens.page import WIDE, Page


def play_buttons(spot: Spot | None, take: Callable[[Action], None], live: Collection[Action]) -> list[Key]:
    """The five plays, or yes and no if the spot is an offer. Only those in `live` can be pressed."""
    labels = {play: play.capitalize() for play in PLAYS}
    if spot and spot.offer:
        price = f" for {dollars(spot.bet_cents // 2)}" if spot.bet_cents else ""
        yes = f"Insure{price}" if spot.offer is Action.INSURANCE else "Take even money"
        labels = {spot.offer: yes, Action.DECLINE: "No thanks"}
    return [
        Key(KEY_OF[action], label, partial(take, action) if action in live else None)
        for action, label in labels.items()
    ]


class FeltPage(Page):
    HAS_PANEL = False

    @property
    def panel_showing(self) -> bool:
        return self.HAS_PANEL and self.size.width >= WIDE

    def compose_body(self) -> ComposeResult:
        self.set_class(self.HAS_PANEL, "-beside")
        yield Vertical(
            self.drawing("felt", self.paint, "felt"), self.drawing("rail", self._paint_rail, "felt"), id="table"
        )
        if self.HAS_PANEL:
            yield self.drawing("panel", self.paint_panel)

    def paint_panel(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def note(self) -> Note | None:
        return None

    def priced(self) -> Advice | None:
        """Advice whose values go over the buttons."""
        return None

    def _paint_rail(self, canvas: Canvas) -> None:
        buttons, note, advice = self.buttons(), self.note(), self.priced()
        if note:
            draw_note(canvas, note, rows=1 if advice else 2)
        if advice:
            draw_values(canvas, advice, buttons, 1)
        draw_buttons(canvas, buttons, 2, canvas.height - 2, canvas.look.shade)
