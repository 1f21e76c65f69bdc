"""The table: what is printed on it, the dealer's side, the betting circles, and whatever is in motion."""

from collections.abc import Sequence

from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import dollars
from blackjack_tui.tui.art import labels
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run
from blackjack_tui.tui.art.cards import draw_card
from blackjack_tui.tui.art.hands import Landing, draw_fan, draw_hands, with_room
from blackjack_tui.tui.art.layout import Rows, fan, rows_for
from blackjack_tui.tui.art.look import GOLD, INK, PAPER
from blackjack_tui.tui.art.props import SHOE_WIDTH, draw_shoe, draw_stacks, draw_tray
from blackjack_tui.tui.art.scene import Scene

_SIMPLE_WORDS = {
    Game.DUEL: ("AN ACE IS ALWAYS 11", "The dealer draws only when you do"),
    Game.SOLO: ("AN ACE IS ALWAYS 1", "No dealer · Five cards at most"),
}


def draw_table(canvas: Canvas, scene: Scene) -> None:
    rows = _rows(canvas, scene)
    _draw_words(canvas, scene, rows)
    if scene.rules and scene.cards_left is not None:
        _draw_shoe_and_tray(canvas, scene, 52 * scene.rules.decks, scene.cards_left, scene.rules.penetration)
    landings: dict[int | None, Landing] = {}
    if scene.game is not Game.SOLO:
        landings[None] = _draw_dealer(canvas, scene, rows)
    if scene.hands:
        landings.update(draw_hands(canvas, scene, rows).items())
    elif not scene.rules:
        _draw_empty_places(canvas, rows, rows.hands)
    _draw_motion(canvas, scene, rows, landings)


def _rows(canvas: Canvas, scene: Scene) -> Rows:
    rows = rows_for(canvas.width, canvas.height)
    if scene.game is not Game.SOLO:
        return rows
    rise = (rows.words - 1) // 2  # with no dealer, the rest moves up to the middle
    return rows._replace(words=rows.words - rise - 1, hands=rows.hands - rise)


def _draw_words(canvas: Canvas, scene: Scene, rows: Rows) -> None:
    look, rules = canvas.look, scene.rules
    if rules:
        dealer = "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on all 17s"
        headline, small = "BLACKJACK PAYS {} TO {}".format(*rules.blackjack_pays), f"{dealer} · Insurance pays 2 to 1"
    else:
        headline, small = _SIMPLE_WORDS[scene.game]
    if not rows.roomy:
        canvas.centre(rows.words, Run(headline, look.print, BOLD), Run(f" · {small}", look.felt_faint))
        return
    width = min(canvas.width - 4, 72)
    left = (canvas.width - width) // 2
    canvas.write(left, rows.words, f"╲{' ' * (width - 2)}╱", look.line, FADE)
    canvas.write(left + 1, rows.words + 1, f"╲{'_' * (width - 4)}╱", look.line, FADE)
    canvas.centre(rows.words, Run(" ".join(headline), look.print, BOLD))
    canvas.centre(rows.words + 1, Run(f"  {small}  ", look.felt_faint))


def _draw_shoe_and_tray(canvas: Canvas, scene: Scene, size: int, cards_left: int, penetration: int) -> None:
    left = cards_left / size
    on_table = sum(len(hand.cards) for hand in scene.hands) + len(scene.dealer) if scene.net_cents is None else 0
    discarded = max(0.0, 1 - left - on_table / size)
    if isinstance(scene.moving, ev.ShoeShuffled):
        left += (scene.moving.cards_left / size - left) * scene.progress
        discarded *= 1 - scene.progress
    draw_shoe(canvas, canvas.width - SHOE_WIDTH - 2, 1, left, 1 - penetration / 100)
    canvas.write(2, 1, "DISCARDS", canvas.look.felt_faint)
    draw_tray(canvas, 2, 2, 8, 3 if canvas.height < 26 else 6, discarded)


