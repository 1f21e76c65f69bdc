"""Review's pages, apart from the plots and the list of rounds."""

from math import ceil

from blackjack_tui.engine.money import dollars, roughly
from blackjack_tui.engine.situation import Situation
from blackjack_tui.sitting.review import Report, right_plays
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run
from blackjack_tui.tui.art.chart import GRID_HEIGHT, draw_grid, grid_width
from blackjack_tui.tui.art.controls import draw_signed_bars
from blackjack_tui.tui.art.look import INK, PAPER

# Levels of heat, the hottest first: each has a sign as well as a colour, and takes this share of the leaks or so.
_SIGNS, _SHARES = "#*+-", (0.1, 0.3, 0.6, 1)
_ON_DARK = ((INK, "#ffd84d"), (INK, "#f0883a"), (PAPER, "#a84a26"), (PAPER, "#5c3628"))
_ON_LIGHT = ((PAPER, "#8f1710"), (PAPER, "#d6492f"), (INK, "#f59a4f"), (INK, "#f7cf7e"))


def draw_parts(canvas: Canvas, report: Report) -> None:
    look, step = canvas.look, 2 if canvas.height > 9 else 1
    canvas.runs(2, 1, Run("Result  ", look.accent, BOLD), Run(report.headline, look.text, BOLD))
    amounts = [dollars(cents, signed=True, exact=True) for _, cents, _ in report.parts]
    end = 9 + max(map(len, amounts))
    bars = max(0, min(30, canvas.width - end - 52))
    draw_signed_bars(canvas, end + 2, 3, bars, [cents for _, cents, _ in report.parts], step)
    for place, ((name, cents, words), amount) in enumerate(zip(report.parts, amounts, strict=True)):
        canvas.write(2, 3 + place * step, name, look.text, BOLD)
        canvas.right(end, 3 + place * step, Run(amount, look.gain(cents), BOLD))
        canvas.write(end + bars + 4, 3 + place * step, words, look.faint)
    result = "***" if look.ascii else "▀▀▀"
    key = (
        Run(f"{result} result", look.accent, BOLD),
        Run("   ••• expected (table and play)", look.info),
    )
    canvas.runs(11, canvas.height - 1, *key, Run("   by round", look.faint))


def draw_accuracy(canvas: Canvas, report: Report) -> None:
    look, tally = canvas.look, report.tally
    share = f", {1 - tally.mistakes / tally.decisions:.1%}" if tally.decisions else ""
    canvas.runs(2, 1, Run("Right plays  ", look.accent, BOLD), Run(right_plays(tally) + share, look.text, BOLD))
    cost = f"Mistakes cost {dollars(tally.cost_cents, exact=True)}, by the standard that you had chosen at the time."
    canvas.write(2, 3, cost if tally.mistakes else "Not one mistake.", look.text)
    if not report.has_accuracy:
        canvas.write(2, 6, "There are too few decisions to plot yet.", look.faint)
    if report.leaks:
        canvas.write(2, 4, f"The costliest: {report.leaks[0].situation.name}. See Leaks (3).", look.faint)
    canvas.write(
        11, canvas.height - 1, "Plays right by round, as a moving average" if report.has_accuracy else "", look.good
    )


def draw_leaks(canvas: Canvas, report: Report) -> None:
    look, leaks = canvas.look, report.leaks
    costs = {leak.situation: leak.cost_cents for leak in leaks}
    cell_width = max(2, min(4, (canvas.width - 40) // 20))
    x, y = (canvas.width - grid_width(cell_width) - 26) // 2, (canvas.height - GRID_HEIGHT + 2) // 3

    floors = [leaks[ceil(share * len(leaks)) - 1].cost_cents for share in _SHARES] if leaks else []

    def heat(level: int, width: int) -> Run:
        colour, ground = (_ON_DARK if look.dark else _ON_LIGHT)[level]
        return Run(_SIGNS[level].center(width), colour, BOLD | MARK, ground)

    def cell(situation: Situation) -> Run:
        if situation not in costs:
            return Run((" " if look.ascii else "·").center(cell_width), look.faint, FADE, look.bar)
        return heat(sum(costs[situation] < floor for floor in floors), cell_width)

    draw_grid(canvas, x, y, cell_width, cell)
    levels = [level for level, floor in enumerate(floors) if floor not in floors[:level]]
    for place, level in enumerate(levels):
        words = Run(f" {roughly(floors[level])}+", look.faint)
        canvas.runs(x + 1 + 12 * (place % 2), y + 18 + place // 2, heat(level, 2), words)
    left = x + grid_width(cell_width) + 1
    canvas.write(left, y, "WHAT COST MOST", look.accent, BOLD)
    if not leaks:
        canvas.paragraph(left, y + 2, 24, "No leaks: you made no mistakes in this period.", look.text)
    for row, leak in enumerate(leaks[: GRID_HEIGHT - 2], y + 2):
        canvas.runs(left, row, Run(leak.situation.name, look.text), Run(f" ×{leak.mistakes}", look.faint))
        canvas.right(left + 25, row, Run(f" {roughly(leak.cost_cents)}", look.bad, BOLD))


def draw_career(canvas: Canvas, report: Report) -> None:
    look, figures = canvas.look, report.career_figures
    step = 2 if canvas.height > 2 * len(figures) + 4 else 1
    x, y = canvas.width // 2 - 28, (canvas.height - step * len(figures) - 2) // 2
    canvas.write(x, y, "YOUR CAREER", look.accent, BOLD)
    for place, (name, figure) in enumerate(figures.items()):
        row = y + 2 + place * step
        canvas.write(x, row, "·" * 56, look.raised, FADE)
        canvas.write(x, row, f"{name} ", look.faint)
        canvas.right(x + 56, row, Run(f" {figure}", look.text, BOLD))
