"""The check-out's pictures: a heading on the felt, and each grade against its mark."""

from collections.abc import Sequence

from blackjack_tui.modes.check_out.marking import PASS_MARKS, SkillMark
from blackjack_tui.tui.art import glyphs
from blackjack_tui.tui.art.bars import meter
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run, shortened
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.widgets.picture import OnFelt, Picture, RedrawVar

_CAPITALS: glyphs.Font = {
    "A": ".###. ##.## ##.## ##### ##.## ##.##",
    "C": ".#### ##... ##... ##... ##... .####",
    "D": "####. ##.## ##.## ##.## ##.## ####.",
    "E": "##### ##... ####. ##... ##... #####",
    "H": "##.## ##.## ##### ##.## ##.## ##.##",
    "K": "##..## ##.##. ####.. ####.. ##.##. ##..##",
    "N": "##..## ###.## ###### ##.### ##..## ##..##",
    "O": ".###. ##.## ##.## ##.## ##.## .###.",
    "R": "####. ##.## ##.## ####. ##.## ##.##",
    "T": "###### ..##.. ..##.. ..##.. ..##.. ..##..",
    "U": "##.## ##.## ##.## ##.## ##.## .###.",
    "Y": "##..## ##..## .####. ..##.. ..##.. ..##..",
    "-": "... ... ### ... ... ...",
    " ": ".. .. .. .. .. ..",
}
_ROWS = 3  # of a capital
_ROWS_TO_DOUBLE = 11
_NAME_WIDTH = 11
_FIGURES_WIDTH = 32


class Headline(OnFelt, Picture):
    """A word in large capitals, over a line of text."""

    words = RedrawVar(("", ""))

    def __init__(self, large: str, line: str) -> None:
        super().__init__()
        self.words = large, line

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        large, line = self.words
        large = large.upper()
        picture = glyphs.spelled(large, _CAPITALS)
        scale = 2 if canvas.height >= _ROWS_TO_DOUBLE and 2 * len(picture[0]) < canvas.width else 1
        rows = _ROWS * scale
        gap = int(canvas.height > rows + 3)
        y = (canvas.height - rows - gap) // 2
        if look.line_art:
            spaced = " ".join(large)
            top = y + (rows - _ROWS) // 2
            left = canvas.centre(top + 1, Run(spaced, look.print, BOLD))
            canvas.frame(left - 4, top, len(spaced) + 8, 3, look.print)
        else:
            picture = ["".join(pixel * scale for pixel in row) for row in picture for _ in range(scale)]
            canvas.pixels((canvas.width - len(picture[0])) // 2, 2 * y - 1 + gap, picture, {"#": look.print})
        canvas.centre(y + rows + gap, Run(shortened(line, canvas.width - 2), look.felt_text))


def _sign_and_colour(mark: SkillMark, look: Look) -> tuple[str, str]:
    if not mark.passed:
        return "✗", look.bad
    if mark.asked:
        return "✓", look.good
    return "·", look.faint


class Grades(Picture):
    """A bar for each skill, with a notch at its mark."""

    marks: RedrawVar[Sequence[SkillMark]] = RedrawVar(())

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        width = canvas.width - _NAME_WIDTH - _FIGURES_WIDTH
        for row, mark in enumerate(self.marks):
            y = row * (canvas.height // len(self.marks))
            needed = PASS_MARKS[mark.skill]
            sign, colour = _sign_and_colour(mark, look)
            canvas.runs(0, y, Run(f"{sign} ", colour, BOLD), Run(mark.skill.label, look.text, BOLD))
            canvas.runs(_NAME_WIDTH, y, *meter(mark.percent / 100 if mark.asked else 0, width, colour, look.hover))
            canvas.write(_NAME_WIDTH + needed * width // 100, y, "│", look.accent, BOLD)
            x = _NAME_WIDTH + width + 1
            if mark.asked:
                canvas.runs(
                    x, y, Run(f"{mark.percent:4}%", colour, BOLD), Run(f"{mark.right:4} of {mark.asked}", look.text)
                )
            else:
                canvas.write(x + 1, y, "none came up", look.faint)
            canvas.right(canvas.width, y, Run(f"{needed}% to pass", look.faint))
