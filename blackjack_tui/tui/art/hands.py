"""The player's hands: in a row while they fit, and otherwise listed on each side of the one in play."""

from blackjack_tui.engine.events import CardDealt, HoleCardTurned
from blackjack_tui.tui.art import labels
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, length
from blackjack_tui.tui.art.cards import MEDIUM, draw_card, draw_shadow, tab
from blackjack_tui.tui.art.layout import Cards, Fan, Rows, fan, fans
from blackjack_tui.tui.art.scene import Scene

# Where a card or a chip that is on its way to a hand will land.
Landing = tuple[Fan, int]


def with_room(scene: Scene, place: int | None) -> Cards:
    """A hand's cards, and empty places for its first two and for one that is on its way."""
    cards = scene.dealer if place is None else scene.hands[place].cards
    coming = isinstance(scene.moving, CardDealt) and scene.moving.hand == place
    return [*cards, *[None] * max(2 - len(cards), coming)]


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


def draw_hands(canvas: Canvas, scene: Scene, rows: Rows) -> dict[int, Landing]:
    if len(scene.hands) == 1 and (landing := _draw_only_hand(canvas, scene, rows)):
        return {0: landing}
    look = canvas.look
    hands = [with_room(scene, place) for place in range(len(scene.hands))]
    widths = [
        max(length(labels.badge(scene, hand.cards, look)), length(_above(scene, place, canvas, brief=True)))
        for place, hand in enumerate(scene.hands)
    ]
    row = fans(hands, widths, scene.active, rows.size, canvas.width)
    if not row:
        return _draw_crowd(canvas, scene, rows)
    return {place: _draw_hand(canvas, scene, place, spread, rows, room) for place, (spread, room) in enumerate(row)}


def _draw_only_hand(canvas: Canvas, scene: Scene, rows: Rows) -> Landing | None:
    """A single hand has its words on each side, if there is room."""
    hand, look = scene.hands[0], canvas.look
    stake, result = labels.stake(hand, look), labels.result(scene, hand, look)
    room = canvas.width - 2 * max(16, length(stake) + 3, length(result) + 3)
    spread = fan(with_room(scene, 0), rows.size, room, canvas.width // 2)
    if spread.width > room:
        return None
    draw_fan(canvas, spread, rows.hands, hand.cards)
    y, left, right = rows.hands + rows.size.height // 2, spread.left - 7, spread.left + spread.width + 2
    active = scene.active == 0
    canvas.centre(y - 1, Run("YOU ▸", look.print, BOLD) if active else Run("YOU", look.felt_faint), about=left)
    canvas.centre(y, *labels.badge(scene, hand.cards, look, active=active), about=left)
    canvas.write(right, y - 1, "BET" * bool(stake), look.felt_faint)
    canvas.runs(right, y, *stake)
    canvas.runs(right, y + 2 * bool(stake), *result)
    return spread, rows.hands


def _above(scene: Scene, place: int, canvas: Canvas, *, brief: bool) -> list[Run]:
    """Where there is little room, the stake goes above the cards until there is a result to put there."""
    hand, look = scene.hands[place], canvas.look
    marker = [Run("▼ " if brief and hand.bet_cents else "▼", look.print, BOLD)] if place == scene.active else []
    return labels.result(scene, hand, look, brief=brief) or marker + (
        labels.stake(hand, look, brief=True) if brief else []
    )


def _draw_hand(canvas: Canvas, scene: Scene, place: int, spread: Fan, rows: Rows, room: int) -> Landing:
    hand, look, active = scene.hands[place], canvas.look, place == scene.active
    y, bottom = rows.hands + (rows.size.height - spread.size.height) // 2, rows.hands + rows.size.height
    draw_fan(canvas, spread, y, hand.cards)
    if active and rows.roomy and spread.size == rows.size:
        canvas.write(spread.left, bottom, ("═" if look.line_art else "▀") * spread.width, look.print)
    badge, gap = labels.badge(scene, hand.cards, look, active=active), [Run(" ", look.felt_text)]
    stakes = (labels.stake(hand, look), labels.stake(hand, look, brief=True))
    below = next(
        (runs for stake in stakes if length(runs := badge + gap * bool(badge and stake) + stake) <= room), None
    )
    above = _above(scene, place, canvas, brief=False)
    if below is None or length(above) > room:
        above = _above(scene, place, canvas, brief=True)
    canvas.centre(y - 1, *above, about=spread.centre)
    label_row = bottom + rows.roomy if spread.size == rows.size else y + spread.size.height + rows.roomy
    canvas.centre(label_row, *(below or badge), about=spread.centre)
    return spread, y


def _draw_crowd(canvas: Canvas, scene: Scene, rows: Rows) -> dict[int, Landing]:
    landings, middle = {}, 2
    if scene.active is not None:
        size = rows.size if canvas.width >= 110 else MEDIUM
        spread = fan(with_room(scene, scene.active), size, canvas.width - 58, canvas.width // 2)
        middle = max(spread.width, 12) + 2
        landings[scene.active] = _draw_hand(canvas, scene, scene.active, spread, rows, middle)
    room = min(34, (canvas.width - middle) // 2 - 1)
    half = (len(scene.hands) + 1) // 2
    for place in range(len(scene.hands)):
        x = (canvas.width + middle + 1) // 2 if place >= half else (canvas.width - middle) // 2 - room
        _draw_listed(canvas, scene, place, x, rows.hands + (rows.size.height - half) // 2 + place % half, room)
    return landings


def _draw_listed(canvas: Canvas, scene: Scene, place: int, x: int, y: int, room: int) -> None:
    """One hand on one line. Its total always shows; its cards give way first."""
    hand, look, active = scene.hands[place], canvas.look, place == scene.active
    name = f"{hand.box + 1}{'abcd'[sum(other.box == hand.box for other in scene.hands[:place]) % 4]}"
    end = x + room
    x = canvas.write(x, y, f"{'▸' if active else ' '}{name} ", look.print if active else look.felt_faint, BOLD * active)
    x = max(x + 4, canvas.runs(x, y, *labels.badge(scene, hand.cards, look, active=active))) + 1
    money = labels.result(scene, hand, look, brief=True) or labels.stake(hand, look, brief=True)
    if x + length(money) <= end:
        canvas.right(end, y, *money)
        end -= length(money) + 1
    tabs = [tab(card, look) for card in hand.cards]
    if length(tabs) + len(tabs) - 1 > end - x:
        tabs = [run._replace(text=run.text[:-1]) for run in tabs]
    for number, run in enumerate(tabs, 1):
        if x + len(run.text) + 2 * (number < len(tabs)) > end:
            canvas.write(x, y, "…" * (x < end), look.felt_faint)
            return
        x = canvas.runs(x, y, run) + 1
