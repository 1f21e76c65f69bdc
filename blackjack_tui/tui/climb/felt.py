"""The climb's felt: the room's dealer, her cards, and the player's one box."""

from functools import lru_cache
from math import prod

from textual.geometry import Region

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.cards import Card
from blackjack_tui.modes.climb.betting import multiplier_needed, sure_multiplier
from blackjack_tui.modes.climb.chips import CHIP_CENTS, in_chips
from blackjack_tui.tui.art import labels
from blackjack_tui.tui.art.backdrop import backdrop
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run
from blackjack_tui.tui.art.cards import HUGE, LARGE, MEDIUM, SMALL, draw_card
from blackjack_tui.tui.art.chips import draw_circle, draw_stack
from blackjack_tui.tui.art.dealer import draw_call, draw_dealer
from blackjack_tui.tui.art.floor_plan import DEALER_WIDTH, FloorPlan, Scale, Span
from blackjack_tui.tui.art.free_bets import draw_free_bet
from blackjack_tui.tui.art.hands import Landing, draw_fan, with_room
from blackjack_tui.tui.art.layout import CardFan, fan
from blackjack_tui.tui.art.look import GOLD, INK, Look, blend
from blackjack_tui.tui.art.scene import ShownHand
from blackjack_tui.tui.climb.big_figures import draw_big_figures
from blackjack_tui.tui.climb.count_up import CountUp
from blackjack_tui.tui.climb.plates import draw_count, draw_ending, draw_last_win
from blackjack_tui.tui.climb.try_state import TryPhase, TryState
from blackjack_tui.tui.widgets.picture import OnFelt, Picture

_SCALES = (
    Scale(HUGE, HUGE, 3, 0, 3, least_width=110),
    Scale(LARGE, LARGE, 1, 0, 2, least_width=72),
    Scale(MEDIUM, MEDIUM, 1, 0, 1),
)
_HALF_A_CALL = 12  # columns, so that the dealer's longest words stay in the window
_CHIPS_WIDTH = 9  # columns, left of the player's cards


class ClimbFelt(OnFelt, Picture):
    def __init__(self, state: TryState, count_up: CountUp) -> None:
        super().__init__()
        self.state = state
        self.count_up = count_up

    def paint(self, canvas: Canvas) -> None:
        state = self.state
        plan = _plan(canvas.width, canvas.height)
        bare = _bare_room(plan, canvas.look, dimmed=state.hands_left == 1 and state.phase is not TryPhase.OVER)
        canvas.cover_with(bare)
        _draw_printing(canvas, plan, state)
        landings: dict[int | None, Landing] = {None: _draw_dealers_cards(canvas, plan, state)}
        if state.scene.hands:
            landings.update(_draw_own_hands(canvas, plan, state).items())
        else:
            _draw_bet(canvas, plan, state)
        _draw_card_in_flight(canvas, plan, state, landings)
        if step := self.count_up.step:
            draw_count(canvas, plan, bare, step, self.count_up.progress)
        elif state.phase is TryPhase.OVER:
            draw_ending(canvas, plan, bare, state)
        elif state.phase is TryPhase.BETTING and state.scene.hands and state.hands_left > 1:
            draw_last_win(canvas, plan, state)


@lru_cache(maxsize=4)
def _plan(width: int, height: int) -> FloorPlan:
    def rows_needed(scale: Scale) -> int:
        return scale.dealer.height + scale.words + scale.own.height + 1 + scale.rail

    scale = next((each for each in _SCALES if rows_needed(each) <= height and each.least_width <= width), _SCALES[-1])
    spare = max(0, height - rows_needed(scale))
    dealer_row = (spare + 2) // 4
    words_row = dealer_row + scale.dealer.height + (spare + 1) // 4 + scale.words // 2
    hands_row = words_row + 1 + scale.words // 2 + (spare + 3) // 4
    return FloorPlan(width, height, scale, dealer_row, words_row, hands_row)


