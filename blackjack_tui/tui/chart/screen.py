"""`b`: the strategy chart for this table, and how much of it the player has mastered."""

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.situation import Situation
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import LEGEND, LETTERS
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.trainer import Trainer
from blackjack_tui.training.advice import play_name
from blackjack_tui.training.drills import Syllabus
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.chart import GRID_HEIGHT, PLAY_COLOURS, draw_grid, grid_width, moved
from blackjack_tui.tui.art.controls import draw_signed_bars
from blackjack_tui.tui.art.look import INK, PAPER
from blackjack_tui.tui.screens.page import Page

_LARGEST_BET_CENTS = 10_000  # for the values: more would not fit under the grid
# The sign and the colour of each stage.
_STAGES = {
    "mastered": ("✓", "#8fd9a8"),
    "learning": ("~", "#f6d365"),
    "missed": ("!", "#f4a09a"),
    "new": (" ", "#c4c4bd"),
}


class ChartScreen(Page):
    HEADING = "Chart"
    OPENED_BY = "b"
    HELP = (
        "Find your hand's row and the dealer's column. A soft hand counts an Ace as 11. In a code such as Dh, the "
        "small letter is the play when the first is not allowed.\n\n"
        "Use the arrows or click a cell to see what each play is worth."
    )
    tabs = ("Strategy", "Mastery")

    def __init__(self, sitting: Sitting, spot: Spot | None = None, *, mastery: bool = False) -> None:
        super().__init__(sitting)
        self.tab = int(mastery)
        self.rules = spot.rules if spot else sitting.rules
        self.bet_cents = min(_LARGEST_BET_CENTS, spot.bet_cents if spot else sitting.bets_cents[0])
        self.in_play = str(Situation.of(spot)) if spot and Situation.of(spot).on_chart else ""
        self.selected = self.in_play or "H16 T"
        self.syllabus: Syllabus | None = None

    def resumed(self) -> None:
        self.think(lambda: Trainer(self.sitting).syllabus(self.rules), lambda found: setattr(self, "syllabus", found))

    def about(self) -> str:
        return str(self.rules)

    def corner(self) -> list[Run]:
        return [Run("● your hand", self.host.look.accent)] * bool(self.in_play)

    def other_key(self, key: str) -> None:
        self.selected = key.removeprefix("cell ") if key.startswith("cell ") else moved(self.selected, key)

    def paint(self, canvas: Canvas) -> None:
        look, syllabus = canvas.look, self.syllabus
        if not syllabus:
            canvas.centre(canvas.height // 2, Run(f"Working out the chart for {self.rules}…", look.faint))
            return
        roomy = canvas.height >= GRID_HEIGHT + 10
        cell_width = max(3, min(5, (canvas.width - 15) // 20))
        x, y = (canvas.width - grid_width(cell_width)) // 2, 1 if roomy else 0
        draw_grid(
            canvas, x, y, cell_width, lambda situation: self._cell(syllabus, situation, cell_width), self.selected
        )
        self._draw_values(canvas, syllabus, x + roomy, y + (GRID_HEIGHT + 1 if roomy else 17), roomy)
        if self.tab:
            counts = [syllabus.stage(situation).value for situation in syllabus.cells]
            legend = [(sign, colour, f"{counts.count(stage)} {stage}") for stage, (sign, colour) in _STAGES.items()]
        else:
            legend = [(code, PLAY_COLOURS[code], str(name)) for code, name in LETTERS.items()]
        runs = [
            run
            for sign, colour, name in legend
            for run in (Run(sign, INK, BOLD, colour), Run(f" {name}  ", look.faint))
        ]
        canvas.centre(canvas.height - 1, *runs, Run("" if self.tab else "Dh double, or else hit", look.faint))

    def _cell(self, syllabus: Syllabus, situation: Situation, width: int) -> Run:
        code = syllabus.cells[situation].code
        sign, colour = _STAGES[syllabus.stage(situation)] if self.tab else (" ", PLAY_COLOURS[code[0]])
        chosen, in_play = str(situation) == self.selected, str(situation) == self.in_play
        text = " " * (width // 2 - 1) + ("●" if in_play else "▸" if chosen else sign) + code
        if chosen:
            return Run(text, PAPER, BOLD | MARK, "#1d4ed8")
        return Run(text, INK, BOLD * (in_play or code != "H"), colour)

    def _draw_values(self, canvas: Canvas, syllabus: Syllabus, x: int, y: int, roomy: bool) -> None:
        look, cell = canvas.look, syllabus.cells[Situation.parse(self.selected)]
        verdict = syllabus.stage(Situation.parse(self.selected)) if self.tab else LEGEND[cell.code]
        stake = f"on a {dollars(self.bet_cents)} bet"
        about = f": {verdict}. What each play is worth {stake}:" if roomy else f": {verdict.split(',')[0]}"
        canvas.runs(x, y, Run(Situation.parse(self.selected).name, look.accent, BOLD), Run(about, look.text))
        ranked = sorted(cell.values.items(), key=lambda pair: -pair[1])
        if roomy:
            draw_signed_bars(canvas, x + 24, y + 2, 40, [value for _, value in ranked])
        else:
            canvas.right(x + 36, y + 3, Run(stake, look.faint))
        for place, (action, value) in enumerate(ranked):
            left, row = (x, y + 2 + place) if roomy else (x + 19 * (place % 2), y + 1 + place // 2)
            canvas.write(left, row, play_name(action), look.faint if place else look.text, BOLD * (not place))
            amount = dollars(value * self.bet_cents, signed=True, exact=True)
            canvas.right(left + (22 if roomy else 17), row, Run(amount, look.gain(value)))
