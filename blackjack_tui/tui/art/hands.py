"""The player's hands: in a row while they fit, and otherwise listed beside the one in play."""

from itertools import groupby

from blackjack_tui.engine.events import CardDealt, HoleCardTurned
from blackjack_tui.tui.art import labels
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, length
from blackjack_tui.tui.art.cards import MEDIUM, TINY, draw_card, draw_parting, draw_shadow
from blackjack_tui.tui.art.floor_plan import FloorPlan, Span
from blackjack_tui.tui.art.free_bets import draw_free_bet
from blackjack_tui.tui.art.hand_list import draw_list, draw_totals
from blackjack_tui.tui.art.layout import CardFan, Cards, fan, fans
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.art.wagers import BESIDE_CARDS, draw_wager, draw_wager_beside, draw_wagers

# Where a card that is on its way to a hand will land.
Landing = tuple[CardFan, int]
_ROOM_FOR_TWO_LISTS = 66  # columns, with the hand in play between them
_ROOM_FOR_ONE_LIST = 36
_WIDEST_LIST = 34
_ROOM_FOR_BUTTON = 6
_APART = 4  # columns between hands
_CLOSE = 2


def with_room(scene: Scene, place: int | None) -> Cards:
    """A hand's cards, and empty places for its first two and for one that is on its way."""
    cards = scene.cards_of(place)
    coming = isinstance(scene.moving, CardDealt) and scene.moving.hand == place
    return [*cards, *[None] * max(2 - len(cards), 1 if coming else 0)]


