"""Review's pictures: the three parts of a result, the heat map of leaks, and a counter's skills."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from blackjack_tui.engine.money import dollars, roughly
from blackjack_tui.engine.situation import HARD_ROWS, Situation
from blackjack_tui.review.counting import Skills
from blackjack_tui.review.report import Report
from blackjack_tui.storage.ledger import Leak
from blackjack_tui.tui.art.bars import draw_signed_bars
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, UNDERLINE, Canvas, Run, filled_to
from blackjack_tui.tui.art.chart import GridSize, draw_grid
from blackjack_tui.tui.art.look import INK, PAPER, Look

# Levels of heat, the hottest first: each has a sign as well as a colour, and takes this share of the leaks or so.
_SIGNS = "#*+-"
_SHARES = (0.1, 0.3, 0.6, 1)
_ON_DARK = ((INK, "#ffd84d"), (INK, "#f0883a"), (PAPER, "#a84a26"), (PAPER, "#5c3628"))
_ON_LIGHT = ((PAPER, "#8f1710"), (PAPER, "#d6492f"), (INK, "#f59a4f"), (INK, "#f7cf7e"))

_NAME_WIDTH = 13
_ROWS_WITHOUT_TREND = 3
_TALLEST_TREND = 14
_FEWEST_PLACES = 8  # for bars, so that the first few are not slabs
_SOUND = 0.9  # the shares right at which a bar changes colour
_SHAKY = 0.7


def draw_parts(canvas: Canvas, report: Report) -> None:
    look = canvas.look
    step = 2 if canvas.height >= 5 else 1
    amounts = [dollars(cents, signed=True, exact=True) for _, cents, _ in report.parts]
    end = 7 + max(map(len, amounts))
    bars = max(0, min(canvas.width // 3, canvas.width - end - 50))
    draw_signed_bars(canvas, end + 2, 0, bars, [cents for _, cents, _ in report.parts], step)
    for place, ((name, cents, words), amount) in enumerate(zip(report.parts, amounts, strict=True)):
        canvas.write(0, place * step, name, look.text, BOLD)
        canvas.right(end, place * step, Run(amount, look.gain(cents), BOLD))
        canvas.write(end + bars + 4, place * step, words, look.faint)


def draw_heat_map(canvas: Canvas, leaks: Sequence[Leak], selected: Situation | None, hovered: object) -> None:
    look = canvas.look
    size = GridSize.fitting(canvas.width, canvas.height)
    x = (canvas.width - size.width) // 2
    y = (canvas.height - size.height) // 2
    costs = {leak.situation: leak.cost_cents for leak in leaks}
    floors = [leaks[ceil(share * len(leaks)) - 1].cost_cents for share in _SHARES] if leaks else []

    def heat(level: int, width: int) -> Run:
        colour, ground = (_ON_DARK if look.dark else _ON_LIGHT)[level]
        return Run(_SIGNS[level].center(width), colour, BOLD | MARK, ground)

    def cell(situation: Situation) -> Run:
        if situation not in costs:
            return Run((" " if look.ascii else "·").center(size.cell_width), look.faint, FADE, look.bar)
        run = heat(sum(costs[situation] < floor for floor in floors), size.cell_width)
        if situation == selected:
            run = run._replace(text=f"▸{run.text.strip()}".center(size.cell_width))
        return run._replace(flags=run.flags | UNDERLINE) if situation == hovered else run

    draw_grid(canvas, x, y, size, cell, selected)
    levels = [level for level, floor in enumerate(floors) if floor not in floors[:level]]
    top = y + size.block_height(HARD_ROWS) + 1
    for place, level in enumerate(levels):
        words = Run(f" {roughly(floors[level])}+", look.faint)
        canvas.runs(x + 1 + 12 * (place % 2), top + place // 2, heat(level, 2), words)


def draw_skills(canvas: Canvas, skills: Skills) -> None:
    """Draw a counter's skills, one under another. Those that have a trend share the height that the others leave."""
    look = canvas.look
    y = 0
    trends = sum(not skill.wait_for_trend for skill in skills)
    room = (canvas.height - _ROWS_WITHOUT_TREND * (len(skills) - trends)) // max(1, trends)
    gap = 1 if room > 8 else 0
    for skill in skills:
        canvas.write(0, y, skill.name, look.text if skill.tries else look.faint, BOLD)
        if not skill.tries:
            canvas.paragraph(_NAME_WIDTH, y, canvas.width - _NAME_WIDTH, skill.how_to_begin, look.faint)
            y += _ROWS_WITHOUT_TREND
            continue
        canvas.write(_NAME_WIDTH, y, skill.score, look.text)
        costly = round(skill.cost_cents) > 0
        canvas.right(canvas.width, y, Run(skill.cost, look.bad, BOLD) if costly else Run(skill.cost, look.faint))
        if skill.wait_for_trend:
            canvas.write(_NAME_WIDTH, y + 1, skill.wait_for_trend, look.faint)
            y += _ROWS_WITHOUT_TREND
            continue
        _draw_trend(canvas, y + 1 + gap, min(_TALLEST_TREND, room - 3) - gap, skill.trend)
        y += min(room, _TALLEST_TREND + 3)


def _trend_colour(look: Look, share_right: float) -> str:
    if share_right >= _SOUND:
        return look.good
    return look.accent if share_right >= _SHAKY else look.bad


def _draw_trend(canvas: Canvas, top: int, height: int, shares: Sequence[float]) -> None:
    look = canvas.look
    width = canvas.width - _NAME_WIDTH
    pitch = (width + 1) / max(len(shares), _FEWEST_PLACES)
    lefts = [_NAME_WIDTH + round(place * pitch) for place in range(len(shares) + 1)]
    canvas.right(_NAME_WIDTH - 2, top, Run("100%", look.faint))
    canvas.right(_NAME_WIDTH - 2, top + height - 1, Run("0%", look.faint))
    for (left, following), share in zip(pairwise(lefts), shares, strict=True):
        colour = _trend_colour(look, share)
        eighths = max(1, round(8 * height * share))
        for row in range(ceil(eighths / 8)):
            depth = eighths - 8 * row
            solid = colour if depth >= 8 and not look.ascii else None
            bar = filled_to(depth) * max(1, following - left - 1)
            canvas.write(left, top + height - 1 - row, bar, colour, on=solid)
    if len(shares) > 2:
        canvas.write(_NAME_WIDTH, top + height, "earlier", look.faint)
        canvas.right(lefts[-1] - 1, top + height, Run("lately", look.faint))
