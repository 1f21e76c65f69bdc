"""The three things to watch in a room: the chips against the goal, the hands left, and the chance of making it."""

from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.modes.climb.chips import CHIP_CENTS, in_chips, percent
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run
from blackjack_tui.tui.art.look import INK, Look
from blackjack_tui.tui.climb.big_figures import draw_big_figures
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar

_GOOD_CHANCE = 0.6
_POOR_CHANCE = 0.3
_FEW_HANDS = 3


class GaugeReadings(NamedTuple):
    held_cents: int = 0  # with those at stake
    staked_cents: int = 0
    to_win_cents: int = 0  # if the hand wins as it stands
    goal: int = 1
    hands: int = 1
    hands_left: int = 1
    chance: float | None = None
    chance_is_old: bool = False  # as it is while a split is played


class Gauges(Picture):
    readings = RedrawVar(GaugeReadings())

    def ground(self, look: Look) -> str:
        return look.floor

    def paint(self, canvas: Canvas) -> None:
        if canvas.height < 4:
            _draw_compact(canvas, self.readings)
        else:
            _draw_large(canvas, self.readings)


def _draw_compact(canvas: Canvas, readings: GaugeReadings) -> None:
    look = canvas.look
    canvas.runs(1, 0, Run("CHIPS ", look.faint), Run(in_chips(readings.held_cents), look.accent, BOLD))
    _draw_bar(canvas, Region(13, 0, canvas.width - 24, 1), readings)
    canvas.right(canvas.width - 1, 0, *_goal(readings, look))
    canvas.runs(1, 1, *_hands(readings, look, canvas.width - 15))
    figure = Run(f" {_chance_figure(readings):>4} ", INK, BOLD | MARK, _chance_colour(readings, look))
    canvas.right(canvas.width - 1, 1, Run(f"{_chance_label(readings)} ", look.faint), figure)


def _draw_large(canvas: Canvas, readings: GaugeReadings) -> None:
    look = canvas.look
    side = 18 if canvas.height < 6 else 28
    rows = canvas.height - 1
    canvas.centre(0, Run("CHIPS", look.faint), about=side // 2)
    draw_big_figures(canvas, in_chips(readings.held_cents), Region(0, 1, side, rows), look.accent)
    canvas.centre(0, Run(_chance_label(readings), look.faint), about=canvas.width - side // 2)
    chance_room = Region(canvas.width - side, 1, side, rows)
    draw_big_figures(canvas, _chance_figure(readings), chance_room, _chance_colour(readings, look))
    bar = Region(side + 1, 1, canvas.width - 2 * side - 2, canvas.height // 2 - 1)
    short_cents = readings.goal * CHIP_CENTS - readings.held_cents
    canvas.write(bar.x, 0, f"{in_chips(short_cents)} to go" if short_cents > 0 else "Made it", look.text)
    canvas.right(bar.right, 0, *_goal(readings, look))
    _draw_bar(canvas, bar, readings)
    canvas.runs(bar.x, bar.bottom + 1, *_hands(readings, look, bar.width))


def _goal(readings: GaugeReadings, look: Look) -> list[Run]:
    return [Run("GOAL ", look.faint), Run(str(readings.goal), look.text, BOLD)]


def _draw_bar(canvas: Canvas, bar: Region, readings: GaugeReadings) -> None:
    """From the left: the chips that are safe, those at stake, what a win would add, and the rest of the way."""
    look = canvas.look
    goal_cents = readings.goal * CHIP_CENTS

    def reach(cents: int) -> int:
        return bar.width if cents >= goal_cents else min(bar.width - 1, round(bar.width * cents / goal_cents))

    made = readings.held_cents >= goal_cents
    parts = (
        (goal_cents, "·" if look.line_art else "█", look.dead if look.line_art else look.raised),
        (readings.held_cents + readings.to_win_cents, "+" if look.line_art else "░", look.good),
        (readings.held_cents, "▒", look.accent),
        (readings.held_cents - readings.staked_cents, "█", look.good if made else look.accent),
    )
    for cents, letter, colour in parts:
        for y in bar.line_range:
            canvas.write(bar.x, y, letter * reach(cents), colour)


def _hands(readings: GaugeReadings, look: Look, room: int) -> list[Run]:
    """A mark for each hand of the try, lit while it is still to be played."""
    left = readings.hands_left
    colour = look.bad if left <= _FEW_HANDS else look.text
    words = {1: "LAST HAND", 0: "none left"}.get(left, f"{left} left")
    gap = " " if 2 * readings.hands + 16 <= room else ""
    return [
        Run("HANDS ", look.faint),
        Run(f"■{gap}" * left, colour, BOLD),
        Run(f"·{gap}" * (readings.hands - left), look.dead, FADE),
        Run(words if gap else f" {words}", colour, BOLD),
    ]


def _chance_label(readings: GaugeReadings) -> str:
    return "AT SPLIT" if readings.chance_is_old else "CHANCE"


def _chance_figure(readings: GaugeReadings) -> str:
    return "?" if readings.chance is None else percent(readings.chance)


def _chance_colour(readings: GaugeReadings, look: Look) -> str:
    if readings.chance is None or readings.chance_is_old:
        return look.faint
    if readings.chance >= _GOOD_CHANCE:
        return look.good
    return look.accent if readings.chance >= _POOR_CHANCE else look.bad
