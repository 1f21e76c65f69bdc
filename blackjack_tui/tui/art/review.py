"""Review's pages, apart from the plots and the list of rounds."""

from blackjack_tui.engine.money import dollars
from blackjack_tui.sitting.review import Report, right_plays
from blackjack_tui.training.advice import situation_name
from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run
from blackjack_tui.tui.art.chart import GRID_HEIGHT, draw_grid, grid_width
from blackjack_tui.tui.art.controls import draw_signed_bars
from blackjack_tui.tui.art.look import INK, PAPER

# Each level of heat has a sign of its own, as well as a colour.
_HEAT = ((".", INK, "#f9e2a6"), ("+", INK, "#f7b267"), ("$", INK, "#ef6f4f"), ("$$", PAPER, "#b3261e"))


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
    result, expected = ("***", "###") if look.ascii else ("▀▀▀", "···")
    key = (
        Run(f"{result} result", look.accent, BOLD),
        Run(f"   {expected} expected: table and play, without luck", look.info),
    )
    canvas.runs(11, canvas.height - 1, *key)


def draw_accuracy(canvas: Canvas, report: Report) -> None:
    look, tally = canvas.look, report.tally
    share = f", {1 - tally.mistakes / tally.decisions:.1%}" if tally.decisions else ""
    canvas.runs(2, 1, Run("Right plays  ", look.accent, BOLD), Run(right_plays(tally) + share, look.text, BOLD))
    cost = f"Mistakes cost {dollars(tally.cost_cents, exact=True)}, by the standard that you had chosen at the time."
    canvas.write(2, 3, cost if tally.mistakes else "Not one mistake.", look.text)
    if report.leaks:
        canvas.write(2, 4, f"The costliest: {situation_name(report.leaks[0].situation)}. See Leaks (3).", look.faint)
    canvas.write(11, canvas.height - 1, "Plays right, as a moving average", look.good)


def draw_leaks(canvas: Canvas, report: Report) -> None:
    look, leaks = canvas.look, report.leaks
    costs = {leak.situation: leak.cost_cents for leak in leaks}
    cell_width = max(2, min(4, (canvas.width - 40) // 20))
    x, y = (canvas.width - grid_width(cell_width) - 26) // 2, max(0, canvas.height - GRID_HEIGHT) // 3

    def cell(situation: str) -> Run:
        if situation not in costs:
            return Run("·".center(cell_width), look.faint, FADE, look.bar)
        sign, colour, ground = _HEAT[min(3, int(4 * costs[situation] / (leaks[0].cost_cents or 1)))]
        return Run(sign.center(cell_width), colour, BOLD, ground)

    draw_grid(canvas, x, y, cell_width, cell)
    canvas.runs(
        x + 2,
        y + 18,
        Run("small ", look.faint),
        *(Run(sign.ljust(2), colour, BOLD, ground) for sign, colour, ground in _HEAT),
        Run(" costly", look.faint),
    )
    left = x + grid_width(cell_width) + 1
    canvas.write(left, y, "WHAT COST MOST", look.accent, BOLD)
    if not leaks:
        canvas.paragraph(left, y + 2, 24, "No leaks: you made no mistakes in this period.", look.text)
    for row, leak in enumerate(leaks[: GRID_HEIGHT - 2], y + 2):
        canvas.runs(left, row, Run(situation_name(leak.situation), look.text), Run(f" ×{leak.mistakes}", look.faint))
        cost = dollars(leak.cost_cents, exact=True) if leak.cost_cents < 10_000 else dollars(round(leak.cost_cents, -2))
        canvas.right(left + 25, row, Run(f" {cost}", look.bad, BOLD))


def draw_career(canvas: Canvas, report: Report) -> None:
    look, figures = canvas.look, report.career_figures
    step = 2 if canvas.height > 2 * len(figures) + 4 else 1
    x, y = canvas.width // 2 - 28, (canvas.height - step * len(figures) - 2) // 2
    canvas.write(x, y, "YOUR CAREER", look.accent, BOLD)
    canvas.right(x + 56, y, Run("all time", look.faint))
    for place, (name, figure) in enumerate(figures.items()):
        row = y + 2 + place * step
        canvas.write(x, row, "·" * 56, look.raised, FADE)
        canvas.write(x, row, f"{name} ", look.faint)
        canvas.right(x + 56, row, Run(f" {figure}", look.text, BOLD))
