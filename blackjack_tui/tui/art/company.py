"""The other players: every card face up while the cards fit, and in lines of text when they do not."""

from collections.abc import Sequence

from blackjack_tui.engine.actions import Action, Outcome, SettleReason
from blackjack_tui.engine.events import ActionTaken
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.payouts import BONUS_PAYS
from blackjack_tui.tui.art import labels
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run, length
from blackjack_tui.tui.art.cards import MEDIUM, SMALL, TINY, packed, tab
from blackjack_tui.tui.art.chips import chip_on_edge, draw_circle, draw_stack
from blackjack_tui.tui.art.floor_plan import SeatArea
from blackjack_tui.tui.art.free_bets import free_bet_in_words
from blackjack_tui.tui.art.hands import Landing, draw_fan, with_room
from blackjack_tui.tui.art.layout import CardFan, spread_out
from blackjack_tui.tui.art.look import GOLD, INK, Look
from blackjack_tui.tui.art.scene import Scene, ShownHand

_SPREADS = ((MEDIUM, 6), (MEDIUM, 4), (SMALL, 6), (SMALL, 3), (SMALL, 2), (TINY, 3), (TINY, 2))
_ENDINGS = {Outcome.WIN: "wins", Outcome.BLACKJACK: "wins", Outcome.PUSH: "pushes", Outcome.LOSE: "loses"}
_BETWEEN_HANDS = 2


def draw_waiting(canvas: Canvas, place: SeatArea, hand: ShownHand, *, circled: bool) -> None:
    """Draw another player's bet between rounds, in its circle if there is room."""
    width, rows = {TINY: (0, 2), SMALL: (11, 4), MEDIUM: (15, 5)}[place.size if circled else TINY]
    about = place.span.right - 1 - max(8, width) // 2 if place.on_right else place.span.left + max(8, width) // 2
    y = place.y + place.size.height - rows
    if width:
        draw_circle(canvas, about, y, width, rows, lit=False)
    draw_stack(canvas, about - 2, y + rows - (2 if width else 1), hand.bet_cents, 5, 2)
    canvas.centre(y + rows, Run(str(hand.manner), canvas.look.felt_faint), about=about)


def draw_seat(canvas: Canvas, scene: Scene, place: SeatArea, positions: Sequence[int]) -> dict[int, Landing]:
    """Draw another player's hands, which are at these positions in the scene."""
    row = _fans(scene, place, positions)
    if not row:
        _draw_in_text(canvas, scene, place, positions)
        return {}
    label_row = place.y + place.size.height
    landings = {}
    for position, spread in zip(positions, row, strict=True):
        hand = scene.hands[position]
        y = label_row - spread.size.height
        draw_fan(canvas, spread, y, hand.cards)
        landings[position] = spread, y
        if len(positions) == 1:
            _draw_label(canvas, scene, place, position, spread)
        else:
            _draw_split_label(canvas, scene, position, spread, label_row)
    return landings


def _fans(scene: Scene, place: SeatArea, positions: Sequence[int]) -> list[CardFan]:
    hands = [with_room(scene, position) for position in positions]
    for size, step in (each for each in _SPREADS if each[0].height <= place.size.height):
        row = [spread_out(cards, size, step) for cards in hands]
        width = sum(each.width for each in row) + _BETWEEN_HANDS * (len(row) - 1)
        if width <= place.span.width:
            x = place.span.right - width if place.on_right else place.span.left
            fans = []
            for each in row:
                fans.append(each.moved_to(x))
                x += each.width + _BETWEEN_HANDS
            return fans
    return []


def _badge(scene: Scene, position: int, look: Look) -> list[Run]:
    hand = scene.hands[position]
    active = position == scene.active
    if not (hand.cards and all(hand.cards) and (look.totals or scene.net_cents is not None)):
        return [Run(" ▲ ", INK, BOLD | MARK, GOLD)] if active else []
    total = scene.total(hand.cards)
    text = " BJ " if hand.blackjack else f" {total} "
    still_to_play = scene.active is not None and position >= scene.active
    if total < 21 and still_to_play and Hand(filter(None, hand.cards)).soft:
        text = f" {total - 10}/{total} "
    if total > 21:
        return [labels.lost(text, look)]
    return [labels.plate(text, look, lit=active)]


