"""The player's hands in lines of text, for when there are too many to stand in a row."""

from collections.abc import Sequence
from itertools import groupby

from blackjack_tui.tui.art import labels
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, length
from blackjack_tui.tui.art.cards import packed, tab
from blackjack_tui.tui.art.floor_plan import Span
from blackjack_tui.tui.art.look import GOLD, INK
from blackjack_tui.tui.art.scene import Scene


def draw_totals(canvas: Canvas, scene: Scene, places: Sequence[int], y: int, span: Span) -> None:
    """Every hand as a total, with a bar between boxes."""
    look = canvas.look
    runs = []
    for _, box in groupby(places, lambda place: scene.hands[place].seat):
        for place in box:
            total = f"{scene.total(scene.hands[place].cards):>2} " if look.totals else " · "
            if place == scene.active:
                runs.append(Run(total, INK, BOLD, GOLD))
            else:
                runs.append(Run(total, look.shade_text, BOLD, look.shade))
        runs.append(Run("│", look.felt_faint))
    canvas.fill(span.left, y, span.width, 1, look.shade)
    canvas.centre(y, *runs[:-1], about=span.centre)


def draw_list(canvas: Canvas, scene: Scene, places: Sequence[int], top: int, span: Span) -> None:
    for y, place in enumerate(places, top):
        _draw_listed(canvas, scene, place, span.left, y, span.right)


def _draw_listed(canvas: Canvas, scene: Scene, place: int, x: int, y: int, end: int) -> None:
    """One hand on one line. Its total always shows, and its money gives way to its cards."""
    hand = scene.hands[place]
    look = canvas.look
    active = place == scene.active
    earlier_in_box = sum(other.seat == hand.seat for other in scene.hands[:place])
    name = f"{hand.box + 1}{'abcd'[earlier_in_box % 4]}"
    x = canvas.runs(x, y, Run(f"▸{name} ", look.print, BOLD) if active else Run(f" {name} ", look.felt_faint))
    x = max(x + 4, canvas.runs(x, y, *labels.badge(scene, hand.cards, look, active=active))) + 1
    suited, ranks = ([tab(card, look, suited=suited) for card in hand.cards] for suited in (True, False))
    if result := labels.result(scene, hand, look):
        choices = [result, labels.result(scene, hand, look, brief=True), labels.net(hand, look)]
    else:
        choices = [labels.stake(hand, look, brief=True)]
    if money := next((runs for runs in choices if runs and x + length(ranks) + len(ranks) + length(runs) <= end), None):
        canvas.right(end, y, *money)
        end -= length(money) + 1
    for tabs, gap in ((suited, 1), (ranks, 1), (packed(ranks), 0)):
        if x + length(tabs) + gap * (len(tabs) - 1) <= end:
            break
    for run in tabs:
        if x + len(run.text) > end:
            canvas.write(end - 1, y, "…", look.felt_faint)
            return
        x = canvas.runs(x, y, run) + gap
