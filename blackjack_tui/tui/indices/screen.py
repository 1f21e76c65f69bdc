"""The player's index plays: how many to learn, and their own index for any of them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from blackjack_tui.odds.cells import LETTERS, Indices
from blackjack_tui.progress import Progress
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.strategy.counting import signed
from blackjack_tui.strategy.index_plays import INSURANCE_NAME, name_of
from blackjack_tui.tui.art.canvas import Canvas, Run
from blackjack_tui.tui.art.controls import Key, meter
from blackjack_tui.tui.screens.menu import Menu, Row
from blackjack_tui.tui.screens.page import Page

T = TypeVar("T")
FARTHEST_INDEX = 20
_WIDTH = 76


class IndexProgress:
    """Runs a job that may have to compute the indices first, and draws how far that has got."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.done = 0.0

    def run(self, work: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        ticking = self.page.set_interval(0.1, self.page.repaint)

        def done(result: T) -> None:
            ticking.stop()
            then(result)

        self.page.think(partial(work, partial(setattr, self, "done")), done, slow=True)

    def draw(self, canvas: Canvas, colour: str) -> None:
        sitting, y = self.page.sitting, canvas.height // 2
        canvas.centre(y - 1, Run(f"Working out {sitting.options.counting.title} indices for {sitting.rules}", colour))
        canvas.centre(
            y + 1,
            *meter(self.done, 40, colour, colour),
            Run(f" {self.done:4.0%}", colour),
        )


class IndicesScreen(Page):
    HEADING = "My index plays"
    OPENED_BY = "i"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.computed: Indices | None = None
        self.menu = Menu(self._rows)
        self.progress = IndexProgress(self)

    def on_mount(self) -> None:
        work = partial(self.sitting.calculator.indices, self.sitting.rules, self.sitting.options.counting)
        self.progress.run(work, partial(setattr, self, "computed"))

    def about(self) -> str:
        return f"{self.sitting.rules} · {self.sitting.options.counting.title}"

    def keys(self) -> list[Key]:
        less, more = (partial(self.other_key, key) for key in ("left", "right"))
        return [Key("left", "Lower", less), Key("right", "Higher", more), *super().keys()]

    def other_key(self, key: str) -> None:
        if self.computed:
            self.menu.press(key)

    def _rows(self) -> list[Row]:
        assert self.computed
        options, plays = self.sitting.options, self.computed.plays
        learned = min(options.indices_learned, len(plays))

        def learn(step: int) -> None:
            self.host.choose(replace(options, indices_learned=max(1, min(len(plays), learned + step))))

        about = "The most valuable come first. Those ticked, and insurance, are drilled and used for grading."
        rows = [Row("How many to learn", f"{learned} of {len(plays)}", about, learn)]
        rows.append(
            self._index_row(
                f"✓    {'insurance':<14}{'take it':<14}decline", INSURANCE_NAME, self.computed.insurance, ""
            )
        )
        for number, play in enumerate(plays, 1):
            sides = f"{LETTERS[play.above]:<14}{LETTERS[play.below]}"
            label = f"{'✓' if number <= learned else ' '} {number:>2} {play.situation.name:<14}{sides}"
            worth = f" It gains {10_000 * play.worth:.2f} bets in 10,000 rounds."
            rows.append(self._index_row(label, name_of(play), play.index, worth))
        return rows

    def _index_row(self, label: str, name: str, computed: int, worth: str) -> Row:
        options = self.sitting.options
        own = options.own_indices.get(options.system, {})
        index = own.get(name, computed)

        def change(step: int) -> None:
            changed = own | {name: max(-FARTHEST_INDEX, min(FARTHEST_INDEX, index + step))}
            if changed[name] == computed:
                del changed[name]
            self.host.choose(replace(options, own_indices=options.own_indices | {options.system: changed}))

        about = f"Computed: {signed(computed)}.{worth} Change it to the index that you already know."
        return Row(label, signed(index) + " (yours)" * (index != computed), about, change)

    def paint(self, canvas: Canvas) -> None:
        look, x = canvas.look, (canvas.width - _WIDTH) // 2
        if not self.computed:
            self.progress.draw(canvas, look.text)
            return
        canvas.write(x + 7, 1, f"{'Hand':<14}{'At or above':<14}{'Below':<25}Index", look.faint)
        self.menu.draw(canvas, x, 2, _WIDTH, canvas.height - 5, 20)
        canvas.paragraph(x + 2, canvas.height - 2, _WIDTH - 4, self.menu.row.about, look.faint)