def draw_fan(
    canvas: Canvas, spread: CardFan, y: int, cards: Cards, turned: HoleCardTurned | None = None, progress: float = 0
) -> None:
    for place, (x, card) in enumerate(zip(spread.columns, cards, strict=False)):
        covered = place + 1 < len(cards) and spread.columns[place + 1] - x < spread.size.width
        trim = 0
        if turned and turned.position == place:
            trim = round((1 - abs(2 * progress - 1)) * (spread.size.width // 2))
            card = turned.card if progress > 0.5 else None
        draw_shadow(canvas, x + trim, y, spread.size.width - 2 * trim, spread.size)
        draw_card(
            canvas, x, y, card, spread.size, showing=spread.columns[place + 1] - x if covered else None, trim=trim
        )
        if spread.size == TINY and x + TINY.width in spread.columns:
            draw_parting(canvas, x, y, card)


def draw_hands(canvas: Canvas, scene: Scene, plan: FloorPlan, span: Span) -> dict[int, Landing]:
    places = scene.own_places
    look = canvas.look
    if len(places) == 1:
        return {places[0]: _draw_only_hand(canvas, scene, plan, span, places[0])}
    widths = [
        max(
            length(labels.badge(scene, scene.hands[place].cards, look)),
            length(_above(canvas, scene, place)[-1]),
        )
        for place in places
    ]
    active = places.index(scene.active) if scene.active in places else None
    cards = [with_room(scene, place) for place in places]
    felt = plan.felt_at(plan.label_row - 1)
    on_felt = Span(max(span.left, felt.left), min(span.right, felt.right))
    for room, gap in ((on_felt, _APART), (span, _APART), (span, _CLOSE)):
        if row := fans(cards, widths, active, plan.scale.own, room.width, gap):
            break
    else:
        return _draw_crowd(canvas, scene, plan, span if len(places) < len(scene.hands) else Span(0, canvas.width))
    spreads = {place: each.moved_to(room.left + each.left) for place, (each, _) in zip(places, row, strict=True)}
    _draw_brackets(canvas, scene, plan, spreads)
    if plan.scale.chips:
        draw_wagers(canvas, scene, plan, {place: spread.centre for place, spread in spreads.items()})
    return {
        place: _draw_hand(canvas, scene, plan, place, spreads[place], for_words)
        for place, (_, for_words) in zip(places, row, strict=True)
    }


def _draw_only_hand(canvas: Canvas, scene: Scene, plan: FloorPlan, span: Span, place: int) -> Landing:
    hand = scene.hands[place]
    look = canvas.look
    y = plan.hands_row
    beside = BESIDE_CARDS if (hand.bet_cents or hand.button_cents) and not plan.scale.chips else 0
    cards = with_room(scene, place)
    spread = fan(cards, plan.scale.own, span.width - beside, span.centre)
    spread = spread.moved_to(max(span.left, min(spread.left, span.right - beside - spread.width)))
    if not beside:
        draw_wager(canvas, scene, place, plan, span.centre, span.width)
    elif spread.left + spread.width + beside <= span.right:
        draw_wager_beside(canvas, scene, place, spread.left + spread.width + 1, plan.label_row - 1)
    draw_fan(canvas, spread, y, hand.cards)
    badge = labels.badge(scene, hand.cards, look, active=scene.active == place)
    _draw_label(canvas, plan, labels.spaced(badge, labels.result_and_stake(scene, hand, look)), spread.centre)
    canvas.centre(y - 1, *labels.side_bets(hand, look), about=spread.centre)
    return spread, y


def _draw_brackets(canvas: Canvas, scene: Scene, plan: FloorPlan, spreads: dict[int, CardFan]) -> None:
    """Draw a bracket over the hands that were split from one box."""
    for _, places in groupby(spreads, lambda place: scene.hands[place].seat):
        together = list(places)
        first = together[0]
        last = together[-1]
        left = spreads[first].left
        right = spreads[last].left + spreads[last].width
        y = plan.label_row - max(spreads[place].size.height for place in together) - 1
        if first != last:
            canvas.write(left, y, f"╭{'─' * (right - left - 2)}╮", canvas.look.felt_faint)


def _above(canvas: Canvas, scene: Scene, place: int) -> list[list[Run]]:
    """What can go above the cards, the longest first. The last has the stake, for when it cannot go below."""
    hand = scene.hands[place]
    look = canvas.look
    marker = [Run("▼", look.print, BOLD)] if place == scene.active else []
    if result := labels.result(scene, hand, look):
        brief = labels.result(scene, hand, look, brief=True)
        return [result, brief, brief]
    asides = (
        labels.side_bets(hand, look),
        labels.side_bets(hand, look, brief=True),
        labels.side_winnings(hand, look),
        labels.stake(hand, look, brief=True),
    )
    return [labels.spaced(marker, aside) for aside in asides]


def _draw_hand(canvas: Canvas, scene: Scene, plan: FloorPlan, place: int, spread: CardFan, room: int) -> Landing:
    hand = scene.hands[place]
    look = canvas.look
    active = place == scene.active
    y = plan.label_row - spread.size.height
    if not plan.scale.chips and hand.button_cents and not hand.lost and room >= spread.width + 2 * _ROOM_FOR_BUTTON:
        right = spread.columns[len(hand.cards) - 1] + spread.size.width
        draw_free_bet(canvas, right + _ROOM_FOR_BUTTON // 2 + 1, plan.label_row - 3, 3)
    draw_fan(canvas, spread, y, hand.cards)
    badge = labels.badge(scene, hand.cards, look, active=active)
    stakes = labels.stake(hand, look, chip=not plan.scale.chips), labels.stake(hand, look, brief=True)
    below = next((runs for stake in stakes if length(runs := labels.spaced(badge, stake)) <= room), None)
    *choices, with_stake = _above(canvas, scene, place)
    above = next((runs for runs in choices if length(runs) <= room), choices[-1]) if below else with_stake
    canvas.centre(y - 1, *above, about=spread.centre)
    _draw_label(canvas, plan, below or badge, spread.centre)
    return spread, y


def _draw_label(canvas: Canvas, plan: FloorPlan, runs: list[Run], about: int) -> None:
    """Write beneath a hand. Words that reach the rail take the felt with them, so that they can still be read."""
    felt = plan.felt_at(plan.label_row)
    half = length(runs) // 2
    if not felt.left <= about - half <= about + half <= felt.right:
        runs = [run._replace(on=run.on or canvas.look.felt) for run in runs]
    canvas.centre(plan.label_row, *runs, about=about)


def _draw_in_play(canvas: Canvas, scene: Scene, plan: FloorPlan, spread: CardFan, room: int) -> dict[int, Landing]:
    """Draw the hand in play and its chips, while the others are listed."""
    assert scene.active is not None
    if plan.scale.chips:
        draw_wager(canvas, scene, scene.active, plan, spread.centre, room)
    return {scene.active: _draw_hand(canvas, scene, plan, scene.active, spread, room)}


def _draw_crowd(canvas: Canvas, scene: Scene, plan: FloorPlan, span: Span) -> dict[int, Landing]:
    places = scene.own_places
    narrow = span.width < _ROOM_FOR_TWO_LISTS
    rows = plan.scale.own.height + 1 + max(0, plan.scale.chips - 1)
    if narrow and span.width >= _ROOM_FOR_ONE_LIST and len(places) <= rows:
        return _draw_with_one_list(canvas, scene, plan, span)
    if narrow and scene.active in places:
        draw_totals(canvas, scene, places, plan.hands_row - 2, span)
        spread = fan(with_room(scene, scene.active), MEDIUM, span.width, span.centre)
        return _draw_in_play(canvas, scene, plan, spread, max(spread.width, 12) + 2)
    return _draw_with_two_lists(canvas, scene, plan, span)


def _list_row(plan: FloorPlan, lines: int) -> int:
    return plan.hands_row + max(0, plan.scale.own.height - lines) // 2


def _draw_with_one_list(canvas: Canvas, scene: Scene, plan: FloorPlan, span: Span) -> dict[int, Landing]:
    places = scene.own_places
    top = _list_row(plan, len(places))
    if scene.active not in places:
        half = min(_WIDEST_LIST, span.width - 6) // 2
        draw_list(canvas, scene, places, top, Span(span.centre - half, span.centre + half))
        return {}
    beside = Span(span.left + span.width * 9 // 20 + 1, span.right)
    draw_list(canvas, scene, places, top, Span(span.left, beside.left - 1))
    spread = fan(with_room(scene, scene.active), MEDIUM, beside.width, beside.centre)
    return _draw_in_play(canvas, scene, plan, spread, beside.width)


def _draw_with_two_lists(canvas: Canvas, scene: Scene, plan: FloorPlan, span: Span) -> dict[int, Landing]:
    places = scene.own_places
    landings = {}
    middle = 2
    if scene.active in places:
        size = plan.scale.own if span.width >= 110 else MEDIUM
        spread = fan(with_room(scene, scene.active), size, span.width - 58, span.centre)
        middle = max(spread.width, 12) + 2
        landings = _draw_in_play(canvas, scene, plan, spread, middle)
    room = min(_WIDEST_LIST, (span.width - middle) // 2 - 1)
    half = (len(places) + 1) // 2
    left = span.centre - middle // 2
    right = span.centre + (middle + 1) // 2
    top = _list_row(plan, half)
    draw_list(canvas, scene, places[:half], top, Span(left - room, left))
    draw_list(canvas, scene, places[half:], top, Span(right, right + room))
    return landings
