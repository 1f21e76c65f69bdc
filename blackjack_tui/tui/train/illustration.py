"""The picture under an entry's words: how much of a topic is mastered, or what a step is about."""

from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from blackjack_tui.engine.cards import Card, Rank, Suit
from blackjack_tui.engine.counting import System, judged_decks, signed, true_count
from blackjack_tui.engine.situation import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPS, Situation
from blackjack_tui.training.course import STEPS, Step, StepName, tag_table
from blackjack_tui.training.drills import DrillTopic, Extra, Stage, Syllabus
from blackjack_tui.training.trainer import TrainingChoice
from blackjack_tui.tui.art.canvas import BOLD, FADE, MARK, Canvas, Run
from blackjack_tui.tui.art.cards import HUGE, LARGE, MEDIUM
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import fan
from blackjack_tui.tui.art.look import GOLD, INK, Look
from blackjack_tui.tui.art.props import draw_tray
from blackjack_tui.tui.widgets.picture import Picture, RedrawVar

_BLOCKS = {"Hard": HARD_ROWS, "Soft": SOFT_ROWS, "Pairs": PAIR_ROWS}
_GRID_WIDTH = 60  # with its headings and its legend
_GRID_HEIGHT = len(HARD_ROWS) + 4
_ROW_LABEL = 3
_FELT_WIDTH = 60  # the least that holds two rows of cards
_FELT_HEIGHT = 16


class IllustratedChoice(NamedTuple):
    choice: TrainingChoice
    system: System
    syllabus: Syllabus | None


class Illustration(Picture):
    """The picture of a topic or a step, as far as there is room: in a small window, only the tags."""

    subject: RedrawVar[IllustratedChoice | None] = RedrawVar(None)

    def paint(self, canvas: Canvas) -> None:
        if not self.subject:
            return
        choice, system, syllabus = self.subject
        if isinstance(choice, Extra):  # each borrows the picture of what it draws on
            choice = DrillTopic.ALL if choice is Extra.PLACEMENT else STEPS[-1]
        if isinstance(choice, DrillTopic):
            if syllabus and canvas.width >= _GRID_WIDTH and canvas.height >= _GRID_HEIGHT:
                _draw_mastery(canvas, syllabus, set(syllabus.topic(choice)))
        elif canvas.width >= _FELT_WIDTH and canvas.height >= _FELT_HEIGHT and choice.applies(system):
            _draw_step(canvas, choice, system)
        elif choice.name in (StepName.TAGS, StepName.DECK):
            for y, line in enumerate(tag_table(system)):
                canvas.runs(0, y, Run(line[:4], canvas.look.accent, BOLD), Run(line[4:], canvas.look.text))


def _mark(stage: Stage, look: Look) -> Run:
    return {
        Stage.MASTERED: Run("✓", look.panel, BOLD | MARK, look.good),
        Stage.LEARNING: Run("~", look.panel, BOLD, look.accent),
        Stage.MISSED: Run("!", look.panel, BOLD, look.bad),
        Stage.NEW: Run("·", look.text, 0, look.raised),
    }[stage]


def _draw_mastery(canvas: Canvas, syllabus: Syllabus, situations: Collection[Situation]) -> None:
    """The chart's three blocks side by side, with the topic's own cells filled in."""
    look = canvas.look
    block_width = canvas.width // len(_BLOCKS)
    width = (block_width - _ROW_LABEL) // len(UPS)
    step = 2 if canvas.height >= _GRID_HEIGHT + len(HARD_ROWS) and width > 2 else 1
    face = width - 1 if step > 1 else width
    for block, (title, rows) in enumerate(_BLOCKS.items()):
        left = block * block_width + _ROW_LABEL
        canvas.write(left, 0, title, look.accent, BOLD)
        for column, up in enumerate(UPS):
            canvas.write(left + column * width, 1, up.center(face), look.faint)
        for line, row in enumerate(rows):
            y = 2 + line * step
            canvas.right(left - 1, y, Run(row[1:], look.faint))
            for column, up in enumerate(UPS):
                situation = Situation(row, up)
                mark = _mark(syllabus.stage(situation), look) if situation in situations else Run("·", look.hover, FADE)
                canvas.runs(left + column * width, y, mark._replace(text=mark.text.center(face)))
    stages = [syllabus.stage(situation) for situation in situations]
    x = _ROW_LABEL
    for stage in reversed(Stage):
        mark = _mark(stage, look)
        count = Run(f" {stages.count(stage)} {stage}  ", look.faint)
        x = canvas.runs(x, 3 + len(HARD_ROWS) * step, mark._replace(text=mark.text.center(face)), count)


