"""All that Plan's pages show, worked out once for each change."""

from typing import NamedTuple

from textual.reactive import var

from blackjack_tui.planning.draft import Draft
from blackjack_tui.planning.plan import Plan
from blackjack_tui.planning.survey import Survey
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.widgets.picture import Picture


class Outlook(NamedTuple):
    """The draft and what it comes to. A plan is None until its table has been surveyed."""

    draft: Draft
    survey: Survey | None
    plan: Plan | None
    rival: Plan | None
    mistakes: str  # what they do to the plan, in words
    refusal: str | None = None  # the reason that the first table can have no plan
    rival_refusal: str | None = None
    earlier: Survey | None = None  # of the same table with other boxes or leaving. It gives no figures, only the counts
    answers: tuple[str, ...] = ()  # about a second box, and about leaving


class OutlookView(Picture):
    """A picture of the outlook. A change of figures repaints it, and lays nothing out."""

    outlook: var[Outlook | None] = var(None, init=False)

    def watch_outlook(self) -> None:
        if self.is_on_screen:
            self.redraw()
        else:
            self._canvas = None  # it is painted when its page is turned to

    def paint(self, canvas: Canvas) -> None:
        if self.outlook:
            self.draw(canvas, self.outlook)

    def draw(self, canvas: Canvas, outlook: Outlook) -> None:
        raise NotImplementedError