def _dealer_column(plan: FloorPlan) -> int:
    return max(2 * plan.scale.rail - 1, plan.width // 2 - 2 * plan.scale.dealer.width - DEALER_WIDTH - 2)


@lru_cache(maxsize=4)
def _bare_room(plan: FloorPlan, look: Look, *, dimmed: bool) -> Canvas:
    """The table and its dealer. The lights are `dimmed` for the last hand."""
    if dimmed and look.shaded and look.dark:
        look = look._replace(felt=blend(look.felt, "#000000", 0.55), rail=blend(look.rail, "#000000", 0.45))
    room = Canvas(plan.width, plan.height, look, look.felt)
    room.cover_with(backdrop(plan, look))
    draw_dealer(room, _dealer_column(plan), plan.dealer_row, 7 if plan.scale.rail == 1 else 8)
    return room


def _draw_printing(canvas: Canvas, plan: FloorPlan, state: TryState) -> None:
    look = canvas.look
    twists = " · ".join(twist.label for twist in state.table.terms.twists).upper()
    runs = [Run(twists or "BLACKJACK PAYS 3 TO 2", look.print, BOLD)]
    if twists and len(twists) + 8 < plan.width - 4:
        runs = [labels.lost(" TWIST ", look), Run(" ", look.print), *runs]
    if state.hands_left == 1 and state.phase is not TryPhase.OVER:
        reminder = f" {twists}" if len(twists) + 14 < plan.width and twists else ""
        runs = [labels.lost(" LAST HAND " if reminder else "   L A S T   H A N D   ", look), Run(reminder, look.print)]
    canvas.centre(plan.words_row, *runs)


def _fan_within(cards: list[Card | None], plan: FloorPlan, span: Span, about: int) -> CardFan:
    spread = fan(cards, plan.scale.own, span.width, about)
    return spread.moved_to(max(span.left, min(spread.left, span.right - spread.width)))


def _draw_dealers_cards(canvas: Canvas, plan: FloorPlan, state: TryState) -> Landing:
    look = canvas.look
    scene = state.scene
    size = plan.scale.dealer
    span = Span(_dealer_column(plan) + DEALER_WIDTH + 2, plan.width - 10 - plan.scale.rail)
    spread = _fan_within(list(with_room(scene, None)), plan, span, plan.width // 2)
    if not scene.dealer:
        for x in spread.columns:
            canvas.frame(x, plan.dealer_row, *size, look.line, FADE)
    turned = scene.moving if isinstance(scene.moving, ev.HoleCardTurned) else None
    draw_fan(canvas, spread, plan.dealer_row, scene.dealer, turned, scene.progress)
    about = spread.left + spread.width + 5
    y = plan.dealer_row + size.height // 2
    canvas.centre(y, *labels.badge(scene, scene.dealer, look, busts=not scene.dealer_pushes), about=about)
    if scene.total(scene.dealer) > 21:
        canvas.centre(y + 1, Run("PUSH" if scene.dealer_pushes else "BUST", look.print, BOLD), about=about)
    if plan.scale.rail > 1:
        speaker = max(_dealer_column(plan) + DEALER_WIDTH // 2, _HALF_A_CALL)
        draw_call(canvas, speaker, spread.left, plan.dealer_row + 8, scene)
    return spread, plan.dealer_row


def _draw_bet(canvas: Canvas, plan: FloorPlan, state: TryState) -> None:
    """The bet that is being set: its chips in the circle, its figure, and what it would take to reach the goal."""
    look = canvas.look
    rows = plan.scale.own.height
    width = 2 * rows + 7
    centre = plan.width // 2
    draw_circle(canvas, centre, plan.hands_row, width, rows, lit=True)
    _draw_pile(canvas, centre, plan.hands_row + rows - 3 + (rows < 8), state.bet, rows - 3, wide=rows > 8)
    beside = Region(centre + width // 2 + 2, plan.hands_row + 1, min(30, plan.width // 2 - width // 2 - 8), rows - 2)
    draw_big_figures(canvas, str(state.bet), beside, look.print)
    all_in = state.bet == state.table.whole_chips
    word = Run("ALL IN" if all_in else "YOUR BET", look.print if all_in else look.felt_faint, BOLD)
    canvas.centre(plan.hands_row, word, about=beside.x + beside.width // 2)
    needed = multiplier_needed(state.table, state.bet)
    if needed <= sure_multiplier(state.table):
        canvas.centre(plan.label_row, labels.won(" Any win reaches the goal ", look))
    else:
        canvas.centre(plan.label_row, labels.plate(f" ×{needed} or more reaches the goal ", look, lit=False))


def _draw_pile(canvas: Canvas, about: int, bottom: int, chips: int, rows: int, *, wide: bool) -> None:
    """Chips in two stacks, so that each one more shows for as long as there is room."""
    width = 7 if wide else 5
    halves = [chips] if chips == 1 else [(chips + 1) // 2, chips // 2]
    for place, half in enumerate(halves):
        x = about + 1 - (width + 1) * len(halves) // 2 + (width + 1) * place
        draw_stack(canvas, x, bottom, half * CHIP_CENTS, width, rows)


def _draw_own_hands(canvas: Canvas, plan: FloorPlan, state: TryState) -> dict[int, Landing]:
    scene = state.scene
    edge = 2 * plan.scale.rail
    if len(scene.hands) == 1:
        spans = [Span(edge + _CHIPS_WIDTH, plan.width - edge - _CHIPS_WIDTH)]
    else:
        spans = [Span(edge, plan.width // 2 - 1), Span(plan.width // 2 + 1, plan.width - edge)]
    landings = {}
    for place, (hand, span) in enumerate(zip(scene.hands, spans, strict=True)):
        spread = _fan_within(list(with_room(scene, place)), plan, span, span.centre)
        if len(spans) == 1:
            _draw_beside_hand(canvas, plan, state, hand, spread)
        draw_fan(canvas, spread, plan.hands_row, hand.cards)
        badge = labels.badge(scene, hand.cards, canvas.look, active=scene.active == place)
        words = _hand_words(state, hand, canvas.look, brief=len(spans) > 1)
        canvas.centre(plan.label_row, *labels.spaced(badge, words), about=spread.centre)
        landings[place] = (spread, plan.hands_row)
    return landings


def _draw_beside_hand(canvas: Canvas, plan: FloorPlan, state: TryState, hand: ShownHand, spread: CardFan) -> None:
    """The chips at stake on the left, and on the right the house's button or a glimpse of the next card."""
    look = canvas.look
    bottom = plan.label_row - 2
    right = spread.left + spread.width + 2
    if not hand.lost:
        draw_stack(canvas, spread.left - 7, bottom, hand.bet_cents, 5, plan.scale.own.height - 3)
        canvas.centre(bottom + 1, Run(in_chips(hand.bet_cents), look.felt_text, BOLD), about=spread.left - 5)
    if hand.button_cents and not hand.lost:
        draw_free_bet(canvas, right + 3, bottom - 3, 4)
    position = state.table.position
    if position and position.glimpse and state.phase is TryPhase.DECIDING:
        size = SMALL if plan.scale.own is MEDIUM else MEDIUM
        canvas.centre(bottom - size.height, Run("NEXT", look.print, BOLD), about=right + 2 + size.width // 2)
        draw_card(canvas, right + 2, bottom + 1 - size.height, position.glimpse, size)


def _hand_words(state: TryState, hand: ShownHand, look: Look, *, brief: bool) -> list[Run]:
    """What a hand would win or, once it is settled, how it ended."""
    bust = state.scene.total(hand.cards) > 21
    if hand.outcome is Outcome.PUSH:
        return [labels.plate(" SAVED " if bust else " PUSH ", look, lit=False)]
    if hand.outcome and hand.net_cents < 0:
        return [labels.lost(f" {hand.outcome.upper()} {in_chips(hand.net_cents)} ", look)]
    if hand.outcome:
        amount = "" if state.moving else f"{in_chips(hand.net_cents, signed=True)} "  # it is still being counted
        return [labels.won(f" {hand.outcome.upper()} {amount}", look)]
    if bust or len(hand.cards) < 2:
        return []
    times = prod(favour.times for favour in state.lit_by(hand))
    amount = in_chips(state.win_cents(hand), signed=True)
    pays = labels.plate(f" {amount} " if brief else f" a win pays {amount} ", look, lit=False)
    return [pays, Run(f" ×{times} ", INK, BOLD | MARK, GOLD)] if times > 1 else [pays]


def _draw_card_in_flight(canvas: Canvas, plan: FloorPlan, state: TryState, landings: dict[int | None, Landing]) -> None:
    scene = state.scene
    if not isinstance(scene.moving, ev.CardDealt):
        return
    place = scene.moving.hand
    waits = place is None and scene.dealers_turn  # so that her total can be read before the next card comes
    progress = 2 * scene.progress - 1 if waits else scene.progress
    if progress >= 0:
        spread, y = landings[place]
        x = spread.columns[len(scene.cards_of(place))]
        to_go = (1 - progress) ** 2
        draw_card(canvas, round(x + (plan.width - x) * to_go), round(y * (1 - to_go)), None, spread.size)
