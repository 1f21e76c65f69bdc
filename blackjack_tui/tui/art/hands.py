"""The player's hands: in a row while they fit, and otherwise listed beside the one in play."""

from collections.abc import Sequence
from itertools import groupby

from blackjack_tui.engine.events import CardDealt, HoleCardTurned
from blackjack_tui.tui.art import labels
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, length
from blackjack_tui.tui.art.cards import MEDIUM, draw_card, draw_shadow, tab
from blackjack_tui.tui.art.floor_plan import FloorPlan, Span
from blackjack_tui.tui.art.layout import Cards, Fan, fan, fans
from blackjack_tui.tui.art.look import GOLD, INK
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.art.wagers import BESIDE_CARDS, draw_wager, draw_wager_beside

# Where a card that is on its way to a hand will land.
Landing = tuple[Fan, int]
_ROOM_TO_LIST = 66  # columns, for a list on each side of the hand in play


def with_room(scene: Scene, place: int | None) -> Cards:
    """A hand's cards, and empty places for its first two and for one that is on its way."""
    cards = scene.dealer if place is None else scene.hands[place].cards
    coming = isinstance(scene.moving, CardDealt) and scene.moving.hand == place
    return [*cards, *[None] * max(2 - len(cards), 1 if coming else 0)]


def draw_fan(
    canvas: Canvas, spread: Fan, y: int, cards: Cards, turning: tuple[HoleCardTurned, float] | None = None
) -> None:
    for place, (x, card) in enumerate(zip(spread.columns, cards, strict=False)):
        covered = place + 1 < len(cards) and spread.columns[place + 1] - x < spread.size.width
        trim = 0
        if turning and turning[0].position == place:
            trim = round((1 - abs(2 * turning[1] - 1)) * (spread.size.width // 2))
            card = turning[0].card if turning[1] > 0.5 else None
        draw_shadow(canvas, x + trim, y, spread.size.width - 2 * trim, spread.size)
        draw_card(
            canvas, x, y, card, spread.size, showing=spread.columns[place + 1] - x if covered else None, trim=trim
        )


def draw_hands(canvas: Canvas, scene: Scene, plan: FloorPlan, span: Span) -> dict[int, Landing]:
    places, look = scene.own_places, canvas.look
    if len(places) == 1:
        return {places[0]: _draw_only_hand(canvas, scene, plan, span, places[0])}
    widths = [
        max(
            length(labels.badge(scene, scene.hands[place].cards, look)),
            length(_above(canvas, scene, place, brief=True)),
        )
        for place in places
    ]
    active = places.index(scene.active) if scene.active in places else None
    row = fans([with_room(scene, place) for place in places], widths, active, plan.scale.own, span.width)
    if not row:
        return _draw_crowd(canvas, scene, plan, span if len(places) < len(scene.hands) else Span(0, canvas.width))
    spreads = {
        place: (each.moved_to(span.left + each.left), room) for place, (each, room) in zip(places, row, strict=True)
    }
    _draw_brackets(canvas, scene, plan, {place: spread for place, (spread, _) in spreads.items()})
    return {place: _draw_hand(canvas, scene, plan, place, *spreads[place]) for place in places}


def _draw_only_hand(canvas: Canvas, scene: Scene, plan: FloorPlan, span: Span, place: int) -> Landing:
    hand, look, y = scene.hands[place], canvas.look, plan.hands_row
    beside = BESIDE_CARDS if hand.bet_cents and not plan.scale.chips else 0
    cards = with_room(scene, place)
    spread = fan(cards, plan.scale.own, span.width - beside, span.centre)
    spread = spread.moved_to(max(span.left, min(spread.left, span.right - beside - spread.width)))
    if not beside:
        draw_wager(canvas, scene, place, plan, span.centre, span.width)
    elif spread.left + spread.width + beside <= span.right:
        draw_wager_beside(canvas, scene, place, spread.left + spread.width + 1, plan.label_row - 1)
    draw_fan(canvas, spread, y, hand.cards)
    parts = labels.badge(scene, hand.cards, look, active=scene.active == place), labels.result(scene, hand, look)
    canvas.centre(plan.label_row, *labels.spaced(*parts, labels.stake(hand, look)), about=spread.centre)
    canvas.centre(y - 1, *labels.side_bets(hand, look), about=spread.centre)
    return spread, y


def _draw_brackets(canvas: Canvas, scene: Scene, plan: FloorPlan, spreads: dict[int, Fan]) -> None:
    """Over the hands that were split from one box."""
    for _, places in groupby(spreads, lambda place: scene.hands[place].seat):
        together = list(places)
        first, last = together[0], together[-1]
        left, right = spreads[first].left, spreads[last].left + spreads[last].width
        if first != last:
            canvas.write(left, plan.hands_row - 1, f"╭{'─' * (right - left - 2)}╮", canvas.look.felt_faint)


def _above(canvas: Canvas, scene: Scene, place: int, *, brief: bool) -> list[Run]:
    """Where there is little room, the stake goes above the cards until there is a result to put there."""
    hand, look = scene.hands[place], canvas.look
    marker = [Run("▼", look.print, BOLD)] if place == scene.active else []
    aside = labels.stake(hand, look, brief=True) if brief else labels.side_bets(hand, look, brief=True)
    return labels.result(scene, hand, look, brief=brief) or labels.spaced(marker, aside)


def _draw_hand(canvas: Canvas, scene: Scene, plan: FloorPlan, place: int, spread: Fan, room: int) -> Landing:
    hand, look, active = scene.hands[place], canvas.look, place == scene.active
    y = plan.label_row - spread.size.height
    if plan.scale.chips:
        draw_wager(canvas, scene, place, plan, spread.centre, room)
    draw_fan(canvas, spread, y, hand.cards)
    badge = labels.badge(scene, hand.cards, look, active=active)
    stakes = labels.stake(hand, look, chip=not plan.scale.chips), labels.stake(hand, look, brief=True)
    below = next((runs for stake in stakes if length(runs := labels.spaced(badge, stake)) <= room), None)
    above = _above(canvas, scene, place, brief=False)
    if below is None or length(above) > room:
        above = _above(canvas, scene, place, brief=True)
    canvas.centre(y - 1, *above, about=spread.centre)
    canvas.centre(plan.label_row, *(below or badge), about=spread.centre)
    return spread, y


def _draw_crowd(canvas: Canvas, scene: Scene, plan: FloorPlan, span: Span) -> dict[int, Landing]:
    places, landings, middle = scene.own_places, {}, 2
    if scene.active in places:
        wide = span.width >= _ROOM_TO_LIST
        size = plan.scale.own if span.width >= 110 else MEDIUM
        spread = fan(with_room(scene, scene.active), size, span.width - 58 if wide else span.width, span.centre)
        middle = max(spread.width, 12) + 2
        landings[scene.active] = _draw_hand(canvas, scene, plan, scene.active, spread, middle)
        if not wide:
            _draw_totals(canvas, scene, places, plan.hands_row - 2, span)
            return landings
    room, half = min(34, (span.width - middle) // 2 - 1), (len(places) + 1) // 2
    for number, place in enumerate(places):
        x = span.centre + (middle + 1) // 2 if number >= half else span.centre - middle // 2 - room
        y = plan.hands_row + (plan.scale.own.height - half) // 2 + number % half
        _draw_listed(canvas, scene, place, x, y, room)
    return landings


def _draw_totals(canvas: Canvas, scene: Scene, places: Sequence[int], y: int, span: Span) -> None:
    """Every hand as a total, with a bar between boxes."""
    look, runs = canvas.look, []
    for _, box in groupby(places, lambda place: scene.hands[place].seat):
        for place in box:
            total = f"{scene.total(scene.hands[place].cards):>2} " if look.totals else " · "
            runs.append(
                Run(
                    total,
                    INK if place == scene.active else look.shade_text,
                    BOLD,
                    GOLD if place == scene.active else look.shade,
                )
            )
        runs.append(Run("│", look.felt_faint))
    canvas.fill(span.left, y, span.width, 1, look.shade)
    canvas.centre(y, *runs[:-1], about=span.centre)


def _draw_listed(canvas: Canvas, scene: Scene, place: int, x: int, y: int, room: int) -> None:
    """One hand on one line. Its total always shows; its cards give way first."""
    hand, look, active = scene.hands[place], canvas.look, place == scene.active
    name = f"{hand.box + 1}{'abcd'[sum(other.seat == hand.seat for other in scene.hands[:place]) % 4]}"
    end = x + room
    x = canvas.runs(x, y, Run(f"▸{name} ", look.print, BOLD) if active else Run(f" {name} ", look.felt_faint))
    x = max(x + 4, canvas.runs(x, y, *labels.badge(scene, hand.cards, look, active=active))) + 1
    choices = labels.result(scene, hand, look, brief=True), labels.net(hand, look), labels.stake(hand, look, brief=True)
    if money := next((runs for runs in choices if runs and x + length(runs) <= end), None):
        canvas.right(end, y, *money)
        end -= length(money) + 1
    tabs = [tab(card, look) for card in hand.cards]
    if length(tabs) + len(tabs) - 1 > end - x:
        tabs = [tab(card, look, suited=False) for card in hand.cards]
    for number, run in enumerate(tabs, 1):
        if x + len(run.text) + (2 if number < len(tabs) else 0) > end:
            canvas.write(x, y, "…" if x < end else "", look.felt_faint)
            return
        x = canvas.runs(x, y, run) + 1