def _word(scene: Scene, position: int, look: Look) -> Run:
    hand = scene.hands[position]
    if isinstance(scene.moving, ActionTaken) and scene.moving.hand == position:
        rescuing = hand.double and scene.moving.action is Action.SURRENDER
        return Run("rescues" if rescuing else f"{scene.moving.action}s", look.print, BOLD)
    if hand.last_action is Action.SURRENDER:
        return Run("gave up", look.felt_faint)
    if scene.total(hand.cards) > 21:
        return Run("busts", look.felt_text)
    if hand.reason is SettleReason.CHARLIE or hand.reason in BONUS_PAYS:
        return Run("bonus" if hand.reason in BONUS_PAYS else "Charlie", look.print)
    if hand.outcome in _ENDINGS:
        return Run(_ENDINGS[hand.outcome], look.felt_text)
    return Run(str(hand.manner), look.felt_faint)


def _draw_label(canvas: Canvas, scene: Scene, place: SeatArea, position: int, spread: CardFan) -> None:
    hand = scene.hands[position]
    look = canvas.look
    y = place.y + place.size.height
    on_table = 0 if hand.lost or scene.total(hand.cards) > 21 else hand.bet_cents + hand.net_cents
    badge = _badge(scene, position, look)
    word = _word(scene, position, look)
    chip = chip_on_edge(on_table, look) if on_table else []
    if place.rows > place.size.height + 1:
        draw_stack(canvas, spread.left + 1, y + 2, on_table, 5, 2)
        chip = []
    if hand.button_cents and not hand.outcome:
        chip = [*chip, free_bet_in_words("F", look)]
    choices = [badge, [word], chip], [badge, [word] if word.flags or hand.outcome else chip]
    parts = next((each for each in choices if length(labels.spaced(*each)) <= place.span.width), [badge])
    if place.on_right:  # so that the total is under its cards on both sides of the table
        canvas.right(place.span.right, y, *labels.spaced(*reversed(parts)))
    else:
        canvas.runs(spread.left, y, *labels.spaced(*parts))


def _draw_split_label(canvas: Canvas, scene: Scene, position: int, spread: CardFan, y: int) -> None:
    """The total, and then the result or a chip if there is room under the cards."""
    hand = scene.hands[position]
    look = canvas.look
    over = hand.outcome or scene.total(hand.cards) > 21
    badge = _badge(scene, position, look)
    stake = chip_on_edge(hand.bet_cents, look) if hand.bet_cents else [free_bet_in_words("F", look)]
    full = [*badge, *([_word(scene, position, look)] if over else stake)]
    canvas.runs(spread.left, y, *(full if length(full) < spread.width + _BETWEEN_HANDS else badge))


def _draw_in_text(canvas: Canvas, scene: Scene, place: SeatArea, positions: Sequence[int]) -> None:
    """Ranks alone: a line for each hand if there are lines enough, and otherwise running on with a bar after each."""
    look = canvas.look
    rows = place.size.height + 1
    room = place.span.width
    hands = [[tab(card, look, suited=False) for card in scene.hands[position].cards] for position in positions]
    lines = []
    for position, tabs in zip(positions, hands, strict=True):
        ending = [_word(scene, position, look)] if scene.hands[position].outcome else []
        badge = _badge(scene, position, look)
        ranks = labels.spaced(*([run] for run in tabs))
        choices = labels.spaced(badge, ranks, ending), labels.spaced(badge, ranks), [*badge, *ranks]
        tight = packed(tabs)
        lines.append(next((line for line in (*choices, [*badge, *tight]) if length(line) <= room), tight))
    for gap in (" ", ""):
        if len(lines) > rows or max(map(length, lines)) > room:
            lines = _run_on(hands if gap else list(map(packed, hands)), Run(gap, look.felt_text), room)
    x = max(place.span.left, place.span.right - max(map(length, lines))) if place.on_right else place.span.left
    for y, line in enumerate(lines, place.y):
        canvas.runs(x, y, *line)


def _run_on(hands: Sequence[Sequence[Run]], gap: Run, room: int) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for run in (run for tabs in hands for run in (*tabs, gap._replace(text="|"))):
        if length(lines[-1]) + len(gap.text) + len(run.text) > room:
            lines.append([])
        lines[-1] += [gap, run] if lines[-1] else [run]
    return lines
