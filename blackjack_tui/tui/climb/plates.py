"""What is laid over the climb's felt: a win as it is counted up, and the end of a try."""

from bisect import bisect

from textual.geometry import Region

from blackjack_tui.engine.money import dollars
from blackjack_tui.modes.climb.chips import CHIP_CENTS, chips_in_words, in_chips
from blackjack_tui.modes.climb.favours import FAVOURS
from blackjack_tui.modes.climb.rooms import PRIZE_ROOMS
from blackjack_tui.tui.art import labels
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.celebration import draw_sparks
from blackjack_tui.tui.art.floor_plan import FloorPlan
from blackjack_tui.tui.art.look import GOLD, INK, PAPER, blend
from blackjack_tui.tui.climb.big_figures import draw_big_figures
from blackjack_tui.tui.climb.count_up import CountStep, count_steps
from blackjack_tui.tui.climb.sprites import draw_sprite
from blackjack_tui.tui.climb.try_state import TryState

# A win of so many times its stake gets the next title, and more sparks.
_SHOW_STEPS = (5, 15, 50, 150)
_TITLES = ("WIN", "GOOD WIN", "BIG WIN", "HUGE WIN", "JACKPOT")
_SPARKS = (0, 40, 110, 220, 380)  # on a felt of 80 columns
_COUNTED_BY = 0.55  # of a step, after which its figure rests
_PLATE = "#14110c"
_ROOM_FOR_MARGINS = 100  # columns


def _plate_region(plan: FloorPlan) -> Region:
    """Over the dealer's half of the table, so that the winning hand stays in sight."""
    width = plan.width if plan.width < _ROOM_FOR_MARGINS else plan.width - 16
    return Region((plan.width - width) // 2, 0, width, plan.words_row + 1).shrink((plan.dealer_row // 2, 0, 0, 0))


def _draw_plate(canvas: Canvas, region: Region, title: str, foot: str, flash: float = 0) -> Region:
    """Draw a dark plate with a gold edge, and return the room inside it. `flash` lights it up."""
    ground = blend(_PLATE, GOLD, 0.45 * flash) if canvas.look.shaded else "#000000"
    centre = region.x + region.width // 2
    canvas.fill(*region, ground)
    canvas.frame(*region, PAPER if flash > 0.5 else GOLD, BOLD)
    canvas.centre(region.y, Run(f"  {title}  ", INK, BOLD | MARK, GOLD), about=centre)
    canvas.centre(region.bottom - 1, Run(f" {foot} ", PAPER, BOLD), about=centre)
    return region.shrink((1, 2, 1, 2))


def draw_count(canvas: Canvas, plan: FloorPlan, bare: Canvas, step: CountStep, progress: float) -> None:
    """Draw one moment of a count-up: the favour, and the winnings rolling up to what it makes them."""
    if not step.sum_so_far:
        return
    show = bisect(_SHOW_STEPS, step.times)
    region = _plate_region(plan)
    if step.favour:
        flash = max(0.0, 1 - 3 * progress)
        jolt = round(flash * show * (-1) ** int(progress * 24))
        title = f"{step.favour.name}  ×{step.favour.times}"
        inside = _draw_plate(canvas, region.translate((jolt, 0)), title, step.sum_so_far, flash)
        rows = max((each for each in (8, 16) if each <= inside.height), default=4)
        draw_sprite(canvas, inside.x + 1, inside.y + (inside.height - rows) // 2, step.favour, rows)
        inside = inside.shrink((0, 0, 0, 2 * rows + 2))
    else:
        stars = "★" * show if int(progress * 10) % 2 == 0 else " " * show
        title = f"{stars} {_TITLES[show]}  ×{step.times} {stars}"
        inside = _draw_plate(canvas, region, title, step.sum_so_far, max(0.0, 1 - 4 * progress))
    cents = step.to_cents
    if progress < _COUNTED_BY and step.from_cents != step.to_cents:
        rolled = step.from_cents + (step.to_cents - step.from_cents) * progress / _COUNTED_BY
        cents = int(rolled) // CHIP_CENTS * CHIP_CENTS
    if step.pays:
        draw_sparks(canvas, plan, _with_plate(bare, canvas, inside), _SPARKS[show] * plan.width // 80, progress)
    draw_big_figures(canvas, in_chips(cents, signed=True), inside, GOLD)


def _with_plate(bare: Canvas, canvas: Canvas, inside: Region) -> Canvas:
    """The bare table with the inside of a plate on it, which is everywhere that sparks may fall."""
    both = Canvas(bare.width, bare.height, bare.look, bare.look.felt)
    both.cover_with(bare)
    for y in inside.line_range:
        both.restore(canvas, y, inside.x, inside.right)
    return both


def draw_last_win(canvas: Canvas, plan: FloorPlan, state: TryState) -> None:
    """Leave the sum of a multiplied win on the felt, until the next bet."""
    assert state.table.round
    *_, paid = count_steps(state.table.round)
    if paid.sum_so_far and len(state.scene.hands) == 1:
        words = f"★  {paid.sum_so_far} = {in_chips(paid.to_cents, signed=True)}  ★"
        canvas.centre(plan.words_row, Run(words.center(min(plan.width - 8, 50)), INK, BOLD | MARK, GOLD))


def draw_ending(canvas: Canvas, plan: FloorPlan, bare: Canvas, state: TryState) -> None:
    """Draw what a room banked, or why the try has failed."""
    table = state.table
    if not table.made:
        words = "O U T   O F   C H I P S" if table.broke else "O U T   O F   H A N D S"
        canvas.centre(plan.words_row, labels.lost(words.center(min(plan.width - 8, 50)), canvas.look))
        return
    saved = state.climb.saved
    foot = f"{chips_in_words(table.bankroll_cents)} at {dollars(table.room.chip_dollars * CHIP_CENTS)}, banked"
    inside = _draw_plate(canvas, _plate_region(plan), f"★ ROOM {table.room.number} MADE ★", foot)
    prizes_before = sum(number < table.room.number for number in PRIZE_ROOMS)
    if table.room.number in PRIZE_ROOMS and len(saved.prizes) > prizes_before:
        prize = f"New favour for later climbs: {FAVOURS[saved.prizes[-1]].name}"
        canvas.centre(inside.bottom - 1, Run(prize, canvas.look.good if canvas.look.dark else PAPER, BOLD))
        inside = inside.shrink((0, 0, 1, 0))
    draw_big_figures(canvas, dollars(saved.tries[-1].banked_cents), inside, GOLD)
    draw_sparks(canvas, plan, bare, (10 + 8 * table.room.number) * plan.width // 80, 1)
