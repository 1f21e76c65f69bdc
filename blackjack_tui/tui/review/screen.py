"""`v`: was it the table, the play or the luck?"""

from functools import partial

from textual.app import ComposeResult

from blackjack_tui.engine.situation import INSURANCE
from blackjack_tui.sitting.review import Period, Report, report
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.storage.history import Selection
from blackjack_tui.tui.art import review as art
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.screens.hand_drills import StrategyDrill
from blackjack_tui.tui.screens.page import Page
from blackjack_tui.tui.screens.plot import Plot
from blackjack_tui.tui.screens.replay import ReplayScreen
from blackjack_tui.tui.screens.round_list import RoundList

RESULT, ACCURACY, LEAKS, ROUNDS, CAREER = range(5)
LEAKS_DRILLED = 10
_FILTERS = ("All rounds", "Mistakes", "Big swings")


class ReviewScreen(Page):
    HEADING = "Review"
    OPENED_BY = "v"
    CORNER_KEY = "p"
    HELP = (
        "Your result has three parts, which add up to it.\n\n"
        "Table: what your bets should return, played by the chart.\n"
        "Play: what your decisions gained or lost against the chart.\n"
        "Luck: the rest. Luckier than 8 in 10 such runs means that, with the same bets and play, 8 runs in 10 would "
        "have gone worse.\n\n"
        "Leaks are where your mistakes cost most, and d drills them. Under Rounds, Enter replays one."
    )
    tabs = ("Result", "Accuracy", "Leaks", "Rounds", "Career")

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.period = "today"
        self.report: Report | None = None
        self.rounds: RoundList | None = None
        self.filter = 0
        self.plot = Plot()

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self.plot

    def on_mount(self) -> None:
        self._load(self.period, widen=True)

    def _load(self, period: str, *, widen: bool = False) -> None:
        """With `widen`, an empty today gives way to all time."""

        def loaded(found: Report) -> None:
            if period != self.period:
                return
            if widen and found.lifetime.rounds and not found.tally.rounds:
                self._load("all")
            else:
                self.report = found
                self._narrow(self.filter)
                self.show_tab(self.tab)

        self.period, self.report = period, None
        self.remove_class("-plotted")
        self.think(partial(report, self.sitting.coach, Period(period)), loaded, slow=True)

    def _narrow(self, choice: int) -> None:
        assert self.report
        self.filter = choice % len(_FILTERS)
        selection = Selection(
            self.report.first_round, self.filter == 1, self.report.big_swing_cents * (self.filter == 2)
        )
        self.rounds = RoundList(self.sitting.database, selection)
        self._scroll_rounds("")

    def _scroll_rounds(self, key: str) -> None:
        if self.rounds:
            self.rounds.move(key, max(1, self.size.height - 6))

    def resized(self) -> None:
        self._scroll_rounds("")

    def show_tab(self, tab: int) -> None:
        super().show_tab(tab)
        found = self.report
        plotted = bool(found and {RESULT: found.tally.rounds, ACCURACY: found.has_accuracy}.get(self.tab))
        self.set_class(plotted, "-plotted")
        if found and plotted:
            (self.plot.show_result if self.tab == RESULT else self.plot.show_accuracy)(found.points, self.host.look)

    def corner(self) -> list[Run]:
        return [Run(Period("all" if self.tab == CAREER else self.period).label, self.host.look.accent, BOLD)]

    def keys(self) -> list[Key]:
        periods = [period.value for period in Period]
        following = periods[(periods.index(self.period) + 1) % len(periods)]
        leaks = [leak.situation for leak in self.report.leaks if leak.situation != INSURANCE] if self.report else []
        listing = self.report and self.tab == ROUNDS
        chosen = self.rounds.chosen if listing and self.rounds else None

        def replay() -> None:
            assert chosen
            self.app.push_screen(ReplayScreen(self.sitting, chosen))

        def drill() -> None:
            self.app.push_screen(StrategyDrill(Trainer(self.sitting), "My leaks", leaks[:LEAKS_DRILLED]))

        return [
            Key("p", "Period", partial(self._load, following) if self.tab != CAREER else None),
            Key("d", "" if listing else "Drill my leaks", drill if leaks else None),
            Key("f", "Filter", partial(self._narrow, self.filter + 1) if listing else None),
            Key(
                "enter",
                "Replay",
                replay if chosen else None,
                main=True,
            ),
            *super().keys(),
        ]

    def other_key(self, key: str) -> None:
        if key in ("left", "right"):
            self.show_tab(self.tab + (1 if key == "right" else -1))
        elif key.startswith("filter ") and self.report:
            self._narrow(int(key.split()[1]))
        elif self.tab == ROUNDS:
            self._scroll_rounds(key)

    def paint(self, canvas: Canvas) -> None:
        look, found = canvas.look, self.report
        if not found:
            canvas.centre(canvas.height // 2, Run("Adding it up…", look.faint))
        elif self.tab == CAREER:
            art.draw_career(canvas, found)
        elif not found.tally.rounds:
            self._paint_empty(canvas, found)
        elif self.tab == ROUNDS:
            self._paint_rounds(canvas)
        else:
            (art.draw_parts, art.draw_accuracy, art.draw_leaks)[self.tab](canvas, found)

    def _paint_empty(self, canvas: Canvas, found: Report) -> None:
        look, x, y = canvas.look, canvas.width // 2 - 30, canvas.height // 2 - 4
        when = Period(self.period).label.lower() if found.lifetime.rounds else "yet"
        canvas.write(x, y, f"No casino rounds {when}.", look.accent, BOLD)
        words = (
            "Once you have played, this page splits your result into what the table takes, what your play cost, "
            "and plain luck. It finds your costliest mistakes, and replays any round."
        )
        y = canvas.paragraph(x, y + 2, 60, words, look.text)
        hint = (
            "Press p for a longer period."
            if found.lifetime.rounds
            else "Press Esc, and play a few rounds of the casino game."
        )
        canvas.write(x, y + 1, hint, look.faint)

    def _paint_rounds(self, canvas: Canvas) -> None:
        assert self.rounds
        look, width = canvas.look, min(canvas.width - 2, 110)
        x = left = (canvas.width - width) // 2
        for choice, name in enumerate(_FILTERS):
            ink = (look.text, BOLD | MARK, look.raised) if choice == self.filter else (look.faint, 0, None)
            end = canvas.write(x, 1, f" {'●' if choice == self.filter else ' '} {name} ", *ink)
            canvas.hotspot(x, 1, end - x, 1, f"filter {choice}")
            x = end
        place = f"{self.rounds.cursor + 1:,} of {self.rounds.count:,}" if self.rounds.count else "none in this period"
        canvas.right(left + width - 1, 1, Run(place, look.faint))
        self.rounds.draw(canvas, left, 3, width)
