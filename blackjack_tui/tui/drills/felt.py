"""The felt of a drill: a hand, some cards to count, or a discard tray."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from textual import events
from textual.message import Message
from textual.reactive import var

from blackjack_tui.engine.cards import DECK
from blackjack_tui.sitting.exercises.exercise import CardPrompt, NumberPrompt, PlayPrompt, Prompt
from blackjack_tui.strategy.counting import signed
from blackjack_tui.training.course import Question
from blackjack_tui.tui.art.bars import meter
from blackjack_tui.tui.art.canvas import BOLD, MARK, Canvas, Run
from blackjack_tui.tui.art.felt import draw_bare_table, draw_report, draw_table
from blackjack_tui.tui.art.floor_plan import floor_plan
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import Cards, fan
from blackjack_tui.tui.art.look import GOLD, INK, Look
from blackjack_tui.tui.art.props import draw_tray
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.widgets.clickable import ClickablePicture


class DrillView(NamedTuple):
    prompt: Prompt | None = None
    entry: str = ""  # the number being typed, or the one that was given
    report: Sequence[str] = ()  # in place of everything else


class DrillFelt(ClickablePicture):
    view = var(DrillView(), init=False)

    class CardTurned(Message):
        """By a click anywhere on the felt."""

    def watch_view(self) -> None:
        self.redraw()

    def ground(self, look: Look) -> str:
        return look.felt

    def paint(self, canvas: Canvas) -> None:
        prompt, entry, report = self.view
        if report:
            draw_report(canvas, report)
        elif isinstance(prompt, PlayPrompt):
            _draw_hand(canvas, prompt)
        elif isinstance(prompt, NumberPrompt):
            draw_bare_table(canvas)
            _draw_question(canvas, prompt.question, entry)
        elif isinstance(prompt, CardPrompt):
            draw_bare_table(canvas)
            y = _draw_cards(canvas, [None, prompt.card] if prompt.card else [None])
            canvas.centre(y, *meter(prompt.share_turned, 40, canvas.look.print, canvas.look.line))
            canvas.hotspot(0, 0, canvas.width, canvas.height, "deck")

    def clicked(self, part: Hashable, event: events.Click) -> None:
        self.post_message(self.CardTurned())


def _draw_hand(canvas: Canvas, prompt: PlayPrompt) -> None:
    draw_table(canvas, Scene.of_spot(prompt.spot))
    if prompt.true_count is not None:
        _draw_count(canvas, "TRUE COUNT", prompt.true_count)
    elif prompt.running_count is not None:
        _draw_count(canvas, "RUNNING COUNT", prompt.running_count)


def _draw_count(canvas: Canvas, name: str, count: float) -> None:
    about = floor_plan(canvas.width, canvas.height).shoe_column + 5
    canvas.centre(3, Run(name, canvas.look.felt_faint), about=about)
    canvas.centre(4, Run(f"  {signed(count)}  ", INK, BOLD | MARK, GOLD), about=about)


def _draw_question(canvas: Canvas, question: Question, entry: str) -> None:
    y = _draw_discards(canvas, *question.tray) if question.tray else _draw_cards(canvas, question.cards or [None])
    words = Run(f"{question.prompt}  ", canvas.look.felt_text, BOLD)
    canvas.centre(y, words, Run(f" {entry:^5} ", INK, BOLD | MARK, GOLD))


def _draw_cards(canvas: Canvas, cards: Cards) -> int:
    """In the middle of the felt. Returns a row for words under them."""
    size = floor_plan(canvas.width, canvas.height + 8).scale.own
    y = max(1, (canvas.height - size.height - 3) // 2)
    draw_fan(canvas, fan(cards, size, canvas.width, canvas.width // 2), y, cards)
    return y + size.height + 2


def _draw_discards(canvas: Canvas, used: int, decks: int) -> int:
    """Returns a row for words under the tray."""
    faint, height = (
        canvas.look.felt_faint,
        min(canvas.height - 4 - floor_plan(canvas.width, canvas.height).scale.rail, 32),
    )
    width, top = max(18, height), (canvas.height - height - 3) // 2
    x = (canvas.width - width) // 2
    draw_tray(canvas, x, top, width, height, used / (len(DECK) * decks))
    canvas.write(x + width + 1, top, f"← a full tray: {decks} decks", faint)
    canvas.right(x - 2, top + height - 1, Run("DISCARDS", faint))
    return top + height + 2
