"""The felt of a drill: a hand, some cards to count, a discard tray, or the flash drill's choices."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.wording import counted
from blackjack_tui.training.course import NumberQuestion
from blackjack_tui.training.exercises.exercise import (
    CardPrompt,
    FlashPrompt,
    FlashSetUp,
    NumberPrompt,
    PlayPrompt,
    Prompt,
)
from blackjack_tui.training.flash import DECK_CHOICES, HANDS_AT_A_TABLE, FlashChoice, Grouping
from blackjack_tui.tui.art.bars import meter
from blackjack_tui.tui.art.canvas import BOLD, MARK, UNDERLINE, Canvas, Run
from blackjack_tui.tui.art.felt import draw_bare_table, draw_report, draw_table
from blackjack_tui.tui.art.floor_plan import floor_plan
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import Cards, fan
from blackjack_tui.tui.art.look import GOLD, INK
from blackjack_tui.tui.art.props import draw_tray
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.widgets.clickable import ClickablePicture
from blackjack_tui.tui.widgets.picture import OnFelt, RedrawVar


class DrillView(NamedTuple):
    prompt: Prompt | None = None
    entry: str = ""  # the number being typed, or the one that was given
    report: Sequence[str] = ()  # in place of everything else


class DrillFelt(OnFelt, ClickablePicture):
    view = RedrawVar(DrillView())

    class CardTurned(Message):
        """The player clicked the felt, to turn the next card."""

    @dataclass
    class FlashChosen(Message):
        choice: FlashChoice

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
        elif isinstance(prompt, FlashSetUp):
            draw_bare_table(canvas)
            _draw_set_up(canvas, prompt.choice, self.hovered)
        elif isinstance(prompt, FlashPrompt):
            draw_bare_table(canvas)
            y = _draw_flash(canvas, prompt)
            canvas.centre(y, *meter(prompt.number / prompt.flashes, 40, canvas.look.print, canvas.look.line))

    def clicked(self, part: Hashable, event: events.Click) -> None:
        self.post_message(self.FlashChosen(part) if isinstance(part, FlashChoice) else self.CardTurned())


def _draw_set_up(canvas: Canvas, chosen: FlashChoice, hovered: Hashable) -> None:
    look = canvas.look
    backs = {Grouping.SINGLES: 1, Grouping.PAIRS: 2, Grouping.TABLE: 12}[chosen.grouping]
    y = _draw_cards(canvas, [None] * backs, rows_under=5) - 1
    left = canvas.width // 2 - 26
    rows = (
        ("CARDS", {grouping.label: chosen._replace(grouping=grouping) for grouping in Grouping}),
        ("DECKS", {f" {decks} ": chosen._replace(decks=decks) for decks in DECK_CHOICES}),
    )
    for row, (name, choices) in zip((y, y + 2), rows, strict=True):
        x = canvas.runs(left, row, Run(f"{name}   ", look.felt_faint))
        for label, choice in choices.items():
            if choice == chosen:
                run = Run(f"▸ {label}  ", INK, BOLD | MARK, GOLD)
            else:
                run = Run(f"  {label}  ", look.text, UNDERLINE if choice == hovered else 0, look.panel)
                canvas.hotspot(x, row, len(run.text), 1, choice)
            x = canvas.runs(x, row, run) + 1


def _draw_flash(canvas: Canvas, prompt: FlashPrompt) -> int:
    """Draw the cards of one flash. Returns a row under them."""
    if prompt.grouping is not Grouping.TABLE:
        # Every other flash lies a little to the side, or the same card twice would pass for one.
        aside = 1 if prompt.number % 2 else -1
        return _draw_cards(canvas, prompt.hands[0] if prompt.hands else [None], aside=aside)
    plan = floor_plan(canvas.width, canvas.height)
    hands: Sequence[Cards] = prompt.hands or [[None, None]] * HANDS_AT_A_TABLE
    size = plan.scale.dealer
    middle = canvas.width // 2
    top = max(0, (canvas.height - plan.scale.rail - 2 * size.height - 3) // 2)
    y = top + size.height + 1
    room = (plan.felt_at(y + size.height).width - 2) // (HANDS_AT_A_TABLE - 1)
    dealers, *players = hands
    draw_fan(canvas, fan(dealers, size, room, middle), top, dealers)
    for seat, cards in enumerate(players):
        about = middle + (2 * seat + 1 - len(players)) * room // 2
        draw_fan(canvas, fan(cards, size, room - size.width // 4, about), y, cards)
    return y + size.height + 1


def _draw_hand(canvas: Canvas, prompt: PlayPrompt) -> None:
    draw_table(canvas, Scene.of_decision(prompt.decision))
    if prompt.true_count is not None:
        _draw_count(canvas, "TRUE COUNT", prompt.true_count)
    elif prompt.running_count is not None:
        _draw_count(canvas, "RUNNING COUNT", prompt.running_count)


def _draw_count(canvas: Canvas, name: str, count: float) -> None:
    about = floor_plan(canvas.width, canvas.height).shoe_column + 5
    canvas.centre(3, Run(name, canvas.look.felt_faint), about=about)
    canvas.centre(4, Run(f"  {signed(count)}  ", INK, BOLD | MARK, GOLD), about=about)


def _draw_question(canvas: Canvas, question: NumberQuestion, entry: str) -> None:
    y = _draw_discards(canvas, *question.tray) if question.tray else _draw_cards(canvas, question.cards or [None])
    words = Run(f"{question.prompt}  ", canvas.look.felt_text, BOLD)
    canvas.centre(y, words, Run(f" {entry:^5} ", INK, BOLD | MARK, GOLD))


def _draw_cards(canvas: Canvas, cards: Cards, *, rows_under: int = 3, aside: int = 0) -> int:
    """Draw cards in the middle of the felt. Returns a row for words under them."""
    size = floor_plan(canvas.width, canvas.height + 8).scale.own
    y = max(1, (canvas.height - size.height - rows_under) // 2)
    draw_fan(canvas, fan(cards, size, 2 * canvas.width // 3, canvas.width // 2 + aside), y, cards)
    return y + size.height + 2


def _draw_discards(canvas: Canvas, used: int, decks: int) -> int:
    """Draw the discard tray. Returns a row for words under it."""
    faint = canvas.look.felt_faint
    room = canvas.height - floor_plan(canvas.width, canvas.height).scale.rail - 5
    height = min(room, 32)
    width = max(18, height)
    top = 1 + (room - height) // 2
    x = (canvas.width - width) // 2
    draw_tray(canvas, x, top, width, height, used / (len(DECK) * decks))
    canvas.write(x + width + 1, top, f"← a full tray: {counted(decks, 'deck')}", faint)
    canvas.right(x - 2, top + height - 1, Run("DISCARDS", faint))
    return top + height + 2
