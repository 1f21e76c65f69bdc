"""A number, as large as its room allows."""

from textual.geometry import Region

from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.glyphs import BOLD_FIGURES, SLIM, enlarged, spelled


def draw_big_figures(canvas: Canvas, text: str, room: Region, colour: str) -> None:
    """Draw figures in the middle of a region. Where pixels do not fit or cannot be shown, they are plain text."""
    bold = spelled(text, BOLD_FIGURES)
    pictures = [enlarged(bold, times) for times in (3, 2) if times * len(bold) <= 2 * room.height]
    for picture in [] if canvas.look.line_art else [*pictures, bold, spelled(text, SLIM)]:
        if len(picture[0]) <= room.width and len(picture) <= 2 * room.height:
            x = room.x + (room.width - len(picture[0])) // 2
            canvas.pixels(x, 2 * room.y + (2 * room.height - len(picture) + 1) // 2, picture, {"#": colour})
            return
    spaced = " ".join(text) if 2 * len(text) < room.width else text
    canvas.centre(room.y + room.height // 2, Run(spaced, colour, BOLD), about=room.x + room.width // 2)
