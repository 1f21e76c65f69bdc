"""A win, celebrated in proportion to its size; and the ribbon for a bonus, a Charlie or the dealer's 22."""

from bisect import bisect
from functools import lru_cache
from random import Random

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Outcome, SettleReason
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.payouts import BONUS_PAYS
from blackjack_tui.tui.art import glyphs
from blackjack_tui.tui.art.canvas import BOLD, Canvas
from blackjack_tui.tui.art.floor_plan import FloorPlan, Span
from blackjack_tui.tui.art.look import PAPER
from blackjack_tui.tui.art.ribbon import draw_ribbon
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.art.wagers import circle_width, off_the_rail

# A win of so many times the table's minimum gets its figure drawn large; then a ribbon; then a shower of gold.
_STEPS = (4, 20, 80)
_SPARKS = (0, 10, 40, 110)
_SILVER = "#d5dae3"  # the ribbon for what is news, but no win


def size_of_win(net_cents: int, minimum_cents: int) -> int:
    """How large a win is: from 0, for an ordinary win or none, to 3."""
    return bisect(_STEPS, net_cents / minimum_cents)


def draw_celebration(canvas: Canvas, scene: Scene, plan: FloorPlan, own: Span, words: Span, bare: Canvas) -> None:
    """`bare` is the table with nothing on it: sparks fall only where that still shows."""
    ending = isinstance(scene.moving, ev.RoundEnded)
    net = scene.moving.net_cents if isinstance(scene.moving, ev.RoundEnded) else scene.net_cents or 0
    moment = scene.moment
    if moment and not isinstance(scene.moving, ev.ShoeShuffled):
        _draw_moment(canvas, scene, moment, plan, words, bare)
    if not (size := size_of_win(net, scene.minimum_cents)):
        return
    progress = scene.progress if ending else 1
    amount = dollars(net, signed=True)
    drawn_large = len(scene.own_places) == 1 and _draw_amount(canvas, plan, own, amount, bare)
    if size > 1 or not (drawn_large or moment):
        title = ("", "", "BIG WIN", "HUGE WIN")[size]
        if moment and moment is not SettleReason.DEALER_22:
            title = moment.label.upper()
        in_full = f"{title}  {amount}".strip()
        draw_ribbon(canvas, plan, words, (in_full, title if drawn_large else amount), size, progress)
    if ending or size > 1:
        draw_sparks(canvas, plan, bare, _SPARKS[size] * plan.width // (80 if ending else 240), progress)


def _draw_moment(
    canvas: Canvas, scene: Scene, moment: SettleReason, plan: FloorPlan, words: Span, bare: Canvas
) -> None:
    """The ribbon unrolls as the hand is settled, and stays until the cards are swept."""
    moving = scene.moving
    if isinstance(moving, ev.HandSettled) and moving.outcome is Outcome.BLACKJACK:
        return  # which has a ribbon of its own
    progress = scene.progress if isinstance(moving, ev.HandSettled) and scene.is_new_moment(moving) else 1
    if moment is SettleReason.DEALER_22:
        draw_ribbon(canvas, plan, words, ["DEALER 22 PUSHES"], 0, progress, _SILVER)
        return
    name = f"{moment.label} pays {BONUS_PAYS[moment]}" if moment in BONUS_PAYS else moment.label
    draw_ribbon(canvas, plan, words, (name.upper(), moment.label.upper()), 2, progress)
    if progress < 1:
        draw_sparks(canvas, plan, bare, _SPARKS[2] * plan.width // 80, progress)


def _draw_amount(canvas: Canvas, plan: FloorPlan, own: Span, amount: str, bare: Canvas) -> bool:
    """Draw a win in large figures right of the bet, without its dollar sign if need be. Returns whether it fit."""
    rows = plan.scale.chips
    x = off_the_rail(plan, own.centre, flanked=True) + circle_width(plan) // 2 + 2
    for text, font in ((amount, glyphs.BOLD_FIGURES), (amount, glyphs.SLIM), (amount.replace("$", ""), glyphs.SLIM)):
        picture = glyphs.spelled(text, font)
        top = 2 * (plan.label_row + 1) + (2 * rows - len(picture)) // 2
        fits = len(picture) <= 2 * rows and x + len(picture[0]) <= plan.felt_at((top + len(picture)) // 2 - 1).right
        beneath = range(top // 2, (top + len(picture) + 1) // 2)
        columns = slice(x, x + len(picture[0]) + 1)
        clear = fits and all(canvas.inks[y][columns] == bare.inks[y][columns] for y in beneath if y < canvas.height)
        if clear and not canvas.look.line_art:
            canvas.pixels(x, top, picture, {"#": canvas.look.print})
            return True
    return False


@lru_cache(maxsize=4)
def _sparks(count: int) -> list[tuple[float, float, float]]:
    """How far across and down each spark is, and its speed. They are the same every time."""
    rng = Random(count)
    return [(rng.random(), rng.random(), rng.uniform(0.6, 1.4)) for _ in range(count)]


def draw_sparks(canvas: Canvas, plan: FloorPlan, bare: Canvas, count: int, progress: float) -> None:
    for number, (across, down, speed) in enumerate(_sparks(count)):
        y = int((down - (1 - progress) * speed) * (plan.height - plan.scale.rail))
        felt = plan.felt_at(y)
        x = felt.left + int(across * felt.width)
        around = slice(max(0, x - 1), x + 2)
        if (
            y >= 0
            and x < canvas.width
            and canvas.chars[y][around] == [" "] * 3
            and canvas.inks[y][around] == bare.inks[y][around]
        ):
            canvas.write(x, y, "★*●·"[number % 4], canvas.look.print if number % 3 else PAPER, BOLD)
