"""The chips and buttons of one of the player's hands: pushed out, paid beside the bet, or swept away along the felt."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Outcome
from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.chips import draw_circle, draw_stack
from blackjack_tui.tui.art.floor_plan import FloorPlan
from blackjack_tui.tui.art.free_bets import draw_free_bet
from blackjack_tui.tui.art.scene import Scene

BESIDE_CARDS = 13  # columns for the chips, on a table with no room for them beneath
_SLIDE = 12  # columns
_NARROW_CHIP = 5
_WIDE_CHIP = 7


class Stack(NamedTuple):
    cents: int = 0
    away: float = 0  # from where it stands: 1 is at the start of its slide in, or the end of its slide out
    free: bool = False  # the house's button stands here, in place of chips

    @property
    def shows(self) -> bool:
        return bool(self.cents or self.free)


class Stacks(NamedTuple):
    bet: Stack
    second: Stack  # a double, or insurance
    winnings: Stack


def stacks_of(scene: Scene, place: int) -> Stacks:
    hand = scene.hands[place]
    coming = (1 - scene.progress) ** 2
    double = _put_up(hand.double) if hand.double else Stack()
    bet = Stack(hand.bet_cents - double.cents, free=hand.bet_cents == double.cents and hand.button_cents > 0)
    second = double if hand.double else Stack(hand.insurance_cents)
    winnings = Stack(max(0, hand.net_cents) + max(0, hand.insurance_net_cents))
    match scene.moving:
        case ev.ActionTaken(hand=acting) as taken if acting == place and _put_up(taken).shows:
            second = _put_up(taken)._replace(away=coming)
        case ev.HandSettled(hand=settled, net_cents=net) | ev.InsuranceSettled(hand=settled, net_cents=net) if (
            settled == place and net > 0
        ):
            winnings = Stack(winnings.cents + net, coming)
        case ev.HandSettled(hand=settled, outcome=outcome) if settled == place and outcome is not Outcome.PUSH:
            bet, second = (stack._replace(away=scene.progress**2) for stack in (bet, second))
        case ev.InsuranceSettled(hand=settled) if settled == place:
            second = second._replace(away=scene.progress**2)
    if hand.lost:
        bet = Stack(hand.bet_cents + hand.net_cents)
        second = Stack()
    return Stacks(bet, second, winnings)


def _put_up(taken: ev.ActionTaken) -> Stack:
    return Stack(taken.stake_cents, free=bool(taken.button_cents))


def circle_width(plan: FloorPlan) -> int:
    return 13 if plan.scale.chips == 3 else 19


def off_the_rail(plan: FloorPlan, about: int, *, flanked: bool) -> int:
    """The middle of a bet that belongs at this column. It is `flanked` by a second stake or by winnings."""
    felt = plan.felt_at(plan.label_row + plan.scale.chips - 1)
    reach = circle_width(plan) // 2 + 3 * flanked
    return max(felt.left + reach, min(about, felt.right - reach - 1))


def draw_wagers(canvas: Canvas, scene: Scene, plan: FloorPlan, columns: Mapping[int, int]) -> None:
    """Draw the chips of several hands, each under its column. Where the table narrows, they all draw in together."""
    wanted = list(columns.values())
    first, last = (off_the_rail(plan, about, flanked=True) for about in (wanted[0], wanted[-1]))
    spots = [first + (about - wanted[0]) * (last - first) // (wanted[-1] - wanted[0]) for about in wanted]
    if any(right - left <= _NARROW_CHIP for left, right in pairwise(spots)):
        spots = [first + number * (last - first) // (len(spots) - 1) for number in range(len(spots))]
    room = min(right - left for left, right in pairwise(spots)) - 1
    for place, about in zip(columns, spots, strict=True):
        draw_wager(canvas, scene, place, plan, about, room)


def draw_wager(canvas: Canvas, scene: Scene, place: int, plan: FloorPlan, about: int, room: int) -> None:
    """Draw a hand's chips beneath its cards. The circle is the box's, so a hand that was split off has none."""
    hand = scene.hands[place]
    rows = plan.scale.chips
    circle = circle_width(plan)
    if not (hand.bet_cents or hand.button_cents):
        return
    bet, second, winnings = stacks_of(scene, place)
    width = _NARROW_CHIP if rows == 3 or room < _WIDE_CHIP else _WIDE_CHIP
    y = plan.label_row + 1
    bottom = y + rows - 2
    height = rows - 1
    spacious = room >= circle + 2 * (width + 1)
    about = off_the_rail(plan, about, flanked=second.shows or winnings.shows)
    crowded = not spacious and (second.shows or winnings.shows)
    boxed = room >= circle and not crowded and (place == 0 or scene.hands[place - 1].seat != hand.seat)
    if boxed:
        draw_circle(canvas, about, y, circle, rows, lit=scene.active == place or hand.net_cents > 0)
    step = (circle + width) // 2 + 1 if spacious else width + 1
    x = about - width // 2
    if room < 3 * width + 2:
        chips_cents = bet.cents + second.cents + winnings.cents
        bet = Stack(chips_cents, bet.away, free=bet.free and not chips_cents)
        second = Stack()
        winnings = Stack()
    # With room to spare the winnings go on the left too, and leave the right to the figure of a large win.
    paid_from = -1 if len(scene.own_places) == 1 else 1
    paid_at = x + paid_from * step - (width + 1 if second.shows and paid_from < 0 else 0)
    for stack, left, direction in ((bet, x, -1), (second, x - step, -1), (winnings, paid_at, paid_from)):
        left += direction * round(_SLIDE * stack.away)
        if stack.free:
            draw_free_bet(canvas, left + width // 2, y, rows)
        else:
            draw_stack(canvas, left, bottom, stack.cents, width, height)


def draw_wager_beside(canvas: Canvas, scene: Scene, place: int, x: int, bottom: int) -> None:
    bet, second, winnings = stacks_of(scene, place)
    for stack, left, row in ((bet, x + 1, bottom), (second, x + 1, bottom - 4), (winnings, x + 7, bottom)):
        left += round(_SLIDE / 2 * stack.away)
        if stack.free:
            draw_free_bet(canvas, left + 3, row - 2, 3)
        else:
            draw_stack(canvas, left, row, stack.cents, 5, 3)
