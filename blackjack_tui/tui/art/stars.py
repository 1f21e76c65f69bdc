"""The tour's stars: in a line of text, and large."""

from collections.abc import Iterable

from blackjack_tui.tui.art.canvas import BOLD, FADE, Canvas, Run
from blackjack_tui.tui.art.glyphs import mirrored
from blackjack_tui.tui.art.look import GOLD, Look, blend

# Mirrored: gold, and its shadow.
_SMALL = mirrored("......g .....gg .....gg ggggggg .sggggg ..sgggg ...gggg ..ggggs ..ggss. ..ss...")
_LARGE = mirrored(
    """..........g .........gg .........gg ........ggg ........ggg .......gggg ggggggggggg sgggggggggg .ssgggggggg
    ...sggggggg ....sgggggg .....gggggg ....ggggggg ....ggggggs ...gggggss. ...gggss... ..ggss..... ..ss......."""
)
_IN_LINES = ("     A     ", "____/#\\____", "`.#######.'", "  /##^##\\  ", " /.'   `.\\ ")


def star(earned: bool, look: Look) -> str:
    if earned:
        return "★"
    return "-" if look.ascii else "☆"


def star_runs(stars: Iterable[bool], look: Look, bright: str, dull: str) -> list[Run]:
    return [Run(star(earned, look), bright if earned else dull, BOLD if earned else FADE) for earned in stars]


def draw_star(canvas: Canvas, about: int, y: int, rows: int, *, earned: bool) -> None:
    """Draw the largest star that fits in so many rows, at the bottom of them."""
    look = canvas.look
    if look.line_art:
        for row, line in enumerate(_IN_LINES, y + rows - len(_IN_LINES)):
            run = Run(line, look.print, BOLD) if earned else Run(line.replace("#", " "), look.felt_faint, FADE)
            canvas.centre(row, run, about=about)
        return
    picture = _LARGE if 2 * rows >= len(_LARGE) else _SMALL
    pigments = {"g": GOLD, "s": blend(GOLD, "#8a4b00", 0.5)} if earned else dict.fromkeys("gs", look.shade)
    canvas.pixels(about - len(picture[0]) // 2, 2 * (y + rows) - len(picture), picture, pigments)