def _draw_step(canvas: Canvas, step: Step, system: System) -> None:
    canvas.fill(0, 0, canvas.width, canvas.height, canvas.look.felt)
    if step.name in (StepName.TRAY, StepName.TRUE):
        _draw_example_tray(canvas, step)
    elif step.name is StepName.INDICES:
        sixteen = [Card(Rank.TEN, Suit.SPADES), Card(Rank.SIX, Suit.HEARTS)]
        ten = [Card(Rank.KING, Suit.DIAMONDS)]
        _draw_groups(canvas, [("Your 16: hit or stand?", sixteen), ("Against her 10", ten)])
    else:
        _draw_tags(canvas, system)


def _draw_tags(canvas: Canvas, system: System) -> None:
    suits = list(Suit)
    ranks = sorted(Rank, key=lambda rank: rank is Rank.ACE)
    cards = [Card(rank, suits[place % len(suits)]) for place, rank in enumerate(ranks)]
    if system.red_sevens:
        cards.insert(ranks.index(Rank.SEVEN), Card(Rank.SEVEN, Suit.SPADES))  # beside the Seven of Hearts
    cards.sort(key=system.tag, reverse=True)
    _draw_groups(canvas, [(signed(value), list(group)) for value, group in groupby(cards, system.tag)])


def _draw_groups(canvas: Canvas, groups: list[tuple[str, list[Card]]]) -> None:
    """Fans of cards, each over its label: in one row if there are two, and otherwise in two rows."""
    half = len(groups) if len(groups) == 2 else (len(groups) + 1) // 2
    rows = [row for row in (groups[:half], groups[half:]) if row]
    height = canvas.height // len(rows)
    fitting = [size for size in (HUGE, LARGE) if size.height + 4 <= height and (size.width + 14) * half <= canvas.width]
    size = fitting[0] if fitting else MEDIUM
    for line, row in enumerate(rows):
        y = line * height + (height - size.height - 1) // 2
        room = canvas.width // len(row)
        for place, (label, cards) in enumerate(row):
            about = place * room + room // 2
            draw_fan(canvas, fan(cards, size, room - 2, about), y, cards)
            canvas.centre(y + size.height, Run(f" {label} ", INK, BOLD | MARK, GOLD), about=about)


def _draw_example_tray(canvas: Canvas, step: Step) -> None:
    decks = 6
    used = 4
    running = 7
    look = canvas.look
    height = (canvas.height - 4) // decks * decks
    width = max(18, height)
    top = (canvas.height - height - 2) // 2
    x = (canvas.width - width) // 2
    left = judged_decks(52 * (decks - used))
    draw_tray(canvas, x, top, width, height, used / decks)
    for deck in range(1, decks + 1):
        canvas.write(x + width + 1, top + height - deck * height // decks, f"← {deck}", look.felt_faint)
    words = f"{used} of {decks} decks are in the tray, so {left:g} are left."
    if step.name is StepName.TRUE:
        words = f"Running count {signed(running)}, decks left {left:g}: true count {signed(true_count(running, left))}."
    canvas.centre(top + height + 1, Run(words, look.felt_text, BOLD))
