"""Career: the figures for all time, of free play and then of the other games, each on a tile."""

import re

from textual.app import ComposeResult
from textual.containers import Grid
from textual.widget import Widget
from textual.widgets import Digits, Label

from blackjack_tui.modes.check_out.verdicts import verdicts
from blackjack_tui.modes.standing import career_in_games
from blackjack_tui.profile.profile import Profile
from blackjack_tui.review.report import Report
from blackjack_tui.tui.review.report_page import ReportPage
from blackjack_tui.tui.themes import look_of

_COLUMNS_SPANNED = {"Won, lost, even": 2, "Right plays": 2, "The climb": 2, "The daily twenty": 2}
_BETWEEN_WORDS = re.compile("(?<!,) ")  # Digits makes a space as wide as a digit, which suits only those in a list


class Tile(Widget):
    """A figure under its name. It is written large where there is room."""

    def __init__(self, name: str, figure: str) -> None:
        super().__init__()
        self.border_title = name
        self.styles.column_span = _COLUMNS_SPANNED.get(name, 1)
        self.small = Label(figure, markup=False)
        self.large = Digits(_BETWEEN_WORDS.sub("\N{NO-BREAK SPACE}", figure))
        self.large.display = False

    def compose(self) -> ComposeResult:
        yield self.small
        yield self.large

    def on_resize(self) -> None:
        size = self.size
        fits = size.height >= 3 and self.large.get_content_width(size, size) <= size.width
        self.large.display = fits and not look_of(self).ascii
        self.small.display = not self.large.display


def _check_outs(profile: Profile) -> str:
    taken = verdicts(profile.database)
    return f"{sum(verdict.ready for verdict in taken)} of {len(taken)} passed" if taken else "not taken yet"


class CareerPage(ReportPage):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile

    def has_something_to_show(self, report: Report) -> bool:
        return True

    def compose_report(self, report: Report) -> ComposeResult:
        yield Label("YOUR CAREER, AT EVERY TABLE" if report.table else "YOUR CAREER", classes="heading")
        figures = report.career_figures
        del figures["Duel"]  # it goes among the other games
        figures |= career_in_games(self.profile) | {"Check-out": _check_outs(self.profile)}
        yield Grid(*(Tile(name, figure) for name, figure in figures.items()))
