"""The table: its backdrop, and on it the shoe, the dealer's cards, every seat, and whatever is in motion."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from blackjack_tui.coaching.table_words import felt_plaques, felt_words
from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.tui.art import labels
from blackjack_tui.tui.art.backdrop import Printing, backdrop
from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run
from blackjack_tui.tui.art.cards import Size, draw_card
from blackjack_tui.tui.art.celebration import draw_celebration
from blackjack_tui.tui.art.circles import BetLayout, draw_circles
from blackjack_tui.tui.art.company import draw_seat, draw_waiting
from blackjack_tui.tui.art.dealer import draw_call
from blackjack_tui.tui.art.floor_plan import FloorPlan, Seating, Span, floor_plan, seating
from blackjack_tui.tui.art.hands import Landing, draw_fan, draw_hands, with_room
from blackjack_tui.tui.art.layout import fan
from blackjack_tui.tui.art.look import PAPER
from blackjack_tui.tui.art.plaques import draw_plaques
from blackjack_tui.tui.art.props import SHOE_WIDTH, draw_shoe, draw_tray
from blackjack_tui.tui.art.ribbon import draw_ribbon
from blackjack_tui.tui.art.scene import Scene, ShownHand

_SIMPLE_WORDS = {
    Game.DUEL: ("AN ACE IS ALWAYS 11", ("The dealer draws only when you do",)),
    Game.SOLO: ("AN ACE IS ALWAYS 1", ("No dealer · Five cards at most",)),
}


def draw_bare_table(canvas: Canvas) -> None:
    canvas.cover_with(backdrop(floor_plan(canvas.width, canvas.height), canvas.look))


def draw_table(canvas: Canvas, scene: Scene, layout: BetLayout | None = None, hovered: object = None) -> None:
    """Draw a scene on the table. The bets of `layout` show between rounds."""
    plan = _plan(canvas, scene)
    company = scene.company
    seats = seating(plan, company.before, len(company.others) - company.before)
    printing = _printing(scene, plan, seats, layout.edges if layout and not scene.hands else {})
    bare = backdrop(plan, canvas.look, printing, seats.places, dealer=scene.game is not Game.SOLO)
    canvas.cover_with(bare)
    if scene.rules and scene.cards_left is not None:
        _draw_shoe_and_tray(canvas, scene, plan)
    landings: dict[int | None, Landing] = {}
    if scene.game is not Game.SOLO:
        landings[None] = _draw_dealers_cards(canvas, scene, plan)
        if all(place.on_right or place.y > plan.call_row for place in seats.places):
            draw_call(canvas, plan.dealer_span.centre, plan.dealers_cards.left - 1, plan.call_row, scene)
    landings.update(_draw_company(canvas, scene, seats).items())
    if scene.own_places:
        landings.update(draw_hands(canvas, scene, plan, seats.own).items())
    elif scene.hands:
        words = Run("You are sitting this one out", canvas.look.felt_faint)
        canvas.centre(plan.hands_row + plan.scale.own.height // 2, words, about=seats.own.centre)
    elif layout:
        draw_circles(canvas, plan, seats.own, layout, hovered)
    elif not scene.rules:
        _draw_empty_places(canvas, plan.scale.own, plan.hands_row, seats.own)
    if scene.rules:
        draw_plaques(canvas, plan, printing.span, felt_plaques(scene.rules), bare)
    _draw_motion(canvas, scene, plan, printing.span, landings)
    draw_celebration(canvas, scene, plan, seats.own, printing.span, bare)


def _plan(canvas: Canvas, scene: Scene) -> FloorPlan:
    plan = floor_plan(canvas.width, canvas.height)
    if scene.game is not Game.SOLO:
        return plan
    rise = (plan.words_row - 1) // 2  # with no dealer, the rest moves up to the middle
    return plan._replace(words_row=plan.words_row - rise - 1, hands_row=plan.hands_row - rise)


def _printing(scene: Scene, plan: FloorPlan, seats: Seating, edges: Mapping[SideBet, float]) -> Printing:
    level = [place for place in seats.places if place.y <= plan.words_row + plan.scale.words]
    margin = max((min(place.span.right, plan.width - place.span.left) for place in level), default=plan.margin)
    half = min(38, plan.width // 2 - margin - 1)
    span = Span(plan.width // 2 - half, plan.width // 2 + half)
    if not (rules := scene.rules):
        return Printing(*_SIMPLE_WORDS[scene.game], plan.words_row, span)
    words = felt_words(rules)
    if edges:
        each = " · ".join(f"{bet.upper()} {edge:.1f}%" for bet, edge in edges.items())
        if plan.scale.words == 1:
            return Printing("HOUSE EDGE", (each,), plan.words_row, span)
        return Printing(words.headline, (f"House edge: {each}", each), plan.words_row, span)
    return Printing(words.headline, words.small_print, plan.words_row, span)


def _draw_shoe_and_tray(canvas: Canvas, scene: Scene, plan: FloorPlan) -> None:
    assert scene.rules and scene.cards_left is not None
    look = canvas.look
    size = len(scene.rules.deck) * scene.rules.decks
    x = plan.shoe_column
    y = plan.props_row
    if scene.rules.continuous:
        canvas.write(x, y, "SHUFFLER", look.felt_faint)
        draw_shoe(canvas, x, y + 1, plan.shoe_rows, 1, None)
        return
    left = scene.cards_left / size
    on_table = sum(len(hand.cards) for hand in scene.hands) + len(scene.dealer) if scene.net_cents is None else 0
    discarded = max(0.0, 1 - left - on_table / size)
    if isinstance(scene.moving, ev.ShoeShuffled):
        left += (scene.moving.cards_left / size - left) * scene.progress
        discarded *= 1 - scene.progress
    canvas.write(x, y, "SHOE", look.felt_faint)
    if scene.shoe_percentage:
        canvas.right(x + SHOE_WIDTH, y, Run(f"{left:.0%}", look.felt_faint))
    draw_shoe(canvas, x, y + 1, plan.shoe_rows, left, 1 - scene.rules.penetration / 100)
    canvas.write(plan.margin, y, "DISCARDS", look.felt_faint)
    draw_tray(canvas, plan.margin, y + 1, 8, plan.shoe_rows + 1 + (plan.scale.rail == 3), discarded)


def _draw_empty_places(canvas: Canvas, size: Size, y: int, span: Span) -> None:
    for x in fan([None, None], size, span.width, span.centre).columns:
        canvas.frame(x, y, *size, canvas.look.line, FADE)


def _draw_dealers_cards(canvas: Canvas, scene: Scene, plan: FloorPlan) -> Landing:
    look = canvas.look
    span = plan.dealers_cards
    size = plan.scale.dealer
    spread = fan(with_room(scene, None), size, span.width, plan.width // 2)
    spread = spread.moved_to(max(span.left, min(spread.left, span.right - spread.width)))
    if not scene.dealer:
        _draw_empty_places(canvas, size, plan.dealer_row, Span(spread.left, spread.left + spread.width))
    turned = scene.moving if isinstance(scene.moving, ev.HoleCardTurned) else None
    draw_fan(canvas, spread, plan.dealer_row, scene.dealer, turned, scene.progress)
    y = plan.dealer_row + size.height // 2
    about = spread.left + spread.width + 5
    canvas.centre(y, *labels.badge(scene, scene.dealer, look, busts=not scene.dealer_pushes), about=about)
    if scene.dealer_pushes:
        canvas.centre(y + 1, Run("PUSHES", look.print, BOLD), about=about)
    elif scene.total(scene.dealer) > 21:
        canvas.centre(y + 1, Run("BUST", look.print, BOLD), about=about)
    elif scene.rules and Hand(filter(None, scene.dealer)).natural:
        canvas.centre(y + 1, Run("BLACKJACK", look.print, BOLD), about=about)
    elif isinstance(scene.moving, ev.DealerPeeked):
        canvas.centre(y + 1, Run("peeks…", look.felt_text), about=about)
    return spread, plan.dealer_row


def _draw_company(canvas: Canvas, scene: Scene, seats: Seating) -> dict[int, Landing]:
    if not scene.hands:
        for place, seat in zip(seats.places, scene.company.others, strict=True):
            draw_waiting(canvas, place, ShownHand(seat.bet_cents, manner=seat.manner), circled=canvas.height > 24)
        return {}
    theirs = [position for position, hand in enumerate(scene.hands) if not hand.mine]
    by_seat = (list(positions) for _, positions in groupby(theirs, lambda position: scene.hands[position].seat))
    landings: dict[int, Landing] = {}
    for place, positions in zip(seats.places, by_seat, strict=True):
        landings |= draw_seat(canvas, scene, place, positions)
    return landings


def _between(start: int, end: int, progress: float) -> int:
    return round(start + (end - start) * (1 - (1 - progress) ** 2))


def _draw_motion(
    canvas: Canvas, scene: Scene, plan: FloorPlan, words: Span, landings: dict[int | None, Landing]
) -> None:
    look = canvas.look
    progress = scene.progress
    match scene.moving:
        case ev.CardDealt(hand=place) if place in landings:
            if place is None and scene.dealers_turn:
                progress = 2 * progress - 1  # she waits, so that her total can be read before the next card comes
            spread, y = landings[place]
            x = spread.columns[len(scene.cards_of(place))]
            if progress >= 0:
                from_x = plan.shoe_column - spread.size.width // 2
                from_y = plan.props_row + 1
                draw_card(canvas, _between(from_x, x, progress), _between(from_y, y, progress), None, spread.size)
        case ev.HandSettled(hand=place, outcome=Outcome.BLACKJACK) if scene.hands[place].mine:
            draw_ribbon(canvas, plan, words, ["BLACKJACK"], 2, progress)
        case ev.ShoeShuffled():
            canvas.fill(words.left, plan.words_row, words.width, min(2, plan.scale.words), look.shade)
            for card in range(8):  # two streams of cards run together
                away = 11 + int((card * 3 - progress * 72) % 24)
                for column in (words.centre - away - 2, words.centre + away):
                    if words.left <= column < words.right - 1:
                        canvas.write(column, plan.words_row, "[]" if look.line_art else "▌▐", PAPER, on=look.back)
            canvas.centre(plan.words_row, Run("S H U F F L I N G", look.shade_text, BOLD), about=words.centre)


def draw_figures(canvas: Canvas, figures: Sequence[tuple[str, str]]) -> None:
    """Draw named figures, such as the count, under the shoe."""
    plan = floor_plan(canvas.width, canvas.height)
    for row, (name, figure) in enumerate(figures, plan.figures_row):
        canvas.write(plan.shoe_column, row, name, canvas.look.felt_faint)
        canvas.right(plan.shoe_column + SHOE_WIDTH, row, Run(f" {figure}", canvas.look.felt_text, BOLD))


def draw_report(canvas: Canvas, lines: Sequence[str]) -> None:
    """A card in the middle of the felt. The first line is its heading."""
    look = canvas.look
    height = len(lines) + 5
    x = canvas.width // 2 - 36
    y = max(0, (canvas.height - height) // 2)
    draw_bare_table(canvas)
    canvas.fill(x, y, 72, height, look.panel)
    canvas.frame(x, y, 72, height, look.accent)
    canvas.centre(y + 2, Run(lines[0], look.accent, BOLD))
    for row, line in enumerate(lines[1:], y + 4):
        canvas.centre(row, Run(line, look.text))
