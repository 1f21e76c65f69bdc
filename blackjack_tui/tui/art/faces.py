"""The other players' faces, for a table with room for them."""

from typing import NamedTuple

from blackjack_tui.tui.art.canvas import Canvas
from blackjack_tui.tui.art.floor_plan import SeatArea
from blackjack_tui.tui.art.glyphs import mirrored
from blackjack_tui.tui.art.look import EYES, INK, LIPS, PAPER, Colours
from blackjack_tui.tui.art.sixteen import SILVER, YELLOW


class Sitter(NamedTuple):
    head: str  # mirrored: hair, skin, eyes (k), lips (p), clothes and white
    in_lines: str  # the top of the head, for where there are no coloured blocks
    hair: str
    skin: str
    clothes: str


_SITTERS = (
    Sitter("..hhh .hhhh .hsss .hsks .hsss .hhhp ..hhh", " .-----. ", "#d8d8de", "#eebb94", "#3f6fc4"),
    Sitter("..hhh .hhhh hhhss hhsks hhsss hhssp hh.ss", " /~~~~~\\ ", "#f0c85a", "#f6cfb2", "#c2408a"),
    Sitter("..ccc ccccc ..sss .ssks .ssss ..ssp ...ss", "__|===|__", "#1d1512", "#a2693e", "#f0962e"),
    Sitter("...hh ..hhh .hhhs .hsks .hsss .wssp ...ss", " .-(@)-. ", "#e0652a", "#f2c6a4", "#22b3a6"),
    Sitter("..sss .ssss .hsss .hsks .ssss ..hhh ...ss", "  .---.  ", "#b9b4ae", "#c98d5e", "#8f62d6"),
    Sitter("..ccc .cwcw .csss .csks .csss .cssp .ccss", " ,@@@@@, ", "#1d1512", "#b57a4a", "#e8556d"),
)
_SHOULDERS = ".cccw ccccw ccccc"
_IN_LINES = (" ( o o ) ", " (  -  ) ", "  `---'  ", " /  V  \\ ")
_ROWS = 5


def draw_face(canvas: Canvas, place: SeatArea, number: int) -> None:
    """Draw whoever has this number among the other players, level with the foot of their cards."""
    look = canvas.look
    sitter = _SITTERS[number % len(_SITTERS)]
    y = place.y + max(0, place.size.height - _ROWS)
    if look.line_art:
        for row, line in enumerate((sitter.in_lines, *_IN_LINES), y):
            canvas.write(place.face_column, row, line, look.felt_text, on=look.felt)
        return
    pigments = {"h": sitter.hair, "s": sitter.skin, "c": sitter.clothes, "k": EYES, "p": LIPS, "w": PAPER}
    if look.colours is Colours.SIXTEEN:
        pigments |= {"h": SILVER, "s": YELLOW, "k": INK}
    canvas.pixels(place.face_column, 2 * y, mirrored(f"{sitter.head} {_SHOULDERS}"), pigments)