def _draw_empty_places(canvas: Canvas, rows: Rows, y: int) -> None:
    for x in fan([None, None], rows.size, canvas.width, canvas.width // 2).columns:
        canvas.frame(x, y, *rows.size, canvas.look.line, FADE)


def _draw_dealer(canvas: Canvas, scene: Scene, rows: Rows) -> Landing:
    look = canvas.look
    spread = fan(with_room(scene, None), rows.size, canvas.width - 40, canvas.width // 2)
    if not scene.dealer:
        _draw_empty_places(canvas, rows, rows.dealer)
    turning = (scene.moving, scene.progress) if isinstance(scene.moving, ev.HoleCardTurned) else None
    draw_fan(canvas, spread, rows.dealer, scene.dealer, turning)
    about, y = max(5, spread.left - 6), rows.dealer + rows.size.height // 2
    canvas.centre(y - 1, Run("DEALER", look.felt_faint), about=about)
    shown = Hand(filter(None, scene.dealer))
    canvas.centre(y, *labels.badge(scene, scene.dealer, look), about=about)
    if scene.total(scene.dealer) > 21:
        canvas.centre(y + 1, Run("BUST", look.print, BOLD), about=about)
    elif scene.rules and shown.natural:
        canvas.centre(y + 1, Run("BLACKJACK", look.print, BOLD), about=about)
    elif isinstance(scene.moving, ev.DealerPeeked):
        canvas.centre(y + 1, Run("peeks…", look.felt_text), about=about)
    return spread, rows.dealer


def _between(start: int, end: int, progress: float) -> int:
    return round(start + (end - start) * (1 - (1 - progress) ** 2))


def _draw_motion(canvas: Canvas, scene: Scene, rows: Rows, landings: dict[int | None, Landing]) -> None:
    look, progress = canvas.look, scene.progress
    match scene.moving:
        case ev.CardDealt(hand=place) if place in landings:
            if place is None and scene.dealers_turn:
                progress = 2 * progress - 1  # she waits, so that her total can be read before the next card comes
            spread, y = landings[place]
            x = spread.columns[len(scene.dealer if place is None else scene.hands[place].cards)]
            if progress >= 0:
                start = canvas.width - SHOE_WIDTH - 4
                draw_card(canvas, _between(start, x, progress), _between(1, y, progress), None, spread.size)
        case ev.HandSettled(hand=place, net_cents=net) | ev.InsuranceSettled(hand=place, net_cents=net):
            if isinstance(scene.moving, ev.HandSettled) and scene.moving.outcome is Outcome.BLACKJACK:
                _draw_fanfare(canvas, rows, progress)
                progress = 2.5 * progress - 1.5
            if net and progress >= 0 and place in landings:
                ends = [(canvas.width // 2, rows.words - 1), (landings[place][0].centre, rows.hands + rows.size.height)]
                (from_x, from_y), (to_x, to_y) = ends if net > 0 else ends[::-1]
                draw_stacks(canvas, _between(from_x, to_x, progress), _between(from_y, to_y, progress), abs(net), 3)
        case ev.ShoeShuffled():
            canvas.fill(0, rows.words, canvas.width, 1 + rows.roomy, look.felt)
            x = canvas.centre(rows.words, Run("  S H U F F L I N G  ", look.print, BOLD))
            for card in range(8):  # two streams of cards run together
                away = 2 + int((card * 3 - progress * 72) % 24)
                for column in (x - away, canvas.width - x + away - 2):
                    canvas.write(column, rows.words, "[]" if look.line_art else "▌▐", PAPER, on=look.back)


def _draw_fanfare(canvas: Canvas, rows: Rows, progress: float) -> None:
    stars = ("★ · ★ · ★", "· ★ · ★ ·")[int(progress * 8) % 2]
    width = min(canvas.width, round(canvas.width * progress * 5))
    canvas.fill(0, rows.words, canvas.width, 1 + rows.roomy, canvas.look.felt)
    top, height = rows.words - rows.roomy, 1 + 2 * rows.roomy
    canvas.fill((canvas.width - width) // 2, top, width, height, GOLD, MARK)
    canvas.centre(rows.words, Run(f" {stars}   B L A C K J A C K   {stars} ", INK, BOLD | MARK, GOLD))


def draw_boxes(canvas: Canvas, bets: Sequence[int], selected: int, hovered: object) -> None:
    """The betting circles, between rounds."""
    look, rows = canvas.look, rows_for(canvas.width, canvas.height)
    width, height = 19, min(rows.size.height, 9)
    for box, bet in enumerate(bets):
        about, chosen = canvas.width * (2 * box + 1) // (2 * len(bets)), box == selected
        x = about - width // 2
        edge = (look.print, BOLD) if chosen else (look.felt_text, 0) if box == hovered else (look.line, FADE)
        canvas.frame(x, rows.hands, width, height, *edge)
        if chosen and len(bets) > 1:
            canvas.write(about, rows.hands - 1, "▼", look.print, BOLD)
        draw_stacks(canvas, about, rows.hands + height - 2 - (height > 7), bet, min(5, height - 3))
        amount = f" {dollars(bet)} "
        label = Run(amount, INK, BOLD | MARK, GOLD) if chosen else Run(amount, look.shade_text, BOLD, look.shade)
        canvas.centre(rows.hands + height, label, about=about)
        canvas.hotspot(x, rows.hands, width, height + 1, box)


def draw_figures(canvas: Canvas, figures: Sequence[tuple[str, str]]) -> None:
    """Under the shoe."""
    for row, (name, figure) in enumerate(figures, 4):
        canvas.write(canvas.width - SHOE_WIDTH - 2, row, name, canvas.look.felt_faint)
        canvas.right(canvas.width - 2, row, Run(f" {figure}", canvas.look.felt_text, BOLD))


def draw_report(canvas: Canvas, lines: Sequence[str]) -> None:
    """A card in the middle of the felt. The first line is its heading."""
    look, height = canvas.look, len(lines) + 5
    x, y = canvas.width // 2 - 36, max(0, (canvas.height - height) // 2 + 1)
    canvas.fill(x, y, 72, height, look.panel)
    canvas.frame(x, y, 72, height, look.accent)
    canvas.centre(y + 2, Run(lines[0], look.accent, BOLD))
    for row, line in enumerate(lines[1:], y + 4):
        canvas.centre(row, Run(line, look.text))
