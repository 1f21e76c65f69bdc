"""The twenty rounds, each with the player's first play and result beside the coach's."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import OptionList

from blackjack_tui.training.advice import play_name
from blackjack_tui.training.daily_review import Line, RoundReview

HEADING = f"      {'Hand':13}{'You':15}Coach"


class RoundList(OptionList):
    def __init__(self) -> None:
        super().__init__(compact=True)

    def show(self, rounds: Sequence[RoundReview]) -> None:
        self.set_options(map(_row, rounds))


def _row(played: RoundReview) -> Content:
    mark = (" ✗", "bold $error") if played.corrections else (" ✓", "$success")
    name = played.name.removeprefix("hard ")
    ours, theirs = played.parting
    coachs = [("the same", "$faint")] if played.alike else _cells(play_name(theirs), played.coachs)
    return Content.assemble(
        mark, (f"{played.number:3} ", "$faint"), f"{name:13}", *_cells(play_name(ours), played.yours), " ", *coachs
    )


def _cells(play: str, line: Line) -> list[tuple[str, str]]:
    colour = "$success" if line.net_cents > 0 else "$error" if line.net_cents < 0 else "$faint"
    return [(play, ""), (line.result.rjust(14 - len(play)), colour)]
