"""The coach's words and figures: two rows under the table, or a panel beside it."""

from itertools import accumulate

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.money import dollars
from blackjack_tui.sitting.review import Today, right_plays
from blackjack_tui.training.advice import Advice, play_name
from blackjack_tui.tui.art.bars import draw_signed_bars
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, filled_to

PANEL_TEXT = 28


def _heading(canvas: Canvas, y: int, text: str, aside: str = "") -> int:
    canvas.write(2, y, text, canvas.look.accent, BOLD)
    canvas.right(2 + PANEL_TEXT, y, Run(aside, canvas.look.faint))
    return y + 2


def _figure(canvas: Canvas, y: int, name: str, figure: str, colour: str) -> None:
    canvas.write(2, y, name, canvas.look.faint)
    canvas.right(2 + PANEL_TEXT, y, Run(figure, colour, BOLD))


def draw_panel(canvas: Canvas, advice: Advice | None, mistake: Action | None, idle: str, today: Today | None) -> None:
    """With a `mistake`, the advice is about a play already made. `idle` is shown when there is no advice."""
    look = canvas.look
    floor = canvas.height - (10 if today else 0)
    y = _heading(
        canvas,
        1,
        "LAST PLAY" if mistake else "COACH",
        advice.standard.label.replace("Basic strategy plus", "Basic +") if advice else "",
    )
    if not advice:
        canvas.paragraph(2, y, PANEL_TEXT, idle, look.faint)
    else:
        y = canvas.paragraph(
            2, y, PANEL_TEXT, advice.correction(mistake) if mistake else f"{play_name(advice.best)}.", look.text, BOLD
        )
        y = canvas.paragraph(2, y, PANEL_TEXT, advice.reason_against(mistake) if mistake else advice.reason, look.text)
        y = canvas.paragraph(2, y, PANEL_TEXT, " ".join(advice.notes), look.info) + 1
        widest = max(len(advice.in_dollars(action)) for action in advice.values)
        draw_signed_bars(canvas, 13, y, max(0, PANEL_TEXT - 12 - widest), list(advice.values.values()))
        for action, value in advice.values.items():
            best = action is advice.best
            canvas.write(2, y, play_name(action), look.text if best else look.faint, BOLD if best else 0)
            canvas.right(2 + PANEL_TEXT, y, Run(advice.in_dollars(action), look.gain(value)))
            y += 1
        endings = {name: chance for name, chance in advice.dealer.items() if chance or name != "blackjack"}
        if endings and y + 2 + len(endings) <= floor:
            spaced = y + 3 + len(endings) <= floor
            y = _draw_endings(canvas, _heading(canvas, y + 1, "DEALER ENDS ON") - (not spaced), endings)
    if today and y <= floor:
        _draw_today(canvas, floor + 1, today)


def _draw_endings(canvas: Canvas, y: int, endings: dict[str, float]) -> int:
    for row, (name, chance) in enumerate(endings.items(), y):
        _figure(canvas, row, "BJ" if name == "blackjack" else name.title(), f"{chance:.0%}", canvas.look.text)
        canvas.write(8, row, "■" * round(17 * chance / max(0.45, *endings.values())), canvas.look.info)
    return y + len(endings)


def _draw_today(canvas: Canvas, y: int, today: Today) -> None:
    look, tally = canvas.look, today.tally
    _heading(canvas, y, "TODAY")
    levels = list(accumulate(today.results_cents, initial=tally.net_cents - sum(today.results_cents)))
    low, span = min(levels), max(levels) - min(levels)
    for column in range(PANEL_TEXT):  # the latest rounds, stretched to the panel's width
        level = levels[column * len(levels) // PANEL_TEXT]
        eighths = 2 + round(12 * (level - low) / span) if span else 1
        colour = look.gain(level) if level else look.faint
        for row, depth in ((y + 1, eighths - 8), (y + 2, eighths)):
            solid = colour if depth >= 8 and not look.ascii else None
            canvas.write(2 + column, row, filled_to(depth), colour, on=solid)
    _figure(canvas, y + 4, "Rounds", f"{tally.rounds:,}", look.text)
    _figure(canvas, y + 5, "Result", dollars(tally.net_cents, signed=True), look.gain(tally.net_cents))
    _figure(canvas, y + 6, "Right plays", right_plays(tally), look.text)
    _figure(canvas, y + 7, "Mistakes cost", dollars(tally.cost_cents, exact=True), look.text)
